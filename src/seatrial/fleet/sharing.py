"""How runs share a host's lanes. Nothing is pre-empted: lanes change hands between jobs."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Claim:
    """What one run tells the others. `held` and `wanted` count lanes by host."""

    priority: int = 0
    served_at: float = 0.0  # when it last started a job
    held: Mapping[str, int] = field(default_factory=dict)
    wanted: Mapping[str, int] = field(default_factory=dict)

    @property
    def lanes(self) -> int:
        return sum(self.held.values())


def must_yield(mine: Claim, rivals: Iterable[Claim], host: str) -> bool:
    """Whether the lane that my job has just left goes to a waiting run.

    With one lane more than the waiter I keep it, or it would change hands after every job; but a run with no
    lane at all is always served.
    """
    return any(
        rival.priority > mine.priority
        or (rival.priority == mine.priority and (rival.lanes == 0 or rival.lanes < mine.lanes - 1))
        for rival in rivals
        if rival.wanted.get(host)
    )


def my_share(mine: Claim, rivals: Iterable[Claim], host: str, free: int) -> int:
    """How many of a host's free lanes I may take, after those that are due to runs ahead of me."""
    for rival in rivals:
        wanted = rival.wanted.get(host, 0)
        if rival.priority > mine.priority:
            free -= wanted
        elif rival.priority == mine.priority and (rival.lanes, rival.served_at) < (
            mine.lanes,
            mine.served_at,
        ):
            free -= min(wanted, (free + 1) // 2)
    return max(0, free)
