"""What speaks against approving a candidate although its census found it better."""

from collections.abc import Iterator

from seatrial.display import wording
from seatrial.display.parts import Cell, Tone
from seatrial.model.census import Breakdown
from seatrial.model.directions import direction_of
from seatrial.model.results import CensusResult

# The change that is worth a warning, as a share of the incumbent's value, by whether the metric's direction is known.
_LARGE = {True: 0.05, False: 0.25}
_MOST = 5  # of each kind


def losses(found: CensusResult | None) -> Iterator[Cell]:
    """Yield a line for each group and metric that is clearly worse, and that no guard's margin allows."""
    if found is None or found.breakdowns.vetoes:
        return
    groups = [
        (name, each) for name, each in found.breakdowns.groups.items() if each.effect < 0 and _is_clear(each)
    ]
    for name, each in sorted(groups, key=lambda pair: pair[1].effect)[:_MOST]:
        yield Cell(f"It loses in the group {name}: {wording.gain(each)}.", Tone.BAD)
    if len(groups) > _MOST:
        yield Cell(f"It loses in {wording.count(len(groups) - _MOST, 'more group')}.", Tone.BAD)
    for name, each in found.breakdowns.metrics.items():
        is_lower = direction_of(name) if each.lower_is_better is None else each.lower_is_better
        is_large = not each.incumbent or abs(each.effect / each.incumbent) >= _LARGE[is_lower is not None]
        if (
            _is_clear(each)
            and is_large
            and (is_lower == (each.effect > 0) or (is_lower is None and each.incumbent))
        ):
            values = (
                f", from {each.incumbent:.4g} to {each.incumbent + each.effect:.4g}" if each.incumbent else ""
            )
            how, tone = ("changes", Tone.DOUBTFUL) if is_lower is None else ("is worse", Tone.BAD)
            yield Cell(f"Its {name} {how}{values}: {wording.gain(each)}.", tone)


def _is_clear(each: Breakdown) -> bool:
    return each.low * each.high > 0 and abs(each.effect) > (each.margin or 0)
