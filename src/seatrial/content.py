"""Files and folders, known by content hash."""

import hashlib
import json
import shutil
import stat
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from seatrial.errors import BadInput


def fingerprint(*parts: object) -> str:
    """A short, stable name for JSON values."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:24]


def content_hash(path: Path) -> str:
    """Of a plain file, its sha256. Of the rest, a hash of all that git would keep: names, bytes, x bits."""
    if path.is_dir():
        entries = {child.name: content_hash(child) for child in path.iterdir() if child.name != ".git"}
        return hashlib.sha256(json.dumps(entries, sort_keys=True).encode()).hexdigest()
    mode = path.stat().st_mode
    if not stat.S_ISREG(mode):
        raise BadInput(f"{path} is neither a file nor a folder. Leave it out of the candidates.")
    with path.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()
    return hashlib.sha256(f"executable {digest}".encode()).hexdigest() if mode & stat.S_IXUSR else digest


@dataclass(frozen=True)
class Content:
    """A private copy of a candidate or an incumbent, so that what is promoted is what was measured."""

    hash: str
    path: Path

    @staticmethod
    def keep(source: Path, state_dir: Path) -> "Content":
        try:
            kept = Content.kept(content_hash(source), source.name, state_dir)
            return kept if kept.path.exists() else _copy(source, state_dir)
        except OSError as error:
            raise BadInput(
                f"{source} cannot be read and copied: {error}. Mend it, or leave it out."
            ) from None

    @staticmethod
    def in_place(source: Path) -> "Content":
        """With no copy, for when nothing will be measured."""
        try:
            return Content(content_hash(source), source)
        except OSError as error:
            raise BadInput(f"{source} cannot be read: {error}. Mend it, or leave it out.") from None

    @staticmethod
    def kept(digest: str, name: str, state_dir: Path) -> "Content":
        return Content(digest, state_dir / "files" / digest / name)


def _copy(source: Path, state_dir: Path) -> Content:
    with tempfile.TemporaryDirectory(dir=state_dir, prefix="tmp-") as scratch:
        copy = Path(scratch, source.name)
        if source.is_dir():
            shutil.copytree(source, copy, ignore=shutil.ignore_patterns(".git"))
        else:
            shutil.copy(source, copy)
        # The copy is hashed afresh, because a trainer may still be writing the source.
        kept = Content.kept(content_hash(copy), source.name, state_dir)
        kept.path.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileExistsError):
            if not kept.path.exists():
                copy.rename(kept.path)
    return kept
