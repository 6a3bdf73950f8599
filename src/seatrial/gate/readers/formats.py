"""Reads a benchmark's output as points, each with its best value, and whatever is wrong with the run."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import get_args

from seatrial.errors import BadInput
from seatrial.gate.readers.jsonl import format_of
from seatrial.gate.readers.point_names import names_of
from seatrial.gate.readers.points import Format, Measurement, Note, ParsedRecords, Problem
from seatrial.masking import masked_name_problem
from seatrial.model.gate import GateFormat
from seatrial.system.log_text import lines_with

FORMATS: dict[str, Format] = {
    name: import_module(f"seatrial.gate.readers.{name.replace('-', '_')}").FORMAT
    for name in get_args(GateFormat)
}
LEAST_WORK = 0.95  # of the other arm's tokens, since sampled outputs vary in length

_LAST_RESULT = 0.95  # of the baseline's worst, under which earlier results may be hiding a loss
_MOST_PROBLEMS = 20  # of the whole run; one is enough to spoil it


@dataclass(frozen=True)
class Reading:
    """`repeats` has all measurements of each point, and under POINT:METRIC those of the rest of the log."""

    format: str
    reader: Format
    repeats: dict[str, list[Measurement]]
    problems: tuple[Problem, ...]
    notes: tuple[str, ...]
    metrics: tuple[str, ...] = ()  # if there are several, each point's name ends in one of them

    @cached_property
    def points(self) -> dict[str, float]:
        """Each point's best value. A good repeat gives it, though a bad one is still a problem."""
        return {
            name: min(finite) if name in self.lower else max(finite)
            for name, own in self.repeats.items()
            if not own[0].metric and (finite := list(filter(math.isfinite, self.values(name))))
        }

    @cached_property
    def lower(self) -> set[str]:
        """The points where a lower value is better."""
        return {name for name, own in self.repeats.items() if own[0].lower_is_better}

    @cached_property
    def undirected(self) -> set[str]:
        """The points where nothing says which way is better."""
        return {name for name, own in self.repeats.items() if own[0].lower_is_better is None}

    @cached_property
    def secondary(self) -> list[str]:
        """The rest of the log, as far as it can be judged."""
        rest = (name for name, own in self.repeats.items() if own[0].metric)
        return [name for name in rest if all(0 < value < math.inf for value in self.values(name))]

    def directed(self, lower_is_better: bool | None) -> "Reading":
        """Return the reading with a direction that the user stated. That is not for the rest of the log."""
        stated = {
            name: [replace(each, lower_is_better=lower_is_better) for each in own]
            for name, own in self.repeats.items()
            if lower_is_better is not None and not own[0].metric
        }
        return replace(self, repeats=self.repeats | stated)

    def judged(self, named: Sequence[str]) -> list[str]:
        """Return the named points, or else the default ones and the rest of the log."""
        if named:
            return self.expanded(named)
        gated = self.default_points()
        # A gated size's time says the same as its bandwidth.
        same = {f"{point}:time" for point in gated} if self.format == "nccl-tests" else set()
        return gated and [*gated, *(name for name in self.secondary if name not in same)]

    def values(self, point: str) -> list[float]:
        return [each.value for each in self.repeats[point]]

    def expanded(self, points: Iterable[str]) -> list[str]:
        """Return these points with each metric, unless they name one."""
        ends = tuple(f":{metric}" for metric in self.metrics)
        return [
            name
            for point in points
            for name in ([point] if point.endswith(ends) else [point + end for end in ends] or [point])
        ]

    def default_points(self) -> list[str]:
        """Return the points to gate by default. One that gave no value is included, so that it is reported."""
        least = self.reader.least_gated
        failed = (p.point for p in self.problems if p.point is not None and p.point not in self.points)
        return [*(point for point, value in self.points.items() if value >= least), *dict.fromkeys(failed)]

    def differences_from(self, first: "Reading", gated: Sequence[str]) -> list[str]:
        """Return how this run was asked for something else than the first, or did another amount of work."""
        found: dict[str, str] = {}
        for point in (point for point in gated if point in self.repeats and point in first.repeats):
            theirs = first.repeats[point][0]
            for key in self.repeats[point][0].setup.keys() & theirs.setup.keys():
                now, before = (
                    {each.setup.get(key, "") for each in run.repeats[point]} for run in (self, first)
                )
                if now != before:
                    said = f"its {key} is {', '.join(sorted(now))}, and was {', '.join(sorted(before))}"
                    found.setdefault(key, f"point {point}: {said}")
            for ours in self.repeats[point]:
                for key in ours.asked.keys() & theirs.asked.keys():
                    if ours.asked[key] != theirs.asked[key]:
                        said = f"its {key} is {ours.asked[key]}, and was {theirs.asked[key]}"
                        found.setdefault(key, f"point {point}: {said}")
                for key in ours.work.keys() & theirs.work.keys():
                    less, more = sorted((ours.work[key], theirs.work[key]))
                    if less < (1 if key == "requests" else LEAST_WORK) * more:
                        said = f"it has {ours.work[key]:,.0f} {key}, and had {theirs.work[key]:,.0f}"
                        found.setdefault(key, f"point {point}: {said}")
        cure = ". Give both arms the same. If it is a result, leave it out" if self.format == "jsonl" else ""
        return [f"{found[key]} in the baseline's first run{cure}" for key in sorted(found)]

    def appended_to(self, first: "Reading", gated: Sequence[str], *, is_fresh: bool) -> list[str]:
        """Return a problem if earlier results may be from an old file, since the best of them would hide a loss.

        A fresh file's results are repeats, unless they begin with the very value that the first run's did.
        """
        for point in (point for point in gated if point in self.points and point in first.points):
            ours, theirs = self.values(point), first.values(point)
            loss = max(theirs) / ours[-1] if point in first.lower else ours[-1] / min(theirs)
            ends_worse = self.reader.appends and len(ours) > 1 and loss < _LAST_RESULT
            is_hidden = ends_worse and (self.points[point] == ours[0] or not is_fresh)
            if (len(ours) > len(theirs) or is_hidden) and (ours[0] == theirs[0] or not is_fresh):
                return [
                    f"point {point} has {len(ours)} results, from {ours[0]:g} to {ours[-1]:g}, and the earlier "
                    "ones may be left from another run. Give each run a new results file"
                ]
        return []

    def problems_for(self, gated: Sequence[str]) -> list[str]:
        spoiling = {None, *gated}
        found = [problem.text for problem in self.problems if problem.point in spoiling]
        named = {problem.point for problem in self.problems}
        for point in (point for point in gated if point not in named):
            if point not in self.repeats:
                others = ", ".join(list(self.points)[:8]) + (", ..." if len(self.points) > 8 else "")
                found.append(f"point {point} is missing" + (f" (there are {others})" if others else ""))
            elif bad := [value for value in self.values(point) if not 0 < value < math.inf]:
                found.append(f"point {point}: its value is {bad[0]:g}")
        return found if gated else [*found, self._nothing_to_gate()]

    def all_problems(self) -> list[str]:
        own = (problem.text for problem in self.problems)
        return list(dict.fromkeys([*self.problems_for(self.default_points()), *own]))

    def _nothing_to_gate(self) -> str:
        if not self.points:
            is_pattern = self.format == "pattern"
            return "no line matches the pattern" if is_pattern else f"no {self.format} result was found"
        if self.default_points():
            return "no point is gated"
        if not any(self.points.values()):
            return "no usable point: every bus bandwidth is 0, as it is when each rank runs alone"
        least = self.reader.least_gated
        return f"no usable point: no size reaches {least:g} GB/s; run larger sizes, or name `points`"


