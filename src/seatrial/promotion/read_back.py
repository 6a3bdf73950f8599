"""Reads the candidate back from a promotion's commit, as a fresh checkout has it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePosixPath

from seatrial.config.project import Project
from seatrial.errors import BadInput, Unfinished
from seatrial.git import store
from seatrial.git.checkout import checkout
from seatrial.git.repository import Repository
from seatrial.git.source import Source
from seatrial.ledger.files import hash_in_place
from seatrial.ledger.ledger import Ledger
from seatrial.model.content import Content
from seatrial.model.promotion import Promotion, PromotionState
from seatrial.promotion.advice import stale
from seatrial.promotion.destination import Destination


class NeedsCheck(Unfinished):
    """The promotion must be prepared again where it stands. That needs no new decision."""


@contextmanager
def read_back(project: Project, prepared: Source, path: str) -> Iterator[Content]:
    """Yield what a fresh checkout has at `path`, or in the store for it. Raise BadInput if there could be none."""
    with checkout(prepared.repository, prepared.commit) as copy:
        copy.refuse_what_is_missing()
        copy.write([path])
        file = copy.folder / path
        yield store.follow(project, file, project.state_dir) or hash_in_place(file)


def is_as_measured(landed: Content, ledger: Ledger, promotion: Promotion) -> bool:
    """Return whether it has the measured hash and suffixes. If not, only its scores can show that it is the same."""
    # Scores are kept by content, so they may have been earned under any name that it has had.
    names = promotion.content_path, *ledger.promotions.names_of(promotion)
    has_suffixes = all(_suffixes(name) == _suffixes(landed.name) for name in names)
    return landed.hash == promotion.content_hash and has_suffixes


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
        with read_back(project, prepared, path) as landed:
            why = Destination(project, base, path, base.content(path)).ignored_files(name, landed)
    except BadInput as error:
        raise Unfinished(f"Promotion {promotion.id} has not landed. {error}") from None
    if why:
        raise Unfinished(stale(ledger.promotions.decide(promotion, PromotionState.STALE, None, why)))
    was_scored = promotion.terms.read_back or project.settings.promotion.apply
    if not was_scored and not is_as_measured(landed, ledger, promotion):
        raise NeedsCheck(f"A checkout of promotion {promotion.id} does not have {name} as it was measured.")


def refuse_if_links_changed(
    project: Project, repository: Repository, ledger: Ledger, promotion: Promotion
) -> None:
    """Make the promotion stale if the incumbent holds a link, and is no longer what the candidate beat."""
    if not (named := project.settings.project.incumbent or project.settings.project.defaults):
        return
    base, path = Source(project, repository, promotion.ref, promotion.base), repository.locate(named)
    beaten = ledger.evidence.incumbent_of(promotion.confirmation)
    if base.has_links(path) and base.content(path).hash != beaten:
        why = f"the target of a link in {named} has changed"
        raise Unfinished(stale(ledger.promotions.decide(promotion, PromotionState.STALE, None, why)))


def _suffixes(name: str) -> tuple[str, ...]:
    return tuple(suffix for suffix in PurePosixPath(name).suffixes if not suffix[1:].isdigit())
