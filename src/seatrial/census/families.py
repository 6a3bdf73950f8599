"""The families step: every candidate against the floors, and the incumbent for comparison."""

from dataclasses import replace

from seatrial.census.families_evaluator import FamiliesEvaluator
from seatrial.census.measure import measure
from seatrial.model.families import FamilyVerdict
from seatrial.model.results import FamiliesResult, FloorResult
from seatrial.scheduler.run import Run, step
from seatrial.scheduler.spec import RunSpec
from seatrial.verdicts.floors import judge_floors


@step("families")
def families(run: Run) -> FamiliesResult:
    evaluator = FamiliesEvaluator(run.spec)
    measure(run, evaluator, "families", [(file,) for file in evaluator.candidates], FamiliesEvaluator.ONCE)
    candidates = {name: _floor_result(evaluator, file) for name, file in run.spec.candidate_ids.items()}
    return FamiliesResult(candidates, _floor_result(evaluator, evaluator.incumbent.id))


def known_under_floors(spec: RunSpec) -> dict[str, tuple[str, ...]]:
    """Return, for each candidate, the families in which the ledger has it under a floor. Nothing is measured."""
    if spec.project.settings.families is None:
        return {}
    if spec.against:
        spec = replace(spec, watched_contents=tuple(map(spec.source.content, spec.watched)))
    evaluator = FamiliesEvaluator(spec)
    return {
        name: tuple(share.family for share in evaluator.shares(file) if not share.holds)
        for name, file in spec.candidate_ids.items()
    }


def _floor_result(evaluator: FamiliesEvaluator, file: str) -> FloorResult:
    if fault := evaluator.fault(file, FamiliesEvaluator.ONCE):
        return FloorResult(FamilyVerdict.ERROR, fault=fault)
    shares = evaluator.shares(file)
    return FloorResult(judge_floors(shares), tuple(shares))
