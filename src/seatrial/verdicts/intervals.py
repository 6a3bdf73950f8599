"""Intervals for a mean gain, and the one that is shown beside a verdict."""

import math
from dataclasses import replace

import numpy as np

from seatrial.model.census import CensusVerdict, Confirmation
from seatrial.verdicts.paired import NO_VARIANCE, Floats, t_bar
from seatrial.verdicts.scores import PairedScores

USUAL_TAIL = 0.025
_FEW_CHANGES = 30  # with more, t is close enough
_NORMAL_SCORES = np.linspace(-6, 6, 241)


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
    if not size or (changed.size > _FEW_CHANGES and not changes_are_alike(scores)):
        return by_t
    fixed = min(float(units[units > 0].sum()) / size, len(units) - losses.size)
    exact = size * _melded_bound(fixed, losses.size, len(units), tail)
    return (
        exact if changes_are_alike(scores) else min(exact, by_t) if losses.size or not changed.size else by_t
    )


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
    if not scores.gains.any():
        return Confirmation(**vars(scores.effect), verdict=CensusVerdict.IDENTICAL)
    verdict = CensusVerdict.BETTER if is_better else CensusVerdict.NOT_SHOWN
    answer = Confirmation(**vars(scores.effect), verdict=verdict, doubt=doubt)
    by_t = not is_exact or np.count_nonzero(scores.unit_gains) > _FEW_CHANGES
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


def _melded_bound(fixed: float, broken: int, units: int, tail: float) -> float:
    """Return the lower bound of P(fixed) - P(broken) that agrees with McNemar's exact test (Fay and Lumbard, 2021).

    It is a quantile of T (2B - 1), where T is the share of units that change and B the share of those that are fixed,
    each with the beta distribution of its Clopper-Pearson bound.
    """
    from scipy.optimize import brentq
    from scipy.special import betainc, betaincinv, ndtr

    changed = fixed + broken
    is_positive = fixed > 0 and betainc(fixed, broken + 1, 0.5) <= tail
    shape = (changed, units - changed + 1) if is_positive else (changed + 1, units - changed)
    if fixed == 0:
        return -float(betaincinv(*shape, 1 - tail)) if shape[1] > 0 else -1.0
    shares: Floats = (
        betaincinv(*shape, ndtr(_NORMAL_SCORES)) if shape[1] > 0 else np.ones_like(_NORMAL_SCORES)
    )
    weights = np.exp(-(_NORMAL_SCORES**2) / 2)

    def excess(gain: float) -> float:
        under = betainc(fixed, broken + 1, np.clip((1 + gain / shares) / 2, 0, 1))
        return float(np.average(under, weights=weights)) - tail

    return float(brentq(excess, *((0, 1) if is_positive else (-1, 0))))
