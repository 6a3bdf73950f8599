"""What a comparison on a whole test set found, item by item."""

from dataclasses import asdict, dataclass, replace
from typing import Any

from seatrial.model.census import CensusVerdict, Confirmation


@dataclass(frozen=True)
class SetTest:
    """One candidate against the baseline. `p` is two-sided, and must be at most `level` for a verdict."""

    answer: Confirmation
    p: float
    level: float
    is_exact: bool  # McNemar's test, and not the paired t-test
    worse: bool

    @property
    def name(self) -> str:
        return "mcnemar" if self.is_exact else "t"

    def doubted(self, doubt: str) -> "SetTest":
        """Return the same figures with no verdict."""
        return replace(self, answer=self.answer.doubted(doubt), worse=False)


@dataclass(frozen=True)
class GroupChanges:
    items: int
    effect: float
    fixed: int
    broken: int


@dataclass(frozen=True)
class ItemChanges:
    """The ids on which a candidate scores better (`fixed`) and worse (`broken`), the largest change first."""

    fixed: tuple[str, ...]
    broken: tuple[str, ...]
    groups: dict[str, GroupChanges]

    def as_json(self) -> dict[str, Any]:
        return {
            "fixed": len(self.fixed),
            "broken": len(self.broken),
            "fixed_items": list(self.fixed),
            "broken_items": list(self.broken),
            "groups": {name: dict(vars(group)) for name, group in self.groups.items()},
        }


@dataclass(frozen=True)
class SetScore:
    """One candidate on the set. `p` is two-sided, and must be at most `level` for a gain.

    One that a race dropped is `partial`: its figures are from its first `items` alone, and it was not tested.
    """

    effect: float
    fixed: int
    broken: int
    p: float | None
    level: float | None
    verdict: CensusVerdict | None = None  # before any guard
    items: int | None = None
    partial: bool = False

    @property
    def is_significant(self) -> bool:
        return self.p is not None and self.level is not None and self.p <= self.level


@dataclass(frozen=True)
class WholeSetResult:
    """`changes`, `test` and the first of `candidates` are the finalist's. `earlier` counts earlier tests on the set."""

    items: int
    test: str
    earlier: int
    candidates: dict[str, SetScore]
    changes: ItemChanges

    def as_json(self) -> dict[str, Any]:
        candidates = {name: asdict(score) for name, score in self.candidates.items()}
        finalist = next(iter(self.candidates.values()))
        about = {"items": self.items, "test": self.test, "p": finalist.p, "earlier_tests": self.earlier}
        return {**about, **self.changes.as_json(), "candidates": candidates}


@dataclass(frozen=True)
class SetReach:
    """The smallest true gain that a set shows with the chance `power`, at a one-sided `level`.

    With no `sd` from earlier scores, `gain` assumes right-or-wrong scores of which the share `changed` differ.
    """

    gain: float
    in_deviations: float
    power: float
    level: float
    sd: float | None
    changed: float
    is_margin: bool = False  # `gain` is then the margin that a candidate with no loss is shown to be within
