"""Computes, before a census runs, the most that it can cost and the smallest gain that it can detect."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from seatrial.model.census import Confirmation
from seatrial.verdicts import census
from seatrial.verdicts.census import FIXED_BAR, GIVE_UP_UNDER, Judge
from seatrial.verdicts.paired import ScoreValues, raised_bar, t_bar
from seatrial.verdicts.rule import FIXED_READ, Rule

POWER = 0.8
_CELLS = 200


@dataclass(frozen=True)
class PlannedRound:
    seeds: int
    candidates: int
    kept: int


@dataclass(frozen=True)
class CensusPlan:
    rounds: tuple[PlannedRound, ...]
    looks: tuple[int, ...]
    finalists: int
    screening_evaluations: int
    confirmation_evaluations: int


def longest_plan(method: str, candidates: int, rule: Rule, *, differences: bool) -> CensusPlan:
    """Return the census plan when no candidate crashes, all pass and no confirmation stops early."""
    if method == "whole-set":
        scored = candidates + (not differences) if candidates else 0
        return CensusPlan((), rule.looks, min(1, candidates), 0, scored * rule.looks[-1])
    source, names = _AlwaysBetter(), [str(number) for number in range(candidates)]
    found = (census.halving if method == "halving" else census.fixed)(names, source, rule)
    return CensusPlan(
        tuple(PlannedRound(each.seeds, len(each.means), len(each.kept)) for each in found.rounds),
        rule.looks if method == "halving" else (FIXED_READ, 2 * FIXED_READ),
        len(source.attempt_sizes),
        sum(source.screened.values()) + (0 if differences else source.baseline_seeds),
        sum(source.attempt_sizes) * (1 if differences else 2),
    )


def detectable_gain(method: str, rule: Rule, sd: float, attempt: int = 1) -> float:
    """Return the true gain that is confirmed with probability POWER, when differences are normal with this `sd`.

    For `fixed`, both reads must pass: min_gain + sd (bar + z(sqrt(POWER))) / sqrt(400).
    """
    from scipy.optimize import brentq
    from scipy.special import ndtri

    if method == "fixed":
        excess = (raised_bar(FIXED_BAR, attempt) + float(ndtri(math.sqrt(POWER)))) / math.sqrt(FIXED_READ)
    else:
        surely = (t_bar(rule.tail(attempt), rule.looks[0]) + 10) / math.sqrt(rule.looks[0])
        excess = float(brentq(lambda each: power_of_looks(rule, each, attempt) - POWER, 0, surely))
    if rule.least_difference is None:
        return rule.min_gain + sd * excess
    # The betting test stakes at most 1 / (min_gain - least) on a seed, and must grow its capital to 1 / alpha.
    seeds = 2 * FIXED_READ if method == "fixed" else rule.looks[-1]
    needed = math.log(attempt**2 / rule.alpha)
    bounded = (rule.min_gain - rule.least_difference) * needed / (0.95 * seeds) + sd / math.sqrt(seeds)
    return rule.min_gain + max(bounded, sd * (math.sqrt(2 * needed) + 1.5) / math.sqrt(seeds))


def power_of_looks(rule: Rule, excess: float, attempt: int) -> float:
    """Return the chance that `judge_looks` says better, when the gain is `excess` standard deviations over min_gain.

    t at n seeds is taken as S / sqrt(n), where S is a random walk with steps N(excess, 1). The walks that have
    neither passed nor given up are carried from look to look on a grid.
    """
    from scipy.special import ndtr

    sums, chances, before, power = np.zeros(1), np.ones(1), 0, 0.0
    for position, seeds in enumerate(rule.looks):
        root, added = math.sqrt(seeds), seeds - before
        low = GIVE_UP_UNDER[min(position, len(GIVE_UP_UNDER) - 1)]
        decides = seeds in rule.deciding
        high = t_bar(rule.tail(attempt), seeds) if decides else excess * root + 8
        edges = root * np.linspace(min(low, high), high, _CELLS + 1)
        under = ndtr((edges[:, None] - sums - excess * added) / math.sqrt(added)) @ chances
        power += float(chances.sum() - under[-1]) * decides
        sums, chances, before = (edges[1:] + edges[:-1]) / 2, np.diff(under), seeds
    return power


class _AlwaysBetter:
    """A score source in which every candidate beats the incumbent by more than any min_gain."""

    _SCORE = 1e150

    def __init__(self) -> None:
        self.screened: dict[str, int] = {}
        self.baseline_seeds = 0
        self.attempt_sizes: list[int] = []

    def screen(self, files: Sequence[str], seeds: int) -> Mapping[str, ScoreValues]:
        self.screened |= dict.fromkeys(files, seeds)
        return dict.fromkeys(files, np.full(seeds, self._SCORE))

    def baseline(self, seeds: int) -> ScoreValues:
        self.baseline_seeds = seeds
        return np.zeros(seeds)

    def confirm(self, finalist: str, size: int, judge: Judge) -> Confirmation:
        self.attempt_sizes.append(size)
        return judge(lambda seeds: np.full(seeds, self._SCORE), 1, lambda seeds: True)
