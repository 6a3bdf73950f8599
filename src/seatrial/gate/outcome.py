"""What a gate found."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from seatrial.verdicts.ab import GateVerdict, PointEffect, overall


@dataclass(frozen=True)
class Outcome:
    """Of one workload. `notes` say what the verdict does not show."""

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
    def from_json(stored: Mapping[str, Any]) -> "Outcome":
        points = {
            name: PointEffect(**{**point, "verdict": GateVerdict(point["verdict"])})
            for name, point in stored["points"].items()
        }
        return Outcome(**{**stored, "verdict": GateVerdict(stored["verdict"]), "points": points})


@dataclass(frozen=True)
class GateResult:
    """`history` has each workload's earlier outcomes, oldest first."""

    workloads: dict[str, Outcome]
    history: dict[str, list[Outcome]] = field(default_factory=dict)

    @property
    def verdict(self) -> GateVerdict:
        return overall(outcome.verdict for outcome in self.workloads.values())

    def as_json(self) -> dict[str, Any]:
        return {"verdict": self.verdict, "workloads": {name: asdict(o) for name, o in self.workloads.items()}}
