"""Hashes this machine's files and folders, and keeps private copies, so that what is promoted is what was measured."""

import hashlib
import logging
import os
import shutil
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from seatrial.errors import BadInput, Unfinished
from seatrial.ledger.digests import DigestCache
from seatrial.model.content import Content, Upload
from seatrial.model.listing import Entry, Listing, is_excluded
from seatrial.system.scratch import scratch_folder

log = logging.getLogger(__name__)

WORTH_CACHING = 1 << 16  # bytes; a smaller file is read sooner than it is looked up
_CLOCK_TICK_S = 2.0  # the coarsest that a file system has


def walk(top: Path, exclude: Sequence[str] = (), path: str = "") -> Iterator[Entry]:
    """Yield the file or folder and all that it holds, less what is excluded. Raises OSError."""
    try:
        about = (top / path).stat()
    except FileNotFoundError:
        about = (top / path).lstat()
    times = f"{about.st_mtime_ns} {about.st_ctime_ns}"
    entry = Entry.of(path, about.st_mode, about.st_size, times, about.st_dev, about.st_ino, about.st_ctime)
    if not is_excluded(entry, exclude):
        yield entry
        for child in (top / path).iterdir() if entry.is_folder else ():
            yield from walk(top, exclude, f"{path}/{child.name}" if path else child.name)


def content_hash(path: Path, state_dir: Path | None = None, exclude: Sequence[str] = ()) -> str:
    """Return the hash of a file or folder. With a state folder, unchanged files are not read again."""
    listing = Listing.of(walk(path, exclude))
    listing.refuse_special_files(path)
    # A file that changed a moment ago could change again within the same tick of its clock.
    settled = time.time() - _CLOCK_TICK_S
    large = (file for file in listing.files if file.size > WORTH_CACHING)
    stamps = {file.under(path): file.stamp for file in large if file.changed_at < settled}
    known = DigestCache(state_dir).known(stamps) if state_dir else {}
    fresh = {file: _unchanged_sha256(file, stamp) for file, stamp in stamps.items() if file not in known}
    if state_dir:
        DigestCache(state_dir).add(stamps, fresh)
    known |= fresh
    return listing.content_hash(
        {file.path: known.get(file.under(path)) or sha256(file.under(path)) for file in listing.files}
    )


def keep_copy(source: Path, state_dir: Path, exclude: Sequence[str] = (), digest: str = "") -> Content:
    """Return the state folder's copy of the file or folder, after making it if there is none.

    `digest` is its hash, if that is known. The copy has another if the source has changed since.
    """
    try:
        kept = kept_copy(digest or content_hash(source, exclude=exclude), source.name, state_dir)
        return kept if is_kept(kept) else copy_into(source, state_dir / "files", exclude)
    except OSError as error:
        raise BadInput(f"{source} cannot be read and copied: {error}. Mend it, or leave it out.") from None


def kept_copy(digest: str, name: str, state_dir: Path) -> Content:
    """Return where `keep_copy` puts this content. The copy may be gone."""
    return Content.local(digest, state_dir / "files" / digest / name)


def is_kept(kept: Content) -> bool:
    """Return whether the state folder has this copy, and mark it as used: project.keep_days counts from then.

    A copy that no longer has its hash is removed.
    """
    with suppress(FileNotFoundError):
        os.utime(kept.path.parent)
        if content_hash(kept.path, kept.path.parents[2]) == kept.hash:
            return True
        log.warning("%s has changed since it was copied there, and is removed.", kept.path)
        shutil.rmtree(kept.path) if kept.path.is_dir() else kept.path.unlink()
    return False


def verified(content: Content) -> Path:
    """Return the path of the controller's copy. Raise Unfinished unless that still has the content's hash."""
    with suppress(OSError):
        if content_hash(content.path) == content.hash:
            return content.path
    raise Unfinished(f"{content.path} has changed or gone since it was hashed. Run the same command again.")


def hash_in_place(source: Path, exclude: Sequence[str] = ()) -> Content:
    """Hash the file or folder and make no copy, for a command that measures nothing."""
    try:
        return Content.local(content_hash(source, exclude=exclude), source)
    except OSError as error:
        raise BadInput(f"{source} cannot be read: {error}. Mend it, or leave it out.") from None


def copy_into(source: Path, folder: Path, exclude: Sequence[str] = ()) -> Content:
    """Copy the source to `folder/HASH/NAME`, whole or not at all."""
    folder.mkdir(exist_ok=True)
    with scratch_folder(folder) as scratch:
        copy = Path(scratch, source.name)
        for entry in walk(source, exclude):
            if entry.is_folder:
                (copy / entry.path).mkdir()
            else:
                shutil.copy2(source / entry.path, copy / entry.path)
        # The copy is hashed afresh, because a trainer may still be writing the source.
        return move_into(copy, folder, content_hash(copy))


def move_into(copy: Path, folder: Path, digest: str) -> Content:
    """Rename a finished copy to `folder/HASH/NAME`, unless another command has put one there."""
    kept = Content.local(digest, folder / digest / copy.name)
    kept.path.parent.mkdir(exist_ok=True)
    with suppress(FileExistsError):
        if not kept.path.exists():
            copy.rename(kept.path)
    return kept


def sha256(path: str) -> str:
    with Path(path).open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@lru_cache(4096)
def _unchanged_sha256(path: str, _stamp: str) -> str:
    return sha256(path)


def upload_of_text(text: str, name: str, state_dir: Path) -> Upload:
    """Return the upload of a file with this text. The file is written only when a host lacks it."""
    data = text.encode()

    def write() -> Path:
        with scratch_folder(state_dir) as scratch:
            (file := Path(scratch, name)).write_bytes(data)
            return keep_copy(file, state_dir).path

    return Upload(hashlib.sha256(data).hexdigest(), name, write, is_small=True)
