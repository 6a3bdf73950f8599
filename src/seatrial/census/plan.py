"""Computes the most that a census can cost, with its replays. It runs the method on scores that always go on."""

import itertools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from seatrial.census.methods import METHODS
from seatrial.census.probe import LEAST_PROBED, count_probed
from seatrial.census.replay import count_replays
from seatrial.census.score_evaluator import rule_of
from seatrial.census.set_scores import count_checks
from seatrial.config.project import Project
from seatrial.model.census import CensusVerdict, Confirmation, ScreeningRound
from seatrial.verdicts.paired import ScoreValues
from seatrial.verdicts.rule import Rule
from seatrial.verdicts.screening import SPRINTERS, sprint_after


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
        sum(source.screened.values())
        + _wasted_in_sprints(found.rounds, rule)
        + (0 if differences else source.baseline_seeds),
        len(found.confirmations) * rule.stops[-1] * (1 if differences else 2),
    )


def most_evaluations_of_census(project: Project, plan: CensusPlan) -> int:
    """Count screening, confirmation and their replays, for a command whose scores repeat."""
    sides = project.census.side_count
    if project.census.is_whole_set:
        checks = count_checks(rule_of(project), sides, plan.looks[-1])[0] + 2 * count_probed(plan.looks[-1])
        return plan.confirmation_evaluations + plan.finalists * checks
    confirming = _replays(project, sides, paired=True)
    # A lone candidate is replayed at its first look, in place of the first round.
    first = _replays(project, plan.rounds[0].candidates, paired=False) if plan.rounds else confirming
    if plan.rounds and plan.rounds[0].candidates * plan.rounds[0].seeds >= LEAST_PROBED:
        first += project.pace.replayed_scores
    replays = first + plan.finalists * confirming if plan.finalists else 0
    return plan.screening_evaluations + plan.confirmation_evaluations + replays


def most_evaluations_of_table(project: Project, files: int, seeds: int) -> int:
    """Count a census that only measures, and its replay."""
    return files * seeds + _replays(project, files, paired=False)


def most_evaluations_of_proof(project: Project, seeds: int) -> int:
    sides = project.census.side_count
    return sides * seeds + _replays(project, sides, paired=True) if seeds else 0


def most_evaluations_of_round(project: Project, candidates: int) -> int:
    """Return the most evaluations that a search round can take, with the incumbent's screening and a proof."""
    table, rule = project.census, rule_of(project)
    plan = longest_plan(candidates, rule, differences=table.differences)
    families = candidates + 1 if project.settings.families else 0
    incumbent = 0 if table.is_whole_set or table.differences else rule.sizes[-1]
    proof = most_evaluations_of_proof(project, project.settings.proof_seeds)
    lone = 0 if plan.rounds or table.is_whole_set else rule.sizes[0]  # is screened only for the evidence
    return most_evaluations_of_census(project, plan) + families + incumbent + lone + proof


def _wasted_in_sprints(rounds: Sequence[ScreeningRound], rule: Rule) -> int:
    """Count what sprinters have played ahead, if each is dropped in the next round."""
    return sum(
        SPRINTERS * (ahead - later.seeds)
        for each, later in itertools.pairwise(rounds)
        if (ahead := sprint_after(each.seeds, len(each.kept), rule))
    )


def _replays(project: Project, sides: int, *, paired: bool) -> int:
    return count_replays(sides, len(project.hosts), paired=paired, pace=project.pace)


class _AlwaysBetter:
    """A score source in which every candidate beats the incumbent by more than any min_gain."""

    _SCORE = 1e150

    def __init__(self) -> None:
        self.screened: dict[str, int] = {}
        self.baseline_seeds = 0

    def screen(self, files: Sequence[str], seeds: int) -> Mapping[str, ScoreValues]:
        self.screened |= {file: max(seeds, self.screened.get(file, 0)) for file in files}
        return dict.fromkeys(files, np.full(seeds, self._SCORE))

    def baseline(self, seeds: int) -> ScoreValues:
        self.baseline_seeds = seeds
        return np.zeros(seeds)

    def confirm(self, finalist: str, rule: Rule) -> Confirmation:
        return Confirmation(
            self._SCORE, 0, self._SCORE, self._SCORE, rule.stops[-1], verdict=CensusVerdict.BETTER
        )
