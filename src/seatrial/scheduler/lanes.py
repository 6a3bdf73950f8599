"""Decides which job gets which lane, when a host counts as lost, and when a run must stop. No I/O and no clock."""

import sys
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import partial

from seatrial.display.wording import some
from seatrial.scheduler.health import Health, Reachability
from seatrial.scheduler.locality import HeldInput, Locality

BREAKER_FAILURES = 5
FULL_RETRY_S = 0.25  # times the refusals so far
CROWDED_REFUSALS = 6
REGROW_S = 5.0  # after a cluster has refused a job for its limit, one more lane is tried this often


@dataclass(frozen=True)
class Need:
    """What a job asks of a host. `host` pins it to one; if `optional`, the run can do without that host."""

    tags: frozenset[str] = frozenset()
    builds: frozenset[str] = frozenset()  # the keys of those that the host must have
    host: str | None = None
    exclusive: bool = False  # it takes every lane of the host
    optional: bool = False
    on_machine: bool = False  # not in a Slurm lane
    avoid: frozenset[str] = frozenset()  # unless no other host takes work
    exclude: frozenset[str] = frozenset()
    second_lane: "Need | None" = None  # granted with the first or not at all
    count: int = 1  # how many lanes of the first kind go with that second one
    inputs: frozenset[HeldInput] = frozenset()  # it waits for a host that has them, until moving them pays

    @property
    def each_lane(self) -> list["Need"]:
        return [*[self] * self.count, self.second_lane] if self.second_lane else [self]


