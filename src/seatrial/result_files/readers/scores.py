"""What every reader returns, and the rules for ids and scores that they share."""

import dataclasses
import hashlib
import json
import math
import re
import unicodedata
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from seatrial.display import wording
from seatrial.errors import BadInput
from seatrial.model.failures import failing_value, flag_values
from seatrial.model.formula import COUNT, Formula
from seatrial.system import numerals

_LARGEST_SCORE = 1e300  # sums of larger ones overflow
_LONGEST_TEXT = 200
_WORDS = {
    **dict.fromkeys(("true", "yes", "pass", "passed", "correct"), 1.0),
    **dict.fromkeys(("false", "no", "fail", "failed", "incorrect"), 0.0),
}
_NO_SCORE = {"", "-", "none", "null", "nan", "na", "n/a", "#n/a", "error", "timeout"}
_WHOLE_FLOAT = re.compile(r"(-?\d+)\.00?")


class Basis(Enum):
    """Why items that share a value are one unit."""

    STATED = auto()  # by --cluster, or by the log
    QUESTION = auto()
    LIKELY = auto()  # such as a prompt, or a second id. --cluster takes its place.


class Link(NamedTuple):
    """Items that share one of these are not independent."""

    field: str
    value: str
    basis: Basis


Digest = tuple[str, str]  # what was hashed, and the hash


class ScoredRow(NamedTuple):
    """One repeat of an item."""

    score: float  # NaN if it has none, and it has then failed
    failed: bool = False
    group: str | None = None
    question: Digest | None = None
    answer_key: Digest | None = None
    links: Sequence[Link] = ()
    flags: Mapping[
        str, bool
    ] = {}  # for each further field such as `correct`, whether it says that the row is bad
    marks: Sequence[str] = ()  # of a failure. Pairing sets `failed` if one of them tells.
    numbers: Mapping[str, float] = {}  # its further metrics
    terms: Mapping[str, float] = {}  # of a formula, if it has them all. No verdict then rests on `score`.


class Suite(NamedTuple):
    """The group of tasks that a tool reports one score for."""

    name: str | None = None
    average: str | None = None  # "items" or "groups"
    score: float | None = None


@dataclass(frozen=True)
class TaskScores:
    """The rows of one file, by their item's id. `task`, `lower_is_better` and `model` are None unless it says."""

    task: str | None
    field: str
    items: dict[str, list[ScoredRow]]
    lower_is_better: bool | None = None
    model: str | None = None
    notes: tuple[str, ...] = ()
    settings: Mapping[str, object] = dataclasses.field(default_factory=dict)
    suite: Suite | None = None
    # If the ids are a table's index: for each column, a hash of its values if they could be ids, and of their places.
    other_ids: Mapping[str, tuple[str, str]] | None = None
    formula: Formula | None = None
    asked_as: str | None = None  # the user's name for the score

    @property
    def total(self) -> float:
        """The score of the whole task."""
        if not self.formula:
            return math.fsum(scores := self.scores) / len(scores)
        terms = [row.terms for repeats in self.items.values() for row in repeats if row.terms]
        sums = {name: math.fsum(each[name] for each in terms) for name in self.formula.names}
        return float(self.formula.value(sums | {COUNT: len(terms)}))

    @property
    def scores(self) -> list[float]:
        return [row.score for repeats in self.items.values() for row in repeats if not math.isnan(row.score)]


def link(field: str, value: object, basis: Basis) -> list[Link]:
    """Return the link of a value, unless it is empty."""
    name = digest(value) if value and isinstance(value, list | dict) else as_name(value)
    return [Link(field, name, basis)] if name else []


def flags_of(values: Mapping[str, object]) -> dict[str, bool]:
    """Return whether each true-or-false field such as `correct` or `timeout` says that the row is bad."""
    empty = {
        name: 0.0 for name, value in values.items() if value in (None, "") and failing_value(name) is not None
    }
    return {name: value == failing_value(name) for name, value in (empty | flag_values(values)).items()}


def shortened(value: object) -> object:
    """Return a value that is small enough to keep. Long texts that differ still differ."""
    if isinstance(value, str):
        return value if len(value) <= _LONGEST_TEXT else f"{value[:60]}... {digest(value)}"
    return [...] if isinstance(value, (list, dict)) else value


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:24]


def as_name(value: object) -> str | None:
    """Return an id or a group as text, the same for 1, "1" and 1.0, or None if the value cannot be one."""
    if not isinstance(value, (str, int, float)) or value != value:
        return None
    text = unicodedata.normalize("NFC", str(value).strip())
    return whole[1] if (whole := _WHOLE_FLOAT.fullmatch(text)) else str(shortened(text)) or None


def as_score(value: object, marks: Set[str] = frozenset(".")) -> float:
    """Return a score, or NaN if it is missing. `marks` are the file's decimal marks. Raises ValueError."""
    if isinstance(value, str):
        word = value.strip().casefold()
        if word in _WORDS:
            return _WORDS[word]
        value = None if word in _NO_SCORE else numerals.real(value, marks)
    if isinstance(value, (list, dict)):
        raise ValueError("which holds several values, and cannot be averaged")
    if not isinstance(value, (int, float)):
        return math.nan
    if abs(value) > _LARGEST_SCORE:
        raise ValueError("which is too large to average")
    return float(value)


def is_score(value: object) -> bool:
    try:
        return not math.isnan(as_score(value))
    except ValueError:
        return False


def listed(names: Sequence[str], most: int = 5) -> str:
    return wording.some([wording.label(name, 60) for name in names[:most]] + list(names[most:]), most)


def scored(
    row: ScoredRow, value: object, field: str, line: int, marks: Set[str] = frozenset(".")
) -> ScoredRow:
    """Return the row with this score. It has failed if the score is missing."""
    try:
        score = as_score(value, marks)
    except ValueError as error:
        shown = repr(value)[:60].replace("Ellipsis", "...")
        raise BadInput(f"line {line}: {field} is {shown}, {error}.") from None
    flags = {name: is_bad for name, is_bad in row.flags.items() if name != field}
    return row._replace(score=score, failed=row.failed or math.isnan(score), flags=flags)


def with_terms(
    row: ScoredRow,
    values: Mapping[str, object],
    formula: Formula,
    line: int,
    marks: Set[str] = frozenset("."),
) -> ScoredRow:
    """Return the row with a formula's numbers. It has failed if one is missing."""
    terms = {name: scored(row, values.get(name), name, line, marks).score for name in formula.names}
    flags = {name: is_bad for name, is_bad in row.flags.items() if name not in terms}
    if any(map(math.isnan, terms.values())):
        return row._replace(score=math.nan, failed=True, flags=flags)
    return row._replace(score=formula.of_one_row(terms), terms=terms, flags=flags)
