"""Reads the rows of a CSV or JSON file as people save it, one at a time."""

import io
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property, partial
from itertools import chain
from pathlib import Path
from typing import IO, Any, TextIO, cast

from seatrial.errors import BadInput
from seatrial.model.limits import MOST_ROW_SIZE
from seatrial.system import numerals
from seatrial.system.csv_stream import Columns, CsvStream
from seatrial.system.json_stream import JsonStream
from seatrial.system.unpacking import unpacked

Row = tuple[int, dict[str, Any]]  # with its line

# The first cell of a spreadsheet's last row, when that row sums up the others.
SUMMARY_ROW = re.compile(
    r"((grand |sub-? ?)?totals?|sum|summe|gesamt|average|avg|mean|median|overall)(\s*[:(].*| of .*)?",
    re.IGNORECASE,
)

_CHUNK = 4096
_JSON_START = re.compile(r'\s*(\{|\[(?![^\]\n{"]*\] *\w))')  # "[Draft] Scores" is a title
_JSON_ROW = re.compile(r'^[ \t]*\{\s*"[^"\n]+"\s*:', re.MULTILINE)
_SAVE_AS_TEXT = "Save it as CSV UTF-8 or JSON lines, and not as UTF-16 or a workbook."


class Rows:
    """The rows of a text. Nothing is read until they are asked for."""

    def __init__(self, text: TextIO, columns: Columns) -> None:
        self._text, self._columns = text, columns

    @cached_property
    def opening(self) -> bytes:
        """The file's first bytes, if this is first asked before any row."""
        return cast(io.BufferedReader, self._text.buffer).peek(_CHUNK)[:_CHUNK]

    @property
    def archive(self) -> IO[bytes] | None:
        """The file's bytes if it is a zip, which has no rows."""
        return self._text.buffer if self.opening.startswith(b"PK\3\4") else None

    @cached_property
    def stream(self) -> JsonStream | CsvStream:
        """For what only one of the two forms has, such as a header."""
        text, start = self._text, self._text.read(_CHUNK)
        if "\0" in start[:2]:
            raise BadInput(f"this is not UTF-8 text. {_SAVE_AS_TEXT}")
        if _JSON_START.match(start):
            return JsonStream(chain([start], iter(partial(text.read, _CHUNK), "")))
        if _JSON_ROW.search(start):
            first = start.strip().splitlines()[0]
            raise BadInput(f"{first[:60]!r} comes before the JSON. Keep only the rows.")
        lines = iter(partial(text.readline, MOST_ROW_SIZE + 1), "")
        *whole, last = io.StringIO(start).readlines() or [""]
        last += "" if last.endswith("\n") else next(lines, "")
        return CsvStream(chain(whole, [last], lines), self._columns)

    @cached_property
    def _rows(self) -> Iterator[Row]:
        return iter(self.stream)

    def __iter__(self) -> Iterator[Row]:
        return self._rows

    def first(self) -> dict[str, Any]:
        """Return the next row and leave it to be read. At the end, it is empty."""
        if row := next(self._rows, None):
            self.put_back(row)
        return row[1] if row else {}

    def put_back(self, row: Row) -> None:
        self._rows = chain([row], self._rows)

    def decimal_marks(self, numbers: Iterable[str]) -> set[str]:
        """Return the decimal marks of a table that has these numbers. It is empty if nothing tells."""
        # Semicolons come from places where 1.234 may be thousands.
        has_semicolons = isinstance(self.stream, CsvStream) and self.stream.delimiter == ";"
        return numerals.decimal_marks(numbers) or (set() if has_semicolons else {"."})


@contextmanager
def rows(path: Path, columns: Columns) -> Iterator[Rows]:
    """Open a file's rows, also if it is a gzip. Any BadInput from the block begins with the path."""
    with naming(path), unpacked(path) as file, io.TextIOWrapper(file, encoding="utf-8-sig") as text:
        try:
            yield Rows(text, columns)
        except UnicodeDecodeError as error:
            byte = error.object[error.start]
            raise BadInput(
                f"{_first_bad_line(path)}the byte {byte:#x} is not UTF-8. {_SAVE_AS_TEXT}"
            ) from None


@contextmanager
def naming(path: str | Path) -> Iterator[None]:
    """Begin every error with the path."""
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None
    except OSError as error:
        raise BadInput(f"{path} cannot be read: {error.strerror or error}. Check the path.") from None


def _first_bad_line(path: Path) -> str:
    if not path.is_file():  # a pipe cannot be read again
        return ""
    line = 1
    with unpacked(path) as file, io.TextIOWrapper(file, encoding="utf-8", errors="surrogateescape") as text:
        while (part := text.readline(_CHUNK)) and not re.search("[\udc80-\udcff]", part):
            line += part.endswith("\n")
    return f"line {line}: "
