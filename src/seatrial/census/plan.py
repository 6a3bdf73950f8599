"""Computes the most that a census can cost, by running its method on scores that always go on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from seatrial.census.methods import METHODS
from seatrial.model.census import CensusVerdict, Confirmation
from seatrial.verdicts.paired import ScoreValues
from seatrial.verdicts.rule import Rule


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


def longest_plan(candidates: int, rule: Rule, *, differences: bool) -> CensusPlan:
    """Return the census plan when no candidate crashes, all pass and no confirmation stops early."""
    if rule.method == "whole-set":
        scored = candidates + (not differences) if candidates else 0
        return CensusPlan((), rule.looks, min(1, candidates), 0, scored * rule.looks[-1])
    found = METHODS[rule.method](list(map(str, range(candidates))), source := _AlwaysBetter(), rule)
    return CensusPlan(
        tuple(PlannedRound(each.seeds, len(each.means), len(each.kept)) for each in found.rounds),
        rule.stops,
        len(found.confirmations),
        sum(source.screened.values()) + (0 if differences else source.baseline_seeds),
        len(found.confirmations) * rule.stops[-1] * (1 if differences else 2),
    )


class _AlwaysBetter:
    """A score source in which every candidate beats the incumbent by more than any min_gain."""

    _SCORE = 1e150

    def __init__(self) -> None:
        self.screened: dict[str, int] = {}
        self.baseline_seeds = 0

    def screen(self, files: Sequence[str], seeds: int) -> Mapping[str, ScoreValues]:
        self.screened |= dict.fromkeys(files, seeds)
        return dict.fromkeys(files, np.full(seeds, self._SCORE))

    def baseline(self, seeds: int) -> ScoreValues:
        self.baseline_seeds = seeds
        return np.zeros(seeds)

    def confirm(self, finalist: str, rule: Rule) -> Confirmation:
        return Confirmation(
            self._SCORE, 0, self._SCORE, self._SCORE, rule.stops[-1], verdict=CensusVerdict.BETTER
        )
