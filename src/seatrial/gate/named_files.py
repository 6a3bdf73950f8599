"""Finds the files that a command or a variable names. A kept baseline has no copy of them."""

import re
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from seatrial.ledger.files import content_hash

_MOST_HASHED = 64 << 20  # bytes. A larger file, such as a model, is known by its size and its time.


def named_files(root: Path, texts: Collection[str]) -> list[Path]:
    """Return the files that the texts name on this machine, and the libraries in the folders that they name."""
    words = {word for text in texts for word in (*text.split(":"), *re.findall(r"[\w./+@-]+", text))}
    found = []
    for word in words:
        with suppress(OSError, ValueError):
            path = root / word
            files = path.glob("*.so*") if "/" in word and path.is_dir() else [path]
            found += [file for file in files if file.is_file()]
    return found


def named_contents(root: Path, texts: Collection[str]) -> list[str]:
    """Return a text for each named file that changes when the file does."""
    found = []
    for file in {file.resolve() for file in named_files(root, texts)}:
        with suppress(OSError):
            stat = file.stat()
            is_large = stat.st_size > _MOST_HASHED
            found.append(f"{stat.st_size} {stat.st_mtime_ns}" if is_large else content_hash(file))
    return sorted(found)
