"""Which job gets which lane, when a host counts as lost, and when a run must stop. No I/O and no clock."""

import sys
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from seatrial.scheduler.health import Health, Reachability

BREAKER_FAILURES = 5
FULL_RETRY_S = 0.25  # times the refusals so far
CROWDED_REFUSALS = 6


@dataclass(frozen=True)
class Need:
    """What a job asks of a host. `host` pins it to one; if `optional`, the run can do without that host."""

    tags: frozenset[str] = frozenset()
    builds: frozenset[str] = frozenset()  # the keys of those that the host must have
    host: str | None = None
    alone: bool = False
    optional: bool = False
    on_machine: bool = False  # not in a Slurm lane
    avoid: frozenset[str] = frozenset()  # unless no other host takes work
    beside: "Need | None" = None  # a second lane, granted with the first or not at all


@dataclass(eq=False)
class LaneRequest:
    """One job's place in the queue, then its lane, and last its unjudged result."""

    need: Need
    host: str | None = None
    strikes: int = 0  # the host's, when the lane was granted
    mate: "LaneRequest | None" = None  # the lane for `need.beside`


@dataclass
class HostState:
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
    running: set[LaneRequest] = field(default_factory=set)
    builds: set[str] = field(default_factory=set)
    failed_builds: dict[str, str] = field(default_factory=dict)

    def suits(self, need: Need) -> bool:
        return self.listed and need.tags <= self.tags and (self.is_machine or not need.on_machine)

    @property
    def size(self) -> int:
        return min(self.lanes, self.limit)

    @property
    def in_use(self) -> int:
        return self.lanes if any(lane.need.alone for lane in self.running) else len(self.running)

    @property
    def is_expected(self) -> bool:
        """It takes work, or may in a moment."""
        return self.health.reachability in (Reachability.UP, Reachability.CONNECTING) and not self.paused


class WaitReason(Enum):
    SOON = auto()  # a lane, a build or a first probe will come by itself
    CROWDED = auto()  # jobs that hold no lease, as a dead controller's, fill the slots
    PAUSED = auto()
    STUCK = auto()  # a host must come back, or be added
    HOPELESS = auto()


