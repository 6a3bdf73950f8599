"""Decides whether failed items are their host's fault. No I/O: it is told how each item ended.

A named job has no incumbent to run as a control, so the only evidence is how other items fare there, and how the
same item fares elsewhere.
"""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass

STREAK = 5  # failures in a row after which a host is set aside, and the failed items are moved
HOPELESS_STREAK = 20  # from here on they count toward the breaker, while no item has worked anywhere
MOST_MOVES = 2


@dataclass(frozen=True)
class ItemRun:
    """How one item ended. `points_to_host` marks a failure that hosts tend to cause. `moves` counts earlier tries."""

    item: int
    failed: bool
    points_to_host: bool = False
    moves: int = 0


@dataclass(frozen=True)
class FaultDecision:
    """What to do after a job. `moved` are failed items, also of earlier jobs, that get another try."""

    set_aside: bool = False
    moved: tuple[int, ...] = ()
    reinstated: tuple[str, ...] = ()


class HostFaults:
    """Tracks each host's streak of failed items during one run."""

    def __init__(self, *, any_worked: bool = False) -> None:
        self.any_worked = any_worked
        self._streaks: dict[str, list[ItemRun]] = defaultdict(list)  # since an item last worked there
        self._handled: dict[str, int] = defaultdict(int)  # how much of each streak has been moved
        self._proven: set[str] = set()
        # The items that were moved off each host, less those that also failed on a working host.
        self._moved_from: dict[str, set[int]] = defaultdict(set)

    def record(self, host: str, outcomes: Sequence[ItemRun], usable_hosts: Collection[str]) -> FaultDecision:
        """Record how a job's items ended. Return whether to set the host aside, and which items to move."""
        streak, reinstated = self._streaks[host], []
        if not all(outcome.failed for outcome in outcomes):
            self.any_worked = True
            self._proven.add(host)
        for outcome in outcomes:
            if not outcome.failed:
                streak.clear()
                self._handled[host] = 0
            elif self.any_worked and outcome.moves >= (1 if host in self._proven else MOST_MOVES):
                reinstated += self._blame_item(outcome.item)
            else:
                streak.append(outcome)
        fresh = streak[self._handled[host] :]
        suspect = fresh and (
            len(streak) >= STREAK or any(each.points_to_host or each.moves for each in fresh)
        )
        if suspect and set(usable_hosts) - {host}:
            moved = tuple(each.item for each in fresh if each.moves < MOST_MOVES)
            self._handled[host] = len(streak)
            if moved:
                self._proven.discard(host)
                self._moved_from[host].update(moved)
                return FaultDecision(True, moved, tuple(name for name in reinstated if name != host))
        return FaultDecision(not self.any_worked and len(streak) >= HOPELESS_STREAK, (), tuple(reinstated))

    def _blame_item(self, item: int) -> list[str]:
        """Record that the item itself is at fault. Return the hosts that were set aside for this item alone."""
        cleared = [host for host, items in self._moved_from.items() if items == {item}]
        for items in self._moved_from.values():
            items.discard(item)
        for host in cleared:
            self._streaks[host].clear()
            self._handled[host] = 0
        return cleared
