"""How runs share a host's lanes. Nothing is pre-empted: lanes change hands between jobs."""

import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

BACKGROUND = -10  # the priority of a search, and of a scheduled run
FAMILIES, CENSUS = "families", "census"


@dataclass(frozen=True)
class Claim:
    """The lanes that one run holds and wants, by host, as published to the other runs."""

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
        """The sort key: the lowest is served first. Runs with too few lanes go by age, whatever they hold."""
        return -self.priority, 0 if self.is_short else self.lanes, self.served_at


def must_yield(mine: Claim, other_runs: Sequence[Claim], host: str) -> bool:
    """Return whether the lane that this run's job has just left must go to a waiting run.

    A run with only one lane more than the waiting run keeps it, or it would change hands after every job. But a
    run with fewer than its `least` lanes is always served.
    """
    # A census that has just ended a job most likely has another, though it cannot want a lane that it holds.
    room = _room_for_families(mine, other_runs, host, waits=True)
    if mine.step == FAMILIES and room < 0:
        return True
    return any(
        other.priority > mine.priority
        or (other.priority == mine.priority and (other.is_short or other.lanes < mine.lanes - 1))
        for other in other_runs
        if _may_take(other, host, room if mine.step != FAMILIES else room + 1)
    )


def must_give_up_idle_lane(mine: Claim, other_runs: Sequence[Claim], host: str) -> bool:
    """Return whether to give up an unused lane. Two runs that each need two lanes and hold one would deadlock."""
    room = _room_for_families(mine, other_runs, host)
    return mine.is_short and any(
        _may_take(other, host, room) and other.rank < mine.rank for other in other_runs
    )


def my_share(mine: Claim, other_runs: Sequence[Claim], host: str, free: int) -> int:
    """Return how many of a host's free lanes this run may take, after those that are due to runs ahead of it."""
    room = _room_for_families(mine, other_runs, host)
    for other in (other for other in other_runs if other.rank < mine.rank):
        due = free if other.priority > mine.priority else max((free + 1) // 2, other.least - other.lanes)
        due = min(_may_take(other, host, room), due, free)
        free, room = free - due, room - due * (other.step == FAMILIES)
    return max(0, min(free, room) if mine.step == FAMILIES else free)


def _may_take(claim: Claim, host: str, room: int) -> int:
    wanted = claim.wanted.get(host, 0)
    return max(0, min(wanted, room)) if claim.step == FAMILIES else wanted


def _room_for_families(mine: Claim, other_runs: Sequence[Claim], host: str, *, waits: bool = False) -> int:
    """Return how many more lanes all families steps may take while a census waits for the host. Below 0, too many.

    They get half of the lanes that the census can use, whatever the priorities. `waits` counts `mine` as waiting.
    """
    claims, room = [mine, *other_runs], sys.maxsize
    for census in claims:
        if census.step == CENSUS and (census.wanted.get(host) or (waits and census is mine)):
            hosts = [name for name in {*census.held, *census.wanted} if _held_or_wanted(census, name)]
            taken = sum(c.held.get(name, 0) for c in claims if c.step == FAMILIES for name in hosts)
            room = min(room, sum(_known_lanes(claims, name) for name in hosts) // 2 - taken)
    return room


def _known_lanes(claims: Sequence[Claim], host: str) -> int:
    """Estimate the host's lanes from the claims. No run wants more than a host has, so wanted lanes count too."""
    return max(
        sum(claim.held.get(host, 0) for claim in claims), *(_held_or_wanted(claim, host) for claim in claims)
    )


def _held_or_wanted(claim: Claim, host: str) -> int:
    return claim.held.get(host, 0) + claim.wanted.get(host, 0)
