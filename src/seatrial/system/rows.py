"""Reads the rows of a CSV or JSON file as people save it, one at a time."""

import io
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property, partial
from itertools import chain
from operator import itemgetter
from pathlib import Path
from typing import IO, Any, NamedTuple, TextIO, cast

from seatrial.errors import BadInput
from seatrial.model.limits import MOST_ROW_SIZE
from seatrial.system import numerals
from seatrial.system.csv_stream import Columns, CsvStream
from seatrial.system.json_stream import Batch, JsonStream
from seatrial.system.unpacking import unpacked

Row = tuple[int, dict[str, Any]]  # with its line

# The first cell of a spreadsheet's last row, when that row sums up the others.
SUMMARY_ROW = re.compile(
    r"((grand |sub-? ?)?totals?|sum|summe|gesamt|average|avg|mean|median|overall)(\s*[:(].*| of .*)?",
    re.IGNORECASE,
)

_CHUNK = 4096
_BLOCK = 100_000  # characters
_JSON_START = re.compile(r'\s*(\{|\[(?![^\]\n{"]*\] *\w))')  # "[Draft] Scores" is a title
_JSON_ROW = re.compile(r'^[ \t]*\{\s*"[^"\n]+"\s*:', re.MULTILINE)
_SAVE_AS_TEXT = "Save it as CSV UTF-8 or JSON lines, and not as UTF-16 or a workbook."


class Block(NamedTuple):
    """Rows that have the same fields, in columns."""

    rows: Sequence[int]  # their numbers, from 0
    lines: Sequence[int]
    columns: Mapping[str, Sequence[Any]]


def blocks_of(objects: Sequence[dict[str, Any]], lines: Sequence[int], start: int = 0) -> Iterator[Block]:
    """Yield a block for each list of fields. `start` is the number of the first row."""

    def columns(own: Sequence[dict[str, Any]]) -> dict[str, list[Any]]:
        return {name: list(map(itemgetter(name), own)) for name in own[0]}

    if objects and list(chain.from_iterable(objects)) == list(objects[0]) * len(objects):
        yield Block(range(start, start + len(objects)), lines, columns(objects))
        return
    by_fields = defaultdict(list)
    for at, row in enumerate(objects):
        by_fields[tuple(row)].append(at)
    for own in by_fields.values():
        yield Block(
            [start + at for at in own], [lines[at] for at in own], columns([objects[at] for at in own])
        )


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
            return JsonStream(chain([start], iter(partial(text.read, _BLOCK), "")))
        if _JSON_ROW.search(start):
            first = start.strip().splitlines()[0]
            raise BadInput(f"{first[:60]!r} comes before the JSON. Keep only the rows.")
        lines = iter(partial(text.readline, MOST_ROW_SIZE + 1), "")
        *whole, last = io.StringIO(start).readlines() or [""]
        last += "" if last.endswith("\n") else next(lines, "")
        return CsvStream(chain(whole, [last], lines), self._columns)

    def __iter__(self) -> Iterator[Row]:
        if isinstance(self.stream, CsvStream):
            return iter(self.stream)
        return chain.from_iterable(zip(*batch, strict=True) for batch in self._batches)

    def blocks(self) -> Iterator[Block]:
        """Yield the rows in columns, with little of the file in memory at a time."""
        stream, start = self.stream, 0
        if isinstance(stream, CsvStream):
            for lines, columns in stream.in_columns(_BLOCK):
                yield Block(range(start, start := start + len(lines)), lines, columns)
            return
        lines, objects, end = [], [], _BLOCK
        for more_lines, more in self._batches:
            lines += more_lines
            objects += more
            if stream.characters > end:
                yield from blocks_of(objects, lines, start)
                start, lines, objects, end = start + len(lines), [], [], stream.characters + _BLOCK
        yield from blocks_of(objects, lines, start)

    @cached_property
    def _batches(self) -> Iterator[Batch]:
        return self.stream.batches() if isinstance(self.stream, JsonStream) else iter(())

    def first_object(self) -> dict[str, Any]:
        """Return the next row of JSON and leave it to be read. At the end, and for CSV, it is empty."""
        if batch := next(self._batches, None):
            self.put_back(batch)
        return batch[1][0] if batch else {}

    def put_back(self, batch: Batch) -> None:
        self._batches = chain([batch], self._batches)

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
