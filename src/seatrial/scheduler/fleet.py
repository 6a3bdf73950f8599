"""A run's hosts and lanes. Wraps `LaneAllocator` with a lock and a clock, so that the run's threads can share it."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from seatrial.config.settings import HostTable
from seatrial.errors import Cancelled, GaveUp, HostLost, SeatrialError
from seatrial.hosts.host import Host
from seatrial.model.fingerprint import fingerprint
from seatrial.scheduler.health import Health, Reachability
from seatrial.scheduler.lanes import HostState, LaneAllocator, LaneRequest, Need
from seatrial.scheduler.sharing import Claim, must_yield
from seatrial.system.threads import start_thread

log = logging.getLogger(__name__)

POLL_S = 0.1
QUICK_POLL_S = 0.015
_START_UP_S = 3.0


class Fleet:
    """The hosts of one run. Job threads wait here for lanes, and learn here that the run has stopped."""

    def __init__(self, lost_after_s: float) -> None:
        self.hosts: dict[str, Host] = {}
        self.other_runs: list[Claim] = []
        self.stopped = threading.Event()
        self.last_fault = ""
        self.least_lanes = 1
        self.priority = 0
        self.step = ""
        self._allocator = LaneAllocator(lost_after_s)
        self._lock = threading.RLock()
        self._granted: dict[LaneRequest, threading.Event] = {}
        self._reasons_said: dict[str, set[str]] = {}
        self._awaited: list[Need] = []
        self._waits: dict[object, tuple[str, str]] = {}
        self._waits_said: set[str] = set()
        self._stop_error: SeatrialError | None = None
        self._served_at = time.time()
        self._started_up_at = time.monotonic() + _START_UP_S

    @contextmanager
    def locked(self) -> Iterator[LaneAllocator]:
        """Lock the allocator and yield it. On exit, grant every lane request that can now be met."""
        with self._lock:
            yield self._allocator
            for request in self._allocator.assign(time.monotonic()):
                self._served_at = time.time()
                self._granted[request].set()

    def add(self, host: Host, *, listed: bool = True) -> None:
        with self.locked() as allocator:
            self.hosts[host.name] = host
            health = Health(since=time.monotonic())
            state = HostState(
                host.table.lanes, frozenset(host.table.tags), health, listed, host.is_one_machine
            )
            allocator.hosts[host.name] = state

    def relist(self, name: str, table: HostTable | None) -> None:
        """Apply an edit of the host's table in seatrial.toml. None means that it was removed."""
        with self.locked() as allocator:
            state = allocator.hosts[name]
            state.listed = table is not None
            if table is not None:
                self.hosts[name].table, state.lanes, state.tags = table, table.lanes, frozenset(table.tags)

    def mark(self, name: str, reachability: Reachability, reason: str = "") -> None:
        """Record the host's reachability, and log any change."""
        with self.locked() as allocator:
            before = allocator.hosts[name].health.reachability
            # A job's late report of a lost link must not hide a refusal.
            if self.stopped.is_set() or (before, reachability) == (Reachability.REFUSED, Reachability.ABSENT):
                return
            allocator.mark(name, reachability, time.monotonic(), reason)
            # A later reason can hold the cure, such as the command that brings an ssh master back.
            said = self._reasons_said.get(name, set())
            has_new_reason = reachability is Reachability.ABSENT and reason not in said
            is_news = reachability is not before or has_new_reason
            self._reasons_said[name] = {*said, reason} if reachability is before else {reason}
        if not is_news:
            return
        if reachability is Reachability.ABSENT:
            log.warning("%s is away (%s). It takes work again when it answers.", name, reason.rstrip("."))
        elif reachability is Reachability.REFUSED:
            log.warning("%s is left out. %s", name, reason)
        elif before is Reachability.ABSENT:
            log.info("%s is back.", name)

    def takes_work(self, name: str) -> bool:
        with self._lock:
            state = self._allocator.hosts[name]
            return state.health.up and state.listed and not state.paused

    def count_lanes(self, need: Need) -> int:
        return sum(self.usable_lanes(need).values()) or 1

    def usable_lanes(self, need: Need) -> dict[str, int]:
        """Return the lane counts to plan work for: those of hosts that are up or connecting, and not set aside."""
        with self._lock:
            return {
                name: state.lanes
                for name, state in self._allocator.fitting(need)
                if state.is_expected and not state.health.is_aside(time.monotonic())
            }

    def acquire(self, need: Need, unless: threading.Event | None = None) -> LaneRequest:
        """Wait for a lane, or raise Cancelled once `unless` is set. The caller must `withdraw` the request."""
        granted = threading.Event()
        with self.locked() as allocator:
            request = allocator.ask(need)
            self._granted[request] = granted
        try:
            while not granted.wait(5 * POLL_S):
                self.check()
                if unless and unless.is_set():
                    raise Cancelled("The lane is no longer wanted.")
                with self._lock:
                    if need.host and self._allocator.is_lost(need.host, need, time.monotonic()):
                        raise HostLost(f"{need.host} was lost")
            self.check()  # the lane may be one that a stopped job has left
        except BaseException:
            with self._lock:
                for held in (request, *request.others):
                    self.withdraw(held)
            raise
        return request

    def adopt(self, need: Need, host: str) -> LaneRequest:
        with self.locked() as allocator:
            return allocator.adopt(need, host)

    def release(self, request: LaneRequest, *, full: bool = False) -> None:
        with self.locked() as allocator:
            left = allocator.release(request, time.monotonic(), full=full)
            if left and request.host and self.is_due_to_another(request.host):
                state = allocator.hosts[request.host]
                state.admitted = max(0, state.admitted - 1)

    def is_due_to_another(self, host: str) -> bool:
        """Return whether the next lane that this run frees on the host must go to a waiting run."""
        return bool(self.other_runs) and must_yield(self.claim(), self.other_runs, self.claim_key(host))

    def withdraw(self, request: LaneRequest) -> None:
        with self.locked() as allocator:
            self.release(request)
            allocator.withdraw(request)
            self._granted.pop(request, None)

    def record_fault(self, request: LaneRequest, fault: str) -> None:
        with self.locked() as allocator:
            was_aside = allocator.hosts[request.host or ""].health.is_aside(time.monotonic())
            if allocator.record_fault(request, fault, time.monotonic()):
                self.last_fault = f"On {request.host}, {fault}"
                if not was_aside:
                    log.warning("%s is set aside: %s", request.host, fault)

    def record_success(self, request: LaneRequest) -> None:
        with self.locked() as allocator:
            allocator.record_success(request)

    def reinstate(self, name: str) -> None:
        """Let a host that was set aside take work again, because the failure was not its fault."""
        with self.locked() as allocator:
            health = allocator.hosts[name].health
            health.record_success(health.fault_count)

    def wait_until(self, need: Need, ready: Callable[[LaneAllocator], bool]) -> None:
        """Wait until `ready`, called under the lock, is true. The run gives up if no host can meet `need`."""
        with self._lock:
            self._awaited.append(need)
        try:
            while True:
                with self._lock:
                    self.check()
                    if ready(self._allocator):
                        return
                self.pause()
        finally:
            with self._lock:
                self._awaited.remove(need)

    def pause(self) -> None:
        """Wait between two looks at the hosts. At first that is brief, since a run's start is a chain of such waits."""
        self.stopped.wait(QUICK_POLL_S if time.monotonic() < self._started_up_at else POLL_S)

    def note_wait(self, waiter: object, wait: tuple[str, str] | None) -> None:
        """Record what a job waits for in Slurm and when it is expected to start, or with None that it does not."""
        with self._lock:
            self._waits.pop(waiter, None)
            self._waits.update({waiter: wait} if wait else {})
            if wait and wait[0] not in self._waits_said:
                self._waits_said.add(wait[0])
                log.info("Waiting for %s.", wait[0])

    def waits(self) -> list[str]:
        """Return each thing that jobs wait for in Slurm, with the earliest expected start."""
        with self._lock:
            latest_first = sorted(self._waits.values(), key=lambda wait: wait[1] or "~", reverse=True)
        return [
            f"{what}, and is expected to start at {at}" if at else what
            for what, at in dict(latest_first).items()
        ]

    def unmet_needs(self) -> set[Need]:
        with self._lock:
            needs = {*self._awaited, *(request.need for request in self._allocator.queue)}
        return {replace(need, host=None) for need in needs if not need.optional}

    def claim_key(self, name: str) -> str:
        """Return a short hash of the host's address, by which claims name it: they must fit in a Prefect variable."""
        return fingerprint(self.hosts[name].address)[:6]

    def claim(self) -> Claim:
        """Return the lanes that this run holds and wants, for other runs to read."""
        with self._lock:
            hosts, wanted = self._allocator.hosts, self._allocator.wanted(time.monotonic())
            held = {name: state.admitted for name, state in hosts.items()}
            more = {name: min(wanted[name], state.limit) - held[name] for name, state in hosts.items()}
            # Until such a request is granted, the leases are too few or on the wrong hosts, however many they are.
            is_short = any(each.need.exclusive or each.need.second_lane for each in self._allocator.queue)
            return Claim(
                priority=self.priority,
                step=self.step,
                served_at=self._served_at,
                least=max(self.least_lanes, sum(held.values()) + 1 if is_short else 0),
                held={self.claim_key(name): count for name, count in held.items() if count > 0},
                wanted={self.claim_key(name): count for name, count in more.items() if count > 0},
            )

    def stop(self, error: SeatrialError) -> None:
        """Stop the run. From now on `check` and every wait raise the first error that was given here."""
        with self._lock:
            self._stop_error = self._stop_error or error
            self.stopped.set()

    def start_thread(self, work: Callable[[], object]) -> threading.Thread:
        """Start a thread that the run depends on. If it raises, the run stops, so that nothing waits for it."""

        def guarded() -> None:
            try:
                work()
            except SeatrialError as error:
                self.stop(error)
            except Exception as error:  # such as a full disk, which must not cost the work on the hosts
                self.stop(GaveUp(f"The run cannot go on: {error!r}.", "The same command resumes it."))

        return start_thread(guarded)

    def check(self) -> None:
        """Raise the error that stopped the run, if it has stopped."""
        if error := self._stop_error:
            raise type(error)(*error.args)
