"""What `seatrial.compare` returns, and how it prints in a terminal and in Jupyter."""

import html
import re
from collections.abc import Iterator, Sequence
from typing import Any

from seatrial.display.parts import Cell, Table
from seatrial.display.wording import printable
from seatrial.result_files.comparison import SavedComparison
from seatrial.result_files.view import describe_comparison

# The command's flags, as Python's arguments.
_ARGUMENTS = {
    r"--lower-is-better": "lower_is_better=True",
    r"--higher-is-better": "lower_is_better=False",
    r"--(average|cluster) (items?|groups)\b": r'\1="\2"',
    r"--(item|score|cluster) '([^']*)'": r'\1="\2"',
    r"--score time ": 'score="time", ',
    r"--item (\S+,\S*\w)": r'item="\1"',
    r"--(item|score|group|cluster|average|margin|formula)\b": r"the argument `\1`",
    r"`--json`": "`as_json()`",
}


def in_python(message: str) -> str:
    """Return a message of the command with Python's arguments in place of its flags."""
    for flag, argument in _ARGUMENTS.items():
        message = re.sub(rf"(?<!\S){flag}", argument, message)
    return message


class Comparison:
    """A positive `effect` is a gain, in either direction. `low` and `high` bound it, and `p` is two-sided."""

    def __init__(self, result: SavedComparison) -> None:
        self._result = result
        found = self.as_json()
        self.verdict: str = str(found["verdict"])
        self.effect: float = found["effect"]
        self.low: float | None = found["low"]
        self.high: float | None = found["high"]
        self.p: float = found["p"]

    def as_json(self) -> dict[str, Any]:
        """Return what `seatrial compare --json` has for the candidate."""
        (found,) = self._result.as_json()["compare"].values()
        return {**found, "doubt": found["doubt"] and in_python(found["doubt"])}

    def __bool__(self) -> bool:
        raise TypeError(
            'A comparison is neither true nor false. Test its verdict: result.verdict == "better".'
        )

    def __repr__(self) -> str:
        lines = (part if isinstance(part, str) else _aligned(part) for part in self._blocks())
        return printable("\n".join(lines))

    def _repr_html_(self) -> str:
        first, *rest = (
            html.escape(part) if isinstance(part, str) else _table(part) for part in self._blocks()
        )
        lines = "".join(f"<div>{part}</div>" for part in [f"<strong>{first}</strong>", *rest])
        # The classes keep MathJax from reading an id with dollar signs as a formula.
        return printable(
            f'<div class="tex2jax_ignore mathjax_ignore" style="white-space: pre-wrap">{lines}</div>'
        )

    def _blocks(self) -> Iterator[str | list[Sequence[str]]]:
        """Yield lines, and tables as lists of rows."""
        for part in describe_comparison(self._result):
            if isinstance(part, Cell):
                yield in_python(part.text)
            elif isinstance(part, Table):
                yield part.title
                yield [
                    part.headings,
                    *([getattr(cell, "text", str(cell)) for cell in row] for row in part.rows),
                ]
                yield from filter(None, [in_python(part.note)])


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
