"""Writes CSV that a spreadsheet opens without taking a name for a formula."""

import csv
from collections.abc import Iterable, Sequence
from pathlib import Path

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def write_csv(file: Path, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    with file.open("w", encoding="utf-8", errors="backslashreplace", newline="") as stream:
        writer = csv.writer(stream)
        writer.writerow(columns)
        writer.writerows(map(_as_text, row) for row in rows)


def original(cell: str) -> str:
    """Undo `write_csv`'s escaping of a cell, or strip the padding from one that a person wrote."""
    return cell[1:] if cell.startswith("'") and _needs_guard(cell[1:]) else cell.strip()


def _as_text(value: object) -> object:
    return f"'{value}" if isinstance(value, str) and _needs_guard(value) else value


def _needs_guard(text: str) -> bool:
    """Return whether text looks like a formula, or as if escaped or padded, which `original` must tell apart."""
    bare = text.lstrip("'")
    return bare.startswith(FORMULA_STARTS) or bare != bare.strip(" ")
