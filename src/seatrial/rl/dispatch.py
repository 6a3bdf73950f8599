"""Decides which batch may start, with which weights, on which worker. No I/O and no clock."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from seatrial.config.settings import TrainTable
from seatrial.verdicts.seeds import TRAINING

Worker = TypeVar("Worker", bound=Hashable)

HUNG_FACTOR = 10


def start_up_offset_s(position: int, table: TrainTable) -> float:
    """Return how long after the first batch the one at this position may start, while no step has been trained."""
    first = table.initial_dispatch_first_stagger_s or table.initial_dispatch_stagger_s
    return first + (position - 1) * table.initial_dispatch_stagger_s if position else 0.0


@dataclass(frozen=True)
class Request:
    """One call of `rollout`. Version v of the weights is the one after v updates."""

    batch: int
    part: int
    seeds: range
    losses: int = 0
    version: int = 0
    sent_at: float = 0.0


@dataclass(frozen=True)
class RolloutBatch:
    number: int
    rollouts: list[bytes]  # in seed order
    staleness: int  # of its oldest rollout
    dispatched_s: float  # when it was released, after the first batch


class Dispatcher(Generic[Worker]):
    """Assigns rollout requests to workers. `trained` is the first untrained batch, and the newest weights' version."""

    def __init__(self, table: TrainTable, trained: int = 0) -> None:
        self.trained = trained
        self.out: dict[Worker, Request] = {}
        self.idle: list[Worker] = []
        self._table = table
        self._first = self._next = trained
        self._opened_at: float | None = None
        self._waiting: list[Request] = []
        self._returned: dict[int, dict[int, tuple[int, bytes]]] = {}
        self._dispatched_s: dict[int, float] = {}
        self._longest_s: float | None = None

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
        self._waiting.append(replace(request, losses=request.losses + blamed))
        return self._waiting[-1]

    def deliver(self, worker: Worker, rollout: bytes, now: float) -> Request | None:
        """Record the worker's rollout and return its request. Return None, and ignore it, if the worker has left."""
        if (request := self.out.pop(worker, None)) is None:
            return None
        self._returned[request.batch][request.part] = request.version, rollout
        self._longest_s = max(self._longest_s or 0.0, now - request.sent_at)
        self.idle.append(worker)
        return request

    def assign(self, now: float) -> list[tuple[Worker, Request]]:
        while (due := self.next_batch_at()) is not None and now >= due:
            self._release(now)
        if self._table.rollout_priority_scheduling:
            self._waiting.sort(key=lambda request: (request.batch, request.part))
        else:
            self._waiting.sort(key=lambda request: (request.part, request.batch))  # the batches take turns
        sent = []
        while self.idle and self._waiting:
            worker, request = self.idle.pop(0), self._waiting.pop(0)
            pinned = max(0, request.batch - self._table.max_staleness)
            version = pinned if self._table.reproducible else self.trained
            self.out[worker] = replace(request, version=version, sent_at=now)
            sent.append((worker, self.out[worker]))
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

    def hung(self, now: float, least_s: float) -> list[Worker]:
        """Return the workers whose request is overdue: past `timeout_s`, or else far longer than any has taken.

        The guess doubles each time that the same request is lost, so one that is merely slow gets through.
        """
        if timeout_s := self._table.timeout_s:
            return [worker for worker, request in self.out.items() if now - request.sent_at > timeout_s]
        if self._longest_s is None:
            return []
        usual = max(least_s, HUNG_FACTOR * self._longest_s)
        return [worker for worker, sent in self.out.items() if now - sent.sent_at > usual * 2**sent.losses]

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
