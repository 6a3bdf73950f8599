"""The controller's side of the rollout workers: their requests, the weights that they need, and their faults."""

import logging
import math
import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from seatrial.config.settings import TrainTable
from seatrial.errors import HostFault, LinkDown, Refused, Unfinished
from seatrial.rl.dispatch import FEW_SEEDS, Dispatcher, Request
from seatrial.rl.frames import Frame
from seatrial.rl.pool import RemoteProcess, WorkerPool
from seatrial.rl.publisher import Publisher
from seatrial.rl.weights import StoredWeights, Weights
from seatrial.scheduler.fleet import Fleet
from seatrial.scheduler.runner import FAILS_AFTER_LOSSES

log = logging.getLogger(__name__)

_ERRORS_TO_RESTART = 2  # in a row on one worker, whose state may be broken
_ACTIVITY_S = 5.0  # between looks at a slow worker's CPU time
_LEAST_BUSY_TICKS = 2  # a second, of the usual 100


class RolloutsFail(Unfinished):
    """A request can never be answered. The trainer is sound, so its steps can still be saved."""


class Slot(NamedTuple):
    """One of the requests that a worker takes at once."""

    process: RemoteProcess
    number: int


@dataclass
class _Worker:
    slots: list[Slot]
    offered: int | None = None  # the version that it was last sent
    held: list[Weights] = field(default_factory=list)  # what it may be reading
    errors: int = 0
    activity: tuple[float, int] | None = None  # when its CPU time was last read, and that time
    is_leaving: bool = False


