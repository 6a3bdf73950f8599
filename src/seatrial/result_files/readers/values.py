"""Reads one value, or a column of them, as an id, a score or a flag."""

import hashlib
import json
import math
import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence, Set
from contextlib import suppress
from types import NoneType
from typing import Any, TypeVar

import numpy as np

from seatrial.display import wording
from seatrial.errors import BadInput
from seatrial.model.failures import failing_value, flag_values
from seatrial.system import numerals
from seatrial.verdicts.paired import Floats

T = TypeVar("T")
Digest = tuple[str, str]  # what was hashed, and the hash

_LARGEST_SCORE = 1e300  # sums of larger ones overflow
_LONGEST_TEXT = 200
_WORDS = {
    **dict.fromkeys(("true", "yes", "pass", "passed", "correct"), 1.0),
    **dict.fromkeys(("false", "no", "fail", "failed", "incorrect"), 0.0),
}
_NO_SCORE = {"", "-", "none", "null", "nan", "na", "n/a", "#n/a", "error", "timeout"}
_WHOLE_FLOAT = re.compile(r"(-?\d+)\.00?")
_NUMBERS = {int, float, bool, NoneType}

as_json = json.JSONEncoder(sort_keys=True, check_circular=False).encode


def for_each(function: Callable[[Any], T], values: Sequence[Any]) -> list[T]:
    """Map a column, with one call for each distinct value. Mixed types get a call each, since 1 equals True."""
    types = set(map(type, values)) - {NoneType}
    if len(types) > 1 or types & {list, dict}:
        return list(map(function, values))
    results = {value: function(value) for value in dict.fromkeys(values)}
    return list(map(results.__getitem__, values))


def flags_of(values: Mapping[str, object]) -> dict[str, bool]:
    """Return whether each true-or-false field such as `correct` or `timeout` says that the row is bad."""
    empty = {
        name: 0.0 for name, value in values.items() if value in (None, "") and failing_value(name) is not None
    }
    return {name: value == failing_value(name) for name, value in (empty | flag_values(values)).items()}


def shortened(value: object) -> object:
    """Return a value that is small enough to keep. Values that differ still differ."""
    if isinstance(value, str):
        return value if len(value) <= _LONGEST_TEXT else f"{value[:60]}... {digest(value)}"
    if isinstance(value, (list, dict)):
        return [digest(value)] if value else []
    return value


def all_shortened(values: Sequence[Any]) -> Sequence[Any]:
    types = set(map(type, values))
    is_short = types <= _NUMBERS or (types == {str} and max(map(len, values)) <= _LONGEST_TEXT)
    return values if is_short else list(map(shortened, values))


def digest(value: object) -> str:
    return hashlib.sha256(as_json(value).encode()).hexdigest()[:24]


def as_name(value: object) -> str | None:
    """Return an id or a group as text, the same for 1, "1" and 1.0, or None if the value cannot be one."""
    if not isinstance(value, (str, int, float)) or value != value:
        return None
    text = unicodedata.normalize("NFC", str(value).strip())
    return whole[1] if (whole := _WHOLE_FLOAT.fullmatch(text)) else str(shortened(text)) or None


def as_names(values: Sequence[Any]) -> Sequence[str | None]:
    """Return `as_name` of each value. Usual texts and whole numbers are checked all at once."""
    if (types := set(map(type, values))) in ({str}, {int}):
        texts = list(map(str.strip if types == {str} else str, values))
        joined = "\n".join(["", *texts, ""])
        is_usual = not any(odd in joined for odd in ("\n\n", ".0\n", ".00\n"))
        if is_usual and max(map(len, texts)) <= _LONGEST_TEXT and unicodedata.is_normalized("NFC", joined):
            return texts
    return for_each(as_name, values)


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


def as_scores(
    values: Sequence[Any], field: str, lines: Sequence[int], marks: Set[str] = frozenset(".")
) -> Floats:
    """Return `as_score` of each value, or refuse the first that is no score with its line."""
    if set(map(type, values)) <= _NUMBERS:
        with suppress(OverflowError):
            if not (np.abs(scores := np.array(values, float)) > _LARGEST_SCORE).any():
                return scores

    def score(value: object) -> float:
        try:
            return as_score(value, marks)
        except ValueError as error:
            shown = "[...]" if isinstance(value, list) else repr(value)[:60]
            raise BadInput(f"line {lines[values.index(value)]}: {field} is {shown}, {error}.") from None

    return np.array(for_each(score, values))


def listed(names: Sequence[str], most: int = 5, width: int = 60) -> str:
    return wording.some([*(wording.label(name, width) for name in names[:most]), *names[most:]], most)
