"""Reads a table of past censuses: all of its rows, or an error about the first that is wrong."""

import re
from collections.abc import Callable, Collection, Iterator, Set
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from seatrial.errors import BadInput
from seatrial.model.census import PastCensus
from seatrial.system import numerals
from seatrial.system.csv_escaping import original
from seatrial.system.csv_stream import Columns, CsvStream
from seatrial.system.rows import SUMMARY_ROW, Rows, rows

T = TypeVar("T")

_HEADINGS = {
    "candidate": ("candidate", "candidates", "candidatename"),
    "effect": ("effect", "effectsize"),
    "stderr": ("stderr", "standarderror", "stderror", "standarderr", "se"),
    "seeds": ("seeds", "n", "nseeds", "numseeds", "numberofseeds", "seedcount"),
}
_COLUMN_OF = {heading: column for column, headings in _HEADINGS.items() for heading in headings}
_WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", ".numbers")


@dataclass(frozen=True)
class _Row:
    line: int
    cells: dict[str, str]  # by the keys of _HEADINGS
    is_exported: bool  # seatrial wrote it


def read(file: Path) -> list[PastCensus]:
    try:
        if file.suffix.lower() in _WORKBOOKS:
            raise BadInput(f"{file}: this is a workbook. Save the sheet as CSV UTF-8, and import that.")
        with rows(file, Columns(_column, len(_HEADINGS), allow_short_rows=True)) as table:
            if file.suffix == ".jsonl" and file.is_file() and not file.stat().st_size:
                return []  # the export of an empty table
            found = list(_rows(table))
            marks = table.decimal_marks(row.cells[name] for row in found for name in ("effect", "stderr"))
            return [_census(row, marks) for row in found]
    except BadInput as error:
        raise BadInput(f"{error} Nothing was imported.") from None


def _rows(table: Rows) -> Iterator[_Row]:
    stream = table.stream
    header = _headings(stream.names, stream.header_line) if isinstance(stream, CsvStream) else None
    as_text = original if header else _json_cell
    for line, row in table:
        cells = {column: as_text(row[name]) for column, name in (header or _headings(row, line)).items()}
        if any(_column(cell) != column for column, cell in cells.items()):  # joined files repeat the header
            origins = [row[name] for name in ("incumbent", "source") if name in row]
            yield _Row(line, cells, len(origins) == 2 and any(origins))


def _json_cell(value: object) -> str:
    if isinstance(value, float) and re.search(r"\.\d{3}$", repr(value)):
        return f"{value!r}0"  # JSON's point is never a thousands separator
    return "" if value is None else str(value)


def _headings(names: Collection[str], line: int) -> dict[str, str]:
    """Return the table's own name for each of the four columns."""
    found: dict[str, str] = {}
    for name in names:
        if (column := _column(name)) is None:
            continue
        if column in found:
            raise BadInput(
                f"line {line}: both {found[column]!r} and {name!r} could be the {column}. Rename one."
            )
        if column in ("effect", "stderr") and re.search(r"%|percent|\d", name, re.IGNORECASE):
            raise BadInput(
                f"line {line}: {name!r} looks scaled. Give it in the units of the score, as {column}."
            )
        found[column] = name
    if missing := [column for column in _HEADINGS if column not in found]:
        raise BadInput(
            f"line {line}: there is no column for {', '.join(missing)} among {str(list(names))[:200]}. "
            "Give the table a header with candidate, effect, standard error and seeds, and save it as CSV UTF-8."
        )
    return found


def _column(name: str) -> str | None:
    """Return the column that a heading names, ignoring case, punctuation and a unit in brackets."""
    return _COLUMN_OF.get(re.sub(r"\(.*\)|\[.*\]|[\W_]", "", name.casefold()))


def _census(row: _Row, marks: Set[str]) -> PastCensus:
    def cell(column: str, parse: Callable[[str], T]) -> T:
        if not (text := row.cells[column]).strip():
            shown = " | ".join(row.cells.values())
            raise BadInput(
                f"line {row.line}: {column} is missing from {shown!r}. Fill it in, or remove the row."
            )
        try:
            return parse(text)
        except ValueError as error:
            raise BadInput(f"line {row.line}: {column} is {text!r}, {error}.") from None

    return PastCensus(
        cell("candidate", lambda text: _name(text, exported=row.is_exported)),
        cell("effect", lambda text: numerals.real(text, marks)),
        cell("stderr", lambda text: _standard_error(text, marks)),
        cell("seeds", lambda text: numerals.count(text, marks)),
    )


def _name(text: str, *, exported: bool) -> str:
    if SUMMARY_ROW.fullmatch(text) and not exported:
        raise ValueError(f"which looks like a totals row. Remove it, or write ./{text} if it is a candidate")
    if re.search("[\0\ud800-\udfff]", text):
        raise ValueError("which holds a broken character. Type the name again")
    return text


def _standard_error(text: str, marks: Set[str]) -> float:
    if (value := numerals.real(text.removeprefix("\N{PLUS-MINUS SIGN}"), marks)) < 0:
        raise ValueError(
            "and a standard error cannot be negative. Check the sign, and the order of the columns"
        )
    return value
