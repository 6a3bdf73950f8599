"""Reads the logs of one phase into its points, or its problems."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from seatrial.config.gate import WorkloadTable
from seatrial.formats.banners import find_banners
from seatrial.formats.benchmarks import read_benchmark
from seatrial.formats.output import Output
from seatrial.gate.swap_check import check_swap
from seatrial.model.library import LibraryVersion


@dataclass
class PhaseReading:
    """Each gated point's best value over the passes, which are not independent."""

    points: dict[str, float] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)
    seen: LibraryVersion | None = None


def read_phase(
    phase: Path,
    table: WorkloadTable,
    gated: Sequence[str],
    expected: LibraryVersion | None,
    nodes: Sequence[Collection[str]],
) -> PhaseReading:
    """Read every pass of a phase, and run the swap check. If `gated` is empty, the first pass names the points."""
    found, best = PhaseReading(seen=expected), min if table.lower_is_better else max
    for number in range(1, table.passes + 1):
        output = Output(phase / f"pass-{number}")
        streams = [path for path in (output.folder / "stdout", output.folder / "stderr") if path.exists()]
        files = _matching(output, [table.results]) if table.results else streams
        reading = read_benchmark(files, table.format, table.metric, lower_is_better=table.lower_is_better)
        gated = gated or reading.default_points()
        problems = (
            reading.problems_for(gated) if files else [f"nothing in SEATRIAL_OUT matches {table.results}"]
        )
        if output.failure:
            problems = [
                output.explain(f"the command {output.failure}"),
                *(problems if reading.points else ()),
            ]
        elif table.prove_swap:
            logs = _matching(output, table.node_logs) if table.node_logs else streams
            banners = {
                str(log.relative_to(output.folder)).removeprefix("out/"): find_banners(log) for log in logs
            }
            seen, swap_problems = check_swap(
                banners, nodes, found.seen, one_log_per_node=bool(table.node_logs)
            )
            found.seen, problems = seen or found.seen, problems + swap_problems
        if problems:
            return PhaseReading(problems=[f"pass {number}: {problem}" for problem in problems])
        found.points = {p: best(reading.points[p], found.points.get(p, reading.points[p])) for p in gated}
    return found


def _matching(output: Output, patterns: Iterable[str]) -> list[Path]:
    return sorted(
        {path for pattern in patterns for path in (output.folder / "out").glob(pattern) if path.is_file()}
    )
