"""Decides which batch may start, with which weights, on which worker. No I/O and no clock."""

import math
from collections.abc import Callable, Collection, Hashable, Sequence
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from seatrial.config.settings import TrainTable
from seatrial.model.pace import USUAL_PACE, Pace
from seatrial.rl.frames import SpooledBlob
from seatrial.verdicts.seeds import TRAINING

Worker = TypeVar("Worker", bound=Hashable)

SLOW_FACTOR = 10  # times the longest request so far
LEAST_HUNG_S = 600  # with no use of the CPU, if no other worker has answered
MOST_ERRORS = 4  # of one request
MOST_FLAKY_ERRORS = 24  # of one whose seeds have each worked alone
FEW_SEEDS = 5  # may be left out, or one in a hundred if that is more
_ERRORS_TO_SPLIT = 2
_SCORE = -1  # the batch of a held-out score
# From a left-out seed to its replacement. It is prime, so that `seed % len(problems)` picks another problem.
_REPLACEMENT_STEP = 2**26 - 5


def start_up_offset_s(position: int, table: TrainTable) -> float:
    """Return how long after the first batch the one at this position may start, while no step has been trained."""
    first = table.initial_dispatch_first_stagger_s or table.initial_dispatch_stagger_s
    return first + (position - 1) * table.initial_dispatch_stagger_s if position else 0.0


@dataclass(frozen=True)
class Request:
    """One call of `rollout`, or of `held_out_score`. Version v of the weights is the one after v updates."""

    batch: int
    part: int
    seeds: Sequence[int]
    losses: int = 0
    version: int = 0
    sent_at: float = 0.0
    errors: int = 0
    active_at: float = 0.0  # when its worker was last seen to work
    failed_on: frozenset[Hashable] = frozenset()  # hosts
    left_out: tuple[int, ...] = ()  # the seeds that some of `seeds` replace
    is_probe: bool = False  # one seed of a request that failed, played only to see whether it fails
    most_errors: int = MOST_ERRORS

    @property
    def place(self) -> tuple[int, int]:
        return self.batch, self.part

    @property
    def is_score(self) -> bool:
        return self.batch == _SCORE


@dataclass(frozen=True)
class RolloutBatch:
    number: int
    rollouts: list[bytes | SpooledBlob]  # one for each request, in seed order
    staleness: int  # of its oldest rollout
    dispatched_s: float  # when it was released, after the first batch
    left_out: tuple[int, ...] = ()  # the seeds that always failed, and were replaced


@dataclass
class _Split:
    """A request whose seeds are being tried one by one. Rollouts cannot be joined, so it is then played whole."""

    request: Request
    untried: set[int]


