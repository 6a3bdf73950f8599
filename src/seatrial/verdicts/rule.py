"""The settings of a census that decide its verdict."""

import itertools
import math
from dataclasses import dataclass

from seatrial.errors import BadInput
from seatrial.verdicts.blocks import LEAST_BLOCKS, SCREENING_BLOCKS, BlockLayout

EARLY_SIZES = (12, 24, 36, 48, 72, 96, 144, 192)
FIXED_SCREEN = 55
FIXED_READ = 400


@dataclass(frozen=True)
class Rule:
    """`sizes` and `looks` count seeds in all, not seeds added. `fixed` ignores those two, and `alpha`."""

    sizes: tuple[int, ...] = EARLY_SIZES
    looks: tuple[int, ...] = (100, 200, 400, 800)
    alpha: float = 0.0005
    min_gain: float = 0.0
    drops_early: bool = True  # if not, each round of screening keeps exactly half
    least_difference: float | None = None  # that census.score_range allows
    guarded: bool = False
    method: str = "halving"
    in_blocks: bool = False  # scores do not repeat

    def __post_init__(self) -> None:
        for name, counts, least in (("sizes", self.sizes, 1), ("looks", self.looks, 2)):
            if not counts or counts[0] < least or any(a >= b for a, b in itertools.pairwise(counts)):
                raise BadInput(f"census.{name} must rise from {least} or more, but is {list(counts)}.")
        if not 0 < self.alpha < 0.5:
            raise BadInput(f"census.alpha must be over 0 and under 0.5, but is {self.alpha}.")
        if not 0 <= self.min_gain < math.inf:
            raise BadInput(f"census.min_gain must be finite and 0 or more, but is {self.min_gain}.")

    @property
    def deciding(self) -> tuple[int, ...]:
        """The looks that may say `better`."""
        return self.looks[1:] or self.looks

    def tail(self, attempt: int) -> float:
        """Return each deciding look's share of alpha."""
        return self.alpha / attempt**2 / len(self.deciding)

    def layout(self, *stops: int) -> BlockLayout | None:
        """Return the blocks for an estimate or a test at these numbers of seeds, or None if the unit is the seed."""
        if self.in_blocks and self.method == "whole-set":  # each block loads both models, so there are few
            return BlockLayout(stops, max(1, stops[-1] // LEAST_BLOCKS))
        return BlockLayout.for_test(stops) if self.in_blocks else None

    @property
    def screening_layout(self) -> BlockLayout | None:
        if self.method != "halving" or not self.in_blocks:
            return self.layout(FIXED_SCREEN if self.method == "fixed" else self.sizes[-1])
        return BlockLayout(self.sizes, max(1, self.sizes[0] // SCREENING_BLOCKS))

    @property
    def confirmation_layout(self) -> BlockLayout | None:
        stops = (FIXED_READ, 2 * FIXED_READ) if self.method == "fixed" else self.looks
        if self.in_blocks and self.least_difference is not None:
            return BlockLayout(stops, 1)  # the betting test gains power only with the number of units
        return self.layout(*stops)
