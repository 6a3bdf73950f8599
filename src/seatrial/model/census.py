"""Census results as data. They are apart from the methods, so that reading a verdict does not import numpy."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from types import MappingProxyType
from typing import NamedTuple

from seatrial.model.effect import Effect
from seatrial.model.json_forms import Json, picked


class CensusVerdict(StrEnum):
    BETTER = "better"
    NOT_WORSE = "not-worse"  # this and the next answer only a question with a margin
    WORSE = "worse"
    NOT_SHOWN = "not-shown"
    IDENTICAL = "identical"
    VETOED = "vetoed"  # a guard is broken, or is not shown to hold beside a gain

    @property
    def is_accepted(self) -> bool:
        """Whether a trial prepares such a candidate."""
        return self in (CensusVerdict.BETTER, CensusVerdict.NOT_WORSE)


# The worst comes first.
_EXIT_CODES = {"worse": 1, "vetoed": 1, "not-shown": 4, "not-worse": 0, "identical": 0, "better": 0}


def worst_of(verdicts: Iterable[str]) -> str:
    return min(verdicts, key=list(_EXIT_CODES).index)


def exit_code_of(verdicts: Iterable[str]) -> int:
    """Return the exit code of a question with a margin."""
    return _EXIT_CODES[worst_of(verdicts)]


class Observation(NamedTuple):
    """One census line."""

    score: float
    group: str | None = None
    metrics: Mapping[str, float] = MappingProxyType({})
    cluster: str | None = None
    failed: Sequence[str] = ()  # its marks of a failure, such as an error or an empty reply
    # Only a line from a tool's log has the rest.
    links: Sequence[Sequence[str]] = ()  # the basis and the hash of each thing that it may share with others
    content: Mapping[str, str] = MappingProxyType({})  # hashes of its question, answer key and score's name
    average: str | None = None  # that the log states for its suite
    formula: str | None = None  # whose numbers are among its metrics


@dataclass(frozen=True, kw_only=True)
class Breakdown(Effect):
    """The effect in one group, or the change of one metric."""

    vetoes: bool
    incumbent: float | None = None  # a metric's mean there
    lower_is_better: bool | None = None  # if a metric's guard says

    def as_json(self, figure: str) -> Json:
        interval = picked(self if self.has_interval else None, "low", "high")
        guard = picked(self, "margin", "vetoes", "incumbent", "lower_is_better")
        return {"seeds": self.seeds, figure: self.effect, **interval, **guard}


@dataclass(frozen=True)
class Breakdowns:
    """A group's effect is a gain. A metric's is the candidate's value less the incumbent's."""

    groups: dict[str, Breakdown] = field(default_factory=dict)
    metrics: dict[str, Breakdown] = field(default_factory=dict)
    vetoes: tuple[str, ...] = ()
    is_broken: bool = False  # a guard is shown not to hold
    lacks_data: bool = False  # a guard has nothing to go by

    def as_json(self) -> Json:
        return {
            "groups": {name: each.as_json("effect") for name, each in self.groups.items()},
            "metrics": {name: each.as_json("change") for name, each in self.metrics.items()},
        }


@dataclass(frozen=True)
class ErrorBudget:
    """The chance of a false gain in all the `questions` against one incumbent and any later ones, and what is left."""

    questions: int
    bound: float
    left: float


@dataclass(frozen=True)
class ScreeningRound:
    """One round of screening. `means` and `kept` list the best first."""

    seeds: int
    means: dict[str, float]
    kept: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Confirmation(Effect):
    """One finalist against the incumbent, with its verdict."""

    verdict: CensusVerdict
    doubt: str | None = None  # why there is no verdict although the test itself was passed

    def doubted(self, doubt: str) -> "Confirmation":
        """Return the same estimate with no verdict, and an interval that implies none."""
        low, high = min(self.low, -(self.margin or 0.0)), max(self.high, 0.0)
        return replace(
            self, verdict=CensusVerdict.NOT_SHOWN, low=low, high=high, confidence=None, doubt=doubt
        )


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

    def as_json(self) -> Json:
        return {"error": self.message, "job": self.job, "log": self.log}


@dataclass(frozen=True)
class ConfirmationAttempt:
    """The seeds that are reserved for one attempt to confirm a finalist, and its answer once there is one."""

    id: str
    attempt: int
    seeds: range
    run: str
    answer: Confirmation | None
    used_before: int = 0
    key: str | None = None  # the evaluator key of the answer's scores; None if it was never replayed


@dataclass(frozen=True)
class PastCensus:
    """A census result that was imported from before the ledger."""

    candidate: str
    effect: float
    stderr: float
    seeds: int


@dataclass(frozen=True)
class Conditions:
    """What is known of one build's census command. `repeats` is None until some of its seeds have been replayed."""

    repeats: bool | None = None
    mismatch: str | None = None  # the first score that did not repeat, in words
    left_out: dict[str, str] = field(default_factory=dict)  # why each host is
    generation: int = 0  # how often its stored scores were found to be out of date
    jitters: dict[str, str] = field(default_factory=dict)  # the first mismatch of each such guarded metric


@dataclass(frozen=True)
class LoadTime:
    """A call of the census command takes `load_s`, and `item_s` more for each item."""

    load_s: float
    item_s: float


@dataclass(frozen=True)
class Sampling:
    """How a comparison was measured. `disagreement` has each host's gain if they differ and no majority settles it."""

    conditions: Conditions
    seeds: int
    blocks: int | None
    disagreement: dict[str, float] = field(default_factory=dict)
    unit: str = "seed"  # or "item"
    period: int = 0  # after which the seeds' scores recur
    clusters: int = 0

    @property
    def odd_hosts(self) -> list[str]:
        return sorted({*self.conditions.left_out, *self.disagreement})

    def as_json(self) -> dict[str, object]:
        return {
            "repeats": self.conditions.repeats,
            "unit": "cluster" if self.clusters else "block" if self.blocks else self.unit,
            "units": self.period or self.clusters or self.blocks or self.seeds,
            "odd_hosts": self.odd_hosts,
        }
