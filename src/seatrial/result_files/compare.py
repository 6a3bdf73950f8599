"""Judges saved results against a baseline's, for `seatrial compare`."""

from collections.abc import Iterator, Sequence
from itertools import product

import numpy as np

from seatrial.display import wording
from seatrial.errors import BadInput
from seatrial.model.census import CensusVerdict
from seatrial.model.directions import direction_of
from seatrial.result_files.comparison import SavedCandidate, SavedComparison
from seatrial.result_files.pairing import SavedResults, is_right_or_wrong, pair
from seatrial.result_files.readers.fields import Fields
from seatrial.result_files.readers.formats import read_results
from seatrial.result_files.readers.scores import listed
from seatrial.verdicts.item_changes import item_changes
from seatrial.verdicts.paired import Floats
from seatrial.verdicts.question import Question
from seatrial.verdicts.scores import PairedScores
from seatrial.verdicts.whole_set import detectable_gain, judge_set

ALPHA = 0.05  # two-sided, for all candidates together
POWER = 0.8

_DIRECTION_FLAGS = "Add --lower-is-better or --higher-is-better."


def compare_saved(
    baseline: str, candidates: Sequence[str], fields: Fields, lower_is_better: bool | None = None
) -> SavedComparison:
    """`lower_is_better` is None unless the user said."""
    first = SavedResults(baseline, read_results(baseline, fields))
    others = [SavedResults(path, read_results(path, fields)) for path in dict.fromkeys(candidates)]
    everything = [first, *others]
    for results in everything:
        _check_one_scale(results)

    scores = tuple(dict.fromkeys(task.field for results in everything for task in results.tasks))
    if lower_is_better is None:
        lower_is_better = _lower_is_better(everything)
    by_task = fields.group in (None, "task")
    paired = {
        each.path: pair(first, each, group_by_task=by_task, lower_is_better=lower_is_better)
        for each in others
    }
    if len(before := paired[others[0].path][1]) < 2:
        raise BadInput(f"{baseline} has 1 item, and a comparison needs 2 or more.")
    question = Question(lower_is_better=lower_is_better, alpha=ALPHA / 2 / len(others))
    judged = {path: _judge(ids, own, question) for path, (ids, own) in paired.items()}
    notes = dict.fromkeys(note for results in everything for task in results.tasks for note in task.notes)
    notes |= dict.fromkeys(note for each in others for note in _setup_notes(first, each))
    notes |= dict.fromkeys(note for results in everything for note in _error_notes(results))
    if len(first.tasks) > 1:
        notes["Every item counts the same, so a task weighs as much as it has items."] = None
    return SavedComparison(
        baseline,
        before.means[1],
        len(before),
        scores,
        lower_is_better,
        2 * question.alpha,
        judged,
        tuple(notes),
    )


def _setup_notes(baseline: SavedResults, candidate: SavedResults) -> Iterator[str]:
    for theirs, ours in product(baseline.tasks, candidate.tasks):
        for what in theirs.setup.keys() & ours.setup.keys() if theirs.task == ours.task else ():
            if theirs.setup[what] != ours.setup[what]:
                yield f"{candidate.path} has other {what} than {baseline.path}, so more than the model differs."


def _error_notes(results: SavedResults) -> Iterator[str]:
    """An error may be the model's, such as a failed assertion, so it is named and not refused."""
    errors = [item.error for task in results.tasks for item in task.items.values() if item.error]
    if errors:
        yield (
            f"{results.path} has an error on {wording.count(len(errors), 'item')}, such as "
            f"{wording.label(errors[0], 60)}. Their scores count. "
            "If the run failed and not the model, score them again."
        )


def _check_one_scale(results: SavedResults) -> None:
    """Refuse to average different measures, unless each is a share of its item."""
    fields = list(dict.fromkeys(task.field for task in results.tasks))
    if len(fields) > 1 and not all(
        0 <= item.score <= 1 for task in results.tasks for item in task.items.values()
    ):
        raise BadInput(
            f"{results.path}: its tasks have different scores, not all from 0 to 1, which cannot be averaged "
            f"together: {listed(fields)}. Compare one task's file at a time."
        )


def _lower_is_better(everything: Sequence[SavedResults]) -> bool:
    """Return the direction that a log states for each score, or else that its name fixes."""
    tasks = [task for results in everything for task in results.tasks]
    stated = {(task.field, task.lower_is_better) for task in tasks if task.lower_is_better is not None}
    unstated = sorted({task.field for task in tasks} - {field for field, _ in stated})
    named = {
        field: direction_of(field.partition(",")[0]) for field in unstated
    }  # without the harness's filter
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


def _judge(ids: list[str], scores: PairedScores, question: Question) -> SavedCandidate:
    assert scores.baseline is not None
    test, sides = judge_set(scores, question), (scores.baseline, scores.candidate)
    if (test.worse or test.answer.verdict is CensusVerdict.BETTER) and _mixes_shares_and_percentages(*sides):
        test = test.doubted("One file seems to hold shares, and the other percentages.")
    detectable = detectable_gain(
        len(scores), question.alpha, POWER, scores.effect.stderr * len(scores) ** 0.5
    )
    if is_right_or_wrong(np.unique(sides).tolist()):
        detectable = max(detectable, detectable_gain(len(scores), question.alpha, POWER))
    return SavedCandidate(test, scores.means[0], item_changes(ids, scores), detectable)


def _mixes_shares_and_percentages(*sides: Floats) -> bool:
    small, large = sorted(sides, key=np.max)
    in_range = min(small.min(), large.min()) >= 0 and small.max() <= 1 < large.max() <= 100
    return bool(in_range and 50 * small.sum() <= large.sum() <= 200 * small.sum())
