"""What a run found. `as_json` is the stable form that `--json` prints."""

from dataclasses import asdict, dataclass, field, replace

from seatrial.errors import Unfinished
from seatrial.model.candidate import Branch
from seatrial.model.census import (
    Breakdowns,
    CensusVerdict,
    ConfirmationAttempt,
    ErrorBudget,
    Fault,
    Sampling,
    ScreeningRound,
    exit_code_of,
)
from seatrial.model.effect import FIGURES, Effect
from seatrial.model.families import FamilyVerdict, Share
from seatrial.model.gate import GateResult
from seatrial.model.jobs import JobCounts
from seatrial.model.json_forms import Json, picked
from seatrial.model.look import Look
from seatrial.model.promotion import Promotion, best_first
from seatrial.model.timing import BranchTiming
from seatrial.model.whole_set import WholeSetResult


@dataclass(frozen=True)
class FloorResult:
    """Whether one candidate holds the floors, with its share in each family or else its fault."""

    verdict: FamilyVerdict
    shares: tuple[Share, ...] = ()
    fault: Fault | None = None

    def as_json(self) -> Json:
        figures = ("held", "runs", "share", "low", "high", "floor", "marginal")
        shares = {share.family: picked(share, *figures) for share in self.shares}
        return {"verdict": self.verdict, "shares": shares, **(self.fault.as_json() if self.fault else {})}


@dataclass(frozen=True)
class FamiliesResult:
    candidates: dict[str, FloorResult]
    incumbent: FloorResult

    @property
    def holding(self) -> list[str]:
        return [name for name, result in self.candidates.items() if result.verdict is FamilyVerdict.HOLDS]


@dataclass(frozen=True)
class CensusResult:
    """Candidates are named by path here. `confirmation` is the finalist's, when it needed one."""

    method: str
    verdict: CensusVerdict
    finalist: str | None
    confirmation: ConfirmationAttempt | None
    evaluations: int
    rounds: tuple[ScreeningRound, ...] = ()
    faults: dict[str, Fault] = field(default_factory=dict)
    breakdowns: Breakdowns = field(default_factory=Breakdowns)
    means: tuple[float, ...] = ()  # the finalist's and the incumbent's in the confirmation, as printed
    lower_is_better: bool = False
    sampling: Sampling | None = None
    notes: tuple[str, ...] = ()  # what was found about the measurement, and what it could have missed
    vetoed: dict[str, tuple[str, ...]] = field(default_factory=dict)  # each vetoed finalist's vetoes
    whole_set: WholeSetResult | None = None
    budget: ErrorBudget | None = None

    @property
    def unit(self) -> str:
        return self.sampling.unit if self.sampling else "seed"

    @property
    def had_rivals(self) -> bool:
        return bool(self.rounds or (self.whole_set and len(self.whole_set.candidates) > 1))

    @property
    def worse(self) -> bool:
        """Whether the finalist's whole interval is a loss, or on a whole set whether its test shows one."""
        if self.confirmation and self.confirmation.answer and self.confirmation.answer.margin is not None:
            return self.verdict is CensusVerdict.WORSE
        if self.whole_set:
            finalist = next(iter(self.whole_set.candidates.values()))
            is_doubted = self.confirmation and self.confirmation.answer and self.confirmation.answer.doubt
            return finalist.effect < 0 and finalist.is_significant and not is_doubted
        return bool(self.confirmation and self.confirmation.answer and self.confirmation.answer.high < 0)

    @property
    def outcome(self) -> CensusVerdict:
        """The verdict for people to read. With no margin, `verdict` has a loss as `not-shown`."""
        return CensusVerdict.WORSE if self.worse and self.verdict is CensusVerdict.NOT_SHOWN else self.verdict

    def as_json(self) -> Json:
        nothing = 0.0 if self.verdict is CensusVerdict.IDENTICAL else None
        figures: Json = dict.fromkeys(FIGURES, nothing) | {"seeds": 0}
        figures |= dict.fromkeys(("blocks", "attempt", "confidence", "doubt", "percent", "margin"))
        if self.confirmation and self.confirmation.answer:
            figures = {**asdict(self.confirmation.answer), "attempt": self.confirmation.attempt}
        breakdowns = self.breakdowns.as_json()
        by_item = self.whole_set.as_json() if self.whole_set else {}
        for name, tally in by_item.pop("groups", {}).items():
            breakdowns["groups"][name] |= tally
        return {
            "verdict": self.verdict,
            "finalist": self.finalist,
            **figures,
            "evaluations": self.evaluations,
            "method": self.method,
            "rounds": [asdict(round_) for round_ in self.rounds],
            "errors": {name: fault.as_json() for name, fault in self.faults.items()},
            "used_before": self.confirmation.used_before if self.confirmation else 0,
            **breakdowns,
            **by_item,
            "vetoes": list(self.breakdowns.vetoes),
            "vetoed": {name: list(vetoes) for name, vetoes in self.vetoed.items()},
            "worse": self.worse,
            "error_budget": self.budget and asdict(self.budget),
            **_sampling_json(self.sampling, self.notes),
        }


