"""The flow behind `seatrial time`."""

from seatrial.model.results import Result
from seatrial.request.request import Request
from seatrial.scheduler.builds import build
from seatrial.tasks.protocols import Orchestrator
from seatrial.timing.step import time_branches


def steps(request: Request, orchestrator: Orchestrator) -> Result:
    assert request.timing
    with orchestrator.open_run(request) as run:
        build(run)
        found = time_branches(run, request.timing)
    return run.result(time=found, has_margin=bool(request.timing.margin))
