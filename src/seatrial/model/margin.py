"""The largest loss that still counts as no worse."""

import math
from dataclasses import dataclass
from typing import Self

from seatrial.errors import BadInput


@dataclass(frozen=True)
class Margin:
    """`size` is in the score's units, or a percentage of the baseline's score."""

    size: float
    is_percentage: bool = False

    @classmethod
    def parse(cls, given: object) -> Self:
        text = str(given).strip()
        try:
            size = float(text.removesuffix("%"))
        except ValueError:
            size = math.nan
        if not 0 < size < math.inf:
            raise BadInput(
                f"A margin is the largest loss that you accept, and {text!r:.40} is none. "
                "Give a number over 0, such as 0.01, or a percentage of the baseline, such as 2%."
            )
        return cls(size, text.endswith("%"))

    def __str__(self) -> str:
        return f"{self.size:.12g}{'%' if self.is_percentage else ''}"

    def at(self, baseline: float) -> float:
        """Return the margin in the score's units, where the baseline scores this."""
        return self.size / 100 * abs(baseline) if self.is_percentage else self.size
