"""A user's command on one build: how it is called, how its output is read, and where its results are kept."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from pathlib import Path
from statistics import fmean

from seatrial.config.settings import CensusTable, Evaluator, FamiliesTable
from seatrial.content import Content, fingerprint
from seatrial.fleet.host import Host
from seatrial.fleet.lanes import Need
from seatrial.fleet.orders import Build, Call, Order, Parcel
from seatrial.fleet.pace import Pace
from seatrial.fleet.sizing import Piece, count_jobs, divide, evaluations, gaps, into_calls
from seatrial.formats.output import Output
from seatrial.formats.results import read_observations, read_tallies
from seatrial.ledger.evidence import Evidence, Fault
from seatrial.ledger.jobs import Attempt, Job
from seatrial.question import Question
from seatrial.verdicts.census import Rule
from seatrial.verdicts.floors import Share, judge_share
from seatrial.verdicts.guards import Guards, Limit, judge_sides
from seatrial.verdicts.items import fit_looks, fit_sizes, split
from seatrial.verdicts.outcomes import Sides
from seatrial.verdicts.paired import Floats, subtract
from seatrial.verdicts.seeds import SCREENING

Record = Callable[[Attempt], None]
"""Puts one call's results in the ledger."""


@cache
def _pace(project: Path, name: str, command: str) -> Pace:
    """It lasts as long as the process, so that a search learns its hosts once."""
    return Pace()


