"""One size's results, whichever of the tools' outputs they came from."""

import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from seatrial.errors import BadInput
from seatrial.gate.readers.points import (
    LATENCY_LIMIT,
    RATE_LIMIT,
    UNCHECKED_GAIN,
    UNVALIDATED_GAIN,
    Measurement,
    Note,
    ParsedRecords,
    Problem,
    slug,
    told,
)

_COLUMNS = {"busbw": "busbw", "algbw": "algbw"} | dict.fromkeys(
    ("time", "latency", "cputime", "timeus"), "time"
)
LEAST_BUSBW = 1.0  # GB/s. nccl-tests prints two decimals, so under this its rounding looks like a loss.
_PLACE = re.compile(r"(in|out_?of)_?place")


@dataclass(frozen=True)
class Row:
    """`out_of_place` and `in_place` have time, algbw, busbw and wrong, which is NaN if nothing was validated.

    `run` tells the runs of one log apart, since older versions do not print the collective's name.
    """

    size: str
    collective: str
    type: str
    redop: str
    out_of_place: Mapping[str, float] | None
    in_place: Mapping[str, float] | None
    asked: Mapping[str, object]
    run: str
    setup: Mapping[str, object] = field(default_factory=dict)


def column_of(metric: str | None) -> tuple[str, bool]:
    """Return the column that a metric such as `in_place_busbw` names, and whether it is in place."""
    name = slug(metric or "busbw")
    place = _PLACE.search(name)
    if column := _COLUMNS.get(_PLACE.sub("", name).replace("_", "")):
        return column, bool(place and place[1] == "in")
    raise BadInput(
        f"nccl-tests has no metric {metric}. Use busbw, algbw or time, or one of them after in_place_."
    )


def measurements(records: Iterable[Row | Problem | Note], column: str, in_place: bool) -> ParsedRecords:
    wrong: dict[str, None] = {}
    for row in records:
        if not isinstance(row, Row):
            yield row
            continue
        results = [each for each in (row.out_of_place, row.in_place) if each]
        if any(each["wrong"] > 0 for each in results):
            wrong[row.size] = None
        read = row.in_place if in_place else results[0]
        value = read[column] if read else math.nan
        if row.size == "0" and not (math.isfinite(value) and column != "time"):
            continue  # nothing sent in no time prints as nan
        # Some collectives are never validated in place.
        is_validated = not all(math.isnan(each["wrong"]) for each in results)
        if not is_validated:
            yield Note("The results were not validated, so wrong values would go unseen. Run with `-c 1`.")
        names = {"collective": row.collective, "type": row.type, "redop": row.redop}
        how = {"validation": int(is_validated), "place": "in" if read is row.in_place else "out"}
        measurement = Measurement(
            row.size,
            value,
            tuple(names.values()),
            None if read else "it has no in-place result",
            told({**names, **row.asked, **how}),
            {} if row.collective else {"run": row.run},
            lower_is_better=column == "time",
            setup=told(row.setup),
            believable_gain=math.inf if is_validated else UNVALIDATED_GAIN,
        )
        yield measurement
        for name, half in zip(("time", "in_place_time"), results if row.size != "0" else (), strict=False):
            limit = RATE_LIMIT if half["busbw"] >= LEAST_BUSBW else LATENCY_LIMIT
            time = measurement.secondary(name, half["time"], True, limit)
            yield time if is_validated else replace(time, believable_gain=UNCHECKED_GAIN)
    if wrong:  # a library that gives wrong answers fails, whichever sizes are gated
        yield Problem(f"wrong values at size {', '.join(wrong)}")
