"""Brings a checkpoint to where it is needed: links on its holder, and a checked stream to anywhere else."""

import hashlib
import logging
import shutil
import tarfile
import time
from contextlib import closing
from pathlib import Path
from typing import IO, cast

from seatrial import progress
from seatrial.display import wording
from seatrial.errors import CheckpointChanged, GaveUp
from seatrial.hosts.holder import CHUNK, FileStream, Holder
from seatrial.ledger.files import content_hash, is_kept, kept_copy, move_into
from seatrial.model.content import Checkpoint, Content
from seatrial.model.listing import Entry
from seatrial.system import locks

log = logging.getLogger(__name__)


def add_links(tar: tarfile.TarFile, top: str, checkpoint: Checkpoint) -> None:
    """Add real folders with a link to each file, so that what a command creates there stays out of the checkpoint."""
    for entry in checkpoint.listing.entries:
        member = _member(entry, top)
        if not entry.is_folder:
            member.type, member.size, member.linkname = tarfile.SYMTYPE, 0, entry.under(checkpoint.path)
        tar.addfile(member)


def add_copy(tar: tarfile.TarFile, top: str, content: Content, holder: Holder, to: str) -> None:
    """Add the checkpoint as it streams from its holder. Raise CheckpointChanged unless it has the content's hash."""
    assert content.checkpoint
    listing, digests = content.checkpoint.listing, {}
    with closing(_Transfer(holder, content.checkpoint, to)) as transfer:
        for entry in listing.entries:
            transfer.digest = hashlib.sha256()
            tar.addfile(_member(entry, top), cast(IO[bytes], transfer))
            digests[entry.path] = transfer.digest.hexdigest()
    if listing.content_hash(digests) != content.hash:
        raise CheckpointChanged(f"{content.checkpoint.label} no longer has its hash")


def fetch(content: Content, holder: Holder, state_dir: Path) -> Path:
    """Return the state folder's copy of a checkpoint, after fetching what an earlier command has not.

    Raise CheckpointChanged unless what arrives has the content's hash.
    """
    assert content.checkpoint
    kept = kept_copy(content.hash, content.name, state_dir)
    partial = state_dir / "files" / f"partial-{content.hash}" / content.name
    with locks.hold(state_dir / "locks" / f"fetch-{content.hash}"):
        try:
            if is_kept(kept):
                return kept.path
            # What an earlier command left may have been damaged since, so it gets a second try from the start.
            for _ in range(2 if partial.exists() else 1):
                _complete(partial, content.checkpoint, holder)
                if content_hash(partial) == content.hash:
                    move_into(partial, state_dir / "files", content.hash)
                    shutil.rmtree(partial.parent)
                    return kept.path
                shutil.rmtree(partial.parent)
        except CheckpointChanged:
            shutil.rmtree(partial.parent)
            raise
        except OSError as error:
            raise GaveUp(
                f"{content.checkpoint.label} cannot be written to {partial.parent}: {error.strerror}. "
                "The same command goes on from here."
            ) from None
    raise CheckpointChanged(f"{content.checkpoint.label} no longer has its hash")


def _complete(copy: Path, checkpoint: Checkpoint, holder: Holder) -> None:
    """Write the files in order, from the first byte that the copy lacks."""
    copy.parent.mkdir(parents=True, exist_ok=True)
    there = 0
    for file in checkpoint.listing.files:
        size = (copy / file.path).stat().st_size if (copy / file.path).exists() else 0
        there += min(size, file.size)
        if size < file.size:
            break
    with closing(_Transfer(holder, checkpoint, "this machine", there)) as transfer:
        for entry in checkpoint.listing.entries:
            if entry.is_folder:
                (copy / entry.path).mkdir(exist_ok=True)
                continue
            with (copy / entry.path).open("ab") as target:
                target.truncate(kept := min(there, entry.size))
                there -= kept
                for start in range(kept, entry.size, CHUNK):
                    target.write(transfer.read(min(CHUNK, entry.size - start)))
            if entry.is_executable:
                (copy / entry.path).chmod((copy / entry.path).stat().st_mode | 0o111)


class _Transfer(FileStream):
    """A checkpoint's stream, which reports its progress and adds what is read to `digest`."""

    def __init__(self, holder: Holder, checkpoint: Checkpoint, to: str, start: int = 0) -> None:
        listing = checkpoint.listing
        super().__init__(holder, ((file.under(checkpoint.path), file.size) for file in listing.files), start)
        log.info("Moving %s to %s: %s.", checkpoint.label, to, wording.size(listing.size - start))
        self.digest = hashlib.sha256()
        self._progress = progress.Megabytes(f"{checkpoint.label} to {to}", listing.size, start)

    def read(self, size: int) -> bytes:
        data = super().read(size)
        self.digest.update(data)
        self._progress.add(len(data))
        return data


def _member(entry: Entry, top: str) -> tarfile.TarInfo:
    member = tarfile.TarInfo(entry.under(top))
    member.type = tarfile.DIRTYPE if entry.is_folder else tarfile.REGTYPE
    member.mode = 0o755 if entry.is_folder else entry.mode & 0o777 | 0o600
    member.size, member.mtime = entry.size, int(time.time())
    return member
