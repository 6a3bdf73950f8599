"""Whether failed items are their host's fault. No I/O: it is told how each item ended.

A named job has no incumbent to run as a control, so the only evidence is how other items fare there, and how the
same item fares elsewhere.
"""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass

STREAK = 5  # failures in a row that put a host under suspicion
HOPELESS_STREAK = 20  # from here on they count toward the breaker, while no item has worked anywhere
MOST_MOVES = 2


@dataclass(frozen=True)
class ItemRun:
    """A `telltale` failure is one that hosts tend to cause. `moves` counts its earlier tries."""

    item: int
    failed: bool
    points_to_host: bool = False
    moves: int = 0


@dataclass(frozen=True)
class FaultDecision:
    """`moved` are failed items, also of earlier jobs, that get another try."""

    set_aside: bool = False
    moved: tuple[int, ...] = ()
    reinstated: tuple[str, ...] = ()


class HostFaults:
    def __init__(self, *, any_worked: bool = False) -> None:
        self.any_worked = any_worked
        self._streaks: dict[str, list[ItemRun]] = defaultdict(list)  # since an item last worked there
        self._ruled: dict[str, int] = defaultdict(int)  # how much of each streak has been moved
        self._proven: set[str] = set()
        self._moved_from: dict[str, set[int]] = defaultdict(set)  # less those that a proven host failed too

    def record(self, host: str, outcomes: Sequence[ItemRun], sound_hosts: Collection[str]) -> FaultDecision:
        streak, reinstated = self._streaks[host], []
        if not all(outcome.failed for outcome in outcomes):
            self.any_worked = True
            self._proven.add(host)
        for outcome in outcomes:
            if not outcome.failed:
                streak.clear()
                self._ruled[host] = 0
            elif self.any_worked and outcome.moves >= (1 if host in self._proven else MOST_MOVES):
                reinstated += self._acquit(outcome.item)
            else:
                streak.append(outcome)
        fresh = streak[self._ruled[host] :]
        suspect = fresh and (
            len(streak) >= STREAK or any(each.points_to_host or each.moves for each in fresh)
        )
        if suspect and set(sound_hosts) - {host}:
            moved = tuple(each.item for each in fresh if each.moves < MOST_MOVES)
            self._ruled[host] = len(streak)
            if moved:
                self._proven.discard(host)
                self._moved_from[host].update(moved)
                return FaultDecision(True, moved, tuple(name for name in reinstated if name != host))
        return FaultDecision(not self.any_worked and len(streak) >= HOPELESS_STREAK, (), tuple(reinstated))

    def _acquit(self, item: int) -> list[str]:
        """The item is to blame. Gives the hosts against which nothing else is held."""
        cleared = [host for host, items in self._moved_from.items() if items == {item}]
        for items in self._moved_from.values():
            items.discard(item)
        for host in cleared:
            self._streaks[host].clear()
            self._ruled[host] = 0
        return cleared
