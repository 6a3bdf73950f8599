"""A test of a mean that is valid for every distribution with a known lower bound, however rare its losses."""

import math

import numpy as np

from seatrial.verdicts.paired import Floats

# Shares of the capital that a worst case would take. None is 1, so that one such seed does not end the test.
_BETS = np.array(
    [0, 0.005, 0.01, 0.02, 0.04, 0.07, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.99]
)


def log_capital(differences: Floats, min_gain: float, least: float) -> float:
    """Return log K, where K = prod(1 + b_i x_i) and x = (difference - min_gain) / (min_gain - least) >= -1.

    The bet b_i is the one that would have done best on the x before i, with a small penalty on bold bets. If the true
    gain is at most min_gain, K is a nonnegative supermartingale, so by Ville's inequality it ever reaches 1 / alpha
    with a chance of at most alpha.
    """
    if least >= min_gain:
        return math.inf if differences.max() > min_gain else 0.0
    growth = np.log1p(np.outer((differences - min_gain) / (min_gain - least), _BETS))
    earlier = np.vstack([np.zeros(len(_BETS)), np.cumsum(growth, axis=0)[:-1]])
    chosen = (earlier + np.log1p(-(_BETS**2)) / 4).argmax(axis=1)
    return float(growth[np.arange(len(growth)), chosen].sum())


def best_growth(differences: Floats, min_gain: float, least: float) -> float:
    """Return what a seed has added to log K on average, with the bet that is best in hindsight."""
    if least >= min_gain:
        return math.inf
    return float(np.log1p(np.outer((differences - min_gain) / (min_gain - least), _BETS)).mean(axis=0).max())


def mixed_capital(differences: Floats, min_gain: float, least: float) -> float:
    """Return the mean of K over fixed bets, which has the same bound and does not depend on the order of the items."""
    if least >= min_gain:
        return math.inf if differences.max() > min_gain else 0.0
    x = (differences - min_gain) / (min_gain - least)
    return float(np.mean([math.exp(min(700.0, np.log1p(bet * x).sum())) for bet in _BETS]))


def rarest_loss_seen(seeds: int) -> float:
    """Return the share of seeds p at which a loss is absent from n seeds one time in 20: p = 1 - 0.05^(1/n)."""
    return float(1 - 0.05 ** (1 / seeds))
