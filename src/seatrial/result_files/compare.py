"""Judges saved results against a baseline's, for `seatrial compare`."""

import json
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product

import numpy as np

from seatrial.display import wording
from seatrial.errors import BadInput
from seatrial.model.directions import direction_of
from seatrial.model.margin import Margin
from seatrial.model.setting_names import setting
from seatrial.result_files.comparison import SavedComparison
from seatrial.result_files.judging import judge
from seatrial.result_files.pairing import SavedResults, pair
from seatrial.result_files.readers.fields import Fields, as_object, plain
from seatrial.result_files.readers.formats import read_results
from seatrial.result_files.readers.scores import TaskScores
from seatrial.result_files.readers.values import listed
from seatrial.verdicts.question import Question

ALPHA = 0.05  # two-sided, for all candidates together


def compare_saved(
    baseline: str | SavedResults,
    candidates: Sequence[str] | Sequence[SavedResults],
    fields: Fields,
    lower_is_better: bool | None = None,
    average: str | None = None,
    margin: Margin | None = None,
) -> SavedComparison:
    """Each side is a path, or has been read. `lower_is_better` and `average` are None unless the user said."""
    paths = dict.fromkeys(each for each in candidates if isinstance(each, str))
    first, *others = everything = [
        SavedResults(each, read_results(each, fields)) if isinstance(each, str) else each
        for each in (baseline, *(paths or candidates))
    ]
    _check_every_score_is_used(everything, fields)
    for results in everything:
        check_one_scale(results)

    spelt: dict[str, str] = {}
    for task in (task for results in everything for task in results.tasks):
        spelt.setdefault(plain(task.field), task.field)
    by_task = fields.group in (None, "task")
    if average is None and by_task:
        stated = set(map(average_of_suite, everything)) - {None}
        average = stated.pop() if len(stated) == 1 else None
    paired = {
        each.path: replace(
            pair(first, each, group_by_task=by_task, is_cluster_stated=bool(fields.cluster)), average=average
        )
        for each in others
    }
    if len((items := paired[others[0].path]).baseline.ids) < 2:
        raise BadInput(f"{first.path} has 1 item, and a comparison needs 2 or more.")
    if average == "groups" and items.groups is None:
        raise BadInput(
            f"{setting('average', 'groups')} needs groups, and no item has one",
            f"Name their field with {setting('group')}.",
        )
    if lower_is_better is None:
        lower_is_better = is_lower_better([task for results in everything for task in results.tasks])
    question = Question(lower_is_better=lower_is_better, alpha=ALPHA / 2 / len(others), margin=margin)
    notes = [note for results in everything for task in results.tasks for note in task.notes]
    notes += [note for each in others for note in _other_settings(first, each)]
    if items.formula and not fields.formula and len(first.tasks) > 1 and average != "groups":
        notes.append(
            "The documents of all tasks are pooled, where the harness averages the tasks' own scores."
        )
    judged = {path: judge(own, question) for path, own in paired.items()}
    # Against itself, the baseline's failed items take no candidate's scores.
    own = replace(items, candidate=items.baseline).averaged(question)
    return SavedComparison(
        first.path,
        own.means[1],
        len(items.baseline.ids),
        tuple(spelt.values()),
        lower_is_better,
        2 * question.alpha,
        judged,
        tuple(dict.fromkeys(notes)),
        average,
        "position" if first.is_by_position else "id" if first.tasks[0].other_ids is None else "index",
        margin,
        items.formula,
    )


def _check_every_score_is_used(everything: Sequence[SavedResults], fields: Fields) -> None:
    used = {task.asked_as for results in everything for task in results.tasks}
    if unused := [name for name in fields.scores if name not in used]:
        why = ": each table is judged by the first of the scores that it has"
        why = f" beside {setting('formula')}" if fields.formula else why
        raise BadInput(
            f"{setting('score', unused[0])} has no effect{why}", "Leave it out, and compare it on its own."
        )


