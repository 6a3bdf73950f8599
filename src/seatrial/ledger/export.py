"""Exports the public tables as CSV and JSON Lines files."""

import json
import math
import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from seatrial.errors import BadInput
from seatrial.ledger.database import Database
from seatrial.ledger.frames import QUERIES, is_time, query
from seatrial.system.csv_escaping import write_csv

Writer = Callable[[Path, Sequence[str], Iterable[Sequence[object]]], None]


def row_counts(database: Database) -> dict[str, int]:
    return {table: database.value(f"SELECT count(*) FROM ({query(table)})") for table in QUERIES}


def _write_json_lines(file: Path, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    with file.open("w", encoding="utf-8") as stream:
        for row in rows:
            if math.inf in row or -math.inf in row:  # JSON has no infinity
                row = [None if cell in (math.inf, -math.inf) else cell for cell in row]
            stream.write(json.dumps(dict(zip(columns, row, strict=True))) + "\n")


WRITERS: Mapping[str, Writer] = {"csv": write_csv, "jsonl": _write_json_lines}


def export(
    database: Database,
    folder: Path,
    tables: Sequence[str],
    formats: Sequence[str],
    writers: Mapping[str, Writer] = WRITERS,
) -> list[Path]:
    """Write the tables from one snapshot, and return the files. Empty `tables` or `formats` means all of them."""
    queries = {table: query(table) for table in tables or QUERIES}
    drafts: dict[Path, Path] = {}
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with database.snapshot():
            for table, sql in queries.items():
                for suffix in dict.fromkeys(formats or writers):
                    file = folder / f"{table}.{suffix}"
                    drafts[file] = folder / f".{file.name}.{os.getpid()}.part"
                    with database.stream(sql) as (columns, rows):
                        _refuse_to_replace_anothers(file, columns)
                        writers[suffix](drafts[file], columns, _with_iso_times(columns, rows))
        for file, draft in drafts.items():
            draft.replace(file)
    except OSError as error:
        raise BadInput(f"{folder} cannot be written: {error.strerror}. Name another folder.") from None
    finally:
        for draft in filter(os.path.exists, drafts.values()):
            draft.unlink()
    return list(drafts)


def _refuse_to_replace_anothers(file: Path, columns: Sequence[str]) -> None:
    """Only an earlier export of the table is replaced. Its first line has the table's columns."""
    if not file.is_file() or not file.stat().st_size:
        return
    with suppress(ValueError, TypeError), file.open(encoding="utf-8") as stream:
        line = stream.readline().strip()
        if list(line.split(",") if file.suffix == ".csv" else json.loads(line)) == list(columns):
            return
    raise BadInput(
        f"{file} is there, and is not an export of this table. Move it away, or name another folder."
    )


def _with_iso_times(columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> Iterator[Sequence[object]]:
    times = [place for place, column in enumerate(columns) if is_time(column)]
    for row in map(list, rows):
        for place in times:
            if row[place] is not None:
                row[place] = datetime.fromtimestamp(row[place], UTC).isoformat(timespec="milliseconds")
        yield row
