"""Reads JSON lines that give a point and its value directly, or the lines that a pattern matches."""

import math
import re
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from seatrial.config.values import pattern_with_groups
from seatrial.errors import BadInput
from seatrial.gate.readers.bench_serving import direction_of_result
from seatrial.gate.readers.points import (
    UNCHECKED_GAIN,
    Format,
    Measurement,
    ParsedRecords,
    Problem,
    json_object,
    number,
    told,
)
from seatrial.gate.readers.row_fields import failure_in, setup_in, tokens_in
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
# A key that has no direction is judged only if it looks like a result. Others are seeds, ids and clock times.
_RESULT = re.compile(r".*(latency|throughput|bandwidth|busbw|algbw|ttft|tpot).*|.*_[mun]s|p\d\d|(step_)?time")
_REST_OF_NUMBER = re.compile(r"[eE][+-]?\d|\.?\d")
# As in the validation column of OSU's tables.
_LAST_WORD_FAILS = re.compile(r"(?<!\s0)\s(Fail|FAIL|FAILED)\s*$")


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
        elif record and "point" in record and (failure := failure_in(record)):
            yield Problem(failure, str(record["point"]))


def _read_matches(pattern: re.Pattern[str], file: Path, metric: str | None) -> ParsedRecords:
    """A match's groups are read as the keys of a JSON line are."""
    for row, line in enumerate(lines(file), 1):
        if not (found := pattern.search(line.rstrip("\n"))):
            continue
        record = {name: text.strip() for name, text in found.groupdict("").items()}
        if failed := _LAST_WORD_FAILS.search(line):
            record["status"] = failed[1]
        rest = line[found.end("value") :] if record["value"] else ""
        if _REST_OF_NUMBER.match(rest) or (re.match(r",\d", rest) and "," not in found[0]):
            yield Problem(f"the pattern takes only a part of the number in line {row}: {line.strip()[:80]}")
        yield from _measurement(record, metric, row)


def format_of(pattern: str) -> Format:
    try:
        compiled = pattern_with_groups(pattern, ("point", "value"))
    except ValueError as error:
        raise BadInput(str(error)) from None
    return Format(
        compiled, (), partial(_read_matches, compiled), "lines that match the pattern", appends=False
    )


def _measurement(record: Mapping[str, Any], metric: str | None, row: int) -> ParsedRecords:
    point, own = str(record["point"]), record.get("metric")
    key = metric if metric and metric in record else "value"
    if metric not in (None, key, own):
        if own is None:
            yield Measurement(point, math.nan, fault=f"line {row} has no {metric}")
        return
    value, name = number(record[key]), str(own or point) if key == "value" else key
    others = {name: each for name, each in record.items() if name not in ("point", key)}
    is_checked = any(record.get(name) is True for name in ("validated", "valid", "correct"))
    measurement = Measurement(
        point,
        value,
        fault=f"line {row} has the value {record[key]!r:.40}" if math.isnan(value) else failure_in(others),
        asked=told({name: record.get(name) for name in _ASKED}),
        lower_is_better=direction_of(name, str(record.get("unit", "")) if key == "value" else ""),
        work=tokens_in(others),
        setup=setup_in(others),
        believable_gain=math.inf if is_checked else UNCHECKED_GAIN,
    )
    yield measurement
    nested = ((name, each) for name, each in others.items() if isinstance(each, dict))
    inner = {f"{name}_{key}": each for name, figures in nested for key, each in figures.items()}
    for other, figure in (others | inner).items():
        lower = direction_of_result(other)
        if number(figure) >= 0 and (lower is not None or _RESULT.fullmatch(other)):
            yield measurement.secondary(other, number(figure), lower)


FORMAT = Format(_SIGNATURE, ('"point"',), read, 'lines like {"point": "a", "value": 1.5}')
