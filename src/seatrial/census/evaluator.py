"""A user's families or census command: how it is called, how its output is read, and its key in the ledger."""

import copy
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Collection, Container, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import NamedTuple, Self

from seatrial.census.result_lines import Unreadable
from seatrial.config import keys
from seatrial.config.census import EvaluatorTable
from seatrial.hosts.host import Host
from seatrial.hosts.job_spec import Call, JobSpec, upload_of
from seatrial.ledger.call_output import CallRecord, Output
from seatrial.model.candidate import Candidate
from seatrial.model.census import Fault
from seatrial.model.content import Content, Upload
from seatrial.model.fingerprint import fingerprint
from seatrial.model.items import Indexes, ItemRange, into_calls, into_pairs
from seatrial.model.jobs import Attempt, Job
from seatrial.model.places import nodes_of
from seatrial.scheduler.lanes import Need
from seatrial.scheduler.runner import Work
from seatrial.scheduler.spec import RunSpec
from seatrial.scheduler.speeds import HostSpeeds

MOST_TRIES = 4  # at one seed
SHRINK = 4  # after a time-out, or each further failure at a seed, a call gets this many times fewer seeds


@cache
def _host_speeds(project: Path, name: str, command: str) -> HostSpeeds:
    """Return the command's host speeds. They last as long as the process, so a search measures its hosts once."""
    return HostSpeeds()


class PlannedCall(NamedTuple):
    """One call of the command, and the candidates that count together with its own or not at all."""

    items: ItemRange
    group: tuple[str, ...]

    @property
    def pairs(self) -> list[tuple[str, ...]]:
        """The comparisons that it is a side of. A block's candidates share one call of the incumbent."""
        if len(self.group) == 1:
            return [self.group]
        pairs = into_pairs([replace(self.items, candidates=self.group)])
        return [pair.candidates for pair in pairs if self.items.candidates[0] in pair.candidates]


@dataclass(frozen=True)
class Reading:
    """What one call gave. `save` writes the results of the `given` seeds, or of some, under a record's key."""

    given: Collection[int] = ()
    save: Callable[[str, Container[int] | None, Attempt], None] = lambda key, seeds, attempt: None
    problem: Unreadable | None = None
    failed_at: Indexes = ()  # the first seed of each failure, if there is a problem
    has_crashed: bool = False  # by a signal such as SIGSEGV, or as its log shows


