"""The tuning step of a round: probes for a share of the budget, and then the best values as a candidate."""

import math
import shutil
import time

from seatrial.model.candidate import Candidate
from seatrial.model.jobs import Job
from seatrial.progress import Progress
from seatrial.request.specs import with_paths
from seatrial.request.weights import find_weights
from seatrial.scheduler.run import Run, step
from seatrial.search.budget import RoundBudget
from seatrial.search.probes import Probes
from seatrial.search.run import Search
from seatrial.search.tuner import Tuner
from seatrial.system.scratch import scratch_folder


@step("tuning")
def tuned_candidate(run: Run, search: Search, round_: int) -> dict[str, Candidate]:
    """Run the round's probes, and return the best values by their name as a candidate."""
    spec, home = run.spec, run.ledger.folder / "search"
    tuner = Tuner(spec, find_weights(spec, run.fleet.check), round_)
    home.mkdir(exist_ok=True)
    stopped_by = "" if tuner.trial else _run_probes(run, search, tuner)
    file = home / f"tuned-{round_}" / spec.baseline.file.name
    file.parent.mkdir(exist_ok=True)
    file.write_bytes(tuner.weights.write(tuner.trial.get("values") or tuner.best))
    ((name, best),) = with_paths(spec, [file]).candidates.items()
    shutil.rmtree(file.parent)
    if not tuner.trial:
        tuner.put_on_trial(best.id, stopped_by, search.budget_key(run.project))
    return {name: best}


def _run_probes(run: Run, search: Search, tuner: Tuner) -> str:
    """Return the name of the limit that allows no further round, if any."""
    limits, spent = search.budget.limits(run.project.search), search.spent()
    share = RoundBudget.of(run.project, limits.get("evaluations", math.inf), spent.evaluations)
    began, told_before = time.monotonic(), tuner.evaluations
    left_s = limits.get("time", math.inf) - spent.seconds
    is_late = False

    def wanted() -> bool:
        nonlocal is_late
        used_s, told = time.monotonic() - began, tuner.evaluations - told_before
        trial_s = share.trial * used_s / told if told else 0
        is_late = is_late or used_s + min(trial_s, left_s / 2) >= left_s
        return not is_late and probes.evaluations < share.probes

    def report(_: list[Job]) -> None:
        done = min(probes.evaluations, share.probes)
        run.progress.report("tuning", Progress("probes", done, share.probes))

    run.fleet.step = "tuning"
    with scratch_folder(run.ledger.folder / "search") as scratch:
        probes = Probes(run, tuner, scratch, wanted)
        probes.run(report)
    run.fleet.step = ""
    return "time" if is_late else "evaluations" if share.is_last else ""
