"""Pairs the items of two saved results by id, and refuses results that are not of the same test set."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import count, product
from operator import eq
from typing import Any

import numpy as np

from seatrial.display import wording
from seatrial.errors import BadInput
from seatrial.model.failures import failing_value, telling_marks
from seatrial.model.formula import Formula
from seatrial.model.setting_names import setting
from seatrial.result_files.readers.fields import describes_item, plain
from seatrial.result_files.readers.scores import ScoredRows, TaskScores
from seatrial.result_files.readers.values import listed
from seatrial.result_files.units import Units, units_of
from seatrial.verdicts.paired import Floats
from seatrial.verdicts.question import Question
from seatrial.verdicts.scores import Flags, Labels, PairedScores


@dataclass(frozen=True)
class SavedResults:
    """The tasks at one path, as the user typed it."""

    path: str
    tasks: Sequence[TaskScores]
    is_by_position: bool = False  # it is an array, or is paired with one

    def rows(self, *, with_task: bool) -> ScoredRows:
        """Ids restart in each task, so with several they become `TASK/ID`."""
        return ScoredRows.joined(
            [
                replace(each.rows, ids=[f"{each.task}/{item}" for item in each.rows.ids])
                if with_task and each.task
                else each.rows
                for each in self.tasks
            ]
        )

    @property
    def item_tasks(self) -> Labels:
        return np.repeat(
            np.array([each.task for each in self.tasks], object), [len(each.rows.ids) for each in self.tasks]
        )


@dataclass(frozen=True)
class PairedItems:
    """Both sides' rows, with the items in the baseline's order."""

    baseline: ScoredRows
    candidate: ScoredRows
    groups: Labels | None
    units: Units
    formula: Formula | None = None
    average: str | None = None

    @property
    def sides(self) -> tuple[ScoredRows, ScoredRows]:
        return self.candidate, self.baseline

    @property
    def failed_rows(self) -> list[int]:
        """The candidate's number comes first."""
        return [int(side.failed.sum()) for side in self.sides]

    def averaged(self, question: Question) -> PairedScores:
        """Return the mean of each item's repeats. An item has failed if all of them have."""
        return self._scores(self._means(self.candidate), self._means(self.baseline), question)

    def without_failed_rows(self, question: Question) -> PairedScores:
        """Leave out the candidate's failed rows, and the items that then have none."""
        ours, theirs = self._means(self.candidate.without(self.candidate.failed)), self._means(self.baseline)
        sound = ours[0] < 1
        return self._scores(np.where(sound, ours, theirs), theirs, question)[sound]

    def with_failed_repeats_against_it(self, question: Question) -> PairedScores | None:
        """Leave out the baseline's failed repeats, and give the candidate's the worst score.

        Return None if no item failed in only some of its repeats.
        """
        if not any((side.shares(side.failed) % 1).any() for side in self.sides):
            return None
        seen, (ours, theirs) = np.concatenate([side.known_scores for side in self.sides]), self.sides
        ends = (0, 1) if seen.min() >= 0 and seen.max() <= 1 else (seen.min(), seen.max())
        ours = replace(ours, scores=np.where(ours.failed, ends[bool(question.lower_is_better)], ours.scores))
        if self.formula:  # a repeat has no score of its own, so the whole item fails
            ours = ours.without(ours.shares(ours.failed)[ours.places] > 0)
        return self._scores(self._means(ours), self._means(theirs.without(theirs.failed)), question)

    def failures(self, flag: str | None = None) -> PairedScores:
        """Mark each item as failed on the side that has the larger share of failed rows, or of bad values of a flag."""

        def bad(side: ScoredRows) -> Floats | Flags:
            if not flag:
                return side.failed
            absent = not failing_value(flag)  # `timeout` may be written only where true
            return np.nan_to_num(side.flags.get(flag, side.scores * np.nan), nan=absent)

        ours, theirs = (side.shares(bad(side)) for side in self.sides)
        level = np.zeros(len(ours))
        scores = PairedScores.of(level, level, failed=ours > theirs, baseline_failed=theirs > ours)
        return self._in_units(scores)

    def _means(self, side: ScoredRows) -> Floats:
        """Return the share of each item's rows that failed, and under it the score or each of the formula's numbers."""
        columns = [side.terms[name] for name in self.formula.names] if self.formula else [side.scores]
        return np.array([side.shares(side.failed), *map(side.means, columns)])

    def _scores(self, ours: Floats, theirs: Floats, question: Question) -> PairedScores:
        labels: dict[str, Any] = {
            "lower_is_better": question.lower_is_better,
            "groups": self.groups,
            "failed": ours[0] == 1,
            "baseline_failed": theirs[0] == 1,
        }
        if self.formula:
            new, old = (dict(zip(self.formula.names, side[1:], strict=True)) for side in (ours, theirs))
            scores = PairedScores.of_formula(self.formula, new, old, **labels)
        else:
            scores = PairedScores.of(ours[1], theirs[1], **labels)
        return replace(self._in_units(scores), average=self.average)

    def _in_units(self, scores: PairedScores) -> PairedScores:
        return scores.in_clusters(self.units.labels) if self.units.shared else scores