@dataclass(eq=False)
class LaneRequest:
    """One job's request for a lane. It is queued, then granted a `host`, and withdrawn once the result is judged."""

    need: Need
    host: str | None = None
    fault_count: int = 0  # the host's count when the lane was granted
    others: list["LaneRequest"] = field(default_factory=list)  # granted with it; `need.second_lane` is last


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
    # At Slurm's last refusal: how many other jobs we had, the time, and the limit's name.
    submit_limit: tuple[int, float, str] | None = None
    running: set[LaneRequest] = field(default_factory=set)
    builds: set[str] = field(default_factory=set)
    failed_builds: dict[str, str] = field(default_factory=dict)

    def suits(self, need: Need) -> bool:
        return self.listed and need.tags <= self.tags and (self.is_machine or not need.on_machine)

    def can_take(self, name: str, need: Need) -> bool:
        return self.suits(need) and name not in need.exclude and need.builds.isdisjoint(self.failed_builds)

    @property
    def size(self) -> int:
        return min(self.lanes, self.limit)

    def size_at(self, now: float) -> int:
        """Return `size`, less what a cluster's limit on submitted jobs leaves no room for."""
        if self.submit_limit is None:
            return self.size
        others, since, _ = self.submit_limit
        return min(self.size, others + int((now - since) // REGROW_S))

    @property
    def in_use(self) -> int:
        return self.lanes if any(request.need.exclusive for request in self.running) else len(self.running)

    @property
    def is_expected(self) -> bool:
        """Whether the host is up or connecting, and not paused."""
        return self.health.reachability in (Reachability.UP, Reachability.CONNECTING) and not self.paused


class WaitReason(Enum):
    """Why a lane request waits. STUCK ends the run after project.give_up_after_s, and HOPELESS at once."""

    SOON = auto()  # a lane, a build or a first probe will come by itself
    CROWDED = auto()  # jobs that hold no lease, as a dead controller's, fill the slots
    PAUSED = auto()
    STUCK = auto()  # a host must come back, or be added
    HOPELESS = auto()


class LaneAllocator:
    """Queues one run's lane requests, grants them on hosts, and counts failures for the breaker."""

    def __init__(self, lost_after_s: float) -> None:
        self.hosts: dict[str, HostState] = {}
        self.queue: list[LaneRequest] = []
        self.failures = 0
        self.locality = Locality()
        self._lost_after_s = lost_after_s
        self._unjudged: set[LaneRequest] = set()
        self._fleet_back_at = 0.0

    def mark(self, host: str, reachability: Reachability, now: float, reason: str = "") -> None:
        if reachability is Reachability.UP and not any(state.health.up for state in self.hosts.values()):
            self._fleet_back_at = now
        self.hosts[host].health.become(reachability, now, reason)

    def ask(self, need: Need) -> LaneRequest:
        """Queue a request. Those pinned to a host (builds and controls) go first, since other jobs wait for them."""
        request = LaneRequest(need)
        self.queue.insert(0 if need.host else len(self.queue), request)
        return request

    def adopt(self, need: Need, host: str) -> LaneRequest:
        """Grant a lane at once, even on a full host, to a job that already runs there."""
        return self._grant(LaneRequest(need), host)

    def assign(self, now: float) -> list[LaneRequest]:
        """Grant every request that can be met, oldest first, on the host with most room. Return those granted."""
        granted = []
        unmet: set[Need] = set()  # room only shrinks, so later requests with these needs are skipped
        states = self.hosts.items() if self.queue else ()
        room = {name: free for name, state in states if (free := self._room(state, now)) > 0}
        for request in list(self.queue):
            if not room:
                break
            if request.need in unmet:
                continue
            hosts = self._eligible_hosts(request.need, now)
            if request.need.exclusive and hosts:
                # It waits for one host to be empty and wholly leased, and nothing behind it may refill that host.
                lacking = {name: self.hosts[name].size - room.get(name, 0) for name in hosts}
                hosts = [min(hosts, key=lacking.__getitem__)]
                if lacking[hosts[0]]:
                    room.pop(hosts[0], None)
            if places := self._place(request.need, hosts, room, now):
                self.queue.remove(request)
                granted.append(self._grant(request, places[0]))
                for need, host in zip(request.need.each_lane[1:], places[1:], strict=True):
                    request.others.append(self._grant(LaneRequest(need), host))
                room |= {host: self._room(self.hosts[host], now) for host in places}
                room = {host: free for host, free in room.items() if free > 0}
            elif not request.need.exclusive:
                unmet.add(request.need)
        self.locality.note_waiting(self._inputs_awaited(now), now)
        return granted

    def release(self, request: LaneRequest, now: float = 0.0, *, full: bool = False) -> bool:
        """Free the request's lane, though its job may not be judged yet. Return False if it was already freed.

        `full` says that it never started, because work that this run cannot see holds the host's slots.
        """
        if request.host is None or request not in self.hosts[request.host].running:
            return False
        state = self.hosts[request.host]
        state.running.remove(request)
        state.refusals = min(state.refusals + 1, CROWDED_REFUSALS) if full else 0
        state.full_until = now + FULL_RETRY_S * state.refusals
        return True

    def record_submit_limit(self, request: LaneRequest, limit: str, now: float) -> None:
        """Free the lane of a job that a cluster would not take, and hold no more lanes there than it did take."""
        self.release(request, now, full=True)
        state = self.hosts[request.host or ""]
        state.submit_limit = len(state.running), now, limit

    def withdraw(self, request: LaneRequest) -> None:
        self._unjudged.discard(request)
        if request in self.queue:
            self.queue.remove(request)

    def record_fault(self, request: LaneRequest, fault: str, now: float) -> bool:
        """Record a failure that was no candidate's fault. Return True if it counts as a new fault of the host."""
        assert request.host is not None
        is_new = self.hosts[request.host].health.record_fault(request.fault_count, fault, now)
        self.failures += is_new
        return is_new

    def record_success(self, request: LaneRequest) -> None:
        assert request.host is not None
        self.hosts[request.host].health.record_success(request.fault_count)
        self._unjudged.discard(request)
        self.failures = 0

    @property
    def tripped(self) -> bool:
        """Whether the breaker tripped. Broken hosts fail fastest, so it waits for the other hosts to finish a job."""
        if self.failures < BREAKER_FAILURES:
            return False
        all_failed = all(r.fault_count < self.hosts[r.host or ""].health.fault_count for r in self._unjudged)
        waiting = (state for need in {each.need for each in self.queue} for _, state in self.fitting(need))
        return all_failed and not any(state.is_expected and not state.tried for state in waiting)

    def wanted(self, now: float) -> dict[str, int]:
        """Return how many lanes of each host the run could use now, counting those that it does use."""
        waiting = Counter(need for each in self.queue for need in each.need.each_lane)
        wanted = {name: state.in_use for name, state in self.hosts.items()}
        for need, count in waiting.items():
            for name in self._eligible_hosts(need, now):
                wanted[name] += self.hosts[name].lanes if need.exclusive else count
        return {
            name: min(wanted[name], state.size_at(now) if state.submit_limit else state.lanes)
            if state.health.up
            else 0
            for name, state in self.hosts.items()
        }

    def is_lost(self, host: str, need: Need, now: float) -> bool:
        """Return whether a job on an absent host should go elsewhere.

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
        """Return whether the need will be met, and what the run waits for, if anything."""
        if need.second_lane:
            return self._wait_reason_together(need, need.second_lane, now)
        fitting = dict(self.fitting(need))
        if not any(state.health.reachability is not Reachability.REFUSED for state in fitting.values()):
            return self._no_host_reason(need)
        usable = {name: state for name, state in fitting.items() if not self._is_avoided(state, need, now)}
        if active := [name for name, state in usable.items() if state.health.up and not state.paused]:
            states = [fitting[name] for name in active]
            if (limit := states[0].submit_limit) and all(state.size_at(now) < state.size for state in states):
                return WaitReason.SOON, f"{some(active, 4)} to accept another job ({limit[2]})"
            if all(state.refusals == CROWDED_REFUSALS and not state.running for state in states):
                return WaitReason.CROWDED, f"jobs of another run to leave the lanes of {some(active, 4)}"
            if not any(need.builds <= state.builds for state in states):
                return WaitReason.SOON, f"the build on {some(active, 4)}"
            if any(state.running for state in states):
                return WaitReason.SOON, ""  # its own jobs have lanes, so the run is at work
            what = "all lanes of" if need.exclusive else "a free lane on"
            return WaitReason.SOON, f"{what} {some(active, 4)}"
        reachability = {name: state.health.reachability for name, state in usable.items()}
        if new := [name for name in usable if reachability[name] is Reachability.CONNECTING]:
            return WaitReason.SOON, f"a first answer from {some(new, 4)}"
        if paused := [name for name, state in usable.items() if state.health.up]:
            return WaitReason.PAUSED, f"{some(paused, 4)} to be resumed (`seatrial hosts resume`)"
        absent = [name for name in usable if reachability[name] is Reachability.ABSENT]
        if not absent:
            return WaitReason.SOON, "the jobs that still run, before the breaker decides"
        return WaitReason.STUCK, f"{some(absent, 4)} to come back"

    def fitting(self, need: Need) -> Iterator[tuple[str, HostState]]:
        """Yield the hosts that could meet the need, if they were up and free."""
        stranded = [each for each in need.inputs if each.only_there and self._is_awaited(each.holder, need)]
        for name, state in self.hosts.items():
            if need.host is not None:
                if name == need.host:
                    yield name, state
            elif state.can_take(name, need) and not (stranded and self.locality.lacking(stranded, name)):
                yield name, state

    def _is_awaited(self, holder: str, need: Need) -> bool:
        """Return whether a holder that would take the job is away. No other host can get its checkpoints then."""
        state = self.hosts.get(holder)
        return bool(
            state and state.health.reachability is Reachability.ABSENT and state.can_take(holder, need)
        )

    def _inputs_awaited(self, now: float) -> Iterator[HeldInput]:
        """Yield the inputs that keep a queued job from a host with an idle lane."""
        for need in {request.need for request in self.queue if request.need.inputs}:
            for name in self._ready_hosts(need, now):
                if self.hosts[name].in_use < self.hosts[name].size:
                    yield from self.locality.lacking(need.inputs, name)

    def _place(self, need: Need, hosts: list[str], room: dict[str, int], now: float) -> tuple[str, ...]:
        """Return the host with least to move and most room, for each of the need's lanes, or () for no room."""

        def roomiest(names: list[str]) -> list[str]:
            free = sorted(filter(room.get, names), key=lambda name: -room[name] / self.hosts[name].lanes)
            return sorted(free, key=partial(self.locality.move_s, need.inputs)) if need.inputs else free

        if need.second_lane is None:
            return tuple(roomiest(hosts)[:1])
        second = roomiest(self._eligible_hosts(need.second_lane, now))
        return place_together(roomiest(hosts), need.count, second, room)

    def _wait_reason_together(self, need: Need, other: Need, now: float) -> tuple[WaitReason, str]:
        each = replace(need, second_lane=None), other
        for wait_reason in (self.wait_reason(one, now) for one in each):
            if wait_reason[0] is not WaitReason.SOON:
                return wait_reason
        lanes = {name: state.lanes for name, state in self.hosts.items() if state.is_expected}
        first, second = ([name for name, _ in self.fitting(one) if name in lanes] for one in each)
        if place_together(first, need.count, second, lanes):
            return WaitReason.SOON, f"{need.count + 1} free lanes at once"
        return WaitReason.STUCK, f"another lane, since training takes {need.count + 1} at once"

    def _no_host_reason(self, need: Need) -> tuple[WaitReason, str]:
        tagged = {name: state for name, state in self.hosts.items() if state.suits(need)}
        if tagged and need.exclude >= tagged.keys():
            names = some(list(tagged), 4)
            return WaitReason.HOPELESS, f"The census leaves out {names}. Add a host, or use `--again`."
        if not tagged:
            lack = f" with the tags {', '.join(sorted(need.tags))}" if need.tags else ""
            return WaitReason.STUCK, f"a host{lack}, since seatrial.toml lists none"
        causes = [
            next(filter(None, map(state.failed_builds.get, need.builds)), state.health.reason)
            for state in tagged.values()
        ]
        return WaitReason.HOPELESS, "\n".join(causes[:10])

    def _is_avoided(self, state: HostState, need: Need, now: float) -> bool:
        """Return whether to skip the host. A set-aside one is the last resort, so that the breaker can still trip."""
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

    def _eligible_hosts(self, need: Need, now: float) -> list[str]:
        eligible = self._ready_hosts(need, now)
        if need.inputs:
            able = (
                name
                for name, state in self.fitting(need)
                if state.is_expected and state.size and not self._is_avoided(state, need, now)
            )
            eligible = self.locality.worthwhile(
                need.inputs, [n for n in eligible if self.hosts[n].size], able
            )
        return [name for name in eligible if name not in need.avoid and self.hosts[name].size] or eligible

    def _ready_hosts(self, need: Need, now: float) -> list[str]:
        finishing = need.host is not None and not need.optional  # a control is the last part of a job
        return [
            name
            for name, state in self.fitting(need)
            if state.health.up
            and (finishing or (state.listed and not state.paused))
            and need.builds <= state.builds
            and not self._is_avoided(state, need, now)
        ]

    def _room(self, state: HostState, now: float) -> int:
        return 0 if now < state.full_until else min(state.admitted, state.size_at(now)) - state.in_use

    def _grant(self, request: LaneRequest, host: str) -> LaneRequest:
        request.host, request.fault_count = host, self.hosts[host].health.fault_count
        self.hosts[host].running.add(request)
        self.locality.note_move(request.need.inputs, host)
        if request.need.host is None:
            self._unjudged.add(request)
            self.hosts[host].tried = True
        return request


def place_together(
    first: Sequence[str], count: int, second: Sequence[str], lanes: Mapping[str, int]
) -> tuple[str, ...]:
    """Return the hosts of `count` lanes among `first` and then of one among `second`, or () if they do not fit."""
    for spared in (None, *second):
        taken = [name for name in first for _ in range(min(count, lanes[name] - (name == spared)))][:count]
        left = [name for name in second if taken.count(name) < lanes[name]]
        if len(taken) == count and left:
            return *taken, left[0]
    return ()
