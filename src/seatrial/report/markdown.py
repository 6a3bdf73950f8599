"""Renders a report as markdown, for a Prefect artifact or for CI. Markup in a name or a log is escaped."""

import re
from collections.abc import Iterable, Iterator

from seatrial.display import wording
from seatrial.display.canvas import data_uri
from seatrial.display.parts import CODE, Cell, Log, Part, Plot, Table, Tone
from seatrial.masking import mask_text
from seatrial.report.builder import Report

_MOST_ROWS = 100
_MARKUP = re.compile(r"[\\`*_\[\]<>|~&#$]|^[-+=]")
# Prefect's UI makes a link of an address however it is escaped, except in code.
_ADDRESS = re.compile(r"((?:https?://|www\.|[\w.+-]{1,64}@)[^\s`|\\]+)", re.IGNORECASE)
_NUMBERED = re.compile(r"^(\d+)(?=[.)](\s|$))")


def render(report: Report, *, with_plots: bool) -> str:
    blocks = [
        f"## {text(report.verdict.text)}",
        text(report.title),
        *(f"> {text(warning.text)}" for warning in report.warnings),
        "\n".join(f"- **{name}:** {text(value)}" for name, value in report.facts),
        *(f"{name}:\n\n{_fenced([command])}" for name, command in report.commands),
    ]
    for part in (*report.leading, *report.parts):
        if with_plots or not isinstance(part, Plot):
            blocks += _blocks(part)
    return "\n\n".join(filter(None, blocks)) + "\n"


def picture(plot: Plot) -> str:
    """Return the plot as an inline markdown image. Prefect's image artifact would print its URI."""
    return f"![{text(plot.title)}]({data_uri(plot, 'png')})"


def _blocks(part: Part) -> Iterator[str]:
    if isinstance(part, Cell):
        yield _fenced([part.text.strip()]) if part.copyable else text(part)
        return
    yield f"### {text(part.title)}"
    if isinstance(part, Log):
        yield _fenced(part.lines)
    else:
        yield picture(part) if isinstance(part, Plot) else _table(part)
    yield text(part.note)


def _table(table: Table) -> str:
    rows = [map(text, table.headings), ["---"] * len(table.headings)]
    rows += [map(text, row) for row in table.rows[:_MOST_ROWS]]
    drawn = "\n".join(f"| {' | '.join(row)} |" for row in rows)
    more = len(table.rows) - _MOST_ROWS
    return f"{drawn}\n\nThe full result has {wording.count(more, 'more row')}." if more > 0 else drawn


def text(cell: Cell | str) -> str:
    """Return the cell as one line of escaped markdown."""
    plain = wording.one_line(mask_text(cell if isinstance(cell, str) else cell.text)).strip()
    spans = (
        f"`{span}`" if index % 2 and "|" not in span else _escaped(span)
        for index, span in enumerate(CODE.split(plain))
    )
    escaped = _NUMBERED.sub(r"\1\\", "".join(spans))
    return f"**{escaped}**" if escaped and isinstance(cell, Cell) and cell.tone is Tone.BAD else escaped


def _escaped(plain: str) -> str:
    spans = enumerate(_ADDRESS.split(plain))
    return "".join(f"`{span}`" if index % 2 else _MARKUP.sub(r"\\\g<0>", span) for index, span in spans)


def _fenced(lines: Iterable[str]) -> str:
    body = mask_text("\n".join(map(wording.printable, lines)))
    fence = "`" * max([3, *(len(ticks) + 1 for ticks in re.findall("`+", body))])
    return f"{fence}\n{body}\n{fence}"
