"""Reads the candidate back from a promotion's commit, as a fresh checkout has it."""

from pathlib import PurePosixPath

from seatrial.config.project import Project
from seatrial.errors import BadInput, Unfinished
from seatrial.git.checkout import checkout
from seatrial.git.repository import Repository
from seatrial.git.source import Source
from seatrial.ledger.ledger import Ledger
from seatrial.model.content import Content
from seatrial.model.promotion import Promotion, PromotionState
from seatrial.promotion.advice import stale
from seatrial.promotion.destination import Destination


class NeedsCheck(Unfinished):
    """The promotion must be prepared again where it stands. That needs no new decision."""


def read_back(prepared: Source, path: str) -> Content:
    """Raise BadInput if the commit could not be checked out."""
    with checkout(prepared.repository, prepared.commit) as copy:
        copy.refuse_what_is_missing()
    return prepared.content(path, cached=False)


def is_as_measured(landed: Content, ledger: Ledger, promotion: Promotion) -> bool:
    """Return whether it has the measured hash and suffixes. If not, only its scores can show that it is the same."""
    has_suffixes = measured_suffixes(ledger, promotion) == {_suffixes(landed.name)}
    return landed.hash == promotion.content_hash and has_suffixes


def measured_suffixes(ledger: Ledger, promotion: Promotion) -> set[tuple[str, ...]]:
    """Scores are kept by content, so they may have been earned under any name that it has had."""
    return {_suffixes(name) for name in (promotion.content_path, *ledger.promotions.names_of(promotion))}


def refuse_unless_measured(
    project: Project, repository: Repository, ledger: Ledger, promotion: Promotion
) -> None:
    """Check a promotion as it lands, unless it was read back when it was prepared and git holds all of it."""
    if not promotion.content_hash or (promotion.terms.read_back and not project.settings.project.store):
        return
    path, name = promotion.watched[0], promotion.content_path
    try:
        base, prepared = (
            Source(project, repository, promotion.ref, each) for each in (promotion.base, promotion.commit_id)
        )
        landed = read_back(prepared, path)
        why = Destination(project, base, path, base.content(path)).ignored_files(name, landed)
    except BadInput as error:
        raise Unfinished(f"Promotion {promotion.id} has not landed. {error}") from None
    if why:
        raise Unfinished(stale(ledger.promotions.decide(promotion, PromotionState.STALE, None, why)))
    was_scored = promotion.terms.read_back or project.settings.promotion.apply
    if not was_scored and not is_as_measured(landed, ledger, promotion):
        raise NeedsCheck(f"A checkout of promotion {promotion.id} does not have {name} as it was measured.")


def _suffixes(name: str) -> tuple[str, ...]:
    return tuple(suffix for suffix in PurePosixPath(name).suffixes if not suffix[1:].isdigit())
