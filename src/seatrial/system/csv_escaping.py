"""Writes CSV that a spreadsheet opens without taking a name for a formula."""

import csv
from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def write_csv(file: Path, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    with file.open("w", encoding="utf-8", errors="backslashreplace", newline="") as stream:
        writer = csv.writer(stream)
        writer.writerow(columns)
        as_text = lru_cache(4096)(_as_text)  # most cells of a large table repeat a hash or a name
        writer.writerows([as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)


def original(cell: str) -> str:
    """Undo `write_csv`'s escaping of a cell, or strip the padding from one that a person wrote."""
    return cell[1:] if cell.startswith("'") and _needs_guard(cell[1:]) else cell.strip()


def _as_text(text: str) -> str:
    return f"'{text}" if _needs_guard(text) else text


def _needs_guard(text: str) -> bool:
    """Return whether text looks like a formula, or as if escaped or padded, which `original` must tell apart."""
    bare = text.lstrip("'")
    return bare.startswith(FORMULA_STARTS) or bare != bare.strip(" ")
