"""What `seatrial.compare` returns, and how it prints in a terminal and in Jupyter."""

import html
from collections.abc import Iterator, Sequence
from typing import Any

from seatrial.display.parts import Cell, Table
from seatrial.display.wording import printable
from seatrial.result_files.comparison import SavedComparison
from seatrial.result_files.view import describe_comparison


class Comparison:
    """A positive `effect` is a gain, in either direction. `low` and `high` bound it, and `p` is two-sided."""

    def __init__(self, result: SavedComparison) -> None:
        self._result, self._blocks = result, list(_blocks(result))
        found = self.as_json()
        self.verdict: str = str(found["verdict"])
        self.effect: float = found["effect"]
        self.low: float | None = found["low"]
        self.high: float | None = found["high"]
        self.p: float = found["p"]

    def as_json(self) -> dict[str, Any]:
        """Return what `seatrial compare --json` has for the candidate."""
        (found,) = self._result.as_json()["compare"].values()
        return dict(found)

    def __bool__(self) -> bool:
        raise TypeError(
            'A comparison is neither true nor false. Test its verdict: result.verdict == "better".'
        )

    def __repr__(self) -> str:
        lines = (part if isinstance(part, str) else _aligned(part) for part in self._blocks)
        return printable("\n".join(lines))

    def _repr_html_(self) -> str:
        first, *rest = (html.escape(part) if isinstance(part, str) else _table(part) for part in self._blocks)
        lines = "".join(f"<div>{part}</div>" for part in [f"<strong>{first}</strong>", *rest])
        # The classes keep MathJax from reading an id with dollar signs as a formula.
        return printable(
            f'<div class="tex2jax_ignore mathjax_ignore" style="white-space: pre-wrap">{lines}</div>'
        )


def _blocks(result: SavedComparison) -> Iterator[str | list[Sequence[str]]]:
    """Yield lines, and tables as lists of rows."""
    for part in describe_comparison(result):
        if isinstance(part, Cell):
            yield part.text
        elif isinstance(part, Table):
            yield part.title
            yield [part.headings, *([getattr(cell, "text", str(cell)) for cell in row] for row in part.rows)]
            yield from filter(None, [part.note])


def _aligned(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def _table(rows: Sequence[Sequence[str]]) -> str:
    tags = ["th", *["td"] * (len(rows) - 1)]
    cells = (
        "".join(f"<{tag}>{html.escape(cell)}</{tag}>" for cell in row)
        for tag, row in zip(tags, rows, strict=True)
    )
    return f"<table>{''.join(f'<tr>{row}</tr>' for row in cells)}</table>"
