"""Reads what a command printed, in bounded memory. A log may hold any bytes, so none is an error."""

import re
from collections.abc import Iterator
from pathlib import Path

LONGEST_LINE = 1 << 25  # a serving result with every request's details is one line of megabytes

_COLOUR = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")


def lines(file: Path, longest: int = LONGEST_LINE, chunk: int = 0) -> Iterator[str]:
    """Yield each line, or with a `chunk` that many characters and the rest of their last line."""
    with file.open(encoding="utf-8-sig", errors="replace") as stream:
        while text := stream.read(chunk) + stream.readline(longest):
            yield without_colour(text)


def without_colour(text: str) -> str:
    return _COLOUR.sub("", text)