class LaneAllocator:
    def __init__(self, lost_after_s: float) -> None:
        self.hosts: dict[str, HostState] = {}
        self.queue: list[LaneRequest] = []
        self.failures = 0
        self._lost_after_s = lost_after_s
        self._unjudged: set[LaneRequest] = set()
        self._fleet_back_at = 0.0

    def mark(self, host: str, reachability: Reachability, now: float, reason: str = "") -> None:
        if reachability is Reachability.UP and not any(state.health.up for state in self.hosts.values()):
            self._fleet_back_at = now
        self.hosts[host].health.become(reachability, now, reason)

    def ask(self, need: Need) -> LaneRequest:
        """Join the queue. Other jobs wait on pinned ones (builds and controls), so those go first."""
        lane = LaneRequest(need)
        self.queue.insert(0 if need.host else len(self.queue), lane)
        return lane

    def adopt(self, need: Need, host: str) -> LaneRequest:
        """Count a job that is already on the host. It needs nobody's leave."""
        return self._grant(LaneRequest(need), host)

    def assign(self, now: float) -> list[LaneRequest]:
        """Grant every lane that can be granted, oldest ticket first, to the host with most room."""
        granted = []
        unmet: set[Need] = set()  # room only shrinks, so the like of these need not look at every host again
        room = {name: free for name, state in self.hosts.items() if (free := self._room(state, now)) > 0}
        for lane in list(self.queue):
            if not room:
                break
            if lane.need in unmet:
                continue
            hosts = self._takers(lane.need, now)
            if lane.need.alone and hosts:
                # It waits for one host to be empty and wholly leased, and nothing behind it may refill that host.
                lacking = {name: self.hosts[name].size - room.get(name, 0) for name in hosts}
                hosts = [min(hosts, key=lacking.__getitem__)]
                if lacking[hosts[0]]:
                    room.pop(hosts[0], None)
            if places := self._place(lane.need, hosts, room, now):
                self.queue.remove(lane)
                granted.append(self._grant(lane, places[0]))
                if lane.need.beside:
                    lane.mate = self._grant(LaneRequest(lane.need.beside), places[1])
                room |= {host: self._room(self.hosts[host], now) for host in places}
                room = {host: free for host, free in room.items() if free > 0}
            elif not lane.need.alone:
                unmet.add(lane.need)
        return granted

    def release(self, lane: LaneRequest, now: float = 0.0, *, full: bool = False) -> bool:
        """The job has left its lane, though it may not yet be judged. False if it had left before.

        `full` says that it never started, because work that this run cannot see holds the host's slots.
        """
        if lane.host is None or lane not in self.hosts[lane.host].running:
            return False
        state = self.hosts[lane.host]
        state.running.remove(lane)
        state.refusals = min(state.refusals + 1, CROWDED_REFUSALS) if full else 0
        state.full_until = now + FULL_RETRY_S * state.refusals
        return True

    def withdraw(self, lane: LaneRequest) -> None:
        self._unjudged.discard(lane)
        if lane in self.queue:
            self.queue.remove(lane)

    def record_fault(self, lane: LaneRequest, fault: str, now: float) -> bool:
        """The job failed through no fault of a candidate. True when that is news about its host."""
        assert lane.host is not None
        news = self.hosts[lane.host].health.strike(lane.strikes, fault, now)
        self.failures += news
        return news

    def record_success(self, lane: LaneRequest) -> None:
        assert lane.host is not None
        self.hosts[lane.host].health.record_success(lane.strikes)
        self._unjudged.discard(lane)
        self.failures = 0

    @property
    def tripped(self) -> bool:
        """Broken hosts fail faster than sound ones build or succeed, so hosts with no fault are heard out first."""
        if self.failures < BREAKER_FAILURES:
            return False
        heard_out = all(lane.strikes < self.hosts[lane.host or ""].health.strikes for lane in self._unjudged)
        waiting = (state for need in {lane.need for lane in self.queue} for _, state in self.fitting(need))
        return heard_out and not any(state.is_expected and not state.tried for state in waiting)

    def wanted(self, now: float) -> dict[str, int]:
        """How many lanes of each host the run could use now, counting those that it does use."""
        waiting = Counter(need for lane in self.queue for need in (lane.need, lane.need.beside) if need)
        wanted = {name: state.in_use for name, state in self.hosts.items()}
        for need, count in waiting.items():
            for name in self._takers(need, now):
                wanted[name] += self.hosts[name].lanes if need.alone else count
        return {
            name: min(wanted[name], state.lanes) if state.health.up else 0
            for name, state in self.hosts.items()
        }

    def is_lost(self, host: str, need: Need, now: float) -> bool:
        """Whether a job on an absent host should go elsewhere.

        Never while there is nowhere to go. When every host was away it was probably our own link, so the
        clock starts again with the first host's return.
        """
        health = self.hosts[host].health
        if need.optional or health.up or now - max(health.since, self._fleet_back_at) < self._lost_after_s:
            return False
        others = (state for _, state in self.fitting(replace(need, host=None)))
        return any(
            state.health.up and not state.paused and not state.health.is_aside(now) for state in others
        )

    def wait_reason(self, need: Need, now: float) -> tuple[WaitReason, str]:
        """Whether the need will be met, and what it waits for."""
        if need.beside:
            return self._outlook_for_two(need, need.beside, now)
        fitting = dict(self.fitting(need))
        if not any(state.health.reachability is not Reachability.REFUSED for state in fitting.values()):
            return self._no_host(need)
        usable = {name: state for name, state in fitting.items() if not self._shunned(state, need, now)}
        if active := [name for name, state in usable.items() if state.health.up and not state.paused]:
            if all(
                fitting[name].refusals == CROWDED_REFUSALS and not fitting[name].running for name in active
            ):
                return WaitReason.CROWDED, f"jobs of another run to leave the lanes of {_some(active)}"
            if not any(need.builds <= fitting[name].builds for name in active):
                return WaitReason.SOON, f"the build on {_some(active)}"
            return WaitReason.SOON, f"{'all lanes of' if need.alone else 'a free lane on'} {_some(active)}"
        if new := [
            name for name, state in usable.items() if state.health.reachability is Reachability.CONNECTING
        ]:
            return WaitReason.SOON, f"a first answer from {_some(new)}"
        if paused := [name for name, state in usable.items() if state.health.up]:
            return WaitReason.PAUSED, f"{_some(paused)} to be resumed (`seatrial hosts resume`)"
        absent = [name for name, state in usable.items() if state.health.reachability is Reachability.ABSENT]
        if not absent:
            return WaitReason.SOON, "the jobs that still run, before the breaker decides"
        return WaitReason.STUCK, f"{_some(absent)} to come back"

    def fitting(self, need: Need) -> Iterator[tuple[str, HostState]]:
        """The hosts that could meet the need, if they were up and free."""
        for name, state in self.hosts.items():
            if need.host is not None:
                if name == need.host:
                    yield name, state
            elif state.suits(need) and need.builds.isdisjoint(state.failed_builds):
                yield name, state

    def _place(self, need: Need, hosts: list[str], room: dict[str, int], now: float) -> tuple[str, ...]:
        def roomiest(names: list[str]) -> list[str]:
            return sorted(filter(room.get, names), key=lambda name: -room[name] / self.hosts[name].lanes)

        if need.beside is None:
            return tuple(roomiest(hosts)[:1])
        return first_pair(roomiest(hosts), roomiest(self._takers(need.beside, now)), room)

    def _outlook_for_two(self, need: Need, beside: Need, now: float) -> tuple[WaitReason, str]:
        each = replace(need, beside=None), beside
        for wait_reason in (self.wait_reason(one, now) for one in each):
            if wait_reason[0] is not WaitReason.SOON:
                return wait_reason
        lanes = {name: state.lanes for name, state in self.hosts.items() if state.is_expected}
        first, second = ([name for name, _ in self.fitting(one) if name in lanes] for one in each)
        if first_pair(first, second, lanes):
            return WaitReason.SOON, "two free lanes at once"
        return WaitReason.STUCK, "a second lane, since training takes two at once"

    def _no_host(self, need: Need) -> tuple[WaitReason, str]:
        tagged = {name: b for name, b in self.hosts.items() if b.suits(need)}
        if not tagged:
            lack = f" with the tags {', '.join(sorted(need.tags))}" if need.tags else ""
            return WaitReason.STUCK, f"a host{lack}, since seatrial.toml lists none"
        causes = [
            next(filter(None, map(b.failed_builds.get, need.builds)), b.health.reason)
            for b in tagged.values()
        ]
        return WaitReason.HOPELESS, "\n".join(causes[:10])

    def _shunned(self, state: HostState, need: Need, now: float) -> bool:
        """A host that was set aside is the last resort, so that the breaker decides about a broken command."""
        if need.host is None and self.failures >= BREAKER_FAILURES and state.health.up:
            return state.tried
        if need.host is not None or not state.health.is_aside(now):
            return False
        return any(
            not other.health.is_aside(now)
            and other.health.reachability is not Reachability.REFUSED
            and (other.health.up or now - other.health.since < self._lost_after_s)
            for _, other in self.fitting(need)
        )

    def _takers(self, need: Need, now: float) -> list[str]:
        finishing = need.host is not None and not need.optional  # a control is the last part of a job
        takers = [
            name
            for name, state in self.fitting(need)
            if state.health.up
            and (finishing or (state.listed and not state.paused))
            and need.builds <= state.builds
            and not self._shunned(state, need, now)
        ]
        return [name for name in takers if name not in need.avoid] or takers

    def _room(self, state: HostState, now: float) -> int:
        return 0 if now < state.full_until else min(state.admitted, state.size) - state.in_use

    def _grant(self, lane: LaneRequest, host: str) -> LaneRequest:
        lane.host, lane.strikes = host, self.hosts[host].health.strikes
        self.hosts[host].running.add(lane)
        if lane.need.host is None:
            self._unjudged.add(lane)
            self.hosts[host].tried = True
        return lane


def first_pair(first: Sequence[str], second: Sequence[str], lanes: Mapping[str, int]) -> tuple[str, ...]:
    """A host from each list, such that there is a lane for both. Empty if there is none."""
    return next(((one, other) for one in first for other in second if one != other or lanes[one] > 1), ())


def _some(names: list[str]) -> str:
    return ", ".join(names[:4]) + (f" and {len(names) - 4} more" if len(names) > 4 else "")
