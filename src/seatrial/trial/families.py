"""The families step: every candidate against the floors, and the incumbent for comparison."""

from seatrial.evaluation.families import FamiliesEvaluator
from seatrial.evaluation.measure import measure
from seatrial.model.families import FamilyVerdict
from seatrial.model.results import FamiliesResult, FloorResult
from seatrial.scheduler.run import Run, step
from seatrial.verdicts.floors import judge_floors


@step("families")
def families(run: Run) -> FamiliesResult:
    evaluator = FamiliesEvaluator(run.spec)
    measure(run, evaluator, "families", [(file,) for file in evaluator.candidates], FamiliesEvaluator.ONCE)
    candidates = {name: _floor_result(evaluator, file) for name, file in run.spec.candidate_ids.items()}
    return FamiliesResult(candidates, _floor_result(evaluator, evaluator.incumbent.id))


def _floor_result(evaluator: FamiliesEvaluator, file: str) -> FloorResult:
    if fault := evaluator.fault(file, FamiliesEvaluator.ONCE):
        return FloorResult(FamilyVerdict.ERROR, fault=fault)
    shares = evaluator.shares(file)
    return FloorResult(judge_floors(shares), tuple(shares))
