"""The flow behind `seatrial approve --detach`."""

from seatrial.flows.landing import land, prove_what_landed, run_decision
from seatrial.model.results import Result
from seatrial.request.request import Request
from seatrial.tasks.protocols import Orchestrator


def steps(request: Request, orchestrator: Orchestrator) -> Result:
    project, given, caller = request.project, request.arguments, request.caller

    def approve() -> None:
        land(project, given, caller, orchestrator)
        prove_what_landed(project, caller, orchestrator, again=given.promotion)

    return run_decision(request, approve)
