"""Reads JSON lines that give a point and its value directly."""

import math
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from seatrial.gate.readers.points import (
    Format,
    Measurement,
    ParsedRecords,
    Problem,
    json_object,
    number,
    told,
)
from seatrial.model.directions import direction_of
from seatrial.system.log_text import lines

_SIGNATURE = re.compile(r'^(?=.*"point"\s*:)(?=.*"value"\s*:)')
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
    value, name = number(record[key]), str(own or point) if key == "value" else key
    yield Measurement(
        point,
        value,
        fault=f"line {row} has the value {record[key]!r:.40}" if math.isnan(value) else None,
        asked=told({name: record.get(name) for name in _ASKED}),
        lower_is_better=direction_of(name, str(record.get("unit", "")) if key == "value" else ""),
    )


FORMAT = Format(_SIGNATURE, read, 'lines like {"point": "a", "value": 1.5}')
