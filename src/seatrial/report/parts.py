"""What a report is made of. Every cell is text, so that whoever draws one has nothing to interpret."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto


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


class PathCell(Cell):
    """A candidate's path, which a narrow terminal may shorten."""


@dataclass(frozen=True)
class Table:
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[Cell | str]]
    note: str = ""


Part = Table | Cell
