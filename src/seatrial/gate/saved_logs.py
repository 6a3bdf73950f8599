"""Reads one saved log or compares two, for `seatrial gate read` and `seatrial gate compare`."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Literal

from seatrial.config.gate import WorkloadTable
from seatrial.errors import BadInput
from seatrial.gate.ab_test import PAIR_RATIOS, GateComparison
from seatrial.gate.judging import blame_of, judge, notes_on, problems_of
from seatrial.gate.readers.banners import find_versions
from seatrial.gate.readers.formats import read_benchmark
from seatrial.model.gate import Blame, GateResult, GateVerdict, WorkloadResult
from seatrial.system.crashes import CERTAIN, CrashCheck, crash_signs


@dataclass(frozen=True)
class SavedLog:
    format: str
    points: dict[str, float]
    versions: list[str]
    problems: list[str]
    notes: tuple[str, ...] = ()


def read_log(file: Path, format: str | None, metrics: Sequence[str], pattern: str | None = None) -> SavedLog:
    versions = find_versions(file)
    try:
        reading = read_benchmark([file], format, metrics, pattern=pattern)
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
    kind: Literal["training", "inference"] | None,
    *,
    lower_is_better: bool | None,
    pattern: str | None = None,
) -> GateResult:
    files = {"baseline": baseline, "candidate": candidate}
    read = partial(read_benchmark, metric=metrics, lower_is_better=lower_is_better, pattern=pattern)
    first = read([baseline], format)
    second, gated = read([candidate], first.format), first.judged(points)
    found = {"baseline": first.problems_for(gated), "candidate": second.problems_for(gated)}
    check = CrashCheck()
    for arm, file in files.items():
        found[arm] += [f"a crash: {line}" for line in check.crashes(crash_signs([file]), arm)]
    found["candidate"] = found["candidate"] or second.differences_from(first, gated)
    problems = [f"{arm}: {problem}" for arm, own in found.items() for problem in own]
    served = first.reader.is_inference or any(point.startswith("isl") for point in gated)
    table = WorkloadTable(command="-", method="pair", type=kind or ("inference" if served else "training"))
    comparison = GateComparison(GateVerdict.INVALID, {})
    if not problems:
        phases = [{point: arm.values(point) for point in gated} for arm in (first, second)]
        comparison = judge(table, phases, first) or comparison
        problems = problems_of(comparison, "Add --lower-is-better or --higher-is-better")
        if blame_of(comparison) is Blame.CONFIG:
            raise BadInput(f"The point {problems[0]}.")
    has_passed = comparison.verdict is GateVerdict.PASS
    if has_passed and (appended := second.appended_to(first, gated, is_fresh=False)):
        found["candidate"], problems = appended, [f"candidate: {appended[0]}"]
        comparison = GateComparison(GateVerdict.INVALID, {})
    versions = {arm: ", ".join(seen) for arm, file in files.items() if (seen := find_versions(file))}
    note = f"Slower means under {PAIR_RATIOS[table.type]} of the baseline's speed. "
    note += "One pair shows nothing of the noise, and proves no swap."
    notes = [note, *notes_on(comparison), *dict.fromkeys((*first.notes, *second.notes))]
    blame = next((arm for arm, own in found.items() if own), blame_of(comparison))
    outcome = WorkloadResult(
        comparison.verdict, "pair", 2, comparison.points, problems, notes, versions=versions, blame=blame
    )
    return GateResult({"logs": outcome})
