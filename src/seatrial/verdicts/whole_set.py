"""The paired test on a whole test set, for `method = "whole-set"` and `seatrial compare`."""

import math
from dataclasses import dataclass, replace

import numpy as np

from seatrial.model.census import CensusVerdict, Confirmation
from seatrial.verdicts.betting import mixed_capital
from seatrial.verdicts.blocks import BlockLayout, unit_means
from seatrial.verdicts.census import summarise
from seatrial.verdicts.paired import NO_VARIANCE, Floats, estimate, hall_t, paired_t

USUAL_CHANGE = 0.1  # the share of right-or-wrong items on which two related models are assumed to differ
# The samples that flatter a candidate are those that lack its largest losses, and so they understate the skew too.
_SKEW_FACTOR = 2
_ENUMERATED = 16  # the largest differences, whose signs are flipped in every way


@dataclass(frozen=True)
class SetTest:
    """One candidate against the baseline. `p` is two-sided, and is not corrected for other candidates."""

    answer: Confirmation
    p: float
    is_exact: bool  # McNemar's test, and not the paired t-test
    worse: bool
    doubt: str | None  # why there is no gain or loss although `p` is under the level


def judge_set(
    differences: Floats,
    level: float,
    min_gain: float = 0.0,
    least: float | None = None,
    layout: BlockLayout | None = None,
) -> SetTest:
    """Test for a gain, and for a loss, each at the one-sided `level`. `least` is the lowest possible difference."""
    units, answer = unit_means(differences, layout), summarise(differences, layout)
    if not differences.any():
        return SetTest(answer, 1.0, True, False, None)
    changed = np.abs(units[units != 0])
    is_exact = not changed.size or math.isclose(changed.min(), changed.max(), rel_tol=NO_VARIANCE)
    tail = _mcnemar_tail if is_exact else _t_tail
    gain, loss = tail(units), tail(-units)
    doubt = _doubt(units, level, min_gain, least, is_exact=is_exact) if gain <= level else None
    verdict = CensusVerdict.BETTER if gain <= level and not doubt else CensusVerdict.NOT_SHOWN
    if loss <= level and not is_exact and _sign_flip_tail(-units) > level:
        doubt = "The loss rests on too few items for the t-test to be trusted."
    worse = loss <= level and not doubt
    return SetTest(replace(answer, verdict=verdict), min(1.0, 2 * min(gain, loss)), is_exact, worse, doubt)


def divisor_of_alpha(new: int, question: int, earlier: int) -> int:
    """Return max(k q^2, k + N) for k new candidates in question q, after N earlier ones on the same set.

    Each is tested at alpha over this, so all questions together spend under 1.65 alpha.
    """
    return max(new * question**2, new + earlier)


def detectable_gain(items: int, level: float, power: float, sd: float | None = None) -> float:
    """Return the gain that is shown with this power: (z(level) + z(power)) sd / sqrt(n).

    With no `sd`, scores are right or wrong and USUAL_CHANGE of them differ. The exact test then needs one item more.
    """
    from scipy.special import ndtri

    z = float(ndtri(power) - ndtri(level))
    if sd is not None:
        return z * sd / math.sqrt(items)
    fewest_fixed = z**2 / (1 + z**2 / items)  # with none broken, for a set too small for USUAL_CHANGE
    return max(z * math.sqrt(USUAL_CHANGE / items), fewest_fixed / items) + 1 / items


def _mcnemar_tail(differences: Floats) -> float:
    """Return P(B >= fixed), where B is binomial with fixed + broken fair tosses."""
    from scipy.special import bdtr

    fixed, broken = int((differences > 0).sum()), int((differences < 0).sum())
    return float(bdtr(broken, fixed + broken, 0.5))


def _t_tail(differences: Floats, min_gain: float = 0.0, *, skewed: bool = False) -> float:
    """Return P(T > t) for the paired t, with Hall's correction if `skewed`."""
    from scipy.special import stdtr

    gain = estimate(differences)
    t = paired_t(gain, min_gain)
    return float(stdtr(gain.seeds - 1, -(hall_t(t, _SKEW_FACTOR * gain.skew, gain.seeds) if skewed else t)))


def _sign_flip_tail(differences: Floats) -> float:
    """Return the chance of so large a sum if each difference had a random sign. The small ones count as normal."""
    from scipy.special import ndtr

    scaled = differences / np.abs(differences).max()
    sizes, sums = np.sort(np.abs(scaled))[::-1], np.zeros(1)
    for size in sizes[:_ENUMERATED]:
        sums = np.concatenate([sums + size, sums - size])
    excess, rest = sums - scaled.sum() + 1e-9, float(np.linalg.norm(sizes[_ENUMERATED:]))
    return float(np.mean(ndtr(excess / rest) if rest else excess >= 0))


def _doubt(
    units: Floats, level: float, min_gain: float, least: float | None, *, is_exact: bool
) -> str | None:
    """Return why a small p does not show a gain, if it does not."""
    if not is_exact and _sign_flip_tail(units) > level:
        return "The gain rests on too few items for the t-test to be trusted."
    if not is_exact and _t_tail(units, skewed=True) > level:
        return "A few large losses make the t-test too hopeful, and corrected for them it shows no gain."
    if min_gain and _t_tail(units, min_gain, skewed=True) > level:
        return f"The gain had to be shown to exceed census.min_gain, which is {min_gain:g}."
    spans_range = is_exact and least is not None and math.isclose(least, -np.abs(units).max())
    if least is not None and not spans_range and mixed_capital(units, min_gain, least) < 1 / level:
        return "Within census.score_range, losses too rare for this set to show could cancel the gain."
    return None
