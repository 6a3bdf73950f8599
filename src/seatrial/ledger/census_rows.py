"""Finds the four columns of past censuses in CSV or JSON lines. A ValueError names the line and the cure."""

import csv
import io
import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from seatrial.system.csv_escaping import original

HEADINGS = {
    "candidate": ("candidate", "candidates", "candidatename"),
    "effect": ("effect", "effectsize"),
    "stderr": ("stderr", "standarderror", "stderror", "standarderr", "se"),
    "seeds": ("seeds", "n", "nseeds", "numseeds", "numberofseeds", "seedcount"),
}
_COLUMN_OF = {heading: column for column, headings in HEADINGS.items() for heading in headings}
_MOST_TITLE_ROWS = 100


@dataclass(frozen=True)
class Row:
    line: int
    cells: dict[str, str]  # by the keys of HEADINGS
    exported: bool  # seatrial wrote it


@dataclass(frozen=True)
class Sheet:
    rows: list[Row]
    delimiter: str | None  # JSON lines have none


def split(text: str) -> Sheet:
    lines = io.StringIO(text, newline="").readlines()
    if re.match(r'\s*(\[\s*)?\{\s*("|$)', text):
        return Sheet(list(_json_rows(lines)), None)
    header = max(
        (header for delimiter in ",;\t" for header in _possible_headers(lines, delimiter)),
        key=lambda header: (len({_column(name) for name in header.names} - {None}), -header.line),
        default=_Header(1, [], ","),
    )
    return Sheet(list(_csv_rows(lines, header)), header.delimiter)


@dataclass(frozen=True)
class _Header:
    line: int
    names: list[str]
    delimiter: str


def _possible_headers(lines: Sequence[str], delimiter: str) -> Iterator[_Header]:
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    with suppress(csv.Error):  # under the wrong delimiter, a quote may never close
        for names in islice(filter(any, reader), _MOST_TITLE_ROWS):
            yield _Header(reader.line_num, names, delimiter)


def _csv_rows(lines: Sequence[str], header: _Header) -> Iterator[Row]:
    places = _places(header.names, header.line)
    records = [(line, cells) for line, cells in _records(lines, header) if "".join(cells).strip()]
    width = len(header.names)
    # Empty cells past the header are harmless if every row has them. In some rows only, they were pushed there.
    padded = max(width, min((len(cells) for _, cells in records), default=0))
    for line, cells in records:
        if len(cells) > padded or "".join(cells[width:]).strip():
            raise ValueError(
                f"line {line}: {header.delimiter.join(cells)!r} has {len(cells)} cells, and the header has {width}. "
                f"Put quotes around a value that holds {header.delimiter!r}, or name the extra column"
            )
        cells += [""] * (width - len(cells))
        found = {column: original(cells[place]) for column, place in places.items()}
        if any(_column(cell) != column for column, cell in found.items()):  # joined files repeat the header
            yield Row(line, found, _is_exported(header.names, cells))


def _records(lines: Sequence[str], header: _Header) -> Iterator[tuple[int, list[str]]]:
    # Without `strict`, an open quote swallows the rows after it.
    reader = csv.reader(lines[header.line :], delimiter=header.delimiter, skipinitialspace=True, strict=True)
    line = header.line + 1
    try:
        for cells in reader:
            yield line, cells
            line = header.line + reader.line_num + 1
    except csv.Error as error:
        raise ValueError(
            f"line {line}: {lines[line - 1].strip()[:80]!r} is not CSV ({error}). Check its quotes"
        ) from None


def _json_rows(lines: Sequence[str]) -> Iterator[Row]:
    for line, text in enumerate(lines, 1):
        if not text.strip():
            continue
        record = None
        with suppress(ValueError):
            record = json.loads(text)
        if not isinstance(record, dict):
            raise ValueError(
                f"line {line}: {text.strip()[:80]!r} is not a JSON object. Write one whole object on each line"
            )
        names, cells = list(record), list(map(_json_cell, record.values()))
        found = {column: cells[place] for column, place in _places(names, line).items()}
        yield Row(line, found, _is_exported(names, cells))


def _json_cell(value: object) -> str:
    if isinstance(value, float) and re.search(r"\.\d{3}$", repr(value)):
        return f"{value!r}0"  # JSON's point is never a thousands separator
    return "" if value is None else str(value)


def _places(names: Sequence[str], line: int) -> dict[str, int]:
    """Return the index of each of the four columns in the header."""
    places: dict[str, int] = {}
    for place, name in enumerate(names):
        if (column := _column(name)) is None:
            continue
        if column in places:
            raise ValueError(
                f"line {line}: both {names[places[column]]!r} and {name!r} could be the {column}. Rename one"
            )
        if column in ("effect", "stderr") and re.search(r"%|percent|\d", name, re.IGNORECASE):
            raise ValueError(
                f"line {line}: {name!r} looks scaled. Give it in the units of the score, as {column}"
            )
        places[column] = place
    if missing := [column for column in HEADINGS if column not in places]:
        raise ValueError(
            f"line {line}: there is no column for {', '.join(missing)} among {str(list(names))[:200]}. "
            "Give the table a header with candidate, effect, standard error and seeds, and save it as CSV UTF-8"
        )
    return places


def _column(name: str) -> str | None:
    """Return the column that a heading names, ignoring case, punctuation and a unit in brackets."""
    return _COLUMN_OF.get(re.sub(r"\(.*\)|\[.*\]|[\W_]", "", name.casefold()))


def _is_exported(names: Sequence[str], cells: Sequence[str]) -> bool:
    origins = [cell for name, cell in zip(names, cells, strict=False) if name in ("incumbent", "source")]
    return len(origins) == 2 and any(origins)
