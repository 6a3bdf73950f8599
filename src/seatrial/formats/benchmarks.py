"""Reads a benchmark's output as points, each with its best value, and whatever is wrong with the run."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from re import Pattern

from seatrial.errors import BadInput
from seatrial.formats import bench_serving, madengine, nccl_tests, points
from seatrial.formats.points import Measurement, ParsedRecords, Problem, lines

__all__ = ["FORMATS", "Problem", "Reading", "read_benchmark"]

FORMATS: dict[str, tuple[Pattern[str], Callable[[Path, str | None], ParsedRecords]]] = {
    "jsonl": (points.SIGNATURE, points.read),
    "nccl-tests": (nccl_tests.SIGNATURE, nccl_tests.read),
    "bench-serving": (bench_serving.SIGNATURE, bench_serving.read),
    "madengine": (madengine.SIGNATURE, madengine.read),
}
LEAST_BUSBW = 1.0  # GB/s. nccl-tests prints two decimals, so under this its rounding looks like a loss.

_MOST_PROBLEMS = 20  # of the whole run; one is enough to spoil it


@dataclass(frozen=True)
class Reading:
    format: str
    points: dict[str, float]
    problems: tuple[Problem, ...]

    def default_points(self) -> list[str]:
        """Return the points to gate by default. One that gave no value is included, so that it is reported."""
        least = LEAST_BUSBW if self.format == "nccl-tests" else -math.inf
        failed = (p.point for p in self.problems if p.point is not None and p.point not in self.points)
        return [*(point for point, value in self.points.items() if value >= least), *dict.fromkeys(failed)]

    def problems_for(self, gated: Sequence[str]) -> list[str]:
        found = [problem.text for problem in self.problems if problem.point in (None, *gated)]
        named = {problem.point for problem in self.problems}
        for point in (point for point in gated if point not in named):
            if point not in self.points:
                others = ", ".join(list(self.points)[:8]) + (", ..." if len(self.points) > 8 else "")
                found.append(f"point {point} is missing" + (f" (there are {others})" if others else ""))
            elif not 0 < self.points[point] < math.inf:
                found.append(f"point {point}: its value is {self.points[point]:g}")
        return found if gated else [*found, self._nothing_to_gate()]

    def all_problems(self) -> list[str]:
        own = (problem.text for problem in self.problems)
        return list(dict.fromkeys([*self.problems_for(self.default_points()), *own]))

    def _nothing_to_gate(self) -> str:
        if not self.points:
            return f"no {self.format} result was found"
        if self.default_points():
            return "no point is gated"
        if not any(self.points.values()):
            return "no usable point: every bus bandwidth is 0, as it is when each rank runs alone"
        return f"no usable point: no size reaches {LEAST_BUSBW:g} GB/s; run larger sizes, or name `points`"


def read_benchmark(
    files: Sequence[Path],
    format: str | None = None,
    metric: str | None = None,
    *,
    lower_is_better: bool = False,
) -> Reading:
    """Read the files as one run. Given a `format`, bad content is a problem in the reading and never an error."""
    format = format or _recognise(files)
    if format not in FORMATS:
        raise BadInput(f"there is no format {format!r}: use one of {', '.join(FORMATS)}")
    better = min if lower_is_better else max
    best: dict[tuple[str, tuple[str, ...]], Measurement] = {}
    problems: dict[Problem, None] = {}
    for record in (record for file in files for record in _records(file, format, metric, len(files) > 1)):
        if isinstance(record, Problem):
            if record.point is not None:
                problems[replace(record, text=f"point {record.point}: {record.text}")] = None
            elif sum(problem.point is None for problem in problems) < _MOST_PROBLEMS:
                problems[record] = None
            continue
        value, fault = record.value, record.fault
        if not math.isfinite(value) or (value <= 0 and format != "nccl-tests"):
            fault = fault or f"its value is {value:g}"
        # A good repeat gives the value, but does not excuse a bad one.
        kept = best.get(key := (record.point, record.traits), record)
        value = better(filter(math.isfinite, (kept.value, value)), default=math.nan)
        best[key] = replace(record, value=value, fault=kept.fault or fault)
    named = dict(zip(_names(best.values()), best.values(), strict=True))
    faults = (Problem(f"point {name}: {m.fault}", name) for name, m in named.items() if m.fault)
    values = {name: m.value for name, m in named.items() if math.isfinite(m.value)}
    return Reading(format, values, (*problems, *faults))


def _records(file: Path, format: str, metric: str | None, name_file: bool) -> ParsedRecords:
    try:
        for record in FORMATS[format][1](file, metric):
            if name_file and isinstance(record, Problem):
                record = replace(record, text=f"{file.name}: {record.text}")
            yield record
    except OSError as error:
        yield Problem(f"cannot read {file}: {error.strerror}")


def _names(measurements: Iterable[Measurement]) -> list[str]:
    """Name each measurement by its point and differing traits. Under one name, the better would hide a loss."""
    listed = list(measurements)
    seen: defaultdict[tuple[str, int], set[str]] = defaultdict(set)
    for m in listed:
        for at, trait in enumerate(m.traits):
            seen[m.point, at].add(trait)
    return [
        "_".join([m.point, *(t or "none" for at, t in enumerate(m.traits) if len(seen[m.point, at]) > 1)])
        for m in listed
    ]


def _recognise(files: Sequence[Path]) -> str:
    for file in files:
        try:
            for line in lines(file):
                for format, (signature, _) in FORMATS.items():
                    if signature.search(line):
                        return format
        except OSError as error:
            raise BadInput(f"cannot read {file}: {error.strerror}") from error
    raise BadInput(
        f"cannot tell the format of {', '.join(map(str, files)) or 'no file'}: expected UTF-8 text with an "
        "nccl-tests table, a bench_serving result, madengine's columns (model, performance, metric) "
        'or lines like {"point": "a", "value": 1.5}'
    )
