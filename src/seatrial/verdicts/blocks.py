"""Blocks: the unit of a comparison when scores do not repeat.

In a block, all sides play the same few seeds on one host, back to back. Whatever that host or moment adds to all
cancels in their differences, and whatever one process adds counts once, as noise of that block.
"""

import hashlib
import itertools
import math
from dataclasses import dataclass

import numpy as np

from seatrial.verdicts.paired import Floats

LEAST_BLOCKS = 20  # at the first look
SCREENING_BLOCKS = 4  # in the first round of screening


@dataclass(frozen=True)
class BlockLayout:
    """Cuts a seed list into blocks of at most `size`. No block crosses one of `stops`, where decisions are made."""

    stops: tuple[int, ...]
    size: int

    @staticmethod
    def for_test(stops: tuple[int, ...]) -> "BlockLayout":
        """Return a layout with at least LEAST_BLOCKS blocks at the first stop, and 2 sqrt(n) if that is more."""
        return BlockLayout(stops, max(1, stops[0] // max(LEAST_BLOCKS, 2 * math.isqrt(stops[0]))))

    @staticmethod
    def for_set(*stops: int) -> "BlockLayout":
        """Return a layout with few blocks, since each loads its models."""
        return BlockLayout(stops, max(1, stops[-1] // LEAST_BLOCKS))

    def blocks(self, seeds: int) -> list[range]:
        """Return the blocks of the first `seeds` seeds, as positions in the seed list."""
        edges = [0, *(stop for stop in self.stops if stop < seeds), seeds]
        return [
            range(start, min(start + self.size, stop))
            for first, stop in itertools.pairwise(edges)
            for start in range(first, stop, self.size)
        ]

    def labels(self, seeds: int) -> list[int]:
        """Return the number of each seed's block."""
        return [number for number, block in enumerate(self.blocks(seeds)) for _ in block]


def unit_means(values: Floats, layout: BlockLayout | None) -> Floats:
    """Return one value for each independent unit: the mean of each block, or with no layout the values themselves."""
    if layout is None:
        return values
    starts = [block.start for block in layout.blocks(len(values))]
    return np.asarray(np.add.reduceat(values, starts) / np.diff([*starts, len(values)]), dtype=np.float64)


def order_of(sides: tuple[str, ...], salt: str, block: int, *, balanced: bool) -> tuple[str, ...]:
    """Return the order in which a block's sides play. It depends on nothing but the arguments.

    If `balanced`, each pair of blocks has one order and its reverse, so any side is as often before another as after
    it. More than two sides also move on by one place with each pair, so each has every place in turn.
    """
    toss, flip = divmod(block, 2) if balanced else (block, 0)
    if len(sides) <= 2:
        return sides if (_draw(salt, toss)[0] + flip) % 2 else sides[::-1]
    cycle, turn = divmod(toss, len(sides)) if balanced else (toss, 0)
    shuffled = sorted(sides, key=lambda side: _draw(salt, cycle, side))
    order = (*shuffled[turn:], *shuffled[:turn])
    return order[::-1] if flip else order


def _draw(*parts: object) -> bytes:
    return hashlib.sha256(" ".join(map(str, parts)).encode()).digest()
