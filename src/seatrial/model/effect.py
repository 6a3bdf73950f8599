"""An estimate of a gain."""

import math
from dataclasses import dataclass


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

    @property
    def has_interval(self) -> bool:
        return math.isfinite(self.low)
