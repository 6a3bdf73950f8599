"""Lands promotions from a flow, in auto mode or after an approval form, and then runs their proofs."""

import logging
from collections.abc import Callable
from functools import partial

from seatrial.config.project import Project
from seatrial.display import wording
from seatrial.errors import Cancelled, SeatrialError
from seatrial.flows.calling import run_request
from seatrial.flows.proof import AUTOMATIC
from seatrial.ledger.ledger import Ledger
from seatrial.model.fingerprint import fingerprint
from seatrial.model.promotion import Promotion, PromotionState
from seatrial.model.request import Arguments, Caller
from seatrial.model.results import Result
from seatrial.promotion.promoter import Promoter
from seatrial.request.request import Request, resolve
from seatrial.scheduler.run import recorded_run
from seatrial.tasks.protocols import Orchestrator

log = logging.getLogger(__name__)


def land(project: Project, given: Arguments, caller: Caller, orchestrator: Orchestrator) -> None:
    prepare_again = partial(_run_subflow, "rebase", project, given.promotion, caller, orchestrator)
    Promoter(project, Ledger(project.state_dir)).approve(given, prepare_again)


def land_if_auto(
    project: Project, ref: str, caller: Caller, orchestrator: Orchestrator, just_prepared: Promotion | None
) -> None:
    """In auto mode, land the best waiting promotion, even one that failed to land before, if its gate has passed.

    Unless it was just prepared, its results are replayed first.
    """
    promoter = Promoter(project, Ledger(project.state_dir))
    for promotion in promoter.landable(ref) if project.settings.promotion.mode == "auto" else ():
        try:
            # With an obstacle, it is either refused or rebased below.
            if promotion.id != (just_prepared and just_prepared.id) and not promoter.obstacles(promotion):
                _run_subflow("rebase", project, promotion.id, caller, orchestrator)
            land(project, Arguments(promotion=promotion.id, by=AUTOMATIC, rebase=True), caller, orchestrator)
        except Cancelled:
            raise
        except SeatrialError as error:
            log.warning("%s", error)
        if promoter.get(promotion.id).state is PromotionState.LANDED:
            log.info("Promotion %s of %s has landed on %s.", promotion.id, promotion.candidate, ref)
            prove_what_landed(project, caller, orchestrator)
            return


def prove_what_landed(project: Project, caller: Caller, orchestrator: Orchestrator, again: str = "") -> bool:
    """Prove every landed promotion that has no finished proof, also those merged by hand. A failure is only logged.

    Return whether there was any. The promotion `again` is proved even if an error ended its last proof.
    """
    unproved = list(Promoter(project, Ledger(project.state_dir)).unproved(again))
    for promotion in unproved:
        try:
            proved = _run_subflow("proof", project, promotion.id, caller, orchestrator).promotion
            assert proved and proved.proof
            log.info("The proof of promotion %s: %s.", proved.id, wording.proved(proved.proof))
        except Cancelled:
            raise
        except SeatrialError as error:
            log.warning("Promotion %s is not proved. %s", promotion.id, error)
    return bool(unproved)


def run_decision(request: Request, decide: Callable[[], object]) -> Result:
    """Make a queued `approve` or `rollback` a run, whose result is its promotion. It has no jobs of its own."""
    ledger, name, caller = request.spec.ledger, request.arguments.promotion, request.caller
    with recorded_run(ledger, request.flow, fingerprint(request.flow, name), "", caller) as run:
        decide()
    return Result(run, "", ledger.jobs.counts(run), promotion=ledger.promotions.get(name))


def _run_subflow(
    flow: str, project: Project, promotion: str, caller: Caller, orchestrator: Orchestrator
) -> Result:
    request = resolve(flow, project, Arguments(promotion=promotion), caller.of_subflow())
    return run_request(request, orchestrator)
