"""A build belongs to a call, so one job can compare two commits. This runs in the test's own process."""

from seatrial.census.measure import measure
from seatrial.census.score_evaluator import CensusEvaluator
from seatrial.config.project import Project
from seatrial.git.source import Source
from seatrial.model.candidate import Candidate
from seatrial.request.specs import make_spec
from seatrial.scheduler.builder import Builder
from seatrial.scheduler.builds import build
from seatrial.scheduler.lanes import Need
from seatrial.scheduler.run import start_run
from seatrial.scheduler.spec import RunKind
from tests.support.no_prefect import AllLanes, ThreadExecutor


def test_each_side_of_a_pair_runs_in_its_own_build(sandbox):
    sandbox.config["census"] = {
        "command": """for s in $SEATRIAL_SEEDS; do echo "{\\"seed\\": $s, \\"score\\": $(cat speed)}"; done"""
    }
    sandbox.config["hosts"]["local"]["work_dir"] = str(sandbox.world / "work")
    sandbox.write("speed", "7")
    faster = sandbox.commit("Go faster")
    sandbox.write("speed", "2")
    sandbox.commit("Go slower")
    sandbox.save()
    project = Project.load(sandbox.root)
    spec = make_spec(RunKind.CENSUS, project, ["policy.txt"])
    branch = Candidate(Source.of(project, faster).build, has_own_build=True)
    with start_run(spec, ThreadExecutor(), AllLanes()) as run:
        build(run)
        Builder(run, branch.build, Need())
        evaluator = CensusEvaluator(spec, [branch])
        measure(run, evaluator, "compare", [evaluator.pair(branch.id)], range(6))
    assert list(evaluator.paired(branch.id, range(6)).gains) == [5] * 6
