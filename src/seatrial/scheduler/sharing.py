"""How runs share a host's lanes. Nothing is pre-empted: lanes change hands between jobs."""

import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

BACKGROUND = -10  # the priority of a search, and of a scheduled run
FAMILIES, CENSUS = "families", "census"


@dataclass(frozen=True)
class Claim:
    """What one run tells the others. `held` and `wanted` count lanes by host."""

    priority: int = 0
    served_at: float = 0.0  # when it began, or last started a job
    held: Mapping[str, int] = field(default_factory=dict)
    wanted: Mapping[str, int] = field(default_factory=dict)
    least: int = 1  # with fewer lanes than this it can do nothing
    step: str = ""  # FAMILIES or CENSUS while it is in one of those

    @property
    def lanes(self) -> int:
        return sum(self.held.values())

    @property
    def is_short(self) -> bool:
        return self.lanes < self.least

    @property
    def rank(self) -> tuple[int, int, float]:
        """Lowest is served first. Runs that are short take turns by age, whatever they hold."""
        return -self.priority, 0 if self.is_short else self.lanes, self.served_at


def must_yield(mine: Claim, other_runs: Sequence[Claim], host: str) -> bool:
    """Whether the lane that my job has just left goes to a waiting run.

    With one lane more than the waiter I keep it, or it would change hands after every job; but a run that is
    short is always served.
    """
    # A census that has just ended a job most likely has another, though it cannot want a lane that it holds.
    room = _room_for_families(mine, other_runs, host, waits=True)
    if mine.step == FAMILIES and room < 0:
        return True
    return any(
        rival.priority > mine.priority
        or (rival.priority == mine.priority and (rival.is_short or rival.lanes < mine.lanes - 1))
        for rival in other_runs
        if _may_take(rival, host, room if mine.step != FAMILIES else room + 1)
    )


def must_stand_back(mine: Claim, other_runs: Sequence[Claim], host: str) -> bool:
    """Whether I give up an unused lane. Two runs that each sat on one of the two they need would wait for ever."""
    room = _room_for_families(mine, other_runs, host)
    return mine.is_short and any(
        _may_take(rival, host, room) and rival.rank < mine.rank for rival in other_runs
    )


def my_share(mine: Claim, other_runs: Sequence[Claim], host: str, free: int) -> int:
    """How many of a host's free lanes I may take, after those that are due to runs ahead of me."""
    room = _room_for_families(mine, other_runs, host)
    for rival in (rival for rival in other_runs if rival.rank < mine.rank):
        due = free if rival.priority > mine.priority else max((free + 1) // 2, rival.least - rival.lanes)
        due = min(_may_take(rival, host, room), due, free)
        free, room = free - due, room - due * (rival.step == FAMILIES)
    return max(0, min(free, room) if mine.step == FAMILIES else free)


def _may_take(claim: Claim, host: str, room: int) -> int:
    wanted = claim.wanted.get(host, 0)
    return max(0, min(wanted, room)) if claim.step == FAMILIES else wanted


def _room_for_families(mine: Claim, other_runs: Sequence[Claim], host: str, *, waits: bool = False) -> int:
    """How many more lanes all families together may take while a census waits for the host. Below 0, too many.

    They get half of the lanes that the census can use, whatever the priorities. `waits` counts me as waiting.
    """
    claims, room = [mine, *other_runs], sys.maxsize
    for census in claims:
        if census.step == CENSUS and (census.wanted.get(host) or (waits and census is mine)):
            hosts = [name for name in {*census.held, *census.wanted} if _reach(census, name)]
            taken = sum(c.held.get(name, 0) for c in claims if c.step == FAMILIES for name in hosts)
            room = min(room, sum(_known_lanes(claims, name) for name in hosts) // 2 - taken)
    return room


def _known_lanes(claims: Sequence[Claim], host: str) -> int:
    """Nobody wants more than a host has, so lanes that are changing hands count too."""
    return max(sum(claim.held.get(host, 0) for claim in claims), *(_reach(claim, host) for claim in claims))


def _reach(claim: Claim, host: str) -> int:
    return claim.held.get(host, 0) + claim.wanted.get(host, 0)
