"""Intervals for a mean gain, and the one that is shown beside a verdict."""

import math
from dataclasses import replace

import numpy as np
import scipy

from seatrial.model.census import CensusVerdict, Confirmation
from seatrial.verdicts.paired import NO_VARIANCE, Floats, t_bar, z_bar
from seatrial.verdicts.scores import PairedScores

USUAL_TAIL = 0.025
FEW_CHANGES = 30  # with more, t is close enough


def changes_are_alike(scores: PairedScores) -> bool:
    """Return whether every unit that changes does so by one amount, as with right-or-wrong scores."""
    sizes = np.abs(scores.unit_gains[scores.unit_gains != 0])
    alike = not sizes.size or math.isclose(sizes.min(), sizes.max(), rel_tol=NO_VARIANCE)
    return alike and not scores.are_clusters


def lower_bound(scores: PairedScores, tail: float) -> float:
    """Return a value that the true gain is under with the chance `tail` at most, even when few units change."""
    units = scores.unit_gains
    losses, changed = -units[units < 0], np.abs(units[units != 0])
    size = (
        float((losses if losses.size else changed).mean())
        if changed.size
        else float(scores.is_right_or_wrong)
    )
    by_t = t_interval(scores, tail)[0]
    if not size or (changed.size > FEW_CHANGES and not changes_are_alike(scores)):
        return by_t
    exact = dirichlet_bound(units, size, tail)
    if changes_are_alike(scores):
        return exact
    return min(exact, by_t) if losses.size or not changed.size else by_t


def t_interval(scores: PairedScores, tail: float) -> tuple[float, float]:
    found = scores.effect
    half = t_bar(tail, len(scores.unit_gains)) * found.stderr if found.stderr else 0.0
    return found.effect - half, found.effect + half


def answer_of(
    scores: PairedScores,
    tail: float,
    *,
    is_better: bool,
    is_worse: bool | None = None,
    min_gain: float = 0.0,
    is_exact: bool = False,
    doubt: str | None = None,
) -> Confirmation:
    """Return the verdict of a test at the one-sided `tail`, with an interval that agrees with it.

    That is the 95% interval if it agrees, and else the one at the test's own level. If a further check denied the
    gain, the interval is stretched to zero, and has no confidence level. `is_worse` is None if no loss was tested for.
    """
    figures = vars(replace(scores.effect, percent=scores.percent))
    if not scores.gains.any():
        return Confirmation(**figures, verdict=CensusVerdict.IDENTICAL)
    verdict = CensusVerdict.BETTER if is_better else CensusVerdict.NOT_SHOWN
    answer = Confirmation(**figures, verdict=verdict, doubt=doubt)
    by_t = not is_exact or np.count_nonzero(scores.unit_gains) > FEW_CHANGES
    for each, is_by_t in dict.fromkeys(
        [(USUAL_TAIL, by_t), (USUAL_TAIL, not is_exact), (tail, not is_exact)]
    ):
        low, high = t_interval(scores, each)
        if not is_by_t:
            low, high = lower_bound(scores, each), -lower_bound(scores.negated(), each)
        if (low > 0 if is_better else low <= min_gain) and is_worse in (None, high < 0):
            return replace(answer, low=low, high=high, confidence=1 - 2 * each)
    if is_better or is_worse:  # by a test that is sharper than t
        near = answer.effect * NO_VARIANCE
        low, high = (max(low, near), high) if is_better else (low, min(high, near))
        return replace(answer, low=low, high=high, confidence=None)
    return replace(answer, low=min(answer.low, 0.0), high=max(answer.high, 0.0), confidence=None)


def dirichlet_bound(gains: Floats, loss: float, tail: float) -> float:
    """Return Gaffke's lower bound of a mean: a quantile of the mean under flat Dirichlet weights, with one more row
    that loses `loss`. With right-or-wrong scores it agrees with McNemar's and with Clopper and Pearson's tests.

    That mean is under m if a sum of (gain - m) times exponential weights is negative. The chance of that comes from
    the saddlepoint approximation r*, which is within a few percent even for one term.
    """
    values, counts = np.unique(np.append(gains, -loss), return_counts=True)
    least, span = values[0], values[-1] - values[0]
    if span <= NO_VARIANCE * abs(least):
        return float(least)
    values = (values - least) / span
    mean, bar = float(np.average(values, weights=counts)), z_bar(tail)

    def excess(bound: float) -> float:
        terms = values - bound
        # The saddlepoint is the bet with the most growth. With 1 / bound, the least value would take all.
        bet = scipy.optimize.brentq(lambda b: counts @ (terms / (1 + b * terms)), 0, (1 - 1e-14) / bound)
        r = math.sqrt(2 * counts @ np.log1p(bet * terms))
        u = bet * math.sqrt(counts @ (terms / (1 + bet * terms)) ** 2)
        return r + math.log(u / r) / r - bar

    stderr = math.sqrt(counts @ (values - mean) ** 2) / counts.sum()
    near, far = mean - 0.01 * stderr, 1e-12 * mean
    found = (
        near
        if excess(near) >= 0
        else far
        if excess(far) <= 0
        else scipy.optimize.brentq(excess, far, near, xtol=1e-15)
    )
    return float(least + span * found)
