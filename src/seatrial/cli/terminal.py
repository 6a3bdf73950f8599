"""Prints to the terminal. Results go to stdout, and progress to stderr."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace

import rich.table
from rich import box
from rich.console import Console, Group
from rich.live import Live
from rich.progress_bar import ProgressBar
from rich.text import Text

from seatrial import progress
from seatrial.display.parts import Cell, Log, Part, PathCell, Table, Tone
from seatrial.display.standing import StandingView
from seatrial.display.wording import printable
from seatrial.progress import Progress

_BAR_WIDTH = 20
_STYLES = {Tone.PLAIN: "", Tone.GOOD: "green", Tone.DOUBTFUL: "yellow", Tone.BAD: "red", Tone.QUIET: "dim"}


def show(parts: Iterable[Part]) -> None:
    console = Console(highlight=False)
    if not console.is_terminal:
        console.width = 400  # a file or a mail has no right edge
    for part in parts:
        if isinstance(part, Table):
            part = _shortened(part) if console.is_terminal else part
            console.print(_text(part.title), style="bold")
            console.print(_drawn(part))
            console.print(Text(f"{part.note}\n" if part.note else "", "dim"))
        elif isinstance(part, Log):
            console.print(_text(part.title), style="bold")
            console.print(_text("\n".join([*part.lines, part.note])), soft_wrap=True)
        elif isinstance(part, Cell):
            console.print(_text(part), soft_wrap=part.copyable or not console.is_terminal)


@contextmanager
def showing_progress() -> Iterator[None]:
    """Show seatrial's log. A terminal also gets bars, and anything else a line now and then."""
    handler = _ProgressHandler(Console(stderr=True, highlight=False))
    loggers = [logging.getLogger("seatrial"), logging.getLogger("seatrial.progress")]
    for logger in loggers:
        logger.setLevel(logging.INFO)
        logger.propagate = False
        logger.addHandler(handler)
    try:
        yield
    finally:
        for logger in loggers:
            logger.removeHandler(handler)
        handler.live.stop()


class _ProgressHandler(logging.Handler):
    """Draws the unfinished steps, the whole run and its leader. They go at the end, so that only the verdict stays."""

    def __init__(self, console: Console) -> None:
        super().__init__()
        self._console = console
        self._steps: dict[str, Progress] = {}
        self._view: StandingView | None = None
        self.live = Live(
            console=console,
            get_renderable=self._drawn,
            transient=True,
            redirect_stdout=False,
            refresh_per_second=4,
        )

    def emit(self, record: logging.LogRecord) -> None:
        update, is_live = record.msg, self._console.is_interactive
        if is_live and isinstance(update, Progress):
            steps = self._steps | {update.step: update}
            self._steps = {name: each for name, each in steps.items() if each.done < each.total}
            self.live.start()
        elif is_live and isinstance(update, StandingView):
            self._view = update
        elif record.name != progress.log.name:
            tone = Tone.DOUBTFUL if record.levelno >= logging.WARNING else Tone.PLAIN
            self._console.print(_text(Cell(record.getMessage(), tone)), soft_wrap=not is_live)

    def _drawn(self) -> Group:
        bars, view = rich.table.Table.grid(padding=(0, 1)), self._view
        for step in self._steps.values():
            bar = ProgressBar(step.total, step.done, _BAR_WIDTH)
            bars.add_row(_text(step.step), bar, f"{step.done:,} of {step.total:,}")
        if view:
            percent = view.standing.percent
            bar = ProgressBar(100, percent, _BAR_WIDTH)
            bars.add_row("the whole run", bar, _text(f"{percent}%  {view.time_left}"))
        return Group(bars, *([_text(view.lead)] if view and view.lead else []))


def _text(cell: Cell | str) -> Text:
    return Text(printable(cell)) if isinstance(cell, str) else Text(printable(cell.text), _STYLES[cell.tone])


def _shortened(table: Table) -> Table:
    """Return the table with the folder that all of its paths share moved to the title."""
    folders = {
        cell.text.rpartition("/")[0] for row in table.rows for cell in row if isinstance(cell, PathCell)
    }
    if len(folders) != 1 or not (folder := folders.pop()):
        return table
    rows = [
        [cell.text.removeprefix(f"{folder}/") if isinstance(cell, PathCell) else cell for cell in row]
        for row in table.rows
    ]
    return replace(table, title=f"{table.title} (in {folder}/)", rows=rows)


def _drawn(table: Table) -> rich.table.Table:
    drawn = rich.table.Table(
        box=box.SIMPLE_HEAD,
        show_edge=False,
        pad_edge=False,
        collapse_padding=True,
        padding=(0, len(table.headings) < 7),
    )
    for heading in table.headings:
        drawn.add_column(_text(heading), overflow="fold")
    for row in table.rows:
        drawn.add_row(*map(_text, row))
    return drawn
