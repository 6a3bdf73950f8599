"""Census results as data. They are apart from the methods, so that reading a verdict does not import numpy."""

from dataclasses import dataclass, field
from enum import StrEnum


class CensusVerdict(StrEnum):
    BETTER = "better"
    NOT_SHOWN = "not-shown"
    IDENTICAL = "identical"
    VETOED = "vetoed"  # better on the whole, and too much worse in a guarded group or metric


@dataclass(frozen=True)
class Observation:
    """One census line."""

    score: float
    group: str | None = None
    metrics: dict[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class Breakdown:
    """The paired differences in one group or of one metric. With too few seeds there is no interval."""

    seeds: int
    mean: float
    low: float | None
    high: float | None
    margin: float | None
    vetoes: bool


@dataclass(frozen=True)
class Breakdowns:
    """A group's mean is a gain. A metric's is the candidate's value less the incumbent's."""

    groups: dict[str, Breakdown] = field(default_factory=dict)
    metrics: dict[str, Breakdown] = field(default_factory=dict)
    vetoes: tuple[str, ...] = ()


@dataclass(frozen=True)
class ScreeningRound:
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
class CensusDecision:
    """What a census method returns: its screening rounds, its confirmations by candidate id, and the finalist."""

    rounds: tuple[ScreeningRound, ...]
    confirmations: dict[str, Confirmation]
    finalist: str | None

    @property
    def verdict(self) -> CensusVerdict:
        if self.finalist is None:
            return CensusVerdict.NOT_SHOWN
        return self.confirmations[self.finalist].verdict


@dataclass(frozen=True)
class Fault:
    """Why a candidate failed to run, and in which job."""

    message: str
    job: int
    log: str | None  # a folder under the state folder


@dataclass(frozen=True)
class ConfirmationAttempt:
    """The seeds that are reserved for one attempt to confirm a finalist, and its answer once there is one."""

    id: str
    attempt: int
    seeds: range
    run: str
    answer: Confirmation | None
    used_before: int = 0


@dataclass(frozen=True)
class PastCensus:
    """A census result that was imported from before the ledger."""

    candidate: str
    effect: float
    stderr: float
    seeds: int