@dataclass(frozen=True)
class ScoreTableRow:
    mean: float
    gain: Effect
    breakdowns: Breakdowns
    under_floors: tuple[str, ...] = ()  # the families in which an earlier run found it under a floor


@dataclass(frozen=True)
class ScoreTable:
    """Candidates' scores on fixed seeds, the best first. `mean` is that of `against`, which they are compared with."""

    against: str
    seeds: int
    mean: float | None
    candidates: dict[str, ScoreTableRow]
    faults: dict[str, Fault]
    sampling: Sampling | None = None
    notes: tuple[str, ...] = ()

    def as_json(self) -> Json:
        candidates = {
            name: {
                "mean": each.mean,
                **picked(each.gain, *FIGURES),
                **each.breakdowns.as_json(),
                "under_floors": list(each.under_floors),
            }
            for name, each in self.candidates.items()
        }
        errors = {name: fault.as_json() for name, fault in self.faults.items()}
        baseline = {"against": self.against, "seeds": self.seeds, "mean": self.mean}
        return {
            **baseline,
            "candidates": candidates,
            "errors": errors,
            **_sampling_json(self.sampling, self.notes),
        }


@dataclass(frozen=True)
class TunedWeight:
    name: str
    start: float | int
    best: float | int
    matters: float  # 0 if it is not shown to


@dataclass(frozen=True)
class Tuning:
    """The tuner's estimates on training seeds. `curve` has its gain after so many evaluations."""

    evaluations: int
    gain: float
    curve: tuple[tuple[int, float], ...]
    weights: tuple[TunedWeight, ...]


@dataclass(frozen=True)
class SearchResult:
    rounds: int
    evaluations: int
    seconds: float
    stopped_by: str
    promotions: tuple[Promotion, ...]
    tuning: Tuning | None = None

    def as_json(self) -> Json:
        promotions = [each.as_json() for each in best_first(self.promotions)]
        return {**vars(self), "promotions": promotions, "tuning": self.tuning and asdict(self.tuning)}


@dataclass(frozen=True)
class TrainResult:
    steps: int
    weights_sha256: str
    dispatched_s: list[float]
    candidates: list[str]
    metrics: dict[str, float]  # of the last step
    id: str = ""
    left_out_seeds: list[int] = field(default_factory=list)


@dataclass(frozen=True)
class ItemResult:
    """`out` and `log` are folders, by path from the project."""

    item: str
    state: str
    job: int | None
    host: str | None
    error: str | None
    out: str | None
    log: str | None


@dataclass(frozen=True)
class NamedJobResult:
    """A named job's result. `run` did the work, and `folder` holds the output of its items that worked."""

    name: str
    run: str
    folder: str
    items: list[ItemResult]
    candidates: list[str]

    @property
    def failed(self) -> list[ItemResult]:
        return [item for item in self.items if item.error]

    def as_json(self) -> Json:
        items = [asdict(item) for item in self.items]
        return {"name": self.name, "out": self.folder, "items": items, "candidates": self.candidates}


