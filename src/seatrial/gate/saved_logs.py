"""Reads one saved log or compares two, for `seatrial gate read` and `seatrial gate compare`."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from seatrial.errors import BadInput
from seatrial.gate.ab_test import PAIR_RATIOS, GateComparison
from seatrial.gate.judging import blame_of, direction_problems, judge_points, notes_on
from seatrial.gate.readers.banners import find_versions
from seatrial.gate.readers.formats import FORMATS, read_benchmark
from seatrial.model.gate import GateResult, GateVerdict, WorkloadResult
from seatrial.system.crashes import CERTAIN, CrashCheck, crash_signs


@dataclass(frozen=True)
class SavedLog:
    format: str
    points: dict[str, float]
    versions: list[str]
    problems: list[str]
    notes: tuple[str, ...] = ()


def read_log(file: Path, format: str | None, metrics: Sequence[str]) -> SavedLog:
    versions = find_versions(file)
    try:
        reading = read_benchmark([file], format, metrics)
    except BadInput as error:
        if not versions or metrics:
            raise
        return SavedLog("unknown", {}, versions, [str(error)])  # a node's log has a banner, and no results
    problems = reading.all_problems()
    if not problems and (crash := crash_signs([file]).get(CERTAIN)):
        problems = [f"a crash: {crash}"]
    return SavedLog(reading.format, reading.points, versions, problems, reading.notes)


def compare_logs(
    baseline: Path,
    candidate: Path,
    format: str | None,
    metrics: Sequence[str],
    points: Sequence[str],
    kind: str | None,
    *,
    lower_is_better: bool | None,
) -> GateResult:
    files = {"baseline": baseline, "candidate": candidate}
    first = read_benchmark([baseline], format, metrics, lower_is_better=lower_is_better)
    second = read_benchmark([candidate], first.format, metrics, lower_is_better=lower_is_better)
    gated = first.expanded(points) or first.default_points()
    found = {"baseline": first.problems_for(gated), "candidate": second.problems_for(gated)}
    check = CrashCheck()
    for arm, file in files.items():
        found[arm] += [f"a crash: {line}" for line in check.crashes(crash_signs([file]), arm)]
    found["candidate"] = found["candidate"] or second.differences_from(first, gated)
    problems = [f"{arm}: {problem}" for arm, own in found.items() for problem in own]
    served = FORMATS[first.format].is_inference or any(point.startswith("isl") for point in gated)
    ratio = PAIR_RATIOS[kind or ("inference" if served else "training")]
    comparison = GateComparison(GateVerdict.INVALID, {})
    if not problems:
        phases = [
            {point: [each.value for each in arm.repeats[point]] for point in gated} for arm in (first, second)
        ]
        comparison = judge_points(phases, first, ratio=ratio)
        problems = direction_problems(comparison.moved, "Add --lower-is-better or --higher-is-better")
        if comparison.verdict is GateVerdict.INVALID:
            raise BadInput(f"The point {problems[0]}.")
    versions = {arm: ", ".join(seen) for arm, file in files.items() if (seen := find_versions(file))}
    note = f"Slower means under {ratio} of the baseline's speed. "
    note += "One pair shows nothing of the noise, and proves no swap."
    notes = [note, *notes_on(comparison), *dict.fromkeys((*first.notes, *second.notes))]
    blame = next((arm for arm, own in found.items() if own), blame_of(comparison))
    outcome = WorkloadResult(
        comparison.verdict, "pair", 2, comparison.points, problems, notes, versions=versions, blame=blame
    )
    return GateResult({"logs": outcome})
