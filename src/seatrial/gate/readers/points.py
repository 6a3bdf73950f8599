"""Points and their values: what every benchmark's reader yields, and the JSON lines that say it directly."""

import json
import math
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from seatrial.model.directions import direction_of, is_plainly_a_cost

LONGEST_LINE = 1 << 25  # a serving result with every request's details is one line of megabytes

SIGNATURE = re.compile(r'^(?=.*"point"\s*:)(?=.*"value"\s*:)')
_ASKED = (
    "metric",
    "unit",
    "collective",
    "model",
    "type",
    "dtype",
    "root",
    "nodes",
    "ranks",
    "size",
    "batch_size",
    "load",
)
_COLOUR = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
_OBJECT = re.compile(r'\{\s*"')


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
    only where it would still be shared. `work` is how much the run did, such as its tokens.
    """

    point: str
    value: float
    traits: tuple[str, ...] = ()
    fault: str | None = None
    asked: Mapping[str, str] = field(default_factory=dict)
    hints: Mapping[str, str] = field(default_factory=dict)
    work: Mapping[str, float] = field(default_factory=dict)
    lower_is_better: bool | None = None  # None: what was read does not tell


ParsedRecords = Iterator[Measurement | Problem | Note]


def lines(file: Path) -> Iterator[str]:
    with file.open(encoding="utf-8-sig", errors="replace") as stream:
        while line := stream.readline(LONGEST_LINE):
            yield _COLOUR.sub("", line)


def number(value: object) -> float:
    """Return the value as a float, or NaN if it is not a number."""
    if isinstance(value, str | int | float) and not isinstance(value, bool):
        with suppress(ValueError, OverflowError):
            return float(value)
    return math.nan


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


def read(file: Path, metric: str | None) -> ParsedRecords:
    """Read JSON lines. `metric` names another key than `value`, or the lines whose own `metric` it is."""
    for row, line in enumerate(lines(file), 1):
        if '"point"' not in line:
            continue
        record = json_object(line)
        if record is None and re.search(r'\{\s*"(point|value)"', line):
            yield Problem(f"line {row} is cut short or is not JSON: {line.strip()[:80]}")
        elif record and "point" in record and ("value" in record or metric in record):
            yield from _measurement(record, metric, row)


def _measurement(record: Mapping[str, Any], metric: str | None, row: int) -> ParsedRecords:
    point, own = str(record["point"]), record.get("metric")
    key = metric if metric and metric in record else "value"
    if metric not in (None, key, own):
        if own is None:
            yield Measurement(point, math.nan, fault=f"line {row} has no {metric}")
        return
    value = number(record[key])
    yield Measurement(
        point,
        value,
        fault=f"line {row} has the value {record[key]!r:.40}" if math.isnan(value) else None,
        asked=told({name: record.get(name) for name in _ASKED}),
        lower_is_better=direction_of(str(record.get("unit", "")), str(own or key))
        if own or key != "value" or "unit" in record
        else (is_plainly_a_cost(point) or None),
    )
