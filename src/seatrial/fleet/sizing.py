"""Cutting seeds and items into jobs that keep every lane busy, and jobs into commands that keep every core busy."""

import math
import statistics
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

SHORTEST_JOB_S = 2.0  # a job costs some tens of milliseconds, and its command has a start-up cost too
LONGEST_JOB_S = 600.0  # the most that one lost host should cost
USUAL_WAVES = 4  # enough for fast hosts to take work that slow ones would sit on
MOST_SEEDS = 4096  # SEATRIAL_SEEDS must fit in one environment variable
LONGEST_BATCH_S = 30.0  # of items: how long results are held back, and a waiting run is kept from the lane
LAST_BATCH_S = 3.0  # with less than this to go, a further job would cost more than it evens out
MOST_ITEMS = 200
MOST_UNTIMED_ITEMS = 32
_ALIKE = 2.0  # a job or two cannot tell hosts apart that differ by less than this factor


@dataclass(frozen=True)
class Piece:
    """Files to measure on consecutive seeds. With two, they are both arms of a confirmation."""

    files: tuple[str, ...]
    first: int = 0
    count: int = 1

    @property
    def seeds(self) -> range:
        return range(self.first, self.first + self.count)


def evaluations(pieces: Iterable[Piece]) -> int:
    return sum(piece.count * len(piece.files) for piece in pieces)


def count_jobs(total: int, lanes: int, each_s: float | None, overhead_s: float = 0) -> int:
    """Whole waves of lanes, for `total` evaluations. `each_s` is a lane's time for one, when known."""
    if each_s is None:
        return 2 * lanes
    lane_s = total * each_s / lanes
    # A busy controller makes every job slow, and must not answer that with more of them.
    shortest_s = SHORTEST_JOB_S * min(10, max(1, 5 * overhead_s))
    waves = max(min(USUAL_WAVES, int(lane_s / shortest_s)), math.ceil(lane_s / LONGEST_JOB_S), 1)
    return waves * lanes


def count_items(left: float, each_s: float | None, lanes_s: Sequence[float], parallel: int = 1) -> int:
    """How many items a lane takes now, of the `left` that are not finished.

    `each_s` is its own time for an item, when known, and `lanes_s` that of every lane. It takes a part of what it
    would do until all lanes end together, so jobs shrink toward the end, and a slow lane's are small.
    """
    if each_s is None or not lanes_s:
        # If they turn out to be long, those that have not started are taken back.
        return max(1, min(max(parallel, MOST_UNTIMED_ITEMS), math.ceil(left / max(1, len(lanes_s)))))
    usual_s = statistics.median(lanes_s)

    def steadied(seconds: float) -> float:
        return usual_s if 1 / _ALIKE < seconds / usual_s < _ALIKE else seconds

    end_s = left / sum(1 / steadied(seconds) for seconds in lanes_s)
    share = end_s / steadied(each_s)
    count = min(
        round(share if end_s <= LAST_BATCH_S else 0.6 * share), int(LONGEST_BATCH_S / each_s), MOST_ITEMS
    )
    return max(1, count - count % parallel, min(parallel, round(share)))


def divide(pieces: Sequence[Piece], parts: int) -> list[list[Piece]]:
    """At most `parts` lists whose numbers of seeds differ by one at most, cutting as few pieces as that takes."""
    total = sum(piece.count for piece in pieces)
    parts = min(parts, total)
    shares: list[list[Piece]] = [[] for _ in range(parts)]
    dealt = 0
    for piece in pieces:
        seeds = piece.seeds
        while seeds:
            part = ((dealt + 1) * parts - 1) // total
            count = min(len(seeds), (part + 1) * total // parts - dealt, MOST_SEEDS)
            shares[part].append(Piece(piece.files, seeds.start, count))
            seeds, dealt = seeds[count:], dealt + count
    return shares


def cut(pieces: Sequence[Piece], count: int) -> tuple[list[Piece], list[Piece]]:
    """The first `count` seeds, and the rest."""
    kept, rest = [], []
    for piece in pieces:
        taken = min(count, piece.count)
        kept += [Piece(piece.files, piece.first, taken)] * bool(taken)
        rest += [Piece(piece.files, piece.first + taken, piece.count - taken)] * (taken < piece.count)
        count -= taken
    return kept, rest


def into_calls(pieces: Sequence[Piece], parallel: int) -> list[Piece]:
    """One file a call, and at least `parallel` calls where there are seeds enough. The longest start first."""
    calls = [Piece((file,), piece.first, piece.count) for piece in pieces for file in piece.files]
    if len(calls) < 2 * parallel:
        calls = [call for share in divide(calls, parallel) for call in share]
    return sorted(calls, key=lambda call: -call.count)


def gaps(seeds: range, known: set[int]) -> list[range]:
    """The runs of consecutive seeds that are not known."""
    runs: list[range] = []
    for seed in seeds:
        if seed not in known:
            start = runs.pop().start if runs and runs[-1].stop == seed else seed
            runs.append(range(start, seed + 1))
    return runs
