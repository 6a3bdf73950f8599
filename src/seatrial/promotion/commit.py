"""Makes the commit that would turn a candidate into the incumbent."""

import logging
import tempfile
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from seatrial.errors import NotPrepared
from seatrial.git import store
from seatrial.git.checkout import checkout
from seatrial.git.repository import Repository
from seatrial.hosts.local_command import run_local_command
from seatrial.ledger.files import verified
from seatrial.model.content import Content
from seatrial.model.fingerprint import fingerprint
from seatrial.model.promotion import Promotion
from seatrial.scheduler.spec import RunSpec

log = logging.getLogger(__name__)


def stage_tree(spec: RunSpec, measured: str, candidate: Content) -> str:
    """Return the `measured` commit or tree with the candidate in place."""
    source, table = spec.source, spec.project.settings.promotion
    with checkout(source.repository, measured) as copy:
        verified(candidate)
        if table.apply:
            copy.write()
            _apply(spec, table.apply, candidate, copy.folder)
            copy.add_all()
        elif spec.project.settings.project.store:
            with tempfile.TemporaryDirectory(prefix="seatrial-") as scratch:
                pointer = Path(scratch, "pointer")
                pointer.write_text(store.put(spec.project, candidate.path, candidate.hash))
                copy.replace(spec.incumbent_path, pointer)
        elif ignored := copy.replace(spec.incumbent_path, candidate.path):
            # They were measured with the rest, so leaving them out could land another program.
            log.warning(
                "The promotion commits files of the candidate that git ignores: %s.", ", ".join(ignored[:10])
            )
        tree = copy.tree()
        verified(candidate)
    if not source.repository.changed(measured, tree):
        cause = "promotion.apply" if table.apply else "Copying the candidate over the incumbent"
        raise NotPrepared(f"{cause} changed no file that git keeps, so there is nothing to promote.")
    return tree


def with_free_branch(
    repository: Repository, tree: str, draft: Promotion, known: Collection[str]
) -> Promotion:
    """Return the promotion under an id that is `known` to the ledger, or whose branch holds nobody's work."""
    while draft.id not in known and (tip := repository.tip(draft.branch)):
        # A crash between the branch and the ledger leaves the very commit that is wanted.
        parents = repository.run("rev-parse", f"{tip}^@").split()
        is_same = (repository.tree_of(tip), parents) == (repository.tree_of(tree), list(draft.parents))
        if is_same and f"Seatrial-Promotion: {draft.id}" in repository.run("cat-file", "commit", tip):
            break
        draft = replace(draft, id=fingerprint(draft.id)[:8])
    return draft


def commit_to_branch(repository: Repository, tree: str, promotion: Promotion, message: str) -> str:
    tip, folder = repository.tip(promotion.branch), repository.checkout_of(promotion.branch)
    if tip and folder and repository.tree_of(tip) != repository.tree_of(tree):
        raise NotPrepared(
            f"The branch {promotion.branch} is checked out in {folder}. Leave it there, and try again."
        )
    made = repository.commit(tree, promotion.parents, message)
    repository.run("update-ref", f"refs/heads/{promotion.branch}", made, tip or "")
    return made


def _apply(spec: RunSpec, command: str, candidate: Content, top: Path) -> None:
    settings = spec.project.settings
    files = {"SEATRIAL_CANDIDATE": str(candidate.path), "SEATRIAL_INCUMBENT": str(top / spec.incumbent_path)}
    with tempfile.TemporaryDirectory(prefix="seatrial-") as logs:
        folder = top / spec.source.repository.prefix
        if failure := run_local_command(command, folder, settings, settings.promotion, files, Path(logs)):
            raise NotPrepared(f"Nothing was prepared, because promotion.apply {failure}")
