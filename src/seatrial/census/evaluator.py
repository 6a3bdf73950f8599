"""A user's families or census command: how it is called, how its output is read, and its key in the ledger."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple, Self

from seatrial.config import keys
from seatrial.config.settings import EvaluatorTable
from seatrial.hosts.host import Host
from seatrial.hosts.job_spec import Call, JobSpec, upload_of
from seatrial.ledger.attempt_calls import CallRecord
from seatrial.ledger.call_output import Output
from seatrial.model.candidate import Candidate
from seatrial.model.census import Fault
from seatrial.model.content import Content, Upload
from seatrial.model.fingerprint import fingerprint
from seatrial.model.items import Indexes, ItemRange, into_calls
from seatrial.model.jobs import Attempt, Job
from seatrial.model.places import nodes_of
from seatrial.scheduler.lanes import Need
from seatrial.scheduler.runner import Work
from seatrial.scheduler.spec import RunSpec
from seatrial.scheduler.speeds import HostSpeeds

SaveResults = Callable[[Attempt], None]
"""Writes one call's results to the ledger."""


@cache
def _host_speeds(project: Path, name: str, command: str) -> HostSpeeds:
    """Return the command's host speeds. They last as long as the process, so a search measures its hosts once."""
    return HostSpeeds()


class PlannedCall(NamedTuple):
    """One call of the command, and the candidates that count together with its own or not at all."""

    items: ItemRange
    group: tuple[str, ...]


class Evaluator(ABC):
    """Base class of the two commands. Candidates are named by id. `key` hashes all other inputs except the seed."""

    name: str
    whole_ranges = False  # whether a range must stay in one job
    loads_once = (
        False  # whether starting the command is so costly that a range is one call, unless that times out
    )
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
        self.key = keys.output_key(table, incumbent.build.identity)
        self._project, self._evidence = spec.project, spec.ledger.evidence

    @property
    def work(self) -> Work:
        return Work(self.need, self._job_spec, self._parallel, contents=lambda job: self.contents(job.ranges))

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
        pair = job.ranges[0].candidates if len(job.ranges[0].candidates) > 1 else ()
        calls = into_calls(job.ranges, 1 if self.loads_once else parallel)
        return [PlannedCall(call, pair or call.candidates) for call in calls]

    def seed_limit(self, items: ItemRange) -> int | None:
        """Return the most seeds that a call of these candidates may have, once a longer one has timed out."""
        return min(filter(None, map(self.speeds.seed_limits.get, items.candidates)), default=None)

    def counted(self, calls: Sequence[PlannedCall], worked: Collection[int]) -> list[int]:
        """Return which of the calls that `worked` to save, in order. A pair counts together or not at all."""
        broken = {
            call.group for index, call in enumerate(calls) if index not in worked and len(call.group) > 1
        }
        return [index for index in worked if calls[index].group not in broken]

    @property
    def rerun_key(self) -> str:
        """The key under which calls that gave no result are recorded, whoever was to blame."""
        return fingerprint(self.key, "rerun")

    @property
    def fault_key(self) -> str:
        """The key of recorded faults."""
        return keys.fault_key(self.table, self.key)

    def fault(self, candidate: str, seeds: Indexes) -> Fault | None:
        return self._unbuilt.get(candidate) or self._evidence.fault(self.fault_key, candidate, seeds)

    @abstractmethod
    def missing(self, candidate: str, seeds: Indexes) -> Sequence[Indexes]:
        """Return the seeds on which the ledger has no result for the candidate, as calls can take them."""

    @abstractmethod
    def plan(self, ranges: list[ItemRange], lanes: int) -> list[list[ItemRange]]:
        """Return the ranges of each job."""

    @abstractmethod
    def read(self, output: Output, call: PlannedCall) -> SaveResults:
        """Parse one call's output. Raises Unreadable."""

    def _parallel(self, host: Host) -> int:
        return self.table.parallel or (1 if self.loads_once or "gpu" in host.table.tags else host.lane_cores)

    def _job_spec(self, job: Job, host: Host, parallel: int) -> JobSpec:
        calls = tuple(self._call(call.items) for call in self.calls(job, parallel))
        return JobSpec(self.table.command, self.table, calls)

    def _call(self, call: ItemRange) -> Call:
        candidate = self.candidates[call.candidates[0]]
        sides = {"SEATRIAL_CANDIDATE": candidate, "SEATRIAL_INCUMBENT": self.incumbent}
        files = {name: upload_of(side.content) for name, side in sides.items() if side.content}
        folders = {name: side.build for name, side in sides.items() if not side.content}
        return Call(self._env(call), files | self._files(call), candidate.build, folders, CallRecord(call))

    def _files(self, call: ItemRange) -> dict[str, Upload]:
        return {}

    def _env(self, call: ItemRange) -> dict[str, str]:
        return {}
