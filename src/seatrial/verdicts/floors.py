"""Whether a candidate's success share in each family holds that family's floor."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum


class FamilyVerdict(StrEnum):
    HOLDS = "holds"
    UNDER = "under"
    ERROR = "error"


@dataclass(frozen=True)
class Share:
    """One candidate in one family. `low` and `high` bound the exact 95% interval of its share."""

    family: str
    held: int
    runs: int
    floor: float | None
    low: float
    high: float

    @property
    def share(self) -> float:
        return self.held / self.runs

    @property
    def holds(self) -> bool:
        # Divide, never multiply: 7 / 100 rounds to the same float as 0.07, but 0.07 * 100 is over 7.
        return self.floor is None or self.share >= self.floor

    @property
    def marginal(self) -> bool:
        """The interval has both shares that hold the floor and shares that do not."""
        return self.floor is not None and self.low < self.floor <= self.high


def exact_interval(held: int, runs: int) -> tuple[float, float]:
    """The Clopper-Pearson 95% interval, where B(q; a, b) is a quantile of the beta distribution.

    low = B(0.025; held, runs - held + 1),  high = B(0.975; held + 1, runs - held)
    """
    from scipy.special import betaincinv

    low = float(betaincinv(held, runs - held + 1, 0.025)) if held > 0 else 0.0
    high = float(betaincinv(held + 1, runs - held, 0.975)) if held < runs else 1.0
    return low, high


def judge_share(family: str, held: int, runs: int, floor: float | None) -> Share:
    if runs < 1 or not 0 <= held <= runs:
        raise ValueError(f"family {family!r} held {held} of {runs} runs, which is not a share")
    return Share(family, held, runs, floor, *exact_interval(held, runs))


def judge_floors(shares: Iterable[Share]) -> FamilyVerdict:
    """Every share must hold. No share at all is an error: silence must not pass for success."""
    holding = [share.holds for share in shares]
    if not holding:
        return FamilyVerdict.ERROR
    return FamilyVerdict.HOLDS if all(holding) else FamilyVerdict.UNDER