def read_benchmark(
    files: Sequence[Path],
    format: str | None = None,
    metric: str | Sequence[str] | None = None,
    *,
    lower_is_better: bool | None = None,
    pattern: str | None = None,
) -> Reading:
    """Read the files as one run. Given a `format`, bad content is a problem in the reading and never an error.

    `lower_is_better` is None unless the user said. With several metrics, it is for those that have no direction.
    """
    if pattern and format not in (None, "jsonl", "pattern"):
        raise BadInput(
            f"a pattern takes the place of a format. Leave out the format {format}, or the pattern"
        )
    format = "pattern" if pattern else format or _recognise(files)
    if not (reader := format_of(pattern) if pattern else FORMATS.get(format)):
        raise BadInput(f"there is no format {format!r}: use one of {', '.join(FORMATS)}")
    metrics = [metric] if isinstance(metric, str) else list(dict.fromkeys(metric or ()))
    if len(metrics) < 2:
        return _read_metric(files, format, reader, next(iter(metrics), None)).directed(lower_is_better)
    each = {name: _read_metric(files, format, reader, name) for name in metrics}
    each |= {name: reading.directed(lower_is_better) for name, reading in each.items() if reading.undirected}
    problems = (
        replace(problem, point=problem.point and f"{problem.point}:{name}")
        for name, reading in each.items()
        for problem in reading.problems
        or ([] if reading.points else [Problem(f"no result has the metric {name}")])
    )
    repeats = {f"{point}:{name}": own for name in each for point, own in each[name].repeats.items()}
    notes = dict.fromkeys(note for reading in each.values() for note in reading.notes)
    return Reading(format, reader, repeats, tuple(dict.fromkeys(problems)), tuple(notes), tuple(metrics))