def pair(
    baseline: SavedResults, candidate: SavedResults, *, group_by_task: bool, is_cluster_stated: bool
) -> PairedItems:
    paths = f"{baseline.path} and {candidate.path}"
    tasks = {each.task for side in (baseline, candidate) for each in side.tasks if each.task}
    theirs, ours = (side.rows(with_task=len(tasks) > 1) for side in (baseline, candidate))
    places = np.arange(len(ours.ids))
    if theirs.ids != ours.ids:
        numbers = dict(zip(theirs.ids, count()))
        places = np.array([numbers.get(item, -1) for item in ours.ids])
        if len(places) != len(numbers) or places.min() < 0:
            only = [
                *_only_in(baseline, theirs, candidate, ours),
                *_only_in(candidate, ours, baseline, theirs),
            ]
            raise BadInput(
                f"{paths} have different items, so there is no verdict. They share "
                f"{np.sum(places >= 0):,}. {' '.join(only)} Score both on the same items."
            )
    ours = replace(ours, ids=theirs.ids, places=places[ours.places])
    _check_fields(baseline, candidate)
    _check_index(baseline, candidate)
    if changed := _differences(theirs, ours):
        raise BadInput(
            f"{paths} differ in the {changed[min(changed)]} of {wording.count(len(changed), 'item')}: "
            f"{listed([ours.ids[item] for item in sorted(changed)])}. The two sets are not the same, "
            f"so there is no verdict. Score both on one version of the set, or name a stable id with {setting('item')}."
        )
    sources = [side.item_groups for side in (theirs, ours) if any(side.groups)]
    if group_by_task and tasks:
        sources += [baseline.item_tasks, candidate.item_tasks[np.argsort(places)]]
    groups = (
        reduce(lambda first, rest: np.where(first.astype(bool), first, rest), sources) if sources else None
    )
    theirs, ours = sides = _with_telling_marks(theirs, ours)
    units = units_of(sides, [] if groups is None else groups.tolist(), is_cluster_stated)
    return PairedItems(
        theirs,
        ours,
        groups if groups is not None and groups.any() else None,
        units,
        baseline.tasks[0].formula,
    )


def _with_telling_marks(*sides: ScoredRows) -> Sequence[ScoredRows]:
    """Return the sides with every row failed that has a mark which tells of a failure."""
    if not any(any(side.marks) for side in sides):
        return sides
    # NaN would differ from itself.
    distinct = {
        row
        for side in sides
        for row in zip(np.nan_to_num(side.scores, nan=np.inf).tolist(), side.marks, strict=True)
    }
    is_sound = telling_marks(list(distinct)).isdisjoint
    return [
        replace(side, failed=side.failed | ~np.fromiter(map(is_sound, side.marks), bool)) for side in sides
    ]


def _only_in(
    results: SavedResults, rows: ScoredRows, other: SavedResults, other_rows: ScoredRows
) -> Iterator[str]:
    other_items, other_tasks = set(other_rows.ids), {each.task for each in other.tasks}
    if only := [item for item in rows.ids if item not in other_items]:
        tasks = [each.task for each in results.tasks if each.task and each.task not in other_tasks]
        whole = f", with all of {listed(tasks)}" if tasks and None not in other_tasks else ""
        yield f"Only {results.path} has {wording.count(len(only), 'item')}{whole}: {listed(only)}."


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
        is_right_or_wrong = (np.isin(each.rows.known_scores, (0, 1)).all() for each in (theirs, ours))
        if len(names) > 1 and not ("score" in names and all(is_right_or_wrong)):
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


def _differences(theirs: ScoredRows, ours: ScoredRows) -> dict[int, str]:
    """Return the items that are not the same on both sides, each with what shows it."""
    changed = {}
    if any(theirs.groups) and any(ours.groups):
        groups = np.array([theirs.item_groups, ours.item_groups])
        regrouped = groups.astype(bool).all(axis=0) & (groups[0] != groups[1])
        changed = dict.fromkeys(np.flatnonzero(regrouped).tolist(), "group")
    for columns in ((theirs.answer_keys, ours.answer_keys), (theirs.questions, ours.questions)):
        if not all(map(any, columns)):
            continue
        firsts = (
            map(own.__getitem__, side.first_rows.tolist())
            for side, own in zip((theirs, ours), columns, strict=True)
        )
        if all(map(eq, *firsts)) and all(map(all, columns)):
            continue
        old, new = (
            {(item, digest) for item, digest in zip(side.places.tolist(), column, strict=True) if digest}
            for side, column in zip((theirs, ours), columns, strict=True)
        )
        agreeing = {item for item, _ in old & new}
        before, after = (
            {(item, what) for item, (what, _) in side if item not in agreeing} for side in (old, new)
        )
        changed |= sorted(before & after, reverse=True)
    return changed
