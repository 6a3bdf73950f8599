"""Reads the candidate back from a promotion's commit, as a fresh checkout has it."""

from pathlib import PurePosixPath

from seatrial.config.project import Project
from seatrial.errors import BadInput, Unfinished
from seatrial.git.checkout import checkout
from seatrial.git.repository import Repository
from seatrial.git.source import Source
from seatrial.model.content import Content
from seatrial.model.promotion import Promotion
from seatrial.promotion.advice import measure_again
from seatrial.promotion.destination import Destination


class NeedsCheck(Unfinished):
    """The promotion must be prepared again where it stands. That needs no new decision."""


def read_back(prepared: Source, path: str) -> Content:
    """Raise BadInput if the commit could not be checked out."""
    with checkout(prepared.repository, prepared.commit) as copy:
        copy.refuse_what_is_missing()
    return prepared.content(path, cached=False)


def is_as_measured(landed: Content, digest: str, name: str) -> bool:
    """Return whether it has the measured hash and suffixes. If not, only its scores can show that it is the same."""
    return landed.hash == digest and _suffixes(landed.name) == _suffixes(name)


def refuse_unless_measured(project: Project, repository: Repository, promotion: Promotion) -> None:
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
        why = str(error).rstrip(".")
    if why:
        raise Unfinished(
            f"Promotion {promotion.id} of {name} cannot land: {why}. "
            f"Then approve it again, or if its files have changed, run `{measure_again(promotion)}`."
        )
    measured_name = PurePosixPath(held.path if (held := project.host_path(name)) else name).name
    was_scored = promotion.terms.read_back or project.settings.promotion.apply
    if not was_scored and not is_as_measured(landed, promotion.content_hash, measured_name):
        raise NeedsCheck(f"A checkout of promotion {promotion.id} does not have {name} as it was measured.")


def _suffixes(name: str) -> list[str]:
    return [suffix for suffix in PurePosixPath(name).suffixes if not suffix[1:].isdigit()]