def _read_metric(files: Sequence[Path], format: str, reader: Format, metric: str | None) -> Reading:
    measurements: list[Measurement] = []
    rest: defaultdict[str, list[Measurement]] = defaultdict(list)
    problems: dict[Problem, None] = {}
    notes: dict[str, None] = {}
    for record in (record for file in files for record in _records(file, reader, metric, len(files) > 1)):
        if isinstance(record, Note):
            notes[record.text] = None
        elif isinstance(record, Measurement) and record.metric:
            rest[record.metric] += [] if metric else [record]
        elif isinstance(record, Measurement):
            is_sound = 0 < record.value < math.inf or (record.value == 0 and reader.allows_zero)
            why = record.fault or f"its value is {record.value:g}"
            measurements.append(record if is_sound else replace(record, fault=why))
        elif record.point is not None:
            problems[replace(record, text=f"point {record.point}: {record.text}")] = None
        elif sum(problem.point is None for problem in problems) < _MOST_PROBLEMS:
            problems[record] = None
    repeats = _named(measurements)
    spoilt = _by_name(problems, repeats)
    if masked := masked_name_problem(repeats):
        spoilt.append(Problem(f"it {masked}"))
    for name, own in repeats.items():
        if fault := next((each.fault for each in own if each.fault), None):
            spoilt.append(Problem(f"point {name}: {fault}", name))
    others = {f"{name}:{key}": own for key in rest for name, own in _named(rest[key]).items()}
    return Reading(format, reader, repeats | others, tuple(spoilt), tuple(notes))


def _named(measurements: Sequence[Measurement]) -> dict[str, list[Measurement]]:
    repeats: dict[str, list[Measurement]] = {}
    for name, measurement in zip(names_of(measurements), measurements, strict=True):
        repeats.setdefault(name, []).append(measurement)
    return repeats


def _by_name(problems: Iterable[Problem], repeats: Mapping[str, Sequence[Measurement]]) -> list[Problem]:
    """Return the problems, with that of a point given to each of the longer names that the point has got."""
    names: defaultdict[str | None, list[str | None]] = defaultdict(list)
    for name, own in repeats.items():
        names[own[0].point].append(name)
    return [replace(each, point=name) for each in problems for name in names[each.point] or [each.point]]


def _records(file: Path, reader: Format, metric: str | None, name_file: bool) -> ParsedRecords:
    try:
        for record in reader.read(file, metric):
            if name_file and isinstance(record, Problem):
                record = replace(record, text=f"{file.name}: {record.text}")
            yield record
    except OSError as error:
        yield Problem(f"cannot read {file}: {error.strerror}")


def _recognise(files: Sequence[Path]) -> str:
    for file in files:
        try:
            for line in lines_with(file, [word for each in FORMATS.values() for word in each.words]):
                for format, each in FORMATS.items():
                    if each.signature.search(line):
                        return format
        except OSError as error:
            raise BadInput(f"cannot read {file}: {error.strerror}") from error
    *others, last = (each.description for each in FORMATS.values())
    raise BadInput(
        f"cannot tell the format of {', '.join(map(str, files)) or 'no file'}: "
        f"expected UTF-8 text with {', '.join(others)} or {last}"
    )
