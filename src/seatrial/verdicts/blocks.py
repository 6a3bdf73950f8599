"""Blocks: the unit of a comparison when scores do not repeat.

In a block, both sides play the same few seeds on one host, back to back. Whatever that host or moment adds to both
cancels in their difference, and whatever one process adds counts once, as noise of that block.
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


def candidate_goes_first(salt: str, block: int, *, balanced: bool) -> bool:
    """Toss a coin that depends on nothing but its arguments. If `balanced`, each pair of blocks has both orders."""
    toss, flip = divmod(block, 2) if balanced else (block, 0)
    return bool((hashlib.sha256(f"{salt} {toss}".encode()).digest()[0] + flip) % 2)
