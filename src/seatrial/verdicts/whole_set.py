"""The paired test on a whole test set, for `method = "whole-set"` and `seatrial compare`."""

import math

import numpy as np

from seatrial.model.whole_set import SetTest
from seatrial.verdicts.betting import mixed_capital
from seatrial.verdicts.confirmation import answer_of
from seatrial.verdicts.host_agreement import doubt_of_gain
from seatrial.verdicts.paired import NO_VARIANCE, Floats, hall_t, moments, paired_t
from seatrial.verdicts.question import Question
from seatrial.verdicts.scores import PairedScores

USUAL_CHANGE = 0.1  # the share of right-or-wrong items on which two related models are assumed to differ
# The samples that flatter a candidate are those that lack its largest losses, and so they understate the skew too.
_SKEW_FACTOR = 2
_ENUMERATED = 16  # the largest differences, whose signs are flipped in every way


def judge_set(scores: PairedScores, question: Question) -> SetTest:
    """Test for a gain, and for a loss, each one-sided at the question's alpha."""
    units, level = scores.unit_gains, question.alpha
    if not scores.gains.any():
        return SetTest(answer_of(scores, is_better=False), 1.0, 2 * level, True, False, None)
    changed = np.abs(units[units != 0])
    is_exact = not changed.size or math.isclose(changed.min(), changed.max(), rel_tol=NO_VARIANCE)
    tail = _mcnemar_tail if is_exact else _t_tail
    gain, loss = tail(units), tail(-units)
    doubt = _doubt(scores, question, is_exact=is_exact) if gain <= level else None
    if loss <= level and not is_exact and _sign_flip_tail(-units) > level:
        doubt = "The loss rests on too few items for the t-test to be trusted."
    answer, worse = answer_of(scores, is_better=gain <= level and not doubt), loss <= level and not doubt
    return SetTest(answer, min(1.0, 2 * min(gain, loss)), 2 * level, is_exact, worse, doubt)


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

    gain = moments(differences)
    t = paired_t(gain, min_gain)
    return float(stdtr(gain.count - 1, -(hall_t(t, _SKEW_FACTOR * gain.skew, gain.count) if skewed else t)))


def _sign_flip_tail(differences: Floats) -> float:
    """Return the chance of so large a sum if each difference had a random sign. The small ones count as normal."""
    from scipy.special import ndtr

    scaled = differences / np.abs(differences).max()
    sizes, sums = np.sort(np.abs(scaled))[::-1], np.zeros(1)
    for size in sizes[:_ENUMERATED]:
        sums = np.concatenate([sums + size, sums - size])
    excess, rest = sums - scaled.sum() + 1e-9, float(np.linalg.norm(sizes[_ENUMERATED:]))
    return float(np.mean(ndtr(excess / rest) if rest else excess >= 0))


def _doubt(scores: PairedScores, question: Question, *, is_exact: bool) -> str | None:
    """Return why a small p does not show a gain, if it does not."""
    units, level, min_gain, least = (
        scores.unit_gains,
        question.alpha,
        question.min_gain,
        question.least_difference,
    )
    if not is_exact and _sign_flip_tail(units) > level:
        return "The gain rests on too few items for the t-test to be trusted."
    if not is_exact and _t_tail(units, skewed=True) > level:
        return "A few large losses make the t-test too hopeful, and corrected for them it shows no gain."
    if min_gain and _t_tail(units, min_gain, skewed=True) > level:
        return f"The gain had to be shown to exceed census.min_gain, which is {min_gain:g}."
    # Twenty blocks are too few to rule out rare losses, so those are looked for item by item.
    sizes = np.abs(scores.gains[scores.gains != 0])
    spans_range = least is not None and np.allclose(sizes, -least, rtol=NO_VARIANCE, atol=0)
    if spans_range and scores.units is not None and _mcnemar_tail(scores.gains) > level:
        return "Item by item, the gain does not show."
    if least is not None and not spans_range and mixed_capital(scores.gains, min_gain, least) < 1 / level:
        return "Within census.score_range, losses too rare for this set to show could cancel the gain."
    return doubt_of_gain(scores.by_host(), question)
