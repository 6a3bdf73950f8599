"""Pairs the items of two saved results by id, and refuses results that are not of the same test set."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

import numpy as np

from seatrial.display import wording
from seatrial.errors import BadInput
from seatrial.model.failures import failing_value, telling_marks
from seatrial.model.formula import Formula
from seatrial.model.setting_names import setting
from seatrial.result_files.readers.fields import describes_item, plain
from seatrial.result_files.readers.scores import ScoredRow, TaskScores, listed
from seatrial.result_files.units import Units, units_of
from seatrial.verdicts.question import Question
from seatrial.verdicts.scores import PairedScores

Repeats = Sequence[ScoredRow]


@dataclass(frozen=True)
class SavedResults:
    """The tasks at one path, as the user typed it."""

    path: str
    tasks: Sequence[TaskScores]
    is_by_position: bool = False  # it is an array, or is paired with one

    @property
    def scores(self) -> list[float]:
        return [score for task in self.tasks for score in task.scores]


@dataclass(frozen=True)
class PairedItems:
    """Both sides' rows for each item, in the baseline's order."""

    ids: list[str]
    baseline: list[Repeats]
    candidate: list[Repeats]
    groups: list[str | None]
    units: Units
    formula: Formula | None = None
    average: str | None = None

    @property
    def failed_rows(self) -> list[int]:
        """The candidate's number comes first."""
        return [sum(row.failed for own in side for row in own) for side in (self.candidate, self.baseline)]

    def averaged(self, question: Question) -> PairedScores:
        """Return the mean of each item's repeats. An item has failed if all of them have."""
        return self._scores(self.candidate, self.baseline, question)

    def without_failed_rows(self, question: Question) -> PairedScores:
        """Leave out the candidate's failed rows, and the items that then have none."""
        sound = [[row for row in own if not row.failed] for own in self.candidate]
        filled = [own or theirs for own, theirs in zip(sound, self.baseline, strict=True)]
        return self._scores(filled, self.baseline, question)[np.array(list(map(bool, sound)))]

    def with_failed_repeats_against_it(self, question: Question) -> PairedScores | None:
        """Leave out the baseline's failed repeats, and give the candidate's the worst score.

        Return None if no item failed in only some of its repeats.
        """
        items = [*self.baseline, *self.candidate]
        if not any(len({row.failed for row in own}) > 1 for own in items):
            return None
        seen = [row.score for own in items for row in own if not math.isnan(row.score)]
        worst = (max if question.lower_is_better else min)(
            [0, 1] if min(seen) >= 0 and max(seen) <= 1 else seen
        )
        ours = [[row._replace(score=worst) if row.failed else row for row in own] for own in self.candidate]
        if self.formula:  # a repeat has no score of its own, so the whole item fails
            ours = [[] if any(row.failed for row in own) else own for own in ours]
        return self._scores(ours, [[row for row in own if not row.failed] for own in self.baseline], question)

    def failures(self, flag: str | None = None) -> PairedScores:
        """Mark each item as failed on the side that has the larger share of failed rows, or of bad values of a flag."""
        absent = not (flag and failing_value(flag))  # `timeout` may be written only where true
        ours, theirs = (
            [_mean(row.flags.get(flag, absent) if flag else row.failed for row in own) for own in side]
            for side in (self.candidate, self.baseline)
        )
        shares, level = list(zip(ours, theirs, strict=True)), [0.0] * len(self.ids)
        return PairedScores.of(
            level,
            level,
            failed=[new > old for new, old in shares],
            baseline_failed=[old > new for new, old in shares],
        ).in_clusters(self.units.labels)

    def _scores(self, ours: Sequence[Repeats], theirs: Sequence[Repeats], question: Question) -> PairedScores:
        labels: dict[str, Any] = {
            "lower_is_better": question.lower_is_better,
            "groups": self.groups,
            "failed": [all(row.failed for row in own) for own in ours],
            "baseline_failed": [all(row.failed for row in own) for own in theirs],
        }
        if self.formula:
            new, old = (_terms(side, self.formula) for side in (ours, theirs))
            scores = PairedScores.of_formula(self.formula, new, old, **labels)
        else:
            means = ([_mean(row.score for row in own) for own in side] for side in (ours, theirs))
            scores = PairedScores.of(*means, **labels)
        return replace(scores.in_clusters(self.units.labels), average=self.average)


def _terms(side: Sequence[Repeats], formula: Formula) -> dict[str, list[float]]:
    return {
        name: [_mean(row.terms[name] for row in own if row.terms) for own in side] for name in formula.names
    }


def _mean(values: Iterable[float]) -> float:
    known = [value for value in values if not math.isnan(value)]
    return math.fsum(known) / len(known) if known else math.nan


