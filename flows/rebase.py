"""The flow behind `seatrial approve --rebase`."""

from seatrial.census.step import floors_and_census
from seatrial.gate.step import gate_promotion, resume_gate
from seatrial.model.results import Result
from seatrial.promotion.prepare import prepare_again
from seatrial.request.request import Request
from seatrial.scheduler.builds import build
from seatrial.tasks.protocols import Orchestrator


def steps(request: Request, orchestrator: Orchestrator) -> Result:
    """Prepare a promotion again on its ref's new tip. Its results are replayed, or on a new build earned again."""
    old = request.promotion
    assert old
    with orchestrator.open_run(request) as run:
        build(run)
        resume_gate(run)
        floors, found = floors_and_census(run, only=old.candidate)
        gate, rebased = gate_promotion(run, prepare_again(run, old, floors, found))
    return run.result(gate=gate, families=floors, census=found, promotion=rebased)
