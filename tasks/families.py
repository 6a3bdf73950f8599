"""The families step: every candidate against the floors, and the incumbent for comparison."""

from seatrial.measures import Shares
from seatrial.results import FamiliesResult, Standing
from seatrial.tasks.measuring import measure
from seatrial.tasks.run import Run
from seatrial.tasks.step import step
from seatrial.verdicts.floors import FamilyVerdict, judge_floors


@step("families")
def families(run: Run) -> FamiliesResult:
    how = Shares(run.question)
    measure(run, how, "families", [(file,) for file in how.files], Shares.ONCE)
    candidates = {name: _standing(how, content.hash) for name, content in run.question.candidates.items()}
    return FamiliesResult(candidates, _standing(how, how.incumbent.hash))


def _standing(how: Shares, file: str) -> Standing:
    if fault := how.fault(file, Shares.ONCE):
        return Standing(FamilyVerdict.ERROR, fault=fault)
    shares = how.shares(file)
    return Standing(judge_floors(shares), tuple(shares))
