"""Pairs the items of two saved results by id, and refuses results that are not of the same test set."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import product

from seatrial.display import wording
from seatrial.errors import BadInput
from seatrial.result_files.readers.fields import plain
from seatrial.result_files.readers.scores import ScoredItem, TaskScores, listed
from seatrial.verdicts.scores import PairedScores


@dataclass(frozen=True)
class SavedResults:
    """The tasks at one path, as the user typed it."""

    path: str
    tasks: Sequence[TaskScores]


def pair(
    baseline: SavedResults, candidate: SavedResults, *, group_by_task: bool, lower_is_better: bool
) -> tuple[list[str], PairedScores]:
    """Return the ids in the baseline's order, and their scores."""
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
    pairs = {item: (theirs[item][1], ours[item][1]) for item in theirs}
    if changed := {item: what for item, sides in pairs.items() if (what := _difference(*sides))}:
        raise BadInput(
            f"{paths} differ in the {next(iter(changed.values()))} of {wording.count(len(changed), 'item')}: "
            f"{listed(list(changed))}. The same id is not the same question, so there is no verdict. "
            "Score both on one version of the set, or name a stable id with --item."
        )
    return list(pairs), PairedScores.of(
        [new.score for _, new in pairs.values()],
        [old.score for old, _ in pairs.values()],
        lower_is_better=lower_is_better,
        groups=[
            old.group or new.group or ((theirs[item][0] or ours[item][0]) if group_by_task else None)
            for item, (old, new) in pairs.items()
        ],
    )


def is_right_or_wrong(scores: Iterable[float]) -> bool:
    return set(scores) <= {0.0, 1.0}


def _by_id(results: SavedResults, *, with_task: bool) -> dict[str, tuple[str | None, ScoredItem]]:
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
        names = {plain(theirs.field), plain(ours.field)}
        scores = (item.score for each in (theirs, ours) for item in each.items.values())
        if len(names) > 1 and not ("score" in names and is_right_or_wrong(scores)):
            raise BadInput(
                f"{baseline.path} is scored by {theirs.field!r}, and {candidate.path} by {ours.field!r}. "
                "Choose one that both have with --score, or rename one if they are the same measure."
            )


def _difference(old: ScoredItem, new: ScoredItem) -> str | None:
    """Return what shows that two items of one id are not the same, if anything does."""
    if old.question and new.question and old.question[0] == new.question[0] and old.question != new.question:
        return old.question[0]
    return "group" if old.group and new.group and old.group != new.group else None
