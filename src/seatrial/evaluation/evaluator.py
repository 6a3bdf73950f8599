"""A user's families or census command: how it is called, how its output is read, and its key in the ledger."""

import copy
import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from pathlib import Path
from statistics import fmean

from seatrial.config.settings import CensusTable, EvaluatorTable, FamiliesTable
from seatrial.formats.output import Output
from seatrial.formats.results import read_observations, read_tallies
from seatrial.hosts.host import Host
from seatrial.hosts.job_spec import Call, JobSpec, upload_of
from seatrial.model.candidate import Candidate
from seatrial.model.census import Breakdowns, Fault
from seatrial.model.families import Share
from seatrial.model.fingerprint import fingerprint
from seatrial.model.items import ItemRange, ItemSet, consecutive, divide, evaluations, into_calls
from seatrial.model.jobs import Attempt, Job
from seatrial.scheduler.lanes import Need
from seatrial.scheduler.runner import Work
from seatrial.scheduler.sizing import count_jobs
from seatrial.scheduler.spec import RunSpec
from seatrial.scheduler.speeds import HostSpeeds
from seatrial.verdicts.census import Rule
from seatrial.verdicts.floors import judge_share
from seatrial.verdicts.guards import Guards, Limit, judge_breakdowns
from seatrial.verdicts.items import fit_looks, fit_sizes, split_items
from seatrial.verdicts.paired import Floats, subtract
from seatrial.verdicts.seeds import CONFIRMATION, SCREENING

SaveResults = Callable[[Attempt], None]
"""Writes one call's results to the ledger."""


@cache
def _host_speeds(project: Path, name: str, command: str) -> HostSpeeds:
    """Return the command's host speeds. They last as long as the process, so a search measures its hosts once."""
    return HostSpeeds()


class Evaluator(ABC):
    """Base class of the two commands. Candidates are named by id. `key` hashes all other inputs except the seed."""

    name: str

    def __init__(
        self, spec: RunSpec, table: EvaluatorTable, candidates: Iterable[Candidate], incumbent: Candidate
    ) -> None:
        self.table, self.incumbent = table, incumbent
        self.candidates = {candidate.id: candidate for candidate in (*candidates, incumbent)}
        tags = frozenset((*table.needs, *spec.project.settings.build.needs))
        builds = frozenset(candidate.build.key for candidate in self.candidates.values())
        self.work = Work(Need(tags, builds), self._job_spec, self._parallel)
        self.speeds = _host_speeds(spec.project.root, self.name, table.command)
        command = table.model_dump(include={"command", "env", "pattern", "results", "version"})
        self.key = fingerprint(incumbent.build.identity, command)
        self._evidence = spec.ledger.evidence

    @property
    def fault_key(self) -> str:
        """The key of recorded faults. A longer time-out may cure a fault, though it changes no score."""
        return fingerprint(self.key, self.table.timeout_s)

    def fault(self, candidate: str, seeds: range) -> Fault | None:
        return self._evidence.fault(self.fault_key, candidate, seeds)

    @abstractmethod
    def missing(self, candidate: str, seeds: range) -> list[range]:
        """Return the seeds on which the ledger has no result for the candidate."""

    @abstractmethod
    def plan(self, ranges: list[ItemRange], lanes: int) -> list[list[ItemRange]]:
        """Return the ranges of each job."""

    @abstractmethod
    def read(self, output: Output, call: ItemRange) -> SaveResults:
        """Parse one call's output. Raises Unreadable."""

    def _parallel(self, host: Host) -> int:
        return self.table.parallel or (1 if "gpu" in host.table.tags else host.lane_cores)

    def _job_spec(self, job: Job, host: Host, parallel: int) -> JobSpec:
        calls = tuple(map(self._call, into_calls(job.ranges, parallel)))
        return JobSpec(self.table.command, self.table, calls)

    def _call(self, call: ItemRange) -> Call:
        candidate = self.candidates[call.candidates[0]]
        contents = {"SEATRIAL_CANDIDATE": candidate.content, "SEATRIAL_INCUMBENT": self.incumbent.content}
        files = {name: upload_of(content) for name, content in contents.items() if content}
        return Call(self._env(call), files, candidate.build)

    def _env(self, call: ItemRange) -> dict[str, str]:
        return {}


class FamiliesEvaluator(Evaluator):
    """The families command. It takes no seeds, so each candidate has the one item of `ONCE`."""

    ONCE = range(1)
    name = "families"
    table: FamiliesTable

    def __init__(self, spec: RunSpec) -> None:
        super().__init__(spec, spec.project.families, spec.candidates.values(), spec.baseline)
        # A scenario may set the candidate against the incumbent, so a new incumbent needs new results.
        self.key = fingerprint("families", self.key, self.incumbent.id)

    @property
    def fault_key(self) -> str:
        return fingerprint(super().fault_key, sorted(self.table.floors))

    def shares(self, candidate: str) -> list[Share]:
        return self._evidence.shares(self.key, candidate, self.table.floors)

    def missing(self, candidate: str, seeds: range) -> list[range]:
        return [] if {share.family for share in self.shares(candidate)} >= set(self.table.floors) else [seeds]

    def plan(self, ranges: list[ItemRange], lanes: int) -> list[list[ItemRange]]:
        own = [[each] for each in ranges if each.candidates == (self.incumbent.id,)]
        rest = [each for each in ranges if each.candidates != (self.incumbent.id,)]
        return own + divide(rest, lanes * math.ceil(len(rest) / (self.table.batch * lanes)))

    def read(self, output: Output, call: ItemRange) -> SaveResults:
        shares = [judge_share(t.family, t.held, t.runs, None) for t in read_tallies(output, self.table)]
        return partial(self._evidence.add_shares, self.key, call.candidates[0], shares)


