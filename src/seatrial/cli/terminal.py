"""Prints to the terminal. Results go to stdout, and progress to stderr."""

import json
import logging
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

import rich.progress
import rich.table
from rich import box
from rich.console import Console
from rich.text import Text

from seatrial.display.parts import Cell, Log, Part, PathCell, Table, Tone
from seatrial.display.wording import printable
from seatrial.progress import Progress

_STYLES = {Tone.PLAIN: "", Tone.GOOD: "green", Tone.DOUBTFUL: "yellow", Tone.BAD: "red", Tone.QUIET: "dim"}


def show(parts: Iterable[Part], whole: Mapping[str, object], *, as_json: bool) -> None:
    if as_json:
        print(json.dumps(whole))
        return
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
    """Show seatrial's log and progress bars."""
    console = Console(stderr=True, highlight=False)
    bars = rich.progress.Progress(
        rich.progress.TextColumn("{task.description}", markup=False),
        rich.progress.BarColumn(),
        rich.progress.MofNCompleteColumn(),
        rich.progress.TimeElapsedColumn(),
        console=console,
        redirect_stdout=False,
        refresh_per_second=4,
    )
    handler = _ProgressHandler(bars)
    loggers = [logging.getLogger("seatrial"), logging.getLogger("seatrial.progress")]
    for logger in loggers:
        logger.setLevel(logging.INFO)
        logger.propagate = False
        logger.addHandler(handler)
    try:
        yield
    finally:
        if bars.tasks:
            bars.stop()
        for logger in loggers:
            logger.removeHandler(handler)


class _ProgressHandler(logging.Handler):
    def __init__(self, bars: rich.progress.Progress) -> None:
        super().__init__()
        self._bars = bars
        self._tasks: dict[str, rich.progress.TaskID] = {}

    def emit(self, record: logging.LogRecord) -> None:
        if isinstance(update := record.msg, Progress):
            if update.step not in self._tasks:
                self._bars.start()
                self._tasks[update.step] = self._bars.add_task(update.step)
            self._bars.update(self._tasks[update.step], completed=update.done, total=update.total)
        else:
            tone = Tone.DOUBTFUL if record.levelno >= logging.WARNING else Tone.PLAIN
            self._bars.console.print(
                _text(Cell(record.getMessage(), tone)), soft_wrap=not self._bars.console.is_terminal
            )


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