class Evaluator(ABC):
    """Base class of the two commands. Candidates are named by id. `key` hashes all other inputs except the seed."""

    name: str
    whole_ranges = False  # whether a range must stay in one job
    records_each_job = False  # so that several jobs can play the same seeds
    loads_once = False  # starting the command is so costly that a range is one call, unless that times out
    longest_call = 4096  # SEATRIAL_SEEDS must fit in one environment variable

    def __init__(
        self, spec: RunSpec, table: EvaluatorTable, candidates: Iterable[Candidate], incumbent: Candidate
    ) -> None:
        self.table, self.incumbent = table, incumbent
        self.candidates = {candidate.id: candidate for candidate in (*candidates, incumbent)}
        tags = frozenset((*table.needs, *spec.project.settings.build.needs))
        builds = {name: candidate.build.key for name, candidate in self.candidates.items()}
        self.need = Need(tags, frozenset(builds.values()) - frozenset(spec.failed_builds))
        self._unbuilt = {name: spec.failed_builds.get(key) for name, key in builds.items()}
        self.speeds = _host_speeds(spec.project.root, self.name, table.command)
        self.working_hosts: set[str] = set()  # where the command has worked, and has had no fault since
        self.printing_early: set[str] = set()  # the candidates of which a failed call has given results
        self.key = keys.output_key(table, incumbent.build.identity)
        self._project, self._evidence = spec.project, spec.ledger.evidence

    @property
    def work(self) -> Work:
        work = Work(self.need, self._job_spec, self._parallel, contents=lambda job: self.contents(job.ranges))
        return replace(work, clears_node=lambda call: call.is_rate_limited or any(call.records(self.table)))

    def work_away_from(self, places: Callable[[Job], Iterable[str]]) -> Work:
        """Like `work`. On a cluster, each job stays off the nodes among its places, unless there are no others."""

        def job_spec(job: Job, host: Host, parallel: int) -> JobSpec:
            return replace(self._job_spec(job, host, parallel), avoided=nodes_of(host.name, places(job)))

        return replace(self.work, job_spec=job_spec)

    def with_key(self, key: str) -> Self:
        """Return the same command under another key, so that it reuses nothing that was measured before."""
        other = copy.copy(self)
        other.key = key
        return other

    def contents(self, ranges: Iterable[ItemRange]) -> list[Content | None]:
        """Return the files and folders that calls on these ranges read."""
        ids = {self.incumbent.id, *(candidate for each in ranges for candidate in each.candidates)}
        return [self.candidates[candidate].content for candidate in ids]

    def calls(self, job: Job, parallel: int) -> list[PlannedCall]:
        """Return the job's calls in the order in which they start."""
        if self.records_each_job:
            return [PlannedCall(each, (str(job.id),)) for each in job.ranges]
        pair = job.ranges[0].candidates if len(job.ranges[0].candidates) > 1 else ()
        calls = into_calls(job.ranges, 1 if self.loads_once else parallel)
        return [PlannedCall(call, pair or call.candidates) for call in calls]

    def seed_limit(self, items: ItemRange) -> int | None:
        """Return the most seeds that a call of these candidates may have, once a longer one has timed out."""
        return min(filter(None, map(self.speeds.seed_limits.get, items.candidates)), default=None)

    def record_key(self, candidate: str) -> str:
        """Return the key under which both sides of the candidate's comparison are stored."""
        return fingerprint(self.key, candidate) if self.records_each_job else self.key

    def crash_key(self, candidate: str) -> str:
        """Return the key under which those of the comparison's failed calls that crashed are counted again."""
        return fingerprint(self.record_key(candidate), "crashed")

    def failures(self, candidate: str, side: str, run: str | None = None) -> Counter[int]:
        """Count the failed calls at each seed, for one side of the candidate's comparison."""
        return self._evidence.failed_calls(self.record_key(candidate), side, run)

    def most_tries(self, failed: Output) -> int:
        """Return how many calls may fail like this at one seed. A time-out is slow to repeat."""
        return 2 if failed.timed_out or failed.is_flooded else MOST_TRIES

    @property
    def rerun_key(self) -> str:
        """The key under which calls that timed out and were split are recorded."""
        return fingerprint(self.key, "rerun")

    @property
    def fault_key(self) -> str:
        return keys.fault_key(self.table, self.key)

    def fault(self, candidate: str, seeds: Indexes) -> Fault | None:
        return self._unbuilt.get(candidate) or self._evidence.fault(self.fault_key, candidate, seeds)

    def gaps(self, call: ItemRange, seeds: Indexes) -> list[ItemRange]:
        """Return what the ledger lacks of the call, or nothing if its candidate has a fault on any of `seeds`."""
        gaps = () if self.fault(call.candidates[0], seeds) else self.missing(call.candidates[0], call.indexes)
        return [ItemRange.of(call.candidates, gap) for gap in gaps]

    @abstractmethod
    def missing(self, candidate: str, seeds: Indexes) -> Sequence[Indexes]:
        """Return the seeds on which the ledger has no result for the candidate, as calls can take them."""

    @abstractmethod
    def plan(self, ranges: list[ItemRange], lanes: int) -> list[list[ItemRange]]:
        """Return the ranges of each job."""

    @abstractmethod
    def read(self, output: Output, call: PlannedCall) -> Reading:
        """Parse one call's output."""

    def _parallel(self, host: Host) -> int:
        return self.table.parallel or (1 if self.loads_once or "gpu" in host.table.tags else host.lane_cores)

    def _job_spec(self, job: Job, host: Host, parallel: int) -> JobSpec:
        calls = tuple(self.call(call.items) for call in self.calls(job, parallel))
        return JobSpec(self.table.command, self.table, calls)

    def call(self, call: ItemRange) -> Call:
        candidate = self.candidates[call.candidates[0]]
        sides = {"SEATRIAL_CANDIDATE": candidate, "SEATRIAL_INCUMBENT": self.incumbent}
        files = {name: upload_of(side.content) for name, side in sides.items() if side.content}
        folders = {name: side.build for name, side in sides.items() if not side.content}
        return Call(self._env(call), files | self._files(call), candidate.build, folders, CallRecord(call))

    def _files(self, call: ItemRange) -> dict[str, Upload]:
        return {}

    def _env(self, call: ItemRange) -> dict[str, str]:
        return {}
