"""Reads CSV one row at a time, and finds its delimiter and its header."""

import csv
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, islice
from typing import TYPE_CHECKING

from seatrial.errors import BadInput
from seatrial.model.limits import MOST_ROW_SIZE
from seatrial.system.json_stream import check_row_size

if TYPE_CHECKING:
    from _csv import Reader

_DELIMITERS = {",": "comma", ";": "semicolon", "\t": "tab", "|": "vertical bar"}
_MOST_TITLE_LINES = 200
_MOST_TITLE_CHARACTERS = 100_000  # with the header
_MOST_CELL_CHARACTERS = 2**31 - 1


@dataclass(frozen=True)
class Columns:
    """What a reader looks for in a header. The first line with `needed` wanted names is the header."""

    is_wanted: Callable[[str], object]
    needed: int = 2
    allow_short_rows: bool = False  # the cells that a row lacks are then empty
    # If this is set and no name is an id, a column with no heading, such as pandas' index, gets the name `unnamed`.
    is_id: Callable[[str], object] | None = None


def unnamed(place: int) -> str:
    """Return the name that pandas gives a column with no heading."""
    return f"Unnamed: {place}"


class CsvStream:
    """Iterating gives each row with its line. Cells keep their trailing spaces."""

    def __init__(self, lines: Iterator[str], columns: Columns, first_line: int = 1) -> None:
        csv.field_size_limit(_MOST_CELL_CHARACTERS)
        start: list[str] = []
        for text in islice(lines, _MOST_TITLE_LINES):
            check_row_size(first_line + len(start), len(text))
            start.append(text)
            if sum(map(len, start)) > _MOST_TITLE_CHARACTERS:
                break
        end, self.delimiter, names = _header(start, columns)
        self.header_line = first_line + end - 1
        names_index = columns.is_id is not None and not any(map(columns.is_id, names))
        while names and not names[-1] and not (columns.allow_short_rows or names_index):
            names.pop()
        if twice := next((name for name in names if columns.is_wanted(name) and names.count(name) > 1), None):
            raise BadInput(f"line {self.header_line}: two columns are named {twice!r}. Rename one.")
        self.names, self._columns, self._lines = names, columns, chain(start[end:], lines)
        self._keys, self._characters = names, 0
        if names_index:
            self._keys = [
                name or unnamed(at) + ".1" * (unnamed(at) in names) for at, name in enumerate(names)
            ]

    def __iter__(self) -> Iterator[tuple[int, dict[str, str]]]:
        names, width = self._keys, 0
        for line, cells in self.cells():
            width = self._fit(line, cells, width)
            yield line, dict(zip(names, cells, strict=False))

    def in_columns(self, characters: int) -> Iterator[tuple[list[int], dict[str, list[str]]]]:
        """Yield the lines and the columns of the same rows, about so many characters at a time."""
        rows, named, width = self.cells(), len(self.names), 0
        while True:
            lines, kept, end = [], [], self._characters + characters
            for line, cells in rows:
                if not len(cells) == named == width:
                    width = self._fit(line, cells, width)
                lines.append(line)
                kept += cells
                if self._characters > end:
                    break
            if not lines:
                return
            yield lines, {name: kept[at::width] for at, name in enumerate(self._keys)}

    def _fit(self, line: int, cells: list[str], width: int) -> int:
        """Fill or refuse a row, and return the number of cells that every row must have."""
        named = len(self.names)
        if self._columns.allow_short_rows:
            cells += [""] * (named - len(cells))
        # Empty cells past the header are harmless only if every row has them.
        width = width or max(named, len(cells))
        if len(cells) != width or "".join(cells[named:]).strip():
            raise BadInput(
                f"line {line}: {self.delimiter.join(cells)[:60]!r} has {len(cells)} "
                f"{'cell' if len(cells) == 1 else 'cells'}, and should have {named if len(cells) == width else width}. "
                f"Complete the row, or put quotes around a value with a {_DELIMITERS[self.delimiter]}."
            )
        return width

    def cells(self) -> Iterator[tuple[int, list[str]]]:
        """Yield the rows as lists of any length, without empty rows and the headers that joined files repeat."""
        names, line, opening, size = self.names, self.header_line + 1, None, 0

        def lines() -> Iterator[str]:
            nonlocal opening, size
            for text in self._lines:
                if (size := size + len(text)) > MOST_ROW_SIZE:
                    check_row_size(line, size)
                opening = opening or text
                yield text.removeprefix("\ufeff")

        reader, unusual = _reader(lines(), self.delimiter), ("", *names[:1])
        try:
            for cells in reader:
                self._characters += size
                if (cells and cells[0].strip() not in unusual) or (
                    "".join(cells).strip() and list(map(str.strip, cells[: len(names)])) != names
                ):
                    yield line, cells
                line, opening, size = self.header_line + reader.line_num + 1, None, 0
        except csv.Error as error:
            raise BadInput(
                f"line {line}: {str(opening).strip()[:60]!r} is not CSV ({error}). "
                "Check its quotes, and that the file was not cut short."
            ) from None


def _header(lines: Sequence[str], columns: Columns) -> tuple[int, str, list[str]]:
    """Return the header's last line, the delimiter and the names. A title may come before the header."""
    best: tuple[int, ...] = ()
    header: tuple[int, str, list[str]] = (1, ",", [])
    for at in range(len(lines)):
        for delimiter in _DELIMITERS:
            with suppress(csv.Error):  # under the wrong delimiter, a quote may never close
                reader = _reader((text[:_MOST_TITLE_CHARACTERS] for text in lines[at:]), delimiter)
                names = [cell.strip() for cell in next(reader)]
                wanted = sum(bool(columns.is_wanted(name)) for name in names)
                rank = wanted if wanted > 1 else 0, len(names) > 1, -at, wanted, len(names)
                if any(names) and rank > best:
                    best, header = rank, (at + reader.line_num, delimiter, names)
        if best and best[0] >= columns.needed:
            break
    return header


def _reader(lines: Iterable[str], delimiter: str) -> "Reader":
    # Without `strict`, an open quote swallows the rows after it.
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
