"""A candidate's results in the scenario families."""

from dataclasses import dataclass
from enum import StrEnum


class FamilyVerdict(StrEnum):
    HOLDS = "holds"
    UNDER = "under"
    NOT_SHOWN = "not-shown"  # a finalist's shares do not repeat, and are too near a floor to tell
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
