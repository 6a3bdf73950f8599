"""The flow behind `seatrial rollback --detach`."""

from seatrial.flows.landing import run_decision
from seatrial.model.results import Result
from seatrial.promotion.rollback import roll_back
from seatrial.request.request import Request
from seatrial.tasks.protocols import Orchestrator


def steps(request: Request, _: Orchestrator) -> Result:
    project, ledger, given = request.project, request.spec.ledger, request.arguments
    return run_decision(request, lambda: roll_back(project, ledger, given.promotion, given.by, given.note))