class Measure(ABC):
    name: str

    def __init__(self, question: Question, table: Evaluator, files: Iterable[Content], build: Build) -> None:
        self.table = table
        self.build = build
        self.incumbent = question.baseline
        self.files = {content.hash: content for content in (*files, self.incumbent)}
        self.need = Need(frozenset((*table.needs, *question.project.settings.build.needs)), build.key)
        self.pace = _pace(question.project.root, self.name, table.command)
        self.key = fingerprint(
            build.identity, table.model_dump(include={"command", "env", "pattern", "results", "version"})
        )
        self._evidence: Evidence = question.ledger.evidence

    @property
    def fault_key(self) -> str:
        """A longer time-out may cure a fault, though it changes no score."""
        return fingerprint(self.key, self.table.timeout_s)

    def fault(self, file: str, seeds: range) -> Fault | None:
        return self._evidence.fault(self.fault_key, file, seeds)

    def parallel(self, host: Host) -> int:
        return self.table.parallel or (1 if "gpu" in host.table.tags else host.lane_cores)

    def order(self, job: Job, host: Host, parallel: int) -> Order:
        calls = tuple(self._call(piece) for piece in into_calls(job.pieces, parallel))
        cores = max(1, host.lane_cores // min(parallel, len(calls)))
        return Order(self.table.command, self.table, calls, self.build, parallel, cores)

    def _call(self, piece: Piece) -> Call:
        files = {"SEATRIAL_CANDIDATE": self.files[piece.files[0]], "SEATRIAL_INCUMBENT": self.incumbent}
        return Call(self._env(piece), {name: Parcel.of(content) for name, content in files.items()})

    def _env(self, piece: Piece) -> dict[str, str]:
        return {}

    @abstractmethod
    def unknown(self, file: str, seeds: range) -> list[range]:
        """The seeds on which the ledger has no result for the file."""

    @abstractmethod
    def plan(self, pieces: list[Piece], lanes: int) -> list[list[Piece]]:
        """The pieces of each job."""

    @abstractmethod
    def read(self, output: Output, call: Piece) -> Record:
        """Raises Unreadable."""


class Shares(Measure):
    """The families command. It takes no seeds, so each file is one piece on `ONCE`."""

    ONCE = range(1)
    name = "families"
    table: FamiliesTable

    def __init__(self, question: Question) -> None:
        super().__init__(
            question, question.project.families, question.candidates.values(), question.source.build
        )
        # A scenario may set the candidate against the incumbent, and a floor must never rest on an old one.
        self.key = fingerprint("families", self.key, self.incumbent.hash)

    @property
    def fault_key(self) -> str:
        return fingerprint(super().fault_key, sorted(self.table.floors))

    def shares(self, file: str) -> list[Share]:
        return self._evidence.shares(self.key, file, self.table.floors)

    def unknown(self, file: str, seeds: range) -> list[range]:
        return [] if {share.family for share in self.shares(file)} >= set(self.table.floors) else [seeds]

    def plan(self, pieces: list[Piece], lanes: int) -> list[list[Piece]]:
        own = [[piece] for piece in pieces if piece.files == (self.incumbent.hash,)]
        rest = [piece for piece in pieces if piece.files != (self.incumbent.hash,)]
        waves = -(-len(rest) // (self.table.batch * lanes))
        return own + divide(rest, waves * lanes)

    def read(self, output: Output, call: Piece) -> Record:
        shares = [
            judge_share(tally.family, tally.held, tally.runs, None)
            for tally in read_tallies(output, self.table)
        ]
        return lambda attempt: self._evidence.add_shares(self.key, call.files[0], shares, attempt)


class Scores(Measure):
    """The census command."""

    name = "census"
    table: CensusTable

    def __init__(self, question: Question, files: Iterable[Content], build: Build | None = None) -> None:
        table = question.project.census
        super().__init__(question, table, files, build or question.source.build)
        pairs = (
            table.differences
            or bool(question.against)
            or question.source.may_read_incumbent
            or any("SEATRIAL_INCUMBENT" in text for text in (table.command, *table.env.values()))
        )
        self.key = fingerprint("census", self.key, table.differences, pairs and self.incumbent.hash)
        self.screening, self.pool = screening_seeds(table), split(table.items)[1] if table.items else None

    def apart(self, key: str, incumbent: Content | None = None) -> "Scores":
        """The same command with a record of its own, so that it never reads what was measured before."""
        other = copy.copy(self)
        other.key, other.incumbent = key, incumbent or self.incumbent
        other.files = {**self.files, other.incumbent.hash: other.incumbent}
        return other

    def terms(self, table: CensusTable) -> str:
        """The hash of the measure and of the table's decision rule, under which a confirmation is kept."""
        rule = table.model_dump(include={"method", "lower_is_better", "looks", "alpha", "min_gain", "items"})
        return fingerprint(self.key, self.incumbent.hash, rule)

    def scores(self, file: str, seeds: range) -> list[float]:
        """In seed order, and turned so that higher is better. Every seed must be known."""
        known = self._evidence.scores(self.key, file, seeds)
        return [-known[seed] if self.table.lower_is_better else known[seed] for seed in seeds]

    def mean(self, file: str, seeds: range) -> float:
        """As the command prints scores."""
        return fmean(self._evidence.scores(self.key, file, seeds).values())

    def arms(self, file: str) -> tuple[str, ...]:
        """The files that one job measures, when the pair must count whole or not at all."""
        return (file,) if self.table.differences else (file, self.incumbent.hash)

    def differences(self, file: str, seeds: range) -> Floats:
        theirs = [0.0] * len(seeds) if self.table.differences else self.scores(self.incumbent.hash, seeds)
        return subtract(self.scores(file, seeds), theirs)

    def sides(self, file: str, samples: Sequence[tuple[str, range]]) -> Sides:
        """Over these measures and their seeds together."""
        ours, *theirs = (
            [line for key, seeds in samples for line in self._evidence.observations(key, arm, seeds)]
            for arm in self.arms(file)
        )
        table = self.table.guards
        guards = Guards(
            None if table.group_margin is None else Limit(table.group_margin),
            {name: Limit(guard.margin, guard.lower_is_better) for name, guard in table.metrics.items()},
            table.alpha,
        )
        return judge_sides(
            ours, theirs[0] if theirs else None, guards, lower_is_better=self.table.lower_is_better
        )

    def unknown(self, file: str, seeds: range) -> list[range]:
        return gaps(seeds, set(self._evidence.scores(self.key, file, seeds)))

    def plan(self, pieces: list[Piece], lanes: int) -> list[list[Piece]]:
        return divide(pieces, count_jobs(evaluations(pieces), lanes, self.pace.usual_s, self.pace.overhead_s))

    def read(self, output: Output, call: Piece) -> Record:
        scores = read_observations(output, self.table, call.seeds)
        return lambda attempt: self._evidence.add_scores(self.key, call.files[0], scores, attempt)

    def _env(self, piece: Piece) -> dict[str, str]:
        return {
            "SEATRIAL_SEEDS": " ".join(map(str, piece.seeds)),
            "SEATRIAL_FIRST_SEED": str(piece.first),
            "SEATRIAL_SEED_COUNT": str(piece.count),
        }


def screening_seeds(table: CensusTable) -> range:
    return split(table.items)[0] if table.items else SCREENING


def rule_of(table: CensusTable) -> Rule:
    if table.items:
        return Rule(
            fit_sizes(table.sizes, table.items),
            fit_looks(table.looks, table.items),
            table.alpha,
            table.min_gain,
        )
    return Rule(table.sizes, table.looks, table.alpha, table.min_gain)
