"""Making the commit that would turn a candidate into the incumbent."""

import logging
import tempfile
from pathlib import Path

from seatrial.content import Content
from seatrial.errors import NotPrepared
from seatrial.here import run_here
from seatrial.promotion import store
from seatrial.promotion.checkout import checkout
from seatrial.question import Question

log = logging.getLogger(__name__)


def stage(question: Question, candidate: Content) -> str:
    """The tree of the measured commit with the candidate in place."""
    source, table = question.source, question.project.settings.promotion
    with checkout(source.repository, source.commit) as copy:
        if table.apply:
            copy.write()
            _apply(question, table.apply, candidate, copy.folder)
            copy.add_all()
        elif question.project.settings.project.store:
            with tempfile.TemporaryDirectory(prefix="seatrial-") as scratch:
                pointer = Path(scratch, "pointer")
                pointer.write_text(store.put(question.project, candidate.path, candidate.hash))
                copy.replace(question.incumbent_path, pointer)
        elif ignored := copy.replace(question.incumbent_path, candidate.path):
            # They were measured with the rest, so leaving them out could land another program.
            log.warning(
                "The promotion commits files of the candidate that git ignores: %s.", ", ".join(ignored[:10])
            )
        tree = copy.tree()
    if not source.repository.changed(source.commit, tree):
        cause = "promotion.apply" if table.apply else "Copying the candidate over the incumbent"
        raise NotPrepared(f"{cause} changed no file that git keeps, so there is nothing to promote.")
    return tree


def commit(question: Question, tree: str, branch: str, message: str) -> str:
    repository = question.source.repository
    made = repository.commit(tree, question.commit, message)
    repository.run("update-ref", f"refs/heads/{branch}", made)
    return made


def _apply(question: Question, command: str, candidate: Content, top: Path) -> None:
    table = question.project.settings.promotion
    files = {
        "SEATRIAL_CANDIDATE": str(candidate.path),
        "SEATRIAL_INCUMBENT": str(top / question.incumbent_path),
    }
    with tempfile.TemporaryDirectory(prefix="seatrial-") as logs:
        folder = top / question.source.repository.prefix
        if failure := run_here(command, folder, {**table.env, **files}, table.timeout_s, Path(logs)):
            raise NotPrepared(f"Nothing was prepared, because promotion.apply {failure}")
