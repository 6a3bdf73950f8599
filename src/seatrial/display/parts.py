"""The parts of a report. Every cell is plain text, so that a renderer has nothing to interpret."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from matplotlib.figure import Figure


class Tone(Enum):
    PLAIN = auto()
    GOOD = auto()
    DOUBTFUL = auto()
    BAD = auto()
    QUIET = auto()


@dataclass(frozen=True)
class Cell:
    text: str
    tone: Tone = Tone.PLAIN
    copyable: bool = False  # a command, which a line break would spoil


@dataclass(frozen=True)
class PathCell(Cell):
    """A candidate's path, which a page or a narrow terminal may shorten. `whole` then has all of it."""

    whole: str = ""


@dataclass(frozen=True)
class Table:
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[Cell | str]]
    note: str = ""


@dataclass(frozen=True)
class Plot:
    """A plot that is drawn only when shown, and never on a terminal. A `leading` one is half as wide, and first."""

    title: str
    draw: Callable[["Figure"], None]
    inches: float  # high
    note: str = ""
    leading: bool = False


@dataclass(frozen=True)
class Log:
    title: str
    lines: Sequence[str]
    note: str = ""


Part = Table | Cell | Plot | Log

CODE = re.compile(r"(?<![^\s(])`([\w-][^`\n]*)`(?![^\s.,;:)])")
"""A command or a key within a message, which is shown as code."""

_TONES = {
    **dict.fromkeys(("better", "not-worse", "pass", "holds"), Tone.GOOD),
    **dict.fromkeys(("failed", "worse", "slower", "invalid", "under", "error", "vetoed"), Tone.BAD),
    "done": Tone.PLAIN,
}


def toned(word: str, text: str | None = None) -> Cell:
    """Return a verdict or a run's state, or a `text` that gives it, in its tone."""
    return Cell(text or word, _TONES.get(word, Tone.DOUBTFUL))
