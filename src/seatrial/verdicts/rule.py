"""A census's question, with the seeds on which it is asked."""

import itertools
from dataclasses import dataclass

from seatrial.errors import BadInput
from seatrial.verdicts.blocks import SCREENING_BLOCKS, BlockLayout
from seatrial.verdicts.question import Question

EARLY_SIZES = (12, 24, 36, 48, 72, 96, 144, 192)
FIXED_SCREEN = 55
FIXED_READ = 400


@dataclass(frozen=True, kw_only=True)
class Rule(Question):
    """`sizes` and `looks` count seeds in all, not seeds added. `fixed` ignores those two, and `alpha`."""

    sizes: tuple[int, ...] = EARLY_SIZES
    looks: tuple[int, ...] = (100, 200, 400, 800)
    drops_early: bool = True  # if not, each round of screening keeps exactly half
    sprints: int = 2  # the rounds, from the first, after which the best few play ahead
    method: str = "halving"
    in_blocks: bool = False  # scores do not repeat
    share: float = 1.0  # of alpha, that earlier questions against the incumbent have left for this one
    worst_loss: float = 0.0  # that the finalist has shown on one seed, outside this confirmation
    knows_level: bool = True  # differences do not say what a seed loses when its score falls to zero
    rivals_loss: float = 0.0  # the most by which a rival fell short of its usual score on one seed
    may_be_right_or_wrong: bool = False  # no score so far is other than 0 or 1

    def __post_init__(self) -> None:
        for name, counts, least in (("sizes", self.sizes, 1), ("looks", self.looks, 2)):
            if not counts or counts[0] < least or any(a >= b for a, b in itertools.pairwise(counts)):
                raise BadInput(f"census.{name} must rise from {least} or more, but is {list(counts)}.")
        super().__post_init__()

    @property
    def stops(self) -> tuple[int, ...]:
        """The numbers of seeds at which a confirmation is judged."""
        return (FIXED_READ, 2 * FIXED_READ) if self.method == "fixed" else self.looks

    @property
    def deciding(self) -> tuple[int, ...]:
        """The looks that may say `better`."""
        return self.looks[1:] or self.looks

    @property
    def stops_anywhere(self) -> bool:
        """Whether the betting test may say `better` between the deciding looks. Guards have no alpha left for that."""
        return self.method == "halving" and self.least_difference is not None and not self.guards

    def tail(self, attempt: int) -> float:
        """Return each deciding look's share of alpha."""
        return self.alpha * self.share / attempt**2 / len(self.deciding)

    def layout(self, *stops: int) -> BlockLayout | None:
        """Return the blocks for an estimate or a test at these numbers of seeds, or None if the unit is the seed."""
        if self.in_blocks and self.method == "whole-set":
            return BlockLayout.for_set(*stops)
        return BlockLayout.for_test(stops) if self.in_blocks else None

    @property
    def screening_layout(self) -> BlockLayout | None:
        if self.method != "halving" or not self.in_blocks:
            return self.layout(FIXED_SCREEN if self.method == "fixed" else self.sizes[-1])
        return BlockLayout(self.sizes, max(1, self.sizes[0] // SCREENING_BLOCKS))

    @property
    def confirmation_layout(self) -> BlockLayout | None:
        if self.in_blocks and self.least_difference is not None:
            return BlockLayout(self.stops, 1)  # the betting test gains power only with the number of units
        return self.layout(*self.stops)
