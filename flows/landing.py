"""What flows do about a landing: they make it, in auto mode or on a form's word, and then prove it."""

import logging

from seatrial.config.project import Project
from seatrial.errors import Cancelled, SeatrialError
from seatrial.flows.proof import AUTOMATIC, proof
from seatrial.flows.rebase import rebase as rebase_flow
from seatrial.formats import wording
from seatrial.ledger.ledger import Ledger
from seatrial.model.promotion import PromotionState
from seatrial.promotion.promoter import NeedsRebase, Promoter
from seatrial.tasks.entry import call_flow

log = logging.getLogger(__name__)


def land(
    project: Project, name: str, by: str, note: str | None, override: str | None, *, rebase: bool
) -> None:
    landing = Promoter(project, Ledger(project.state_dir))
    try:
        landing.approve(name, by, note, override)
    except NeedsRebase:
        if not rebase:
            raise
        call_flow(rebase_flow, project.root, name)
        landing.approve(name, by, note, override)


def land_if_auto(project: Project, ref: str) -> None:
    """The best that waits, also one that could not land before. One whose gate has not passed waits for a person."""
    landing = Promoter(project, Ledger(project.state_dir))
    for promotion in landing.landable(ref) if project.settings.promotion.mode == "auto" else ():
        try:
            land(project, promotion.id, AUTOMATIC, None, None, rebase=True)
        except Cancelled:
            raise
        except SeatrialError as error:
            log.warning("%s", error)
        if landing.get(promotion.id).state is PromotionState.LANDED:
            log.info("Promotion %s of %s has landed on %s.", promotion.id, promotion.candidate, ref)
            prove_what_landed(project)
            return


def prove_what_landed(project: Project) -> None:
    """Also what was merged by hand, and proofs that were cut short. One that fails stops nothing else."""
    for promotion in Promoter(project, Ledger(project.state_dir)).unproved():
        try:
            proved = call_flow(proof, project.root, promotion.id).promotion
            assert proved and proved.proof
            log.info("The proof of promotion %s: %s.", proved.id, wording.proved(proved.proof))
        except Cancelled:
            raise
        except SeatrialError as error:
            log.warning("Promotion %s is not proved. %s", promotion.id, error)
