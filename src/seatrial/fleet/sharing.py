"""How runs share a host's lanes. Nothing is pre-empted: lanes change hands between jobs."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

BACKGROUND = -10  # the priority of a search, and of a scheduled run


@dataclass(frozen=True)
class Claim:
    """What one run tells the others. `held` and `wanted` count lanes by host."""

    priority: int = 0
    served_at: float = 0.0  # when it began, or last started a job
    held: Mapping[str, int] = field(default_factory=dict)
    wanted: Mapping[str, int] = field(default_factory=dict)
    least: int = 1  # with fewer lanes than this it can do nothing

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


def must_yield(mine: Claim, rivals: Iterable[Claim], host: str) -> bool:
    """Whether the lane that my job has just left goes to a waiting run.

    With one lane more than the waiter I keep it, or it would change hands after every job; but a run that is
    short is always served.
    """
    return any(
        rival.priority > mine.priority
        or (rival.priority == mine.priority and (rival.is_short or rival.lanes < mine.lanes - 1))
        for rival in rivals
        if rival.wanted.get(host)
    )


def must_stand_back(mine: Claim, rivals: Iterable[Claim], host: str) -> bool:
    """Whether I give up an unused lane. Two runs that each sat on one of the two they need would wait for ever."""
    return mine.is_short and any(rival.wanted.get(host) and rival.rank < mine.rank for rival in rivals)


def my_share(mine: Claim, rivals: Iterable[Claim], host: str, free: int) -> int:
    """How many of a host's free lanes I may take, after those that are due to runs ahead of me."""
    for rival in (rival for rival in rivals if rival.rank < mine.rank):
        due = free if rival.priority > mine.priority else max((free + 1) // 2, rival.least - rival.lanes)
        free -= min(rival.wanted.get(host, 0), due, free)
    return max(0, free)
