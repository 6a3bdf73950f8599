"""What a gate found."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from typing import Any, Literal, NamedTuple

from seatrial.errors import BadInput

# Each is a module of gate/readers/, with _ for -. A log's line is tried against them in this order.
GateFormat = Literal["jsonl", "nccl-tests", "bench-serving", "madengine"]


class GateVerdict(StrEnum):
    PASS = "pass"
    SLOWER = "slower"
    INCONCLUSIVE = "inconclusive"
    INVALID = "invalid"

    @property
    def exit_code(self) -> int:
        return {"pass": 0, "slower": 1, "invalid": 3, "inconclusive": 4}[self.value]


class Blame(StrEnum):
    """Whom a failure points to: the candidate's author, the baseline or the workload, a rerun, or the config."""

    CANDIDATE = "candidate"
    BASELINE = "baseline"
    CLUSTER = "cluster"
    CONFIG = "config"  # it lacks a direction
    SERIES = "series"  # earlier builds brought most of a drift


class Loss(NamedTuple):
    """Why a workload's phases had to start again. `is_suspicion`: a node was left only as the baseline failed there."""

    why: str
    is_suspicion: bool = False


def overall(verdicts: Iterable[GateVerdict]) -> GateVerdict:
    """Return the worst verdict, in the order slower, invalid, inconclusive, pass."""
    order = (GateVerdict.SLOWER, GateVerdict.INVALID, GateVerdict.INCONCLUSIVE, GateVerdict.PASS)
    return min(verdicts, key=order.index, default=GateVerdict.PASS)


@dataclass(frozen=True)
class PointEffect:
    """`effect` is a fraction of the baseline, and positive is better. `low` to `high` is the interval that decides."""

    baseline: float
    candidate: float
    effect: float
    low: float | None
    high: float | None
    verdict: GateVerdict
    lower_is_better: bool | None = False  # None if nothing says, and a rise is then shown as positive
    stderr: float | None = None  # of log(candidate / baseline)
    freedom: int | None = None
    is_secondary: bool = False  # it can be slower, and need not show that it is not
    variance: float | None = None  # of the logarithm of one phase


@dataclass(frozen=True)
class Drift:
    """The sum of a point's effects over `steps` builds of a series. `bound` is the best that it can well be."""

    steps: int
    effect: float
    bound: float | None
    is_slower: bool


@dataclass(frozen=True)
class WorkloadResult:
    """The gate's result for one workload. `notes` say what the verdict does not show."""

    verdict: GateVerdict
    method: str
    phases: int = 0
    points: dict[str, PointEffect] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    swap_proved: bool = False
    versions: dict[str, str] = field(default_factory=dict)
    nodes: list[str] = field(default_factory=list)
    phase_s: float | None = None
    logs: str | None = None
    blame: str | None = None  # one of Blame
    slurm_job: str | None = None
    last_lines: list[str] = field(default_factory=list)  # of the pass that failed
    drift: dict[str, Drift] = field(default_factory=dict)
    runs: int = 1  # whose phases the points pool. `phases` and `values` are this run's alone.
    values: list[dict[str, list[float]]] = field(default_factory=list)  # by phase and point, of each pass
    settings_key: str | None = None
    builds_key: str | None = None

    @property
    def listed_points(self) -> dict[str, PointEffect]:
        """The points, less the secondary ones that passed."""
        passed = GateVerdict.PASS
        return {name: p for name, p in self.points.items() if not (p.is_secondary and p.verdict is passed)}


@dataclass(frozen=True)
class GateResult:
    """`history` has each workload's earlier outcomes, oldest first."""

    workloads: dict[str, WorkloadResult]
    history: dict[str, list[WorkloadResult]] = field(default_factory=dict)
    skipped: list[str] = field(default_factory=list)  # the workloads of other schedules

    @property
    def verdict(self) -> GateVerdict:
        return overall(outcome.verdict for outcome in self.workloads.values())

    @property
    def exit_code(self) -> int:
        asks = any(outcome.blame == Blame.CONFIG for outcome in self.workloads.values())
        return BadInput.exit_code if asks and self.verdict is GateVerdict.INVALID else self.verdict.exit_code

    def as_json(self) -> dict[str, Any]:
        workloads = {name: asdict(outcome) for name, outcome in self.workloads.items()}
        return {"verdict": self.verdict, "workloads": workloads, "skipped": self.skipped}
