"""Computes, before a census runs, the smallest gain that it can detect."""

import math

import numpy as np
import scipy

from seatrial.verdicts.confirmation import GIVE_UP_UNDER, tail_of_read
from seatrial.verdicts.paired import t_bar, z_bar
from seatrial.verdicts.rule import FIXED_READ, Rule

POWER = 0.8
_CELLS = 200


def detectable_gain(rule: Rule, sd: float, attempt: int = 1) -> float:
    """Return the true gain that is confirmed with probability POWER, when differences are normal with this `sd`.

    For `fixed`, both reads must pass: min_gain + sd (bar + z(sqrt(POWER))) / sqrt(400).
    """
    if rule.method == "fixed":
        excess = (z_bar(tail_of_read(rule, attempt)) - z_bar(math.sqrt(POWER))) / math.sqrt(FIXED_READ)
    else:
        surely = (t_bar(rule.tail(attempt), rule.looks[0]) + 10) / math.sqrt(rule.looks[0])
        excess = float(
            scipy.optimize.brentq(lambda each: power_of_looks(rule, each, attempt) - POWER, 0, surely)
        )
    if rule.least_difference is None:
        return rule.min_gain + sd * excess
    # The betting test stakes at most 1 / (min_gain - least) on a seed, and must grow its capital to 1 / alpha.
    seeds = rule.stops[-1]
    needed = math.log(attempt**2 / rule.alpha / rule.share)
    bounded = (rule.min_gain - rule.least_difference) * needed / (0.95 * seeds) + sd / math.sqrt(seeds)
    return rule.min_gain + max(bounded, sd * (math.sqrt(2 * needed) + 1.5) / math.sqrt(seeds))


def power_of_looks(rule: Rule, excess: float, attempt: int) -> float:
    """Return the chance that `halving` says better, when the gain is `excess` standard deviations over min_gain.

    t at n seeds is taken as S / sqrt(n), where S is a random walk with steps N(excess, 1). The walks that have
    neither passed nor given up are carried from look to look on a grid.
    """
    sums, chances, before, power = np.zeros(1), np.ones(1), 0, 0.0
    for position, seeds in enumerate(rule.looks):
        root, added = math.sqrt(seeds), seeds - before
        low = GIVE_UP_UNDER[min(position, len(GIVE_UP_UNDER) - 1)]
        decides = seeds in rule.deciding
        high = t_bar(rule.tail(attempt), seeds) if decides else excess * root + 8
        edges = root * np.linspace(min(low, high), high, _CELLS + 1)
        under = scipy.special.ndtr((edges[:, None] - sums - excess * added) / math.sqrt(added)) @ chances
        power += float(chances.sum() - under[-1]) * decides
        sums, chances, before = (edges[1:] + edges[:-1]) / 2, np.diff(under), seeds
    return power