class CensusEvaluator(Evaluator):
    """The census command."""

    name = "census"
    table: CensusTable

    def __init__(
        self, spec: RunSpec, candidates: Iterable[Candidate], incumbent: Candidate | None = None
    ) -> None:
        table = spec.project.census
        super().__init__(spec, table, candidates, incumbent or spec.baseline)
        reads_incumbent = (
            table.differences
            or bool(spec.against)
            or spec.source.may_read_incumbent
            or any("SEATRIAL_INCUMBENT" in text for text in (table.command, *table.env.values()))
        )
        self.key = fingerprint("census", self.key, table.differences, reads_incumbent and self.incumbent.id)
        self.items = ItemSet(range(table.items or CONFIRMATION.stop))
        self.screening = split_items(table.items)[0] if table.items else SCREENING
        self.pool = split_items(table.items)[1] if table.items else None  # what confirmations draw from

    def with_key(self, key: str) -> "CensusEvaluator":
        """Return the same command under another key, so that it reuses nothing that was measured before."""
        other = copy.copy(self)
        other.key = key
        return other

    def rule_key(self, table: CensusTable) -> str:
        """Return the hash of `key` and the table's decision rule, under which a confirmation is kept."""
        rule = table.model_dump(include={"method", "lower_is_better", "looks", "alpha", "min_gain", "items"})
        return fingerprint(self.key, self.incumbent.id, rule)

    def scores(self, candidate: str, seeds: range) -> list[float]:
        """Return the scores in seed order, negated if lower is better. Every seed must be known."""
        known = self._evidence.scores(self.key, candidate, seeds)
        return [-known[seed] if self.table.lower_is_better else known[seed] for seed in seeds]

    def mean(self, candidate: str, seeds: range) -> float:
        """Return the mean of the scores as the command printed them."""
        return fmean(self._evidence.scores(self.key, candidate, seeds).values())

    def pair(self, candidate: str) -> tuple[str, ...]:
        """Return the ids that one job must measure together, to compare the candidate with the incumbent."""
        return (candidate,) if self.table.differences else (candidate, self.incumbent.id)

    def differences(self, candidate: str, seeds: range) -> Floats:
        theirs = [0.0] * len(seeds) if self.table.differences else self.scores(self.incumbent.id, seeds)
        return subtract(self.scores(candidate, seeds), theirs)

    def breakdowns(self, candidate: str, samples: Sequence[tuple[str, range]]) -> Breakdowns:
        """Judge the groups and metrics, over all of these keys and their seeds together."""
        ours, *theirs = (
            [line for key, seeds in samples for line in self._evidence.observations(key, arm, seeds)]
            for arm in self.pair(candidate)
        )
        table = self.table.guards
        guards = Guards(
            None if table.group_margin is None else Limit(table.group_margin),
            {name: Limit(guard.margin, guard.lower_is_better) for name, guard in table.metrics.items()},
            table.alpha,
        )
        return judge_breakdowns(
            ours, theirs[0] if theirs else None, guards, lower_is_better=self.table.lower_is_better
        )

    def missing(self, candidate: str, seeds: range) -> list[range]:
        known = self._evidence.scores(self.key, candidate, seeds)
        return consecutive(seed for seed in seeds if seed not in known)

    def plan(self, ranges: list[ItemRange], lanes: int) -> list[list[ItemRange]]:
        speeds = self.speeds
        return divide(ranges, count_jobs(evaluations(ranges), lanes, speeds.usual_s, speeds.overhead_s))

    def read(self, output: Output, call: ItemRange) -> SaveResults:
        scores = read_observations(output, self.table, call.indexes)
        return partial(self._evidence.add_scores, self.key, call.candidates[0], scores)

    def _env(self, call: ItemRange) -> dict[str, str]:
        return {
            "SEATRIAL_SEEDS": " ".join(self.items.at(call.indexes)),
            "SEATRIAL_FIRST_SEED": str(call.first),
            "SEATRIAL_SEED_COUNT": str(call.count),
        }


def rule_of(table: CensusTable) -> Rule:
    """Return the table's decision rule, with its sizes and looks scaled down to fit a finite test set."""
    if not table.items:
        return Rule(table.sizes, table.looks, table.alpha, table.min_gain)
    sizes, looks = fit_sizes(table.sizes, table.items), fit_looks(table.looks, table.items)
    return Rule(sizes, looks, table.alpha, table.min_gain)
