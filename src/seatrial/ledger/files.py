"""Hashes files and folders, and keeps private copies of them, so that what is promoted is what was measured."""

import hashlib
import json
import os
import shutil
import stat
import tempfile
import time
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from seatrial.errors import BadInput
from seatrial.model.content import Content
from seatrial.model.limits import MOST_CANDIDATE_BYTES, MOST_CANDIDATE_FILES

_LARGE = 1 << 20
_SETTLED_S = 2.0


def content_hash(path: Path) -> str:
    """Return a plain file's sha256, or else a hash of all that git would keep: names, bytes and x bits."""
    if path.is_dir():
        entries = {child.name: content_hash(child) for child in path.iterdir() if child.name != ".git"}
        return hashlib.sha256(json.dumps(entries, sort_keys=True).encode()).hexdigest()
    about = path.stat()
    if not stat.S_ISREG(mode := about.st_mode):
        raise BadInput(f"{path} is neither a file nor a folder. Leave it out of the candidates.")
    # A file that changed a moment ago could change again within the same tick of its clock.
    settled = about.st_size > _LARGE and time.time() - about.st_ctime > _SETTLED_S
    version = about.st_ino, about.st_size, about.st_ctime_ns
    digest = _cached_sha256(path, *version) if settled else _sha256(path)
    return hashlib.sha256(f"executable {digest}".encode()).hexdigest() if mode & stat.S_IXUSR else digest


def refuse_if_too_large(path: Path) -> None:
    """Raise BadInput for a candidate that is over the limits, without reading it."""
    size = 0
    for number, file in enumerate(path.rglob("*") if path.is_dir() else [path], 1):
        size += file.stat().st_size if file.is_file() else 0
        if size > MOST_CANDIDATE_BYTES or number > MOST_CANDIDATE_FILES:
            limit = f"{MOST_CANDIDATE_BYTES // 10**9} GB or {MOST_CANDIDATE_FILES:,} files"
            raise BadInput(
                f"{path} is over a candidate's limit of {limit}. Let a small file name the large data."
            )


def keep_copy(source: Path, state_dir: Path) -> Content:
    """Return the state folder's copy of the file or folder, after making it if there is none."""
    try:
        kept = kept_copy(content_hash(source), source.name, state_dir)
        with suppress(FileNotFoundError):
            os.utime(kept.path.parent)  # project.keep_days counts from its last use
        return kept if kept.path.exists() else copy_into(source, state_dir / "files")
    except OSError as error:
        raise BadInput(f"{source} cannot be read and copied: {error}. Mend it, or leave it out.") from None


def kept_copy(digest: str, name: str, state_dir: Path) -> Content:
    """Return where `keep_copy` puts this content. The copy may be gone."""
    return Content.local(digest, state_dir / "files" / digest / name)


def hash_in_place(source: Path) -> Content:
    """Hash the file or folder and make no copy, for a command that measures nothing."""
    try:
        return Content.local(content_hash(source), source)
    except OSError as error:
        raise BadInput(f"{source} cannot be read: {error}. Mend it, or leave it out.") from None


def copy_into(source: Path, folder: Path) -> Content:
    """Copy the source to `folder/HASH/NAME`, whole or not at all."""
    folder.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder, prefix="tmp-") as scratch:
        copy = Path(scratch, source.name)
        if source.is_dir():
            shutil.copytree(source, copy, ignore=shutil.ignore_patterns(".git"))
        else:
            shutil.copy(source, copy)
        # The copy is hashed afresh, because a trainer may still be writing the source.
        digest = content_hash(copy)
        kept = Content.local(digest, folder / digest / source.name)
        kept.path.parent.mkdir(exist_ok=True)
        with suppress(FileExistsError):
            if not kept.path.exists():
                copy.rename(kept.path)
    return kept


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@lru_cache(4096)
def _cached_sha256(path: Path, *_unchanged: int) -> str:
    return _sha256(path)
