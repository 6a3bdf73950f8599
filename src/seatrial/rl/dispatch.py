"""Decides which batch may start, with which weights, on which worker. No I/O and no clock."""

from collections.abc import Callable, Collection, Hashable
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from seatrial.config.settings import TrainTable
from seatrial.model.pace import USUAL_PACE, Pace
from seatrial.rl.frames import SpooledBlob
from seatrial.verdicts.seeds import TRAINING

Worker = TypeVar("Worker", bound=Hashable)

SLOW_FACTOR = 10  # times the longest request so far
LEAST_HUNG_S = 600  # with no use of the CPU, if no other worker has answered
_SCORE = -1  # the batch of a held-out score


def start_up_offset_s(position: int, table: TrainTable) -> float:
    """Return how long after the first batch the one at this position may start, while no step has been trained."""
    first = table.initial_dispatch_first_stagger_s or table.initial_dispatch_stagger_s
    return first + (position - 1) * table.initial_dispatch_stagger_s if position else 0.0


@dataclass(frozen=True)
class Request:
    """One call of `rollout`, or of `held_out_score`. Version v of the weights is the one after v updates."""

    batch: int
    part: int
    seeds: range
    losses: int = 0
    version: int = 0
    sent_at: float = 0.0
    errors: int = 0
    active_at: float = 0.0  # when its worker was last seen to work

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


class Dispatcher(Generic[Worker]):
    """Assigns rollout requests to workers. `trained` is the first untrained batch, and the newest weights' version."""

    def __init__(self, table: TrainTable, trained: int = 0, pace: Pace = USUAL_PACE) -> None:
        self.trained = trained
        self.out: dict[Worker, Request] = {}
        self.idle: list[Worker] = []
        self._table, self._pace = table, pace
        self._first = self._next = trained
        self._opened_at: float | None = None
        self._waiting: list[Request] = []
        self._returned: dict[int, dict[int, tuple[int, bytes | SpooledBlob]]] = {}
        self._dispatched_s: dict[int, float] = {}
        self._longest_s: float | None = None
        self._duplicated: set[tuple[int, int]] = set()

    @property
    def is_open(self) -> bool:
        return self._opened_at is not None

    def open(self, now: float) -> None:
        """Allow the first batch to start."""
        self._opened_at = now

    def join(self, worker: Worker) -> None:
        self.idle.append(worker)

    def leave(self, worker: Worker, *, blamed: bool = False) -> Request | None:
        """Remove the worker, and requeue and return its request, if any. `blamed` counts a loss against that."""
        if worker in self.idle:
            self.idle.remove(worker)
        if (request := self.out.pop(worker, None)) is None:
            return None
        return self._requeue(replace(request, losses=request.losses + blamed))

    def fail(self, worker: Worker) -> Request:
        """Requeue and return the request that raised. The worker goes to the back of the idle ones."""
        request = self.out.pop(worker)
        self.idle.append(worker)
        return self._requeue(replace(request, errors=request.errors + 1)) or request

    def deliver(self, worker: Worker, rollout: bytes | SpooledBlob, now: float) -> Request | None:
        """Record the worker's rollout and return its request. Return None, and ignore it, if the worker has left."""
        if (request := self.out.pop(worker, None)) is None:
            return None
        self.idle.append(worker)
        if not request.is_score:
            self._longest_s = max(self._longest_s or 0.0, now - request.sent_at)
            if self._is_unanswered(request):
                self._returned[request.batch][request.part] = request.version, rollout
            if (request.batch, request.part) in self._duplicated:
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
                if (version := self._version_for(request, versions)) is not None:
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
        staleness = self.trained - min(version for version, _ in parts.values())
        rollouts = [parts[part][1] for part in sorted(parts)]
        return RolloutBatch(self.trained, rollouts, staleness, self._dispatched_s.pop(self.trained))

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
        if (
            not request
            or (request.batch, request.part) in self._duplicated
            or not self._is_unanswered(request)
        ):
            return False
        self._duplicated.add((request.batch, request.part))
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
        return request.batch in self._returned and request.part not in self._returned[request.batch]

    def _requeue(self, request: Request) -> Request | None:
        """Requeue an unanswered rollout request. A request for a held-out score is dropped."""
        if not self._is_unanswered(request):
            return None
        self._waiting = [
            each for each in self._waiting if (each.batch, each.part) != (request.batch, request.part)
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

    def _release(self, now: float) -> None:
        assert self._opened_at is not None
        table, batch = self._table, self._next
        seeds = TRAINING[batch * table.batch_size : (batch + 1) * table.batch_size]
        starts = range(0, table.batch_size, table.request_size)
        self._waiting += [
            Request(batch, part, seeds[at : at + table.request_size]) for part, at in enumerate(starts)
        ]
        self._returned[batch], self._dispatched_s[batch] = {}, now - self._opened_at
        self._next += 1