def pair(
    baseline: SavedResults, candidate: SavedResults, *, group_by_task: bool, is_cluster_stated: bool
) -> PairedItems:
    paths = f"{baseline.path} and {candidate.path}"
    tasks = {each.task for side in (baseline, candidate) for each in side.tasks if each.task}
    theirs, ours = (_by_id(side, with_task=len(tasks) > 1) for side in (baseline, candidate))
    if theirs.keys() != ours.keys():
        only = [_only_in(baseline, theirs, candidate, ours), _only_in(candidate, ours, baseline, theirs)]
        raise BadInput(
            f"{paths} have different items, so there is no verdict. They share "
            f"{len(theirs.keys() & ours.keys()):,}. {' '.join(filter(None, only))} Score both on the same items."
        )
    _check_fields(baseline, candidate)
    _check_index(baseline, candidate)
    pairs = {item: (theirs[item][1], ours[item][1]) for item in theirs}
    if changed := {item: what for item, sides in pairs.items() if (what := _difference(*sides))}:
        raise BadInput(
            f"{paths} differ in the {next(iter(changed.values()))} of {wording.count(len(changed), 'item')}: "
            f"{listed(list(changed))}. The two sets are not the same, so there is no verdict. "
            f"Score both on one version of the set, or name a stable id with {setting('item')}."
        )
    old: list[Repeats] = [sides[0] for sides in pairs.values()]
    new: list[Repeats] = [sides[1] for sides in pairs.values()]
    if telling := telling_marks([(row.score, row.marks) for own in (*old, *new) for row in own]):
        old, new = _with_failures(old, telling), _with_failures(new, telling)
    groups = [
        before[0].group or after[0].group or ((theirs[item][0] or ours[item][0]) if group_by_task else None)
        for item, (before, after) in pairs.items()
    ]
    units = units_of(old, new, groups, is_cluster_stated)
    return PairedItems(list(pairs), old, new, groups, units, baseline.tasks[0].formula)


def _with_failures(side: list[Repeats], marks: set[str]) -> list[Repeats]:
    return [
        [row if marks.isdisjoint(row.marks) else row._replace(failed=True) for row in own] for own in side
    ]


def is_right_or_wrong(scores: Iterable[float]) -> bool:
    return set(scores) <= {0.0, 1.0}


def _by_id(results: SavedResults, *, with_task: bool) -> dict[str, tuple[str | None, Repeats]]:
    """Return each item with its task. Ids restart in each task, so with several they become `TASK/ID`."""
    return {
        f"{each.task}/{item}" if with_task and each.task else item: (each.task, scored)
        for each in results.tasks
        for item, scored in each.items.items()
    }


def _only_in(
    results: SavedResults, items: Mapping[str, object], other: SavedResults, other_items: Mapping[str, object]
) -> str:
    if not (only := [item for item in items if item not in other_items]):
        return ""
    other_tasks = {each.task for each in other.tasks}
    tasks = [each.task for each in results.tasks if each.task and each.task not in other_tasks]
    whole = f", with all of {listed(tasks)}" if tasks and None not in other_tasks else ""
    return f"Only {results.path} has {wording.count(len(only), 'item')}{whole}: {listed(only)}."


def _check_fields(baseline: SavedResults, candidate: SavedResults) -> None:
    """Refuse scores of two names. `score` says nothing, so it pairs with any name if both are right or wrong."""
    for theirs, ours in product(baseline.tasks, candidate.tasks):
        if theirs.task and ours.task and theirs.task != ours.task:
            continue
        if theirs.formula != ours.formula:
            raise BadInput(
                f"{baseline.path} is scored by {theirs.formula or 'a mean'}, and {candidate.path} by "
                f"{ours.formula or 'a mean'}. Choose a score that both have with {setting('score')}."
            )
        names = {plain(theirs.field), plain(ours.field)}
        scores = (score for each in (theirs, ours) for score in each.scores)
        if len(names) > 1 and not ("score" in names and is_right_or_wrong(scores)):
            raise BadInput(
                f"{baseline.path} is scored by {theirs.field!r}, and {candidate.path} by {ours.field!r}. "
                f"Choose one that both have with {setting('score')}, or rename one if they are the same measure."
            )


def _check_index(baseline: SavedResults, candidate: SavedResults) -> None:
    """Refuse to pair by index if a column shows other items, or the same ones in another order."""
    theirs, ours = (side.tasks[0].other_ids or {} for side in (baseline, candidate))
    paths, by_index = f"{baseline.path} and {candidate.path}", setting("item", "Unnamed: 0")
    differing = [name for name in theirs if name in ours and theirs[name] != ours[name]]
    for name in differing:
        if theirs[name][0] and theirs[name][0] == ours[name][0]:
            raise BadInput(
                f"{paths} have the same values of {name!r} at other places of their index",
                f"If those are the ids, add {setting('item', name)}. If the index is, add {by_index}.",
            )
    if name := next(filter(describes_item, differing), ""):
        raise BadInput(
            f"{paths} have no ids, and differ in {name!r}, so they seem to be different sets",
            f"Score both on the same items in one order. If the index does name the same items, add {by_index}.",
        )


def _difference(old: Repeats, new: Repeats) -> str | None:
    """Return what shows that two items of one id are not the same, if anything does."""
    for name in ("question", "answer_key"):
        theirs, ours = ({getattr(row, name) for row in side} - {None} for side in (old, new))
        if (hashed := {what for what, _ in theirs} & {what for what, _ in ours}) and theirs.isdisjoint(ours):
            return str(min(hashed))
    return "group" if old[0].group and new[0].group and old[0].group != new[0].group else None
