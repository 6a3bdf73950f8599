"""What a comparison is asked. The census, a proof and `seatrial compare` all ask it in this form."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

from seatrial.errors import BadInput
from seatrial.model.census import CensusVerdict, Confirmation
from seatrial.model.margin import Margin


@dataclass(frozen=True)
class Limit:
    """The largest loss that a guard allows."""

    margin: float
    lower_is_better: bool = False


@dataclass(frozen=True)
class Guards:
    groups: Limit | None = None
    metrics: Mapping[str, Limit] = field(default_factory=dict)
    alpha: float = 0.025
    looks: int = 1  # at which they are judged, and which share alpha
    # Metrics that do not repeat, and so are judged on rows of their own.
    in_blocks: frozenset[str] = frozenset()

    def __bool__(self) -> bool:
        return bool(self.groups or self.metrics)


@dataclass(frozen=True, kw_only=True)
class Question:
    """Is the gain over `min_gain`, or else the loss under `margin`, with no guard broken?

    A wrong yes has the chance `alpha` at most.
    """

    lower_is_better: bool = False
    alpha: float = 0.0005
    min_gain: float = 0.0
    margin: Margin | None = None
    least_difference: float | None = None  # that census.score_range allows
    guards: Guards = field(default_factory=Guards)

    def __post_init__(self) -> None:
        if not 0 < self.alpha < 0.5:
            raise BadInput(f"census.alpha must be over 0 and under 0.5, but is {self.alpha}.")
        if not 0 <= self.min_gain < math.inf:
            raise BadInput(f"census.min_gain must be finite and 0 or more, but is {self.min_gain}.")

    def least_accepted(self, margin: float | None) -> float:
        """Return what a gain must be shown to be over, given the margin in the score's units."""
        return -margin if margin else self.min_gain

    def claim_of(self, answer: Confirmation) -> float | None:
        """Return what the answer says that the gain is over, or None if it does not accept the candidate."""
        margin = answer.margin if answer.verdict is CensusVerdict.NOT_WORSE else None
        return self.least_accepted(margin) if answer.verdict.is_accepted else None
