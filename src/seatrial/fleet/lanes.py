"""Which job gets which lane, when a host counts as lost, and when a run must stop. No I/O and no clock."""

import sys
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from seatrial.fleet.health import Health, Presence

BREAKER_FAILURES = 5
FULL_RETRY_S = 0.25  # times the refusals so far
CROWDED_REFUSALS = 6


@dataclass(frozen=True)
class Need:
    """What a job asks of a host. `host` pins it to one; if `optional`, the run can do without that host."""

    tags: frozenset[str] = frozenset()
    build: str | None = None
    host: str | None = None
    alone: bool = False
    optional: bool = False
    on_machine: bool = False  # not in a Slurm lane
    avoid: frozenset[str] = frozenset()  # unless no other host takes work
    beside: "Need | None" = None  # a second lane, granted with the first or not at all


@dataclass(eq=False)
class Ticket:
    """One job's place in the queue, then its lane, and last its unjudged result."""

    need: Need
    host: str | None = None
    strikes: int = 0  # the host's, when the lane was granted
    mate: "Ticket | None" = None  # the lane for `need.beside`


@dataclass
class Berth:
    """One host's lanes, as one run sees them."""

    lanes: int
    tags: frozenset[str]
    health: Health
    listed: bool = True
    is_machine: bool = True
    paused: bool = False
    admitted: int = 0  # lanes that this run has leased
    limit: int = sys.maxsize  # as edited in Prefect
    tried: bool = False  # it has been given a job other than a build
    refusals: int = 0  # in a row, for want of a free slot
    full_until: float = 0.0
    running: set[Ticket] = field(default_factory=set)
    builds: set[str] = field(default_factory=set)
    failed_builds: dict[str, str] = field(default_factory=dict)

    def suits(self, need: Need) -> bool:
        return self.listed and need.tags <= self.tags and (self.is_machine or not need.on_machine)

    @property
    def size(self) -> int:
        return min(self.lanes, self.limit)

    @property
    def in_use(self) -> int:
        return self.lanes if any(ticket.need.alone for ticket in self.running) else len(self.running)

    @property
    def is_expected(self) -> bool:
        """It takes work, or may in a moment."""
        return self.health.presence in (Presence.UP, Presence.CONNECTING) and not self.paused


class Outlook(Enum):
    SOON = auto()  # a lane, a build or a first probe will come by itself
    CROWDED = auto()  # jobs that hold no lease, as a dead controller's, fill the slots
    PAUSED = auto()
    STUCK = auto()  # a host must come back, or be added
    HOPELESS = auto()


