"""An estimate of a gain."""

import math
from dataclasses import dataclass

FIGURES = ("effect", "stderr", "low", "high", "seeds")  # that every JSON form of an effect has


@dataclass(frozen=True)
class Effect:
    """A positive `effect` is a gain. `low` and `high` bound its interval, and are infinite with too few rows."""

    effect: float
    stderr: float
    low: float
    high: float
    seeds: int
    blocks: int | None = None  # None if the unit was the seed
    confidence: float | None = 0.95  # None if the interval was stretched to zero
    percent: float | None = None  # the effect as a percentage of the baseline's score, if that has a meaning
    margin: float | None = None  # the largest loss that is accepted, in the effect's units

    @property
    def has_interval(self) -> bool:
        return math.isfinite(self.low)
