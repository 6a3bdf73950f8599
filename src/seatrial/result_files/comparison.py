"""What `seatrial compare` found in saved results."""

from dataclasses import dataclass

from seatrial.model.census import CensusVerdict, exit_code_of
from seatrial.model.formula import Formula
from seatrial.model.json_forms import Json, picked
from seatrial.model.margin import Margin
from seatrial.model.whole_set import ItemChanges, SetTest


@dataclass(frozen=True)
class SavedCandidate:
    test: SetTest
    mean: float
    changes: ItemChanges
    detectable_gain: float
    units: int  # the independent observations
    shared: tuple[str, ...]  # what the items of a cluster have in common
    repeats: int  # the most rows that an item has
    failed: int  # rows
    baseline_failed: int
    are_units_guessed: bool = False
    loses_by_failures: bool = False  # it is worse, and is not without its failed rows

    @property
    def verdict(self) -> CensusVerdict:
        return CensusVerdict.WORSE if self.test.worse else self.test.answer.verdict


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
    average: str | None  # "items" or "groups", if the user or the results said
    paired_by: str = "id"
    margin: Margin | None = None
    formula: Formula | None = None

    @property
    def exit_code(self) -> int:
        return exit_code_of(each.verdict for each in self.candidates.values()) if self.margin else 0

    def as_json(self) -> Json:
        candidates = {
            name: {
                "verdict": each.verdict,
                **picked(each.test.answer, "effect", "percent", "margin"),
                **picked(each.test.answer if each.units > 1 else None, "low", "high"),
                "confidence": each.test.answer.confidence,
                "items": self.items,
                "unit": "cluster" if each.shared else "item",
                **picked(each, "units", "failed", "baseline_failed", "loses_by_failures"),
                "p": each.test.p,
                "level": self.level,
                "test": each.test.name,
                "doubt": each.test.answer.doubt,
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
            "average": self.average,
            "formula": self.formula and self.formula.text,
        }
        return {"compare": candidates, "baseline": baseline, "notes": list(self.notes)}
