"""Points and their values: what every benchmark's reader yields, and the JSON lines that say it directly."""

import json
import math
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

LONGEST_LINE = 1 << 25  # a serving result with every request's details is one line of megabytes

SIGNATURE = re.compile(r'^(?=.*"point"\s*:)(?=.*"value"\s*:)')
_COLOUR = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
_OBJECT = re.compile(r'\{\s*"')


@dataclass(frozen=True)
class Problem:
    text: str
    point: str | None = None  # None: it spoils the whole run


@dataclass(frozen=True)
class Measurement:
    """One value. Of its `traits`, those that differ among a point's measurements join the point's name."""

    point: str
    value: float
    traits: tuple[str, ...] = ()
    fault: str | None = None


ParsedRecords = Iterator[Measurement | Problem]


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


def read(file: Path, metric: str | None) -> ParsedRecords:
    for row, line in enumerate(lines(file), 1):
        if '"point"' not in line:
            continue
        record = json_object(line)
        if record is None and re.search(r'\{\s*"(point|value)"', line):
            yield Problem(f"line {row} is cut short or is not JSON: {line.strip()[:80]}")
        elif record and record.keys() >= {"point", "value"}:
            value = number(record["value"])
            fault = f"line {row} has the value {record['value']!r:.40}" if math.isnan(value) else None
            yield Measurement(str(record["point"]), value, fault=fault)
