"""The flow that measures a promotion again after it has landed."""

import logging
from dataclasses import replace
from pathlib import Path

from seatrial.config.project import Project
from seatrial.display import wording
from seatrial.errors import Cancelled, GaveUp, MissingSecret, SeatrialError, Unfinished
from seatrial.ledger.ledger import Ledger
from seatrial.model.promotion import Promotion, Proof
from seatrial.model.results import Result
from seatrial.promotion.proof import prove
from seatrial.promotion.rollback import roll_back
from seatrial.request.promotion_specs import proof_spec
from seatrial.scheduler.builds import build
from seatrial.tasks.entry import entry, load
from seatrial.tasks.run import open_run

log = logging.getLogger(__name__)

AUTOMATIC = "seatrial (auto)"


@entry
def proof(project: Path, promotion: str) -> Result:
    """Measure a landed promotion against what it replaced, on fresh seeds. In auto mode, a loss rolls it back."""
    loaded = load(project)
    ledger = Ledger(loaded.state_dir)
    try:
        spec, landed = proof_spec(loaded, promotion)
        with open_run(spec) as run:
            build(run)
            if prove(run, landed).shows_loss and loaded.settings.promotion.mode == "auto":
                _roll_back(loaded, ledger, ledger.promotions.get(promotion))
    except (Cancelled, GaveUp, MissingSecret):
        raise
    except SeatrialError as error:
        # It would fail again before every later trial.
        landed = ledger.promotions.get(promotion)
        ledger.promotions.save_proof(landed, replace(landed.proof or Proof(range(0), 0), error=str(error)))
        raise
    return run.result(promotion=ledger.promotions.get(promotion))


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
    ledger.events.add(
        "promotion.rolled-back",
        promotion.id,
        said,
        run=ledger.evidence.get_attempt(promotion.confirmation).run,
    )
