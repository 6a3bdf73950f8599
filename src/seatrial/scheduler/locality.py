"""Decides when it pays to move a checkpoint to another host. No I/O: it is told how long jobs have waited.

Nobody knows how long a holder's lanes will stay busy. So a checkpoint moves once its jobs have waited beside an idle
host for as long as the move would take. A short wait then moves nothing, and a long one wastes at most that time.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

LEAST_MOVE_S = 5.0
ASSUMED_BYTES_PER_S = 50e6  # until a move has been timed
_INFORMATIVE_BYTES = 10**7


@dataclass(frozen=True)
class HeldInput:
    """A checkpoint that a job reads. If `only_there`, other hosts can get it only while its holder answers."""

    id: str
    holder: str
    size: int
    only_there: bool = True


class Locality:
    """Which hosts have each checkpoint of one run, and how long its jobs have waited since it last moved."""

    def __init__(self) -> None:
        self._copies: set[tuple[str, str]] = set()
        self._waited_s: dict[str, float] = defaultdict(float)
        self._waiting: set[str] = set()
        self._since = 0.0
        self._bytes_per_s = ASSUMED_BYTES_PER_S

    def lacking(self, inputs: Iterable[HeldInput], host: str) -> list[HeldInput]:
        return [each for each in inputs if host != each.holder and (each.id, host) not in self._copies]

    def move_s(self, inputs: Iterable[HeldInput], host: str) -> float:
        """Return how long it would take to give the host the inputs that it lacks."""
        return sum(LEAST_MOVE_S + each.size / self._bytes_per_s for each in self.lacking(inputs, host))

    def worthwhile(
        self, inputs: Collection[HeldInput], hosts: Sequence[str], able: Iterable[str]
    ) -> list[str]:
        """Return the hosts that need no more moved than the best of the `able` ones, or for which more now pays."""
        least_s = min((self.move_s(inputs, host) for host in (*able, *hosts)), default=0)

        def waited_s(host: str) -> float:
            return min((self._waited_s[each.id] for each in self.lacking(inputs, host)), default=0)

        return [host for host in hosts if self.move_s(inputs, host) <= least_s + waited_s(host)]

    def note_waiting(self, inputs: Iterable[HeldInput], now: float) -> None:
        """Record which inputs, from now until the next call, keep a job from a lane that is idle."""
        for each in self._waiting:
            self._waited_s[each] += now - self._since
        self._waiting, self._since = {each.id for each in inputs}, now

    def note_move(self, inputs: Iterable[HeldInput], host: str) -> None:
        for each in self.lacking(inputs, host):
            self._copies.add((each.id, host))
            self._waited_s[each.id] = 0

    def note_speed(self, size: int, seconds: float) -> None:
        if size >= _INFORMATIVE_BYTES and seconds > 0:
            self._bytes_per_s = size / seconds
