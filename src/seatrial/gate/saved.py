"""Compares two saved logs, for `seatrial gate compare`."""

from collections.abc import Sequence
from pathlib import Path

from seatrial.formats.banners import find_versions
from seatrial.formats.benchmarks import read_benchmark
from seatrial.model.gate import GateResult, GateVerdict, WorkloadResult
from seatrial.verdicts.ab import PAIR_RATIOS, GateComparison, judge_pair


def compare_logs(
    baseline: Path,
    candidate: Path,
    format: str | None,
    metric: str | None,
    points: Sequence[str],
    kind: str | None,
    *,
    lower_is_better: bool,
) -> GateResult:
    files = {"baseline": baseline, "candidate": candidate}
    first = read_benchmark([baseline], format, metric, lower_is_better=lower_is_better)
    second = read_benchmark([candidate], first.format, metric, lower_is_better=lower_is_better)
    gated = list(points or first.default_points())
    problems = [
        f"{arm}: {problem}"
        for arm, r in zip(files, (first, second), strict=True)
        for problem in r.problems_for(gated)
    ]
    served = first.format == "bench-serving" or any(point.startswith("isl") for point in gated)
    ratio = PAIR_RATIOS[kind or ("inference" if served else "training")]
    comparison = GateComparison(GateVerdict.INVALID, {})
    if not problems:
        before, after = ({point: reading.points[point] for point in gated} for reading in (first, second))
        comparison = judge_pair(before, after, ratio=ratio, lower_is_better=lower_is_better)
    versions = {arm: ", ".join(seen) for arm, file in files.items() if (seen := find_versions(file))}
    note = f"Slower means under {ratio} of the baseline. One pair shows nothing of the noise, and proves no swap."
    outcome = WorkloadResult(
        comparison.verdict, "pair", 2, comparison.points, problems, [note], versions=versions
    )
    return GateResult({"logs": outcome})
