"""What every reader returns, and the rules for ids and scores that they share."""

import dataclasses
import hashlib
import json
import math
import re
import unicodedata
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from typing import NamedTuple

from seatrial.display import wording
from seatrial.errors import BadInput
from seatrial.system import numerals

_LARGEST_SCORE = 1e300  # sums of larger ones overflow
_LONGEST_TEXT = 200
_WORDS = {
    **dict.fromkeys(("true", "yes", "pass", "passed", "correct"), 1.0),
    **dict.fromkeys(("false", "no", "fail", "failed", "incorrect"), 0.0),
}
_WHOLE_FLOAT = re.compile(r"(-?\d+)\.00?")


class ScoredItem(NamedTuple):
    score: float
    group: str | None = None
    question: tuple[str, str] | None = None  # what was hashed, and the hash
    error: str | None = None  # what its row's `error` field says


@dataclass(frozen=True)
class TaskScores:
    """The items of one file, by id. `task`, `lower_is_better` and `model` are None unless the file says."""

    task: str | None
    field: str
    items: dict[str, ScoredItem]
    lower_is_better: bool | None = None
    model: str | None = None
    notes: tuple[str, ...] = ()
    setup: Mapping[str, str] = dataclasses.field(default_factory=dict)  # hashes of all prompts, and the like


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
    """Return a value as a score. `marks` are its file's decimal marks. A ValueError says why it is none."""
    if isinstance(value, str):
        word = value.strip().casefold()
        if word in _WORDS:
            return _WORDS[word]
        value = numerals.real(value, marks) if word else None
    if isinstance(value, (list, dict)):
        raise ValueError("which holds several values, and cannot be averaged")
    if not isinstance(value, (int, float)) or (isinstance(value, float) and math.isnan(value)):
        raise ValueError("and every item needs a score. Score it again, or remove it from every file")
    if abs(value) > _LARGEST_SCORE:
        raise ValueError("which is too large to average")
    return float(value)


def is_score(value: object) -> bool:
    try:
        as_score(value)
    except ValueError:
        return False
    return True


def listed(names: Sequence[str], most: int = 5) -> str:
    return wording.some([wording.label(name, 60) for name in names[:most]] + list(names[most:]), most)


class ItemCollector:
    """Gathers one file's items, and refuses the file if an id repeats or an item has no score."""

    def __init__(self, field: str, marks: Set[str] = frozenset(".")) -> None:
        self._field, self._marks = field, marks
        self._items: dict[str, ScoredItem] = {}
        self._unscored: list[str] = []
        self._first_problem = ""
        self._repeated: dict[str, int] = {}

    def add(
        self,
        line: int,
        item: str,
        value: object,
        group: str | None,
        question: tuple[str, str] | None = None,
        error_text: str | None = None,
    ) -> None:
        if item in self._items:
            self._repeated.setdefault(item, line)
        try:
            self._items[item] = ScoredItem(as_score(value, self._marks), group, question, error_text)
        except ValueError as error:
            shown = "missing" if value in (None, "") else repr(value)[:60].replace("Ellipsis", "...")
            self._first_problem = self._first_problem or f"line {line}: {self._field} is {shown}, {error}"
            self._unscored.append(item)

    def finish(self, advice_on_repeats: str) -> dict[str, ScoredItem]:
        if self._repeated:
            raise BadInput(
                f"{wording.count(len(self._repeated), 'id')} on more than one row, first on line "
                f"{min(self._repeated.values())}: {listed(list(self._repeated))}. {advice_on_repeats}"
            )
        if self._unscored:
            raise BadInput(
                f"no score for {wording.count(len(self._unscored), 'item')}: {listed(self._unscored)}. "
                f"On {self._first_problem}."
            )
        return self._items