@dataclass(frozen=True)
class Result:
    """A run's result. A step that did not run is None. `hosts` has each host's status after `seatrial build`.

    The ledger stores it, so a field that is added here, at any depth, needs a default.
    """

    run: str
    commit: str
    jobs: JobCounts
    hosts: dict[str, str] | None = None
    train: TrainResult | None = None
    families: FamiliesResult | None = None
    census: CensusResult | None = None
    promotion: Promotion | None = None
    gate: GateResult | None = None
    incumbent: str | None = None  # its path
    comparison: ScoreTable | None = None
    search: SearchResult | None = None
    named_job: NamedJobResult | None = None
    left_out: dict[str, str] = field(default_factory=dict)  # why each candidate was left for the next run
    branches: dict[str, Branch] = field(default_factory=dict)  # the candidates that are code branches
    has_margin: bool = False  # the census's verdict then gives the exit code
    looks: tuple[Look, ...] = ()
    asked_for_verdict: bool = False
    time: dict[str, BranchTiming] | None = None

    @property
    def is_measured_again(self) -> bool:
        """Whether its promotion now rests on a later confirmation than this run's."""
        own = self.census and self.census.confirmation
        return bool(self.promotion and own and own.id != self.promotion.confirmation)

    @property
    def judged_nothing(self) -> bool:
        """Whether a verdict was asked for, and every candidate was left out or failed to run."""
        floors = self.families.candidates.values() if self.families else ()
        is_under = any(each.verdict in (FamilyVerdict.UNDER, FamilyVerdict.NOT_SHOWN) for each in floors)
        is_compared = self.census and (self.census.finalist or any(each.means for each in self.census.rounds))
        return self.asked_for_verdict and not is_compared and not is_under

    @property
    def faults(self) -> dict[str, Fault]:
        """The faults of the candidates that failed to run, by path."""
        floor_results = self.families.candidates if self.families else {}
        found = {name: result.fault for name, result in floor_results.items() if result.fault}
        measured = self.census or self.comparison
        return found | (measured.faults if measured else {})

    @property
    def exit_code(self) -> int:
        if self.named_job and self.named_job.failed:
            return Unfinished.exit_code
        if self.has_margin and self.time:
            return exit_code_of(each.verdict for each in self.time.values())
        if self.has_margin and not (self.gate and self.gate.exit_code):
            return exit_code_of([self.census.verdict if self.census else self._verdict_without_census])
        return self.gate.exit_code if self.gate else 0

    def as_check(self) -> "Result":
        """Return the result of a question with a margin. A branch that scored itself cannot pass it."""
        census, checked = self.census, replace(self, has_margin=True)
        branch = self.branches.get(census.finalist or "") if census else None
        if not (census and census.confirmation and census.confirmation.answer and branch):
            return checked
        if checked.exit_code or not branch.changes_to_override:
            return checked
        doubt = (
            f"{branch.name} cannot pass, since it changes its own scoring. Merge its changes to "
            f"{', '.join(branch.changes_to_override[:10])} on their own, after a review, and then check the rest."
        )
        answer = census.confirmation.answer.doubted(doubt)
        confirmation, notes = replace(census.confirmation, answer=answer), (doubt, *census.notes)
        return replace(
            checked, census=replace(census, verdict=answer.verdict, confirmation=confirmation, notes=notes)
        )

    @property
    def _verdict_without_census(self) -> CensusVerdict:
        """A floor is a guard too. Any other run that compared nothing has shown nothing."""
        floors = self.families.candidates.values() if self.families else ()
        is_under = any(each.verdict is FamilyVerdict.UNDER for each in floors)
        return CensusVerdict.VETOED if is_under else CensusVerdict.NOT_SHOWN

    def as_json(self) -> Json:
        whole: Json = {"run": self.run, "commit": self.commit or None, "jobs": asdict(self.jobs)}
        if self.named_job:
            return {**whole, **self.named_job.as_json()}
        if self.time:
            return {**whole, "time": {name: each.as_json() for name, each in self.time.items()}}
        if self.hosts is not None:
            return {**whole, "hosts": self.hosts}
        floor_results = self.families.candidates if self.families else {}
        return {
            **whole,
            "train": self.train and asdict(self.train),
            "families": {name: result.as_json() for name, result in floor_results.items()},
            "incumbent": self.families and self.families.incumbent.as_json(),
            "census": self.census and self.census.as_json(),
            "comparison": self.comparison and self.comparison.as_json(),
            "search": self.search and self.search.as_json(),
            "gate": self.gate and self.gate.as_json(),
            "promotion": self.promotion and self.promotion.as_json(),
            "left_out": self.left_out,
            "branches": {name: branch.as_json() for name, branch in self.branches.items()},
        }


def _sampling_json(sampling: Sampling | None, notes: tuple[str, ...]) -> Json:
    unmeasured: Json = {"repeats": None, "unit": None, "units": 0, "odd_hosts": []}
    return {**(sampling.as_json() if sampling else unmeasured), "notes": list(notes)}
