"""Judges saved results against a baseline's, for `seatrial compare`."""

import json
import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product

import numpy as np

from seatrial.display import wording
from seatrial.errors import BadInput
from seatrial.model.census import CensusVerdict
from seatrial.model.directions import direction_of
from seatrial.model.whole_set import SetTest
from seatrial.result_files.comparison import SavedCandidate, SavedComparison
from seatrial.result_files.pairing import PairedItems, SavedResults, is_right_or_wrong, pair
from seatrial.result_files.readers.fields import Fields, as_object, plain
from seatrial.result_files.readers.formats import read_results
from seatrial.result_files.readers.scores import listed
from seatrial.verdicts.guards import more_failures
from seatrial.verdicts.item_changes import item_changes
from seatrial.verdicts.paired import Floats
from seatrial.verdicts.question import Guards, Question
from seatrial.verdicts.scores import PairedScores
from seatrial.verdicts.whole_set import detectable_gain, judge_set

ALPHA = 0.05  # two-sided, for all candidates together
POWER = 0.8

_DIRECTION_FLAGS = "Add --lower-is-better or --higher-is-better."


def compare_saved(
    baseline: str,
    candidates: Sequence[str],
    fields: Fields,
    lower_is_better: bool | None = None,
    average: str | None = None,
) -> SavedComparison:
    """`lower_is_better` and `average` are None unless the user said."""
    first = SavedResults(baseline, read_results(baseline, fields))
    others = [SavedResults(path, read_results(path, fields)) for path in dict.fromkeys(candidates)]
    return compare_results(first, others, fields, lower_is_better, average)


def compare_results(
    first: SavedResults,
    others: Sequence[SavedResults],
    fields: Fields,
    lower_is_better: bool | None = None,
    average: str | None = None,
) -> SavedComparison:
    baseline, everything = first.path, [first, *others]
    _check_every_score_is_used(everything, fields.scores)
    for results in everything:
        check_one_scale(results)

    scores = tuple(dict.fromkeys(task.field for results in everything for task in results.tasks))
    by_task = fields.group in (None, "task")
    paired = {
        each.path: pair(first, each, group_by_task=by_task, is_cluster_stated=bool(fields.cluster))
        for each in others
    }
    if len((items := paired[others[0].path]).ids) < 2:
        raise BadInput(f"{baseline} has 1 item, and a comparison needs 2 or more.")
    if average == "groups" and not any(items.groups):
        raise BadInput("--average groups needs groups, and no item has one. Name their field with --group.")
    if lower_is_better is None:
        lower_is_better = _lower_is_better(everything)
    if average is None and by_task:
        stated = set(map(average_of_suite, everything)) - {None}
        average = stated.pop() if len(stated) == 1 else None
    question = Question(
        lower_is_better=lower_is_better,
        alpha=ALPHA / 2 / len(others),
        average=average,
        average_cure="add --average items or --average groups",
    )
    notes = [note for results in everything for task in results.tasks for note in task.notes]
    notes += [note for each in others for note in _other_settings(first, each)]
    judged = {path: _judge(own, question) for path, own in paired.items()}
    # Against itself, the baseline's failed items take no candidate's scores.
    own = replace(items, candidate=items.baseline).averaged(lower_is_better)
    return SavedComparison(
        baseline,
        _weighed(own, question).means[1],
        len(items.ids),
        scores,
        lower_is_better,
        2 * question.alpha,
        judged,
        tuple(dict.fromkeys(notes)),
        average,
        "id" if first.tasks[0].other_ids is None else "index",
    )


def _check_every_score_is_used(everything: Sequence[SavedResults], asked: Sequence[str]) -> None:
    unused = list(asked)
    for field in {task.field for results in everything for task in results.tasks}:
        parts = (
            field,
            f"{field},none",
            "none",
            *re.split("[,.]", field, maxsplit=1),
            field.rpartition(".")[2],
        )
        chosen = next((name for name in asked if plain(name) in map(plain, parts)), None)
        unused = [name for name in unused if name != chosen]
    if unused and len(asked) > 1:
        raise BadInput(
            f"--score {unused[0]!r} has no effect: each table is judged by the first of the scores that it has",
            "Leave it out, and compare it on its own.",
        )


