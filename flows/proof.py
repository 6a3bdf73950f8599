"""The flow that measures a promotion again after it has landed."""

import logging

from seatrial.config.project import Project
from seatrial.display import wording
from seatrial.errors import Unfinished
from seatrial.ledger.ledger import Ledger
from seatrial.model.promotion import Promotion
from seatrial.model.results import Result
from seatrial.promotion.proof import prove
from seatrial.promotion.rollback import roll_back
from seatrial.request.promotion_specs import recording_failed_proof
from seatrial.request.request import Request
from seatrial.scheduler.builds import build
from seatrial.tasks.protocols import Orchestrator

log = logging.getLogger(__name__)

AUTOMATIC = "seatrial (auto)"


def steps(request: Request, orchestrator: Orchestrator) -> Result:
    """Measure a landed promotion against what it replaced, on fresh seeds. In auto mode, a loss rolls it back."""
    project, ledger, landed = request.project, request.spec.ledger, request.promotion
    assert landed
    with recording_failed_proof(ledger, landed.id), orchestrator.open_run(request) as run:
        build(run)
        if prove(run, landed).shows_loss and project.settings.promotion.mode == "auto":
            _roll_back(project, ledger, ledger.promotions.get(landed.id))
    return run.result(promotion=ledger.promotions.get(landed.id))


def _roll_back(project: Project, ledger: Ledger, promotion: Promotion) -> None:
    assert promotion.proof
    why = f"Its proof: {wording.proved(promotion.proof)}"
    try:
        roll_back(project, ledger, promotion.id, AUTOMATIC, why)
    except Unfinished as error:
        log.warning(
            "%s, and it could not be rolled back. Nothing lands by itself until it is. %s", why, error
        )
        return
    said = f"Promotion {promotion.id} of {promotion.candidate} is rolled back. {why}."
    log.warning("%s", said)
    run = ledger.evidence.get_attempt(promotion.confirmation).run
    ledger.events.add("promotion.rolled-back", promotion.id, said, run=run)
