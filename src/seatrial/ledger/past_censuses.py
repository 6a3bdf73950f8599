"""Reads a table of past censuses: all of its rows, or an error about the first that is wrong."""

import re
from collections.abc import Callable, Set
from pathlib import Path
from typing import TypeVar

from seatrial.errors import BadInput
from seatrial.ledger import census_rows
from seatrial.ledger.census_rows import Row
from seatrial.model.census import PastCensus
from seatrial.system import numerals

T = TypeVar("T")

_WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", ".numbers")
SUMMARY_ROW = re.compile(
    r"((grand |sub-? ?)?totals?|sum|summe|gesamt|average|avg|mean|median|overall)(\s*[:(].*| of .*)?",
    re.IGNORECASE,
)


def read(file: Path) -> list[PastCensus]:
    try:
        text = _text(file)
        if file.suffix == ".jsonl" and not text:  # the export of an empty table
            return []
        sheet = census_rows.split(text)
        marks = numerals.decimal_marks(row.cells[name] for row in sheet.rows for name in ("effect", "stderr"))
        if not marks and sheet.delimiter != ";":  # semicolons come from places where 1.234 may be thousands
            marks = {"."}
        return [_census(row, marks) for row in sheet.rows]
    except ValueError as error:
        raise BadInput(f"{file}: {error}. Nothing was imported.") from None


def _text(file: Path) -> str:
    if file.suffix.lower() in _WORKBOOKS:
        raise ValueError("this is a workbook. Save the sheet as CSV UTF-8, and import that")
    try:
        return file.read_bytes().decode("utf-8-sig")
    except OSError as error:
        raise ValueError(f"{error.strerror}. Check the path") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise ValueError(
            f"line {line}: the byte {error.object[error.start]:#x} is not UTF-8. Save the file as CSV UTF-8"
        ) from None


def _census(row: Row, marks: Set[str]) -> PastCensus:
    def cell(column: str, parse: Callable[[str], T]) -> T:
        if not (text := row.cells[column]).strip():
            shown = " | ".join(row.cells.values())
            raise ValueError(
                f"line {row.line}: {column} is missing from {shown!r}. Fill it in, or remove the row"
            )
        try:
            return parse(text)
        except ValueError as error:
            raise ValueError(f"line {row.line}: {column} is {text!r}, {error}") from None

    return PastCensus(
        cell("candidate", lambda text: _name(text, exported=row.exported)),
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
