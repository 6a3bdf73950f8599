"""Reads what a command printed, in bounded memory. A log may hold any bytes, so none is an error."""

import io
import re
from collections.abc import Collection, Iterator
from pathlib import Path

LONGEST_LINE = 1 << 25  # a serving result with every request's details is one line of megabytes

_COLOUR = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")


def lines(file: Path, longest: int = LONGEST_LINE, chunk: int = 0) -> Iterator[str]:
    """Yield each line, or with a `chunk` that many characters and the rest of their last line."""
    with file.open(encoding="utf-8-sig", errors="replace") as stream:
        while text := stream.read(chunk) + stream.readline(longest):
            yield without_colour(text)


def lines_with(file: Path, words: Collection[str]) -> Iterator[str]:
    """Yield the lines that hold one of the words. Text that has none is skipped many times faster than by `lines`."""
    for text in lines(file, chunk=1 << 15):
        if present := [word for word in words if word in text]:
            yield from (line for line in io.StringIO(text) if any(map(line.__contains__, present)))


def without_colour(text: str) -> str:
    return _COLOUR.sub("", text) if "\x1b" in text else text
