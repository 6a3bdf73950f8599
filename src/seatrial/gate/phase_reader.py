"""Reads the logs of a workload's phases into their points, or their problems."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from seatrial.config.gate import WorkloadTable
from seatrial.gate.readers.banners import Banner, find_banners
from seatrial.gate.readers.formats import Reading, read_benchmark
from seatrial.gate.readers.nccl_tests.tables import JOIN_CURE
from seatrial.gate.swap_check import check_swap
from seatrial.ledger.call_output import Output
from seatrial.model.library import LibraryVersion
from seatrial.system.crashes import CERTAIN, CrashCheck, crash_signs

_UNWATCHED = (
    "an srun was called by its path, and a step of the job has failed or been killed, so Slurm may be hiding a crash. "
    "Call it as plain `srun`, and leave PATH's first folder in place"
)


@dataclass
class PhaseReading:
    """`passes` has all of each gated point's values. `failed` is the pass that has the problems."""

    passes: dict[str, list[float]] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)
    seen: LibraryVersion | None = None
    # Of the library, with None for a banner that has none.
    paths: set[str | None] = field(default_factory=set)
    failed: Output | None = None


class PhaseReader:
    """The baseline's first pass names the points, and every later pass must have done the same work."""

    def __init__(self, table: WorkloadTable, *, reads_banners: bool = True) -> None:
        self.first: Reading | None = None
        self.gated: list[str] = []
        self.notes: dict[str, None] = {}
        self._table, self._reads_banners = table, reads_banners
        self._crashes = CrashCheck()

    def read(
        self, phase: Path, arm: str, expected: LibraryVersion | None, nodes: Sequence[Collection[str]]
    ) -> PhaseReading:
        table, found = self._table, PhaseReading(seen=expected)
        readings: list[Reading] = []
        for number in range(1, table.passes + 1):
            output = Output(phase / f"pass-{number}")
            reading, problems = self._results(output)
            if failures := self.failures(output, arm):
                problems = [*failures, *(problems if reading.points else ())]
            elif table.prove_swap and self._reads_banners:
                banners = self.banners(output)
                seen, unproved = check_swap(
                    banners, nodes, found.seen, one_log_per_node=bool(table.node_logs)
                )
                found.seen, problems = seen or found.seen, problems + unproved
                found.paths |= {banner.path for each in banners.values() for banner in each}
            if problems:
                return PhaseReading(
                    problems=[f"pass {number}: {problem}" for problem in problems], failed=output
                )
            for point in self.gated:
                found.passes.setdefault(point, []).extend(reading.values(point))
            readings.append(reading)
        found.problems = list(self._under_floors(readings)) if arm == "baseline" else []
        return found

    def failures(self, output: Output, arm: str) -> list[str]:
        """Return how the pass failed, whatever its results."""
        if output.timed_out:
            return [f"the command ran past pass_timeout_s ({_text(output, 'timeout')} s)"]
        if output.failure:
            return [output.explain(f"the command {output.failure}")]
        if stuck := _text(output, "stuck"):
            return [f"what it left running could not be stopped: {stuck}"]
        if _text(output, "left"):
            self.notes["A pass left processes running, which were killed."] = None
        logs = [
            *_streams(output),
            *_matching(output, [*self._table.node_logs, *filter(None, [self._table.results])]),
        ]
        signs = crash_signs(logs)
        listed = _text(output, "step", most=None).split()
        steps = [step for step in listed if step != "unwatched"]
        for place, step in enumerate(steps):
            kind = f"step {step} {steps[:place].count(step)}"  # the baseline excuses as many as it has
            is_crash = step.rpartition(":")[2] in ("4", "6", "7", "8", "11")
            signs.setdefault(
                CERTAIN if is_crash else kind, f"Slurm says that a step ended with {step} (code:signal)"
            )
        crashes = [f"it exited 0 after a crash: {line}" for line in self._crashes.crashes(signs, arm)]
        return crashes or ([_UNWATCHED] if "unwatched" in listed else [])

    def wrong_results(self, output: Output) -> list[str]:
        """Return what spoils a whole run, such as wrong values. A warm-up need not print any result."""
        reading = self._read(output)[0]
        return [each.text for each in reading.problems if each.point is None and reading.points]

    def banners(self, output: Output) -> dict[str, list[Banner]]:
        return {
            str(log.relative_to(output.folder)).removeprefix("out/"): find_banners(log)
            for log in self.logs(output)
        }

    def logs(self, output: Output) -> list[Path]:
        """Return the files in which the nodes print their banners."""
        return _matching(output, self._table.node_logs) if self._table.node_logs else _streams(output)

    def _read(self, output: Output) -> tuple[Reading, list[Path]]:
        table = self._table
        files = _matching(output, [table.results]) if table.results else _streams(output)
        metrics = table.metric or table.metrics
        reading = read_benchmark(
            files, table.format, metrics, lower_is_better=table.stated_direction, pattern=table.pattern
        )
        return reading, files

    def _results(self, output: Output) -> tuple[Reading, list[str]]:
        table, (reading, files) = self._table, self._read(output)
        if self.first is None:
            self.first, self.gated = reading, reading.judged(table.points)
        self.notes |= dict.fromkeys(reading.notes)
        if not files:
            return reading, [f"nothing in SEATRIAL_OUT matches {table.results}"]
        return reading, (
            reading.problems_for(self.gated)
            or self._on_one_node(reading)
            or reading.differences_from(self.first, self.gated)
            or reading.appended_to(self.first, self.gated, is_fresh=True)
        )

    def _on_one_node(self, reading: Reading) -> list[str]:
        nodes = {each.asked.get("nodes") for own in reading.repeats.values() for each in own}
        if reading.format == "nccl-tests" and nodes == {"1"} and self._table.nodes > 1:
            return [
                f"the ranks never joined: no run spans more than 1 of {self._table.nodes} nodes. {JOIN_CURE}"
            ]
        return []

    def _under_floors(self, readings: Sequence[Reading]) -> Iterator[str]:
        for name, floor in self._table.floors.items():
            point = readings[0].expanded([name])[0]
            if not (values := [each.points[point] for each in readings if point in each.points]):
                yield f"floors has {name}, which is no point. There are {', '.join(list(readings[0].points)[:8])}"
            elif point in readings[0].lower and min(values) > floor:
                yield f"point {point} is {min(values):g}, and must be at most its floor of {floor:g}"
            elif point not in readings[0].lower and max(values) < floor:
                yield f"point {point} is {max(values):g}, under its floor of {floor:g}"


def _text(output: Output, name: str, most: int | None = 200) -> str:
    file = output.folder / name
    return file.read_text(errors="replace").strip()[:most] if file.exists() else ""


def _streams(output: Output) -> list[Path]:
    return [path for path in (output.folder / "stdout", output.folder / "stderr") if path.exists()]


def _matching(output: Output, patterns: Iterable[str]) -> list[Path]:
    return sorted(
        {path for pattern in patterns for path in (output.folder / "out").glob(pattern) if path.is_file()}
    )
