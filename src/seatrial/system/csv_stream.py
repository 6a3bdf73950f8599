"""Reads CSV one row at a time, and finds its delimiter and its header."""

import csv
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice

from seatrial.display import wording
from seatrial.errors import BadInput

_MOST_TITLE_LINES = 20
_MOST_HEADER_CHARACTERS = 100_000
_MOST_CELL_CHARACTERS = 2**31 - 1


def split(
    lines: Iterator[str], is_wanted: Callable[[str], bool]
) -> tuple[str, Iterator[tuple[int, dict[str, str]]]]:
    """Return the delimiter, and each row with its line. The header is the first line with two wanted names."""
    csv.field_size_limit(_MOST_CELL_CHARACTERS)
    first: list[str] = []
    for text in islice(lines, _MOST_TITLE_LINES):
        first.append(text)
        if len(text) > _MOST_HEADER_CHARACTERS:
            break

    def rank(header: tuple[int, str, list[str]]) -> tuple[int, ...]:
        line, _, names = header
        wanted = sum(map(is_wanted, names))
        return wanted > 1, len(names) > 1, -line, wanted, len(names)

    line, delimiter, names = max(_possible_headers(first), key=rank, default=(1, ",", []))
    while names and not names[-1]:
        names.pop()
    if twice := next((name for name in names if is_wanted(name) and names.count(name) > 1), None):
        raise BadInput(f"line {line}: two columns are named {twice!r}. Rename one.")
    return delimiter, _rows(chain(first[line:], lines), line, delimiter, names)


def _possible_headers(lines: Sequence[str]) -> Iterator[tuple[int, str, list[str]]]:
    for line, text in enumerate(lines, 1):
        for delimiter in ",;\t|":
            with suppress(csv.Error):
                cells = next(_reader([text[:_MOST_HEADER_CHARACTERS]], delimiter), [])
                if any(names := [cell.strip() for cell in cells]):
                    yield line, delimiter, names


def _reader(lines: Iterable[str], delimiter: str) -> Iterator[list[str]]:
    # Without `strict`, an open quote swallows the rows after it.
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)


def _rows(
    lines: Iterable[str], header_line: int, delimiter: str, names: Sequence[str]
) -> Iterator[tuple[int, dict[str, str]]]:
    lines_read, line = header_line, header_line + 1
    width = 0

    def counted() -> Iterator[str]:
        nonlocal lines_read
        for text in lines:
            lines_read += 1
            yield text.removeprefix("\ufeff")

    try:
        for cells in _reader(counted(), delimiter):
            cells = [cell.strip() for cell in cells]
            if any(cells) and cells[: len(names)] != names:  # joined files repeat the header
                # Empty cells past the header are harmless only if every row has them.
                width = width or max(len(names), len(cells))
                if len(cells) != width or any(cells[len(names) :]):
                    expected = len(names) if len(cells) == width else width
                    raise BadInput(
                        f"line {line}: {delimiter.join(cells)[:60]!r} has {wording.count(len(cells), 'cell')}, and "
                        f"should have {expected}. Complete the row, or put quotes around a value with {delimiter!r}."
                    )
                yield line, dict(zip(names, cells, strict=False))
            line = lines_read + 1
    except csv.Error as error:
        raise BadInput(
            f"line {line} is not CSV ({error}). Check its quotes, and that the file was not cut short."
        ) from None
