"""A named job's items, as a list with one on each line."""

import sys
from pathlib import Path

from seatrial.errors import BadInput

STDIN = "-"


def read_items(file: Path | str) -> list[str]:
    """Return the file's lines, stripped, without the blank ones. "-" reads the standard input."""
    place = "The standard input" if file == STDIN else str(file)
    try:
        data = sys.stdin.buffer.read() if file == STDIN else Path(file).read_bytes()
        text = data.decode("utf-8-sig")
    except OSError as error:
        raise BadInput(
            f"{place} cannot be read: {error.strerror}. Name a file with one item a line."
        ) from None
    except UnicodeDecodeError:
        raise BadInput(f"{place} is not UTF-8 text. Save it as UTF-8.") from None
    if "\0" in text:
        raise BadInput(f"{place} has NUL characters, as UTF-16 does. Save it as UTF-8, with one item a line.")
    # `splitlines` would also break at a form feed, which a file's name may hold.
    lines = (line.strip() for line in text.replace("\r", "\n").split("\n"))
    if not (items := list(filter(None, lines))):
        raise BadInput(f"{place} has no items. Give one on each line.")
    return items