class Dispatcher(Generic[Worker]):
    """Assigns rollout requests to workers. `trained` is the first untrained batch, and the newest weights' version."""

    def __init__(
        self,
        table: TrainTable,
        trained: int = 0,
        pace: Pace = USUAL_PACE,
        host_of: Callable[[Worker], Hashable] = lambda worker: worker,
        left_out: Collection[int] = (),
    ) -> None:
        self.trained = trained
        self.left_out = dict.fromkeys(left_out, (_SCORE, 0))  # with the place of each one's request
        self.out: dict[Worker, Request] = {}
        self.idle: list[Worker] = []
        self._table, self._pace, self._host_of = table, pace, host_of
        self._first = self._next = trained
        self._opened_at: float | None = None
        self._waiting: list[Request] = []
        self._returned: dict[int, dict[int, tuple[Request, bytes | SpooledBlob]]] = {}
        self._splits: dict[tuple[int, int], _Split] = {}
        self._hosts: set[Hashable] = set()  # that have ever had a worker
        self._dispatched_s: dict[int, float] = {}
        self._longest_s: float | None = None
        self._duplicated: set[tuple[int, int]] = set()

    @property
    def is_open(self) -> bool:
        return self._opened_at is not None

    @property
    def has_left_out_too_many(self) -> bool:
        return len(self.left_out) > max(FEW_SEEDS, self._next * self._table.batch_size // 100)

    def open(self, now: float) -> None:
        """Allow the first batch to start."""
        self._opened_at = now

    def join(self, worker: Worker) -> None:
        self.idle.append(worker)
        if (host := self._host_of(worker)) not in self._hosts:
            self._hosts.add(host)
            self.forget_errors()

    def leave(self, worker: Worker, *, blamed: bool = False) -> Request | None:
        """Remove the worker, and requeue and return its request, if any. `blamed` counts a loss against that."""
        if worker in self.idle:
            self.idle.remove(worker)
        if (request := self.out.pop(worker, None)) is None:
            return None
        return self._requeue(replace(request, losses=request.losses + blamed))

    def fail(self, worker: Worker, *, in_rollout: bool = False) -> Request | None:
        """Handle a request that raised, and return it if it is to be tried again as it is.

        Only an error in `rollout` can be a seed's. The worker goes to the back of the idle ones.
        """
        request = self.out.pop(worker)
        self.idle.append(worker)
        if not self._is_unanswered(request):
            return None
        failed_on = request.failed_on | {self._host_of(worker)}
        request = replace(request, errors=request.errors + 1, failed_on=failed_on)
        if in_rollout and len(request.seeds) > 1 and request.errors == _ERRORS_TO_SPLIT:
            self._split(request)
        elif in_rollout and len(request.seeds) == 1 and request.errors >= MOST_ERRORS:
            self._leave_out(request)
        else:
            return self._requeue(request)
        return None

    def forget_errors(self) -> None:
        """Begin the unanswered requests that have failed anew, since their hosts may have been at fault."""
        failed = {each.place for each in self._waiting if each.errors} | {
            *self._splits,
            *self.left_out.values(),
        }
        self._splits.clear()
        for batch, part in failed:
            if self._requeue(self._request_for(batch, part)):
                self.left_out = {seed: at for seed, at in self.left_out.items() if at != (batch, part)}

    def deliver(self, worker: Worker, rollout: bytes | SpooledBlob, now: float) -> Request | None:
        """Record the worker's rollout and return its request. Return None, and ignore it, if the worker has left."""
        if (request := self.out.pop(worker, None)) is None:
            return None
        self.idle.append(worker)
        if not request.is_score:
            self._longest_s = max(self._longest_s or 0.0, now - request.sent_at)
            if self._is_unanswered(request) and request.is_probe:
                self._end_probe(request)
            elif self._is_unanswered(request):
                self._returned[request.batch][request.part] = request, rollout
            if request.place in self._duplicated:
                self._waiting = [each for each in self._waiting if each.is_score or self._is_unanswered(each)]
        return request

    def ask_for_score(self, version: int) -> None:
        self._waiting.append(Request(_SCORE, version, range(0), version=version))

    @property
    def unscored(self) -> list[int]:
        return [each.version for each in (*self._waiting, *self.out.values()) if each.is_score]

    def wanted_versions(self) -> list[int]:
        """Return the versions that workers will need, the most urgent first."""
        table, scored = self._table, [each.version for each in self._waiting if each.is_score]
        batches = sorted({each.batch for each in self._waiting if not each.is_score})
        batches += range(self._next, table.steps)[: table.max_staleness + 1]
        pinned = [version for batch in batches if (version := self._oldest_for(batch)) <= self.trained]
        return [*(pinned if table.reproducible else [self.trained] if batches else []), *scored]

    def assign(
        self, now: float, versions_for: Callable[[Worker], Collection[int]] | None = None
    ) -> list[tuple[Worker, Request]]:
        """`versions_for` gives those that a worker can load at once. By default it is any."""
        while (due := self.next_batch_at()) is not None and now >= due:
            self._release(now)
        self._waiting.sort(key=self._rank)
        sent = []
        for worker in list(self.idle) if self._waiting else ():
            versions = versions_for(worker) if versions_for else range(self.trained + 1)
            for request in self._waiting:
                version = self._version_for(request, versions)
                if version is not None and not self._waits_for_another_host(request, worker):
                    self._waiting.remove(request)
                    self.idle.remove(worker)
                    self.out[worker] = replace(request, version=version, sent_at=now, active_at=now)
                    sent.append((worker, self.out[worker]))
                    break
            if not self._waiting:
                break
        return sent

    def next_batch_at(self) -> float | None:
        """Return when the next batch may start, or None if it must wait for a trained step."""
        table = self._table
        if (
            self._opened_at is None
            or self._next >= table.steps
            or self._next > self.trained + table.max_staleness
        ):
            return None
        starting = self.trained == self._first
        return self._opened_at + (start_up_offset_s(self._next - self._first, table) if starting else 0.0)

    def take_batch(self) -> RolloutBatch | None:
        """Remove and return the first untrained batch, if all of its rollouts are in."""
        parts = self._returned.get(self.trained)
        if parts is None or len(parts) * self._table.request_size < self._table.batch_size:
            return None
        del self._returned[self.trained]
        staleness = self.trained - min(request.version for request, _ in parts.values())
        rollouts = [parts[part][1] for part in sorted(parts)]
        left_out = tuple(sorted(seed for request, _ in parts.values() for seed in request.left_out))
        return RolloutBatch(self.trained, rollouts, staleness, self._dispatched_s.pop(self.trained), left_out)

    def publish(self) -> None:
        """Record that the batch that was taken has been trained, and that its weights are ready."""
        self.trained += 1

    def slow(self, now: float, least_s: float) -> list[Worker]:
        """Return the workers whose request has taken far longer than any other. With `timeout_s`, that alone counts."""
        if self._table.timeout_s or self._longest_s is None:
            return []
        usual = max(least_s, SLOW_FACTOR * self._longest_s)
        return [worker for worker, sent in self.out.items() if now - sent.sent_at > usual]

    def duplicate(self, worker: Worker) -> bool:
        """Queue the worker's request again, once. The first answer counts."""
        request = self.out.get(worker)
        if not request or request.place in self._duplicated or not self._is_unanswered(request):
            return False
        self._duplicated.add(request.place)
        self._waiting.append(request)
        return True

    def note_activity(self, worker: Worker, now: float) -> None:
        if self._is_awaited(self.out[worker]):
            self.out[worker] = replace(self.out[worker], active_at=now)

    def hung(self, now: float, least_s: float) -> list[Worker]:
        """Return the workers to give up: past `timeout_s`, or else idle for far longer than a slow one takes.

        The wait is short once another worker has answered, and doubles each time that the same request is lost.
        """
        if timeout_s := self._table.timeout_s:
            return [worker for worker, request in self.out.items() if now - request.sent_at > timeout_s]
        idle_s = self._pace.hung_factor * max(least_s, SLOW_FACTOR * (self._longest_s or 0))
        patience = {True: max(idle_s, LEAST_HUNG_S), False: idle_s}
        slow = ((worker, self.out[worker]) for worker in self.slow(now, least_s))
        return [
            worker
            for worker, sent in slow
            if now - sent.active_at > patience[self._is_awaited(sent)] * 2**sent.losses
        ]

    def _is_awaited(self, request: Request) -> bool:
        return request.is_score or self._is_unanswered(request)

    def _is_unanswered(self, request: Request) -> bool:
        if split := self._splits.get(request.place):
            return request.is_probe and request.seeds[0] in split.untried
        if not all(seed in self.left_out for seed in request.left_out):  # its errors were forgotten
            return False
        parts = self._returned.get(request.batch)
        return not request.is_probe and parts is not None and request.part not in parts

    def _waits_for_another_host(self, request: Request, worker: Worker) -> bool:
        """Return whether the request has failed on this worker's host, and some host has yet to try it."""
        return self._host_of(worker) in request.failed_on and any(
            self._host_of(each) not in request.failed_on for each in (*self.idle, *self.out)
        )

    def _split(self, request: Request) -> None:
        self._splits[request.place] = _Split(request, set(request.seeds))
        self._waiting = [each for each in self._waiting if each.place != request.place]
        self._waiting += [Request(*request.place, [seed], errors=1, is_probe=True) for seed in request.seeds]

    def _leave_out(self, request: Request) -> None:
        """Replace the request's one seed by another that depends on nothing else, so every run picks the same."""
        (seed,) = request.seeds
        split = self._splits.setdefault(request.place, _Split(request, {seed}))
        other = TRAINING[(seed + _REPLACEMENT_STEP) % len(TRAINING)]
        seeds = [other if each == seed else each for each in split.request.seeds]
        split.request = Request(*request.place, seeds, left_out=(*split.request.left_out, seed))
        self.left_out[seed] = request.place
        self._end_probe(request)

    def _end_probe(self, probe: Request) -> None:
        split = self._splits[probe.place]
        split.untried.remove(probe.seeds[0])
        self._waiting = [each for each in self._waiting if each.is_score or self._is_unanswered(each)]
        if not split.untried:
            whole = self._splits.pop(probe.place).request
            self._requeue(replace(whole, most_errors=MOST_FLAKY_ERRORS) if whole.errors else whole)

    def _requeue(self, request: Request) -> Request | None:
        """Requeue an unanswered rollout request. A request for a held-out score is dropped."""
        if not self._is_unanswered(request):
            return None
        self._waiting = [
            each
            for each in self._waiting
            if each.place != request.place or (request.is_probe and each.seeds != request.seeds)
        ]
        self._waiting.append(request)
        return request

    def _rank(self, request: Request) -> tuple[int, int, int]:
        if request.is_score:  # it waits for a spare worker, until training has moved on from its weights
            return (
                (-1 if self.trained > request.version + self._table.max_staleness else 1),
                request.version,
                0,
            )
        if self._table.rollout_priority_scheduling:
            return 0, request.batch, request.part
        return 0, request.part, request.batch  # the batches take turns

    def _version_for(self, request: Request, versions: Collection[int]) -> int | None:
        oldest = request.version if request.is_score else self._oldest_for(request.batch)
        newest = oldest if request.is_score or self._table.reproducible else self.trained
        return next((version for version in range(newest, oldest - 1, -1) if version in versions), None)

    def _oldest_for(self, batch: int) -> int:
        return max(0, batch - self._table.max_staleness)

    def _request_for(self, batch: int, part: int) -> Request:
        table = self._table
        seeds = TRAINING[batch * table.batch_size : (batch + 1) * table.batch_size]
        return Request(batch, part, seeds[part * table.request_size : (part + 1) * table.request_size])

    def _release(self, now: float) -> None:
        assert self._opened_at is not None
        table, batch = self._table, self._next
        parts = range(math.ceil(table.batch_size / table.request_size))
        self._waiting += [self._request_for(batch, part) for part in parts]
        self._returned[batch], self._dispatched_s[batch] = {}, now - self._opened_at
        self._next += 1
