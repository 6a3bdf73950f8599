"""What a census can show. Apart from the methods, so that reading a verdict does not import numpy."""

from dataclasses import dataclass
from enum import StrEnum


class CensusVerdict(StrEnum):
    BETTER = "better"
    NOT_SHOWN = "not-shown"
    IDENTICAL = "identical"


@dataclass(frozen=True)
class Round:
    """One round of screening. `means` and `kept` list the best first."""

    seeds: int
    means: dict[str, float]
    kept: tuple[str, ...]


@dataclass(frozen=True)
class Confirmation:
    """One finalist against the incumbent on fresh seeds. `low` and `high` bound the 95% interval."""

    verdict: CensusVerdict
    effect: float
    stderr: float
    low: float
    high: float
    seeds: int


@dataclass(frozen=True)
class Census:
    rounds: tuple[Round, ...]
    confirmations: dict[str, Confirmation]
    finalist: str | None

    @property
    def verdict(self) -> CensusVerdict:
        if self.finalist is None:
            return CensusVerdict.NOT_SHOWN
        return self.confirmations[self.finalist].verdict