class Lanes:
    def __init__(self, lost_after_s: float) -> None:
        self.berths: dict[str, Berth] = {}
        self.queue: list[Ticket] = []
        self.failures = 0
        self._lost_after_s = lost_after_s
        self._unjudged: set[Ticket] = set()
        self._fleet_back_at = 0.0

    def mark(self, host: str, presence: Presence, now: float, reason: str = "") -> None:
        if presence is Presence.UP and not any(berth.health.up for berth in self.berths.values()):
            self._fleet_back_at = now
        self.berths[host].health.become(presence, now, reason)

    def ask(self, need: Need) -> Ticket:
        """Join the queue. Other jobs wait on pinned ones (builds and controls), so those go first."""
        ticket = Ticket(need)
        self.queue.insert(0 if need.host else len(self.queue), ticket)
        return ticket

    def adopt(self, need: Need, host: str) -> Ticket:
        """Count a job that is already on the host. It needs nobody's leave."""
        return self._grant(Ticket(need), host)

    def assign(self, now: float) -> list[Ticket]:
        """Grant every lane that can be granted, oldest ticket first, to the host with most room."""
        granted = []
        unmet: set[Need] = set()  # room only shrinks, so the like of these need not look at every host again
        room = {name: free for name, berth in self.berths.items() if (free := self._room(berth, now)) > 0}
        for ticket in list(self.queue):
            if not room:
                break
            if ticket.need in unmet:
                continue
            hosts = self._takers(ticket.need, now)
            if ticket.need.alone and hosts:
                # It waits for one host to be empty and wholly leased, and nothing behind it may refill that host.
                lacking = {name: self.berths[name].size - room.get(name, 0) for name in hosts}
                hosts = [min(hosts, key=lacking.__getitem__)]
                if lacking[hosts[0]]:
                    room.pop(hosts[0], None)
            if places := self._place(ticket.need, hosts, room, now):
                self.queue.remove(ticket)
                granted.append(self._grant(ticket, places[0]))
                if ticket.need.beside:
                    ticket.mate = self._grant(Ticket(ticket.need.beside), places[1])
                room |= {host: self._room(self.berths[host], now) for host in places}
                room = {host: free for host, free in room.items() if free > 0}
            elif not ticket.need.alone:
                unmet.add(ticket.need)
        return granted

    def release(self, ticket: Ticket, now: float = 0.0, *, full: bool = False) -> bool:
        """The job has left its lane, though it may not yet be judged. False if it had left before.

        `full` says that it never started, because work that this run cannot see holds the host's slots.
        """
        if ticket.host is None or ticket not in self.berths[ticket.host].running:
            return False
        berth = self.berths[ticket.host]
        berth.running.remove(ticket)
        berth.refusals = min(berth.refusals + 1, CROWDED_REFUSALS) if full else 0
        berth.full_until = now + FULL_RETRY_S * berth.refusals
        return True

    def withdraw(self, ticket: Ticket) -> None:
        self._unjudged.discard(ticket)
        if ticket in self.queue:
            self.queue.remove(ticket)

    def blame(self, ticket: Ticket, fault: str, now: float) -> bool:
        """The job failed through no fault of a candidate. True when that is news about its host."""
        assert ticket.host is not None
        news = self.berths[ticket.host].health.strike(ticket.strikes, fault, now)
        self.failures += news
        return news

    def vouch(self, ticket: Ticket) -> None:
        assert ticket.host is not None
        self.berths[ticket.host].health.vouch(ticket.strikes)
        self._unjudged.discard(ticket)
        self.failures = 0

    @property
    def tripped(self) -> bool:
        """Broken hosts fail faster than sound ones build or succeed, so hosts with no fault are heard out first."""
        if self.failures < BREAKER_FAILURES:
            return False
        heard_out = all(
            ticket.strikes < self.berths[ticket.host or ""].health.strikes for ticket in self._unjudged
        )
        waiting = (
            berth for need in {ticket.need for ticket in self.queue} for _, berth in self.fitting(need)
        )
        return heard_out and not any(berth.is_expected and not berth.tried for berth in waiting)

    def wanted(self, now: float) -> dict[str, int]:
        """How many lanes of each host the run could use now, counting those that it does use."""
        waiting = Counter(need for ticket in self.queue for need in (ticket.need, ticket.need.beside) if need)
        wanted = {name: berth.in_use for name, berth in self.berths.items()}
        for need, count in waiting.items():
            for name in self._takers(need, now):
                wanted[name] += self.berths[name].lanes if need.alone else count
        return {
            name: min(wanted[name], berth.lanes) if berth.health.up else 0
            for name, berth in self.berths.items()
        }

    def is_lost(self, host: str, need: Need, now: float) -> bool:
        """Whether a job on an absent host should go elsewhere.

        Never while there is nowhere to go. When every host was away it was probably our own link, so the
        clock starts again with the first host's return.
        """
        health = self.berths[host].health
        if need.optional or health.up or now - max(health.since, self._fleet_back_at) < self._lost_after_s:
            return False
        others = (berth for _, berth in self.fitting(replace(need, host=None)))
        return any(
            berth.health.up and not berth.paused and not berth.health.is_aside(now) for berth in others
        )

    def outlook(self, need: Need, now: float) -> tuple[Outlook, str]:
        """Whether the need will be met, and what it waits for."""
        if need.beside:
            return self._outlook_for_two(need, need.beside, now)
        fitting = dict(self.fitting(need))
        if not any(berth.health.presence is not Presence.REFUSED for berth in fitting.values()):
            return self._no_host(need)
        usable = {name: berth for name, berth in fitting.items() if not self._shunned(berth, need, now)}
        if active := [name for name, berth in usable.items() if berth.health.up and not berth.paused]:
            if all(
                fitting[name].refusals == CROWDED_REFUSALS and not fitting[name].running for name in active
            ):
                return Outlook.CROWDED, f"jobs of another run to leave the lanes of {_some(active)}"
            if need.build and not any(need.build in fitting[name].builds for name in active):
                return Outlook.SOON, f"the build on {_some(active)}"
            return Outlook.SOON, f"{'all lanes of' if need.alone else 'a free lane on'} {_some(active)}"
        if new := [name for name, berth in usable.items() if berth.health.presence is Presence.CONNECTING]:
            return Outlook.SOON, f"a first answer from {_some(new)}"
        if paused := [name for name, berth in usable.items() if berth.health.up]:
            return Outlook.PAUSED, f"{_some(paused)} to be resumed (`seatrial hosts resume`)"
        absent = [name for name, berth in usable.items() if berth.health.presence is Presence.ABSENT]
        if not absent:
            return Outlook.SOON, "the jobs that still run, before the breaker decides"
        return Outlook.STUCK, f"{_some(absent)} to come back"

    def fitting(self, need: Need) -> Iterator[tuple[str, Berth]]:
        """The hosts that could meet the need, if they were up and free."""
        for name, berth in self.berths.items():
            if need.host is not None:
                if name == need.host:
                    yield name, berth
            elif berth.suits(need) and need.build not in berth.failed_builds:
                yield name, berth

    def _place(self, need: Need, hosts: list[str], room: dict[str, int], now: float) -> tuple[str, ...]:
        def roomiest(names: list[str]) -> list[str]:
            return sorted(filter(room.get, names), key=lambda name: -room[name] / self.berths[name].lanes)

        if need.beside is None:
            return tuple(roomiest(hosts)[:1])
        return first_pair(roomiest(hosts), roomiest(self._takers(need.beside, now)), room)

    def _outlook_for_two(self, need: Need, beside: Need, now: float) -> tuple[Outlook, str]:
        each = replace(need, beside=None), beside
        for outlook in (self.outlook(one, now) for one in each):
            if outlook[0] is not Outlook.SOON:
                return outlook
        lanes = {name: berth.lanes for name, berth in self.berths.items() if berth.is_expected}
        first, second = ([name for name, _ in self.fitting(one) if name in lanes] for one in each)
        if first_pair(first, second, lanes):
            return Outlook.SOON, "two free lanes at once"
        return Outlook.STUCK, "a second lane, since training takes two at once"

    def _no_host(self, need: Need) -> tuple[Outlook, str]:
        tagged = {name: b for name, b in self.berths.items() if b.suits(need)}
        if not tagged:
            lack = f" with the tags {', '.join(sorted(need.tags))}" if need.tags else ""
            return Outlook.STUCK, f"a host{lack}, since seatrial.toml lists none"
        causes = [b.failed_builds.get(need.build or "") or b.health.reason for name, b in tagged.items()]
        return Outlook.HOPELESS, "\n".join(causes[:10])

    def _shunned(self, berth: Berth, need: Need, now: float) -> bool:
        """A host that was set aside is the last resort, so that the breaker decides about a broken command."""
        if need.host is None and self.failures >= BREAKER_FAILURES and berth.health.up:
            return berth.tried
        if need.host is not None or not berth.health.is_aside(now):
            return False
        return any(
            not other.health.is_aside(now)
            and other.health.presence is not Presence.REFUSED
            and (other.health.up or now - other.health.since < self._lost_after_s)
            for _, other in self.fitting(need)
        )

    def _takers(self, need: Need, now: float) -> list[str]:
        finishing = need.host is not None and not need.optional  # a control is the last part of a job
        takers = [
            name
            for name, berth in self.fitting(need)
            if berth.health.up
            and (finishing or (berth.listed and not berth.paused))
            and (need.build is None or need.build in berth.builds)
            and not self._shunned(berth, need, now)
        ]
        return [name for name in takers if name not in need.avoid] or takers

    def _room(self, berth: Berth, now: float) -> int:
        return 0 if now < berth.full_until else min(berth.admitted, berth.size) - berth.in_use

    def _grant(self, ticket: Ticket, host: str) -> Ticket:
        ticket.host, ticket.strikes = host, self.berths[host].health.strikes
        self.berths[host].running.add(ticket)
        if ticket.need.host is None:
            self._unjudged.add(ticket)
            self.berths[host].tried = True
        return ticket


def first_pair(first: Sequence[str], second: Sequence[str], lanes: Mapping[str, int]) -> tuple[str, ...]:
    """A host from each list, such that there is a lane for both. Empty if there is none."""
    return next(((one, other) for one in first for other in second if one != other or lanes[one] > 1), ())


def _some(names: list[str]) -> str:
    return ", ".join(names[:4]) + (f" and {len(names) - 4} more" if len(names) > 4 else "")
