"""What `seatrial compare` found in saved results."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from seatrial.model.whole_set import ItemChanges


class SavedVerdict(StrEnum):
    BETTER = "better"
    WORSE = "worse"
    NOT_SHOWN = "not-shown"
    IDENTICAL = "identical"


@dataclass(frozen=True)
class SavedCandidate:
    """One candidate against the baseline. `p` is two-sided, and a positive effect is a gain."""

    verdict: SavedVerdict
    mean: float
    effect: float
    low: float
    high: float
    p: float
    is_exact: bool
    changes: ItemChanges
    doubt: str | None  # why there is no verdict although `p` is under the level
    detectable_gain: float


@dataclass(frozen=True)
class SavedComparison:
    """`level` is what a candidate's `p` must not exceed. `scores` names the fields that were compared."""

    baseline: str
    mean: float
    items: int
    scores: tuple[str, ...]
    lower_is_better: bool
    level: float
    candidates: dict[str, SavedCandidate]
    notes: tuple[str, ...]

    def as_json(self) -> dict[str, Any]:
        candidates = {
            name: {
                "verdict": each.verdict,
                "effect": each.effect,
                "low": each.low,
                "high": each.high,
                "items": self.items,
                "p": each.p,
                "level": self.level,
                "test": "mcnemar" if each.is_exact else "t",
                "doubt": each.doubt,
                "mean": each.mean,
                **each.changes.as_json(),
            }
            for name, each in self.candidates.items()
        }
        baseline = {
            "path": self.baseline,
            "mean": self.mean,
            "scores": list(self.scores),
            "lower_is_better": self.lower_is_better,
        }
        return {"compare": candidates, "baseline": baseline, "notes": list(self.notes)}
