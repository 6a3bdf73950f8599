"""What a gate found."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from typing import Any


class GateVerdict(StrEnum):
    PASS = "pass"
    SLOWER = "slower"
    INCONCLUSIVE = "inconclusive"
    INVALID = "invalid"

    @property
    def exit_code(self) -> int:
        return {"pass": 0, "slower": 1, "invalid": 3, "inconclusive": 4}[self.value]


def overall(verdicts: Iterable[GateVerdict]) -> GateVerdict:
    """Return the worst verdict, in the order slower, invalid, inconclusive, pass."""
    order = (GateVerdict.SLOWER, GateVerdict.INVALID, GateVerdict.INCONCLUSIVE, GateVerdict.PASS)
    return min(verdicts, key=order.index, default=GateVerdict.PASS)


@dataclass(frozen=True)
class PointEffect:
    """`effect` is a fraction of the baseline, and positive is better. `low` to `high` is its 95% interval."""

    baseline: float
    candidate: float
    effect: float
    low: float | None
    high: float | None
    verdict: GateVerdict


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

    @staticmethod
    def from_json(stored: Mapping[str, Any]) -> "WorkloadResult":
        points = {
            name: PointEffect(**{**point, "verdict": GateVerdict(point["verdict"])})
            for name, point in stored["points"].items()
        }
        return WorkloadResult(**{**stored, "verdict": GateVerdict(stored["verdict"]), "points": points})


@dataclass(frozen=True)
class GateResult:
    """`history` has each workload's earlier outcomes, oldest first."""

    workloads: dict[str, WorkloadResult]
    history: dict[str, list[WorkloadResult]] = field(default_factory=dict)

    @property
    def verdict(self) -> GateVerdict:
        return overall(outcome.verdict for outcome in self.workloads.values())

    def as_json(self) -> dict[str, Any]:
        return {"verdict": self.verdict, "workloads": {name: asdict(o) for name, o in self.workloads.items()}}
