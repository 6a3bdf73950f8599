"""The paired test on a whole test set, for `method = "whole-set"` and `seatrial compare`."""

import math

import numpy as np
import scipy

from seatrial.model.census import CensusVerdict
from seatrial.model.whole_set import SetTest
from seatrial.verdicts.betting import mixed_capital
from seatrial.verdicts.doubts import first_doubt
from seatrial.verdicts.error_budget import SET_PATIENCE, share_of
from seatrial.verdicts.intervals import answer_of, changes_are_alike
from seatrial.verdicts.margin import with_margin
from seatrial.verdicts.paired import NO_VARIANCE, Floats, hall_t, moments, paired_t, z_bar
from seatrial.verdicts.periods import doubt_of_few_units
from seatrial.verdicts.question import Question
from seatrial.verdicts.scores import PairedScores

LEAST_P = 1e-300  # a smaller one would round to 0
USUAL_CHANGE = 0.1  # the share of right-or-wrong items on which two related models are assumed to differ
# The samples that flatter a candidate are those that lack its largest losses, and so they understate the skew too.
_SKEW_FACTOR = 2
_ONE_CLUSTER = "All of the items are one cluster, which is one observation. Score more clusters."
_ENUMERATED = 16  # the largest differences, whose signs are flipped in every way


def judge_set(scores: PairedScores, question: Question) -> SetTest:
    """Test for a gain, and for a loss, each one-sided at the question's alpha."""
    level, is_exact = question.alpha, changes_are_alike(scores)
    gain, loss, doubt = 1.0, 1.0, None
    if len(scores.unit_gains) < 2 or scores.period:
        doubt = doubt_of_few_units(scores, question.min_gain, level) if scores.period else _ONE_CLUSTER
    if len(scores.unit_gains) > 1 and scores.gains.any():
        gain, loss = _tail(scores), _tail(scores.negated())
    is_better = gain <= level or (scores.period > 0 and 0 < question.min_gain < scores.unit_gains.min())
    if gain <= level and not doubt:
        doubt = _doubt(scores, question) or first_doubt(
            scores,
            question,
            lambda rows: _tail(rows) <= level and not _doubt(rows, question),
            question.min_gain,
        )
    if loss <= level and not is_exact and _sign_flip_tail(-scores.unit_gains) > level:
        doubt = "The loss rests on too few items for the t-test to be trusted."
    worse = loss <= level and not doubt
    answer = answer_of(
        scores,
        level,
        is_better=is_better and not doubt,
        is_worse=worse,
        min_gain=question.min_gain,
        is_exact=is_exact and not scores.period,
        doubt=doubt,
    )
    if question.margin:
        answer = with_margin(answer, scores, question, level, shows_loss=worse or scores.loses_every_scenario)
        worse = answer.verdict is CensusVerdict.WORSE
    # Units that all gain the same make t infinite. The chance that they share a sign then stands in for its p.
    p = min(1.0, 2 * min(gain, loss)) or 2.0 ** (1 - len(scores.unit_gains))
    return SetTest(answer, max(p, LEAST_P), 2 * level, is_exact, worse)


def divisor_of_alpha(new: int, question: int, earlier: int) -> int:
    """Return max(k q^2, k + N) for k new candidates in question q, after N earlier ones against the incumbent.

    Each is tested at alpha over this, so all questions together spend under 1.65 alpha.
    """
    return max(round(new / share_of(question, SET_PATIENCE)), new + earlier)


def detectable_gain(items: int, level: float, power: float, sd: float | None = None) -> float:
    """Return the gain that is shown with this power: (z(level) + z(power)) sd / sqrt(n).

    With no `sd`, scores are right or wrong and USUAL_CHANGE of them differ. The exact test then needs one item more.
    """
    z = z_bar(level) - z_bar(power)
    if sd is not None:
        return z * sd / math.sqrt(items)
    fewest_fixed = z**2 / (1 + z**2 / items)  # with none broken, for a set too small for USUAL_CHANGE
    return max(z * math.sqrt(USUAL_CHANGE / items), fewest_fixed / items) + 1 / items


def _tail(scores: PairedScores) -> float:
    return (_mcnemar_tail if changes_are_alike(scores) else _t_tail)(scores.unit_gains)


def _mcnemar_tail(differences: Floats) -> float:
    """Return P(B >= fixed), where B is binomial with fixed + broken fair tosses."""
    fixed, broken = int((differences > 0).sum()), int((differences < 0).sum())
    return float(scipy.special.bdtr(broken, fixed + broken, 0.5))


def _t_tail(differences: Floats, min_gain: float = 0.0, *, skewed: bool = False) -> float:
    """Return P(T > t) for the paired t, with Hall's correction if `skewed`."""
    gain = moments(differences)
    t = paired_t(gain, min_gain)
    return float(
        scipy.special.stdtr(
            gain.count - 1, -(hall_t(t, _SKEW_FACTOR * gain.skew, gain.count) if skewed else t)
        )
    )


def _sign_flip_tail(differences: Floats) -> float:
    """Return the chance of so large a sum if each difference had a random sign. The small ones count as normal."""
    scaled = differences / np.abs(differences).max()
    sizes, sums = np.sort(np.abs(scaled))[::-1], np.zeros(1)
    for size in sizes[:_ENUMERATED]:
        sums = np.concatenate([sums + size, sums - size])
    excess, rest = sums - scaled.sum() + 1e-9, float(np.linalg.norm(sizes[_ENUMERATED:]))
    return float(np.mean(scipy.special.ndtr(excess / rest) if rest else excess >= 0))


def _doubt(scores: PairedScores, question: Question) -> str | None:
    """Return why a small p does not show a gain, if it does not."""
    level, min_gain, least = question.alpha, question.min_gain, question.least_difference
    units, is_exact = scores.unit_gains, changes_are_alike(scores)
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
    return None