class RolloutWorkers:
    def __init__(
        self,
        table: TrainTable,
        pool: WorkerPool,
        fleet: Fleet,
        publisher: Publisher,
        weights: Mapping[int, Weights],
        dispatch: Dispatcher[Slot],
    ) -> None:
        self.dispatch = dispatch
        self.ready: dict[RemoteProcess, _Worker] = {}
        self.starting: dict[RemoteProcess, float] = {}
        self.on_score: Callable[[int, float], None] = lambda step, score: None
        self._table, self._pool, self._fleet, self._publisher = table, pool, fleet, publisher
        self._window = weights
        self._scored: dict[int, Weights] = {}  # the versions whose held-out score is still to come
        self._can_score = False
        self._failed_transfers: Counter[str] = Counter()
        # By host: the requests, with no seed in common, that failed in a row.
        self._failing: dict[str, list[set[int]]] = {}

    def in_use(self) -> Iterator[Weights]:
        yield from self._scored.values()
        yield from (weights for worker in self.ready.values() for weights in worker.held)

    def ask_for_score(self, version: int) -> None:
        if self._can_score:
            self._scored[version] = self._window[version]
            self.dispatch.ask_for_score(version)

    def on_frame(self, process: RemoteProcess, frame: Frame, now: float) -> None:
        if frame.kind == "ready":
            del self.starting[process]
            self._fleet.record_success(process.lane)
            self._can_score = frame.fields["scores"]
            self.ready[process] = _Worker([Slot(process, number) for number in range(frame.fields["slots"])])
            for slot in self.ready[process].slots:
                self.dispatch.join(slot)
            return
        if not (worker := self.ready.get(process)):
            return
        rollout = frame.blobs[0] if frame.blobs else b""
        request = self.dispatch.deliver(Slot(process, frame.fields["slot"]), rollout, now)
        worker.errors, worker.activity = 0, None
        del self._failed_transfers[process.host]
        self._failing.pop(process.host, None)
        if not any(slot in self.dispatch.out for slot in worker.slots):
            del worker.held[:-1]
        if request and request.is_score:
            self._scored.pop(request.version, None)
            if math.isfinite(frame.fields["score"]):
                self.on_score(request.version, frame.fields["score"])
        self.yield_lane_if_due(process)

    def on_error(self, process: RemoteProcess, number: int, trace: str, *, in_rollout: bool) -> None:
        worker, slot = self.ready[process], Slot(process, number)
        request, error, known = self.dispatch.out[slot], trace.splitlines()[-1], len(self.dispatch.left_out)
        if not request.is_score and self._is_hosts_fault(process.host, request):
            self._set_aside(
                process, f"every rollout there raises: {error} (`seatrial logs {process.job.id}`)"
            )
            return
        again = self.dispatch.fail(slot, in_rollout=in_rollout)
        if request.is_score:
            self._scored.pop(request.version, None)
            log.warning("Step %s has no held-out score: %s", request.version, error)
        elif self.dispatch.has_left_out_too_many:
            seeds = ", ".join(map(str, sorted(self.dispatch.left_out)))
            raise RolloutsFail(
                f"Too many seeds always fail: {seeds}. For the last, the {process} raised:\n{trace}"
            )
        elif len(self.dispatch.left_out) > known:
            log.warning(
                "Seed %s always fails, so another takes its place: %s (`seatrial logs %s`).",
                request.seeds[0],
                error,
                process.job.id,
            )
        elif again and again.errors >= again.most_errors:
            raise RolloutsFail(
                f"The {process} raised an exception, for {_seeds(request)} the {again.errors}th time:\n{trace}"
            )
        else:
            log.warning(
                "The %s raised %s. It is asked again (`seatrial logs %s`).",
                process,
                error,
                process.job.id,
            )
        worker.errors += not request.is_score
        if worker.errors >= _ERRORS_TO_RESTART * len(worker.slots):
            self._kill(process, "it raised again and again", blamed=False)

    def send_requests(self) -> None:
        for host, error in self._publisher.collect():
            self._lose_host(host, error)
        self._begin_transfers()
        for slot, request in self.dispatch.assign(time.monotonic(), self._versions_for):
            worker, weights = self.ready[slot.process], self._weights_of(request.version)
            seeds = None if request.is_score else list(request.seeds)
            exact = request.is_score or self._table.reproducible
            frame = Frame("request", slot=slot.number, version=request.version, seeds=seeds, exact=exact)
            if worker.offered != request.version:
                worker.offered = request.version
                worker.held = [*(worker.held if len(worker.slots) > 1 else worker.held[-1:]), weights]
                del worker.held[: -len(worker.slots) - 1]
                if isinstance(weights, bytes):
                    frame.blobs = [weights]
                else:
                    path = self._publisher.path_on(slot.process.host, weights)
                    frame.fields |= {"path": path, "as_bytes": not weights.source}
            slot.process.send(frame)

    def check(self, now: float, least_s: float) -> None:
        """Kill the workers that are past timeout_s or dead, and have a slow request played a second time."""
        timeout_s = self._table.timeout_s
        late = [process for process, since in self.starting.items() if now - since > (timeout_s or math.inf)]
        for slot in self.dispatch.slow(now, least_s):
            if self.dispatch.duplicate(slot):
                log.warning(
                    "The %s is slow on %s, so a spare worker may play them too.",
                    slot.process,
                    _seeds(self.dispatch.out[slot]),
                )
            self._look_at(slot, now)
        why = (
            "it ran past train.timeout_s"
            if timeout_s
            else "it hung, using no CPU; train.timeout_s sets how long to wait"
        )
        for process in dict.fromkeys([*late, *(slot.process for slot in self.dispatch.hung(now, least_s))]):
            self._kill(process, why)
        for process in list(self.ready):
            self.yield_lane_if_due(process)

    def yield_lane_if_due(self, process: RemoteProcess) -> None:
        """Stop a worker once it is idle, if another run is owed its lane or its host is paused. The last one stays."""
        worker = self.ready[process]
        if len(self.ready) < 2:
            worker.is_leaving = False
        elif not (self._pool.has_stopping_process or any(each.is_leaving for each in self.ready.values())):
            worker.is_leaving = self._fleet.is_due_to_another(process.host) or not self._fleet.takes_work(
                process.host
            )
        if worker.is_leaving and not any(slot in self.dispatch.out for slot in worker.slots):
            self._remove(process, blamed=False)
            process.stop()

    def lose(self, process: RemoteProcess, why: str, *, blamed: bool = True) -> None:
        was_ready, logs = process in self.ready, f"(`seatrial logs {process.job.id}`)"
        for request in self._remove(process, blamed=blamed):
            if request.losses >= FAILS_AFTER_LOSSES:
                raise RolloutsFail(
                    f"{request.losses} workers were lost on {_seeds(request)}. The last was the {process}: {why} {logs}"
                )
        if not was_ready and self._fleet.takes_work(process.host):
            self._fleet.record_fault(process.lane, f"a rollout worker did not get ready: {why} {logs}")

    def _is_hosts_fault(self, host: str, failed: Request) -> bool:
        """Note the error. Return whether a few seeds cannot explain this host's errors, and another host can work."""
        apart = [seeds for seeds in self._failing.get(host, ()) if seeds.isdisjoint(failed.seeds)]
        self._failing[host] = [*apart, set(failed.seeds)]
        if len(self._failing[host]) <= FEW_SEEDS:
            return False
        lanes = self._fleet.usable_lanes(self._pool.worker_need)
        return any(count > self._pool.trainer_lanes_on(name) for name, count in lanes.items() if name != host)

    def _set_aside(self, failed: RemoteProcess, why: str) -> None:
        del self._failing[failed.host]
        self._fleet.record_fault(failed.lane, why)
        for process in [each for each in (*self.ready, *self.starting) if each.host == failed.host]:
            self._kill(process, why, blamed=False)
        self.dispatch.forget_errors()

    def _kill(self, process: RemoteProcess, why: str, *, blamed: bool = True) -> None:
        self._pool.kill(process, why)
        self.lose(process, why, blamed=blamed)

    def _remove(self, process: RemoteProcess, *, blamed: bool) -> list[Request]:
        self.starting.pop(process, None)
        slots = self.ready.pop(process).slots if process in self.ready else []
        self._publisher.forget_host(process.host)
        requests = list(filter(None, [self.dispatch.leave(slot, blamed=blamed) for slot in slots]))
        self._scored = {
            version: each for version, each in self._scored.items() if version in self.dispatch.unscored
        }
        return requests

    def _look_at(self, slot: Slot, now: float) -> None:
        """Kill a worker whose process is stopped, and give one that uses the CPU more time."""
        process, worker = slot.process, self.ready.get(slot.process)
        if not worker or (worker.activity and now - worker.activity[0] < _ACTIVITY_S):
            return
        ticks = stopped = 0
        with suppress(LinkDown, Refused, HostFault, ValueError):
            answer = self._fleet.hosts[process.host].ask(
                "rl/activity", id=process.attempt.id, work=process.attempt.work_dir
            )
            ticks, stopped = map(int, answer.split())
        before, worker.activity = worker.activity, (now, ticks)
        if before and ticks - before[1] > _LEAST_BUSY_TICKS * (now - before[0]):
            self.dispatch.note_activity(slot, now)
        elif before and stopped:
            self._kill(process, "its process is stopped")

    def _weights_of(self, version: int) -> Weights:
        return self._window[version] if version in self._window else self._scored[version]

    def _versions_for(self, slot: Slot) -> list[int]:
        return [] if self.ready[slot.process].is_leaving else self._versions_on(slot.process.host)

    def _versions_on(self, host: str) -> list[int]:
        known = {**self._scored, **self._window}.items()
        return [
            version
            for version, each in known
            if isinstance(each, bytes) or self._publisher.path_on(host, each)
        ]

    def _begin_transfers(self) -> None:
        wanted = [
            each
            for each in map(self._weights_of, self.dispatch.wanted_versions())
            if isinstance(each, StoredWeights)
        ]
        for host in {process.host for process in self.ready} if wanted else ():
            if lacking := [each for each in wanted if not self._publisher.path_on(host, each)]:
                self._publisher.send(self._fleet.hosts[host], lacking[0])

    def _lose_host(self, host: str, error: Exception) -> None:
        why = f"the weights could not be sent to {host}: {self._fleet.hosts[host].write_error() or error}"
        self._failed_transfers[host] += not isinstance(error, LinkDown)
        if self._failed_transfers[host] >= FAILS_AFTER_LOSSES:
            raise RolloutsFail(f"{FAILS_AFTER_LOSSES} times, {why}")
        for process in [process for process in self.ready if process.host == host]:
            if isinstance(error, HostFault):
                self._fleet.record_fault(process.lane, why)
            self._kill(process, why, blamed=False)


def _seeds(request: Request) -> str:
    if isinstance(request.seeds, range):
        return f"seeds {request.seeds[0]} to {request.seeds[-1]}"
    return f"seeds {list(request.seeds)}"
