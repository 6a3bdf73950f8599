"""The lane policy behind a lock, with a clock: where one run's threads meet."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from seatrial.config.settings import HostTable
from seatrial.content import fingerprint
from seatrial.errors import Cancelled, HostLost, SeatrialError
from seatrial.fleet.health import Health, Presence
from seatrial.fleet.host import Host
from seatrial.fleet.lanes import Berth, Lanes, Need, Ticket
from seatrial.fleet.sharing import Claim, must_yield

log = logging.getLogger(__name__)

POLL_S = 0.1


class Fleet:
    def __init__(self, lost_after_s: float) -> None:
        self.hosts: dict[str, Host] = {}
        self.rivals: list[Claim] = []
        self.stopped = threading.Event()
        self.last_fault = ""
        self.least_lanes = 1
        self.priority = 0
        self.step = ""
        self._lanes = Lanes(lost_after_s)
        self._lock = threading.RLock()
        self._granted: dict[Ticket, threading.Event] = {}
        self._awaited: list[Need] = []
        self._stop_error: SeatrialError | None = None
        self._served_at = time.time()

    @contextmanager
    def policy(self) -> Iterator[Lanes]:
        """The policy, to read or change. Whatever can be granted afterwards is granted."""
        with self._lock:
            yield self._lanes
            for ticket in self._lanes.assign(time.monotonic()):
                self._served_at = time.time()
                self._granted[ticket].set()

    def add(self, host: Host, *, listed: bool = True) -> None:
        with self.policy() as lanes:
            self.hosts[host.name] = host
            health = Health(since=time.monotonic())
            lanes.berths[host.name] = Berth(
                host.table.lanes, frozenset(host.table.tags), health, listed, host.is_one_machine
            )

    def relist(self, name: str, table: HostTable | None) -> None:
        """The host's table was edited, or removed."""
        with self.policy() as lanes:
            berth = lanes.berths[name]
            berth.listed = table is not None
            if table is not None:
                self.hosts[name].table, berth.lanes, berth.tags = table, table.lanes, frozenset(table.tags)

    def mark(self, name: str, presence: Presence, reason: str = "") -> None:
        with self.policy() as lanes:
            before = lanes.berths[name].health.presence
            # A job's late word of a lost link must not hide a refusal.
            if self.stopped.is_set() or (before, presence) == (Presence.REFUSED, Presence.ABSENT):
                return
            lanes.mark(name, presence, time.monotonic(), reason)
        if presence is before:
            return
        if presence is Presence.ABSENT:
            log.warning("%s is away (%s). It takes work again when it answers.", name, reason.rstrip("."))
        elif presence is Presence.REFUSED:
            log.warning("%s is left out. %s", name, reason)
        elif before is Presence.ABSENT:
            log.info("%s is back.", name)

    def takes_work(self, name: str) -> bool:
        with self._lock:
            berth = self._lanes.berths[name]
            return berth.health.up and berth.listed and not berth.paused

    def count_lanes(self, need: Need) -> int:
        return sum(self.sound_lanes(need).values()) or 1

    def sound_lanes(self, need: Need) -> dict[str, int]:
        """The lanes that work is planned for: those of hosts that are there, or may be in a moment."""
        with self._lock:
            return {
                name: berth.lanes
                for name, berth in self._lanes.fitting(need)
                if berth.is_expected and not berth.health.is_aside(time.monotonic())
            }

    def acquire(self, need: Need, unless: threading.Event | None = None) -> Ticket:
        """Wait for a lane, or raise Cancelled once `unless` is set. Every ticket goes back through `withdraw`."""
        granted = threading.Event()
        with self.policy() as lanes:
            ticket = lanes.ask(need)
            self._granted[ticket] = granted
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
                for held in filter(None, (ticket, ticket.mate)):
                    self.withdraw(held)
            raise
        return ticket

    def adopt(self, need: Need, host: str) -> Ticket:
        with self.policy() as lanes:
            return lanes.adopt(need, host)

    def release(self, ticket: Ticket, *, full: bool = False) -> None:
        with self.policy() as lanes:
            left = lanes.release(ticket, time.monotonic(), full=full)
            if left and ticket.host and self.is_due_to_another(ticket.host):
                berth = lanes.berths[ticket.host]
                berth.admitted = max(0, berth.admitted - 1)

    def is_due_to_another(self, host: str) -> bool:
        """Whether the next lane that this run frees there must go to a waiting run."""
        return bool(self.rivals) and must_yield(self.claim(), self.rivals, self.claim_key(host))

    def withdraw(self, ticket: Ticket) -> None:
        with self.policy() as lanes:
            self.release(ticket)
            lanes.withdraw(ticket)
            self._granted.pop(ticket, None)

    def blame(self, ticket: Ticket, fault: str) -> None:
        with self.policy() as lanes:
            was_aside = lanes.berths[ticket.host or ""].health.is_aside(time.monotonic())
            if lanes.blame(ticket, fault, time.monotonic()):
                self.last_fault = f"On {ticket.host}, {fault}"
                if not was_aside:
                    log.warning("%s is set aside: %s", ticket.host, fault)

    def vouch(self, ticket: Ticket) -> None:
        with self.policy() as lanes:
            lanes.vouch(ticket)

    def pardon(self, name: str) -> None:
        """What it was set aside for has turned out to be no fault of its own."""
        with self.policy() as lanes:
            health = lanes.berths[name].health
            health.vouch(health.strikes)

    def wait_until(self, need: Need, ready: Callable[[Lanes], bool]) -> None:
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
            needs = {*self._awaited, *(ticket.need for ticket in self._lanes.queue)}
        return {replace(need, host=None) for need in needs if not need.optional}

    def claim_key(self, name: str) -> str:
        """A host's name among runs: short, since a claim must fit in a Prefect variable."""
        return fingerprint(self.hosts[name].address)[:6]

    def claim(self) -> Claim:
        with self._lock:
            berths, wanted = self._lanes.berths, self._lanes.wanted(time.monotonic())
            held = {name: berth.admitted for name, berth in berths.items()}
            more = {name: min(wanted[name], berth.limit) - held[name] for name, berth in berths.items()}
            gathering = any(
                ticket.need.alone for ticket in self._lanes.queue
            )  # short until it has a whole host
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
