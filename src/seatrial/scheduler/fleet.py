"""The lane policy behind a lock, with a clock: where one run's threads meet."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from seatrial.config.settings import HostTable
from seatrial.errors import Cancelled, HostLost, SeatrialError
from seatrial.hosts.host import Host
from seatrial.model.fingerprint import fingerprint
from seatrial.scheduler.health import Health, Reachability
from seatrial.scheduler.lanes import HostState, LaneAllocator, LaneRequest, Need
from seatrial.scheduler.sharing import Claim, must_yield

log = logging.getLogger(__name__)

POLL_S = 0.1


class Fleet:
    def __init__(self, lost_after_s: float) -> None:
        self.hosts: dict[str, Host] = {}
        self.other_runs: list[Claim] = []
        self.stopped = threading.Event()
        self.last_fault = ""
        self.least_lanes = 1
        self.priority = 0
        self.step = ""
        self._lanes = LaneAllocator(lost_after_s)
        self._lock = threading.RLock()
        self._granted: dict[LaneRequest, threading.Event] = {}
        self._awaited: list[Need] = []
        self._stop_error: SeatrialError | None = None
        self._served_at = time.time()

    @contextmanager
    def locked(self) -> Iterator[LaneAllocator]:
        """The policy, to read or change. Whatever can be granted afterwards is granted."""
        with self._lock:
            yield self._lanes
            for lane in self._lanes.assign(time.monotonic()):
                self._served_at = time.time()
                self._granted[lane].set()

    def add(self, host: Host, *, listed: bool = True) -> None:
        with self.locked() as lanes:
            self.hosts[host.name] = host
            health = Health(since=time.monotonic())
            lanes.hosts[host.name] = HostState(
                host.table.lanes, frozenset(host.table.tags), health, listed, host.is_one_machine
            )

    def relist(self, name: str, table: HostTable | None) -> None:
        """The host's table was edited, or removed."""
        with self.locked() as lanes:
            state = lanes.hosts[name]
            state.listed = table is not None
            if table is not None:
                self.hosts[name].table, state.lanes, state.tags = table, table.lanes, frozenset(table.tags)

    def mark(self, name: str, reachability: Reachability, reason: str = "") -> None:
        with self.locked() as lanes:
            before = lanes.hosts[name].health.reachability
            # A job's late word of a lost link must not hide a refusal.
            if self.stopped.is_set() or (before, reachability) == (Reachability.REFUSED, Reachability.ABSENT):
                return
            lanes.mark(name, reachability, time.monotonic(), reason)
        if reachability is before:
            return
        if reachability is Reachability.ABSENT:
            log.warning("%s is away (%s). It takes work again when it answers.", name, reason.rstrip("."))
        elif reachability is Reachability.REFUSED:
            log.warning("%s is left out. %s", name, reason)
        elif before is Reachability.ABSENT:
            log.info("%s is back.", name)

    def takes_work(self, name: str) -> bool:
        with self._lock:
            state = self._lanes.hosts[name]
            return state.health.up and state.listed and not state.paused

    def count_lanes(self, need: Need) -> int:
        return sum(self.usable_lanes(need).values()) or 1

    def usable_lanes(self, need: Need) -> dict[str, int]:
        """The lanes that work is planned for: those of hosts that are there, or may be in a moment."""
        with self._lock:
            return {
                name: state.lanes
                for name, state in self._lanes.fitting(need)
                if state.is_expected and not state.health.is_aside(time.monotonic())
            }

    def acquire(self, need: Need, unless: threading.Event | None = None) -> LaneRequest:
        """Wait for a lane, or raise Cancelled once `unless` is set. Every ticket goes back through `withdraw`."""
        granted = threading.Event()
        with self.locked() as lanes:
            lane = lanes.ask(need)
            self._granted[lane] = granted
        try:
            while not granted.wait(5 * POLL_S):
                self.check()
                if unless and unless.is_set():
                    raise Cancelled("The lane is no longer wanted.")
                with self._lock:
                    if need.host and self._lanes.is_lost(need.host, need, time.monotonic()):
                        raise HostLost(f"{need.host} was lost")
        except BaseException:
            with self._lock:
                for held in filter(None, (lane, lane.mate)):
                    self.withdraw(held)
            raise
        return lane

    def adopt(self, need: Need, host: str) -> LaneRequest:
        with self.locked() as lanes:
            return lanes.adopt(need, host)

    def release(self, lane: LaneRequest, *, full: bool = False) -> None:
        with self.locked() as lanes:
            left = lanes.release(lane, time.monotonic(), full=full)
            if left and lane.host and self.is_due_to_another(lane.host):
                state = lanes.hosts[lane.host]
                state.admitted = max(0, state.admitted - 1)

    def is_due_to_another(self, host: str) -> bool:
        """Whether the next lane that this run frees there must go to a waiting run."""
        return bool(self.other_runs) and must_yield(self.claim(), self.other_runs, self.claim_key(host))

    def withdraw(self, lane: LaneRequest) -> None:
        with self.locked() as lanes:
            self.release(lane)
            lanes.withdraw(lane)
            self._granted.pop(lane, None)

    def record_fault(self, lane: LaneRequest, fault: str) -> None:
        with self.locked() as lanes:
            was_aside = lanes.hosts[lane.host or ""].health.is_aside(time.monotonic())
            if lanes.record_fault(lane, fault, time.monotonic()):
                self.last_fault = f"On {lane.host}, {fault}"
                if not was_aside:
                    log.warning("%s is set aside: %s", lane.host, fault)

    def record_success(self, lane: LaneRequest) -> None:
        with self.locked() as lanes:
            lanes.record_success(lane)

    def reinstate(self, name: str) -> None:
        """What it was set aside for has turned out to be no fault of its own."""
        with self.locked() as lanes:
            health = lanes.hosts[name].health
            health.record_success(health.strikes)

    def wait_until(self, need: Need, ready: Callable[[LaneAllocator], bool]) -> None:
        """Wait on behalf of `need`, so that the run gives up if no host can meet it. `ready` has the lock."""
        with self._lock:
            self._awaited.append(need)
        try:
            while True:
                with self._lock:
                    self.check()
                    if ready(self._lanes):
                        return
                self.stopped.wait(POLL_S)
        finally:
            with self._lock:
                self._awaited.remove(need)

    def unmet_needs(self) -> set[Need]:
        with self._lock:
            needs = {*self._awaited, *(lane.need for lane in self._lanes.queue)}
        return {replace(need, host=None) for need in needs if not need.optional}

    def claim_key(self, name: str) -> str:
        """A host's name among runs: short, since a claim must fit in a Prefect variable."""
        return fingerprint(self.hosts[name].address)[:6]

    def claim(self) -> Claim:
        with self._lock:
            hosts, wanted = self._lanes.hosts, self._lanes.wanted(time.monotonic())
            held = {name: state.admitted for name, state in hosts.items()}
            more = {name: min(wanted[name], state.limit) - held[name] for name, state in hosts.items()}
            gathering = any(lane.need.alone for lane in self._lanes.queue)  # short until it has a whole host
            return Claim(
                priority=self.priority,
                step=self.step,
                served_at=self._served_at,
                least=sum(held.values()) + 1 if gathering else self.least_lanes,
                held={self.claim_key(name): count for name, count in held.items() if count > 0},
                wanted={self.claim_key(name): count for name, count in more.items() if count > 0},
            )

    def stop(self, error: SeatrialError) -> None:
        """From now on, everyone who waits gets the first such error."""
        with self._lock:
            self._stop_error = self._stop_error or error
            self.stopped.set()

    def check(self) -> None:
        if error := self._stop_error:
            raise type(error)(*error.args)