def average_of_suite(results: SavedResults) -> str | None:
    """Return the mean that a tool states for all of these tasks, or else the one that equals its reported score."""
    suite, *others = {task.suite for task in results.tasks}
    if suite is None or others or len(results.tasks) < 2:
        return None
    if suite.average or suite.score is None:
        return suite.average
    by_task = [np.mean(task.scores) for task in results.tasks]
    means = {"items": np.mean(results.scores), "groups": np.mean(by_task)}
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
    if empty := [task.field for task in results.tasks if not task.scores]:
        raise BadInput(
            f"{results.path}: no item has a score in {empty[0]!r}. Score them again, or change --score."
        )
    fields = list(dict.fromkeys(task.field for task in results.tasks))
    if len(fields) > 1 and not all(0 <= score <= 1 for score in results.scores):
        raise BadInput(
            f"{results.path}: its tasks have different scores, not all from 0 to 1, which cannot be averaged "
            f"together: {listed(fields)}. Compare one task's file at a time."
        )


def _lower_is_better(everything: Sequence[SavedResults]) -> bool:
    """Return the direction that a log states for each score, or else that its name fixes."""
    tasks = [task for results in everything for task in results.tasks]
    stated = {(task.field, task.lower_is_better) for task in tasks if task.lower_is_better is not None}
    unstated = sorted({task.field for task in tasks} - {field for field, _ in stated})
    filtered = {task.field for task in tasks if task.task or task.field.endswith(",none")}  # as in `acc,none`
    named = {
        field: direction_of(field.partition(",")[0] if field in filtered else field) for field in unstated
    }
    if unknown := [field for field, is_lower in named.items() if is_lower is None]:
        raise BadInput(
            f"Nothing says whether a higher or a lower {listed(unknown)} is better. {_DIRECTION_FLAGS}"
        )
    known = [*stated, *named.items()]
    lower = sorted({field for field, is_lower in known if is_lower})
    if lower and not all(is_lower for _, is_lower in known):
        raise BadInput(
            f"Lower is better for {listed(lower)}, but not in every task. Compare one task's file at a time."
        )
    return bool(lower)


def _judge(items: PairedItems, question: Question) -> SavedCandidate:
    scores = _weighed(items.averaged(question.lower_is_better), question)
    assert scores.baseline is not None
    test, sides, units = judge_set(scores, question), (scores.baseline, scores.candidate), items.units
    if units.count == 1 and scores.gains.any():
        test = test.doubted(_one_unit(units.shared))
    elif (test.worse or _is_better(test)) and _mixes_shares_and_percentages(*sides):
        test = test.doubted("One file seems to hold shares, and the other percentages.")
    elif _is_better(test) and (doubt := next(_doubts_of_failures(items, question), None)):
        test = test.doubted(doubt)
    detectable = detectable_gain(units.count, question.alpha, POWER, scores.effect.stderr * units.count**0.5)
    if is_right_or_wrong(np.unique(sides).tolist()):
        detectable = max(detectable, detectable_gain(len(scores), question.alpha, POWER))
    rows = [[row for own in side for row in own] for side in (items.candidate, items.baseline)]
    ours, theirs = (sum(row.failed for row in side) for side in rows)
    changes, repeats = item_changes(items.ids, scores), max(map(len, [*items.baseline, *items.candidate]))
    return SavedCandidate(
        test, scores.means[0], changes, detectable, units.count, units.shared, repeats, ours, theirs
    )


def _weighed(scores: PairedScores, question: Question) -> PairedScores:
    return replace(scores, groups_weigh_alike=question.average == "groups")


def _is_better(test: SetTest) -> bool:
    return test.answer.verdict is CensusVerdict.BETTER


def _one_unit(shared: Sequence[str]) -> str:
    if "score" in shared:
        return "Each file has one score on every row, which is one observation. Save each item's own score."
    return (
        f"All items share their {' or '.join(shared)}, so they are one observation. Score more, or if they differ "
        "in something else, such as an image, name that field with --cluster."
    )


def _doubts_of_failures(items: PairedItems, question: Question) -> Iterator[str]:
    strict = items.with_failed_repeats_against_it(question.lower_is_better)
    if strict is not None and not _is_better(judge_set(_weighed(strict, question), question)):
        yield (
            "The gain does not hold without the baseline's failed repeats, and with the candidate's at the worst "
            "score. Mend those failures, and score again."
        )
    flags = sorted({name for own in items.candidate for row in own for name in row.flags})
    for flag in (None, *flags):
        marks = items.failures(flag)
        if any(more_failures(marks, Guards(alpha=Guards.alpha / (len(flags) if flag else 1)))):
            how = f"is plainly worse in {flag!r}" if flag else "plainly fails more often"
            yield "It {}: on {:,} items, against {:,} the other way.".format(how, *marks.failures)


def _mixes_shares_and_percentages(*sides: Floats) -> bool:
    small, large = sorted(sides, key=np.max)
    in_range = min(small.min(), large.min()) >= 0 and small.max() <= 1 < large.max() <= 100
    return bool(in_range and 50 * small.sum() <= large.sum() <= 200 * small.sum())
