"""Makes the commit that would turn a candidate into the incumbent."""

from pathlib import Path

from seatrial.errors import NotPrepared
from seatrial.git import store
from seatrial.git.checkout import checkout
from seatrial.git.source import Source
from seatrial.hosts.local_command import run_local_command
from seatrial.ledger.files import verified
from seatrial.model.content import Content
from seatrial.promotion.destination import Destination
from seatrial.scheduler.spec import RunSpec
from seatrial.system.scratch import scratch_folder


def stage_tree(spec: RunSpec, measured: str, name: str, candidate: Content) -> str:
    """Return the `measured` commit or tree with the candidate, which was measured as `name`, in place."""
    source, table, altered = spec.source, spec.project.settings.promotion, list[str]()
    onto = Source(spec.project, source.repository, source.ref, measured)
    destination = Destination(spec.project, onto, spec.incumbent_path, spec.baseline.file)
    verified(candidate)
    if why := destination.ignored_files(name, candidate) or destination.changed_bytes(candidate):
        raise NotPrepared(f"Nothing was prepared for {name}: {why}.")
    with checkout(source.repository, measured) as copy:
        if table.apply:
            copy.write()
            _apply(spec, table.apply, candidate, copy.folder)
            altered = copy.add_all()
        elif spec.project.settings.project.store:
            with scratch_folder() as scratch:
                pointer = scratch / "pointer"
                pointer.write_text(store.put(spec.project, candidate.path, candidate.hash))
                copy.replace(spec.incumbent_path, pointer)  # its line ends do not matter
        else:
            altered = copy.replace(spec.incumbent_path, candidate.path)
        if altered:
            raise NotPrepared(
                f"Nothing was prepared for {name}: {destination.conversion(candidate, altered)}."
            )
        tree = copy.tree()
        verified(candidate)
    if not source.repository.changed(measured, tree):
        cause = "promotion.apply" if table.apply else "Copying the candidate over the incumbent"
        raise NotPrepared(f"{cause} changed no file that git keeps, so there is nothing to promote.")
    return tree


def _apply(spec: RunSpec, command: str, candidate: Content, top: Path) -> None:
    settings = spec.project.settings
    files = {"SEATRIAL_CANDIDATE": str(candidate.path), "SEATRIAL_INCUMBENT": str(top / spec.incumbent_path)}
    with scratch_folder() as logs:
        folder = top / spec.source.repository.prefix
        if failure := run_local_command(command, folder, settings, settings.promotion, files, logs):
            raise NotPrepared(f"Nothing was prepared, because promotion.apply {failure}")
