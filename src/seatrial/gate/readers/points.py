"""Points and their values: what every benchmark's reader yields, and the helpers that the readers share."""

import json
import math
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import Any

from seatrial.system.csv_stream import Columns, CsvStream
from seatrial.system.json_stream import JsonStream
from seatrial.system.log_text import lines

_OBJECT = re.compile(r'\{\s*"')

# How many times as slow the rest of a log may be: a rate or a large transfer, a latency, and a latency's tail.
RATE_LIMIT, LATENCY_LIMIT, TAIL_LIMIT = 1.25, 1.5, 2.0
# How many times as fast a result may be, if its validation was turned off, or if the log tells of none.
UNVALIDATED_GAIN, UNCHECKED_GAIN = 1.5, 5.0


@dataclass(frozen=True)
class Problem:
    text: str
    point: str | None = None  # None: it spoils the whole run


@dataclass(frozen=True)
class Note:
    """Something that the verdict should say, and that spoils nothing."""

    text: str


@dataclass(frozen=True)
class Measurement:
    """One value. Of its `traits`, those that differ among a point's measurements join the point's name.

    `asked` is all that the run was asked to do, and `hints` is what else may tell two rows apart. They join a name
    only where it would still be shared. `work` is how much the run did, such as its tokens. `setup` must be the
    same in both arms, and joins no name.
    """

    point: str
    value: float
    traits: tuple[str, ...] = ()
    fault: str | None = None
    asked: Mapping[str, str] = field(default_factory=dict)
    hints: Mapping[str, str] = field(default_factory=dict)
    work: Mapping[str, float] = field(default_factory=dict)
    lower_is_better: bool | None = None  # None: what was read does not tell
    setup: Mapping[str, str] = field(default_factory=dict)
    believable_gain: float = UNCHECKED_GAIN
    metric: str = ""  # only for the rest of a log, which is slower at `limit` times as slow
    limit: float = RATE_LIMIT

    def secondary(self, metric: str, value: float, lower: bool | None, limit: float = 0) -> "Measurement":
        """Return another figure of the same result."""
        is_tail = re.search(r"(?<![a-z])p9\d|goodput", metric)
        limit = limit or (TAIL_LIMIT if is_tail else RATE_LIMIT if lower is False else LATENCY_LIMIT)
        return replace(
            self, metric=metric, value=value, lower_is_better=lower, limit=limit, believable_gain=math.inf
        )


ParsedRecords = Iterator[Measurement | Problem | Note]


@dataclass(frozen=True)
class Format:
    """What a reader's module has as its FORMAT. `read` is given a file, and the metric if the user named one."""

    signature: re.Pattern[str]  # a line that only this format has
    words: tuple[str, ...]  # such a line holds one of these
    read: Callable[[Path, str | None], ParsedRecords]
    description: str
    least_gated: float = -math.inf  # a point with a lower value is gated only if it is named
    allows_zero: bool = False
    is_inference: bool = False
    appends: bool = True  # its tools add to a results file that is already there
    check_metric: Callable[[str | None], object] = lambda metric: None  # raises BadInput before any run


def number(value: object) -> float:
    """Return the value as a float, or NaN if it is not a number."""
    if isinstance(value, str | int | float) and not isinstance(value, bool):
        with suppress(ValueError, OverflowError):
            return float(value)
    return math.nan


@lru_cache(4096)
def slug(label: str) -> str:
    """Turn a label into a key: `Mean TTFT (ms)` becomes `mean_ttft_ms`."""
    return re.sub(r"[^a-z0-9]+", "_", label.lower()).strip("_")


def json_object(line: str) -> dict[str, Any] | None:
    """Return the JSON object on a line, after any launcher's prefix, or None."""
    if start := _OBJECT.search(line):
        with suppress(ValueError, RecursionError):
            return dict(json.JSONDecoder().raw_decode(line, start.start())[0])
    return None


def told(values: Mapping[str, object]) -> dict[str, str]:
    """Return the values that are known, as text that is the same for 8, 8.0 and "8"."""
    known = {name: value for name, value in values.items() if value not in (None, "")}
    return {
        name: str(value) if math.isnan(number(value)) else f"{number(value):.12g}"
        for name, value in known.items()
    }


def csv_in(file: Path, header: re.Pattern[str]) -> CsvStream:
    """Return the table whose header is the first line that matches. A log may have anything above it."""
    text = lines(file)
    found = ((at, line) for at, line in enumerate(text, 1) if header.match(line))
    at, line = next(found, (1, ""))
    return CsvStream(chain([line], text), Columns(lambda name: False, 0, allow_short_rows=True), at)


def json_in(file: Path) -> Iterator[dict[str, Any]]:
    """Yield the objects of a file that is all JSON. Raises BadInput where it is not."""
    return (row for _, row in JsonStream(lines(file)))