def average_of_suite(results: SavedResults) -> str | None:
    """Return the mean that a tool states for all of these tasks, or else the one that equals its reported score."""
    suite, *others = {task.suite for task in results.tasks}
    if suite is None or others or len(results.tasks) < 2:
        return None
    if suite.average or suite.score is None:
        return suite.average
    by_task = [task.total for task in results.tasks]
    sizes = [len(task.rows.ids) for task in results.tasks]
    means = {"items": np.average(by_task, weights=sizes), "groups": np.mean(by_task)}
    equal = [name for name, mean in means.items() if math.isclose(mean, suite.score, rel_tol=1e-6)]
    return equal[0] if len(equal) == 1 else None


def _other_settings(baseline: SavedResults, candidate: SavedResults) -> Iterator[str]:
    names = {
        name
        for theirs, ours in product(baseline.tasks, candidate.tasks)
        if theirs.task == ours.task
        for key in theirs.settings.keys() & ours.settings.keys()
        for name in _differences(key, theirs.settings[key], ours.settings[key])
    }
    if names:
        yield (
            f"{candidate.path} has other {wording.some(sorted(names), 12)} than {baseline.path}, "
            "so more than the model differs."
        )


def _differences(name: str, old: object, new: object) -> Iterator[str]:
    """Yield the names of the settings that differ. Only numbers are shown, since a text may be long or secret."""
    if isinstance(old, Mapping) or isinstance(new, Mapping):
        theirs, ours = as_object(old), as_object(new)
        for key in theirs.keys() | ours.keys():
            yield from _differences(f"{name}.{wording.label(key, 40)}", theirs.get(key), ours.get(key))
    elif old != new:
        are_numbers = all(isinstance(each, int | float | None) for each in (old, new))
        yield f"{name} ({json.dumps(new)} against {json.dumps(old)})" if are_numbers else name


def check_one_scale(results: SavedResults) -> None:
    """Refuse a task with no scores, and different measures unless each is a share of its item."""
    if empty := [task.field for task in results.tasks if not task.rows.known_scores.size]:
        raise BadInput(
            f"{results.path}: no item has a score in {empty[0]!r}. Score them again, or change {setting('score')}."
        )
    fields = list(dict.fromkeys(task.field for task in results.tasks))
    if len({task.formula for task in results.tasks}) > 1 or (
        len(fields) > 1
        and any(((task.rows.scores < 0) | (task.rows.scores > 1)).any() for task in results.tasks)
    ):
        raise BadInput(
            f"{results.path}: its tasks have different scores, not all means from 0 to 1, which cannot be averaged "
            f"together: {listed(fields)}. Compare one task's file at a time."
        )


def is_lower_better(tasks: Sequence[TaskScores]) -> bool:
    """Return the direction that a log states for each score, or else that its name fixes."""
    stated = {(task.field, task.lower_is_better) for task in tasks if task.lower_is_better is not None}
    unstated = sorted({task.field for task in tasks} - {field for field, _ in stated})
    filtered = {task.field for task in tasks if task.task or task.field.endswith(",none")}  # as in `acc,none`
    formulas = {task.field: task.formula.lower_is_better for task in tasks if task.formula}
    named = {
        field: formulas.get(field, direction_of(field.partition(",")[0] if field in filtered else field))
        for field in unstated
    }
    if unknown := [field for field, is_lower in named.items() if is_lower is None]:
        raise BadInput(
            f"Nothing says whether a higher or a lower {listed(unknown)} is better",
            f"Add {setting('lower_is_better', True)} or {setting('lower_is_better', False)}.",
        )
    known = [*stated, *named.items()]
    lower = sorted({field for field, is_lower in known if is_lower})
    if lower and not all(is_lower for _, is_lower in known):
        raise BadInput(
            f"Lower is better for {listed(lower)}, but not in every task",
            "Compare the tasks of each direction apart.",
        )
    return bool(lower)
