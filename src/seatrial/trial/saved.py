"""Judges saved results against a baseline's, for `seatrial compare`."""

from collections.abc import Iterator, Sequence
from itertools import product

import numpy as np

from seatrial.errors import BadInput
from seatrial.formats import wording
from seatrial.formats.saved.fields import Fields
from seatrial.formats.saved.files import read_results
from seatrial.formats.saved.scores import listed
from seatrial.model.directions import sounds_like_a_cost, sounds_like_a_gain
from seatrial.model.saved import SavedCandidate, SavedComparison, SavedVerdict
from seatrial.trial.pairing import Pairs, SavedResults, is_right_or_wrong, pair
from seatrial.verdicts.item_changes import item_changes
from seatrial.verdicts.paired import estimate, subtract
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
    paired = {each.path: pair(first, each, group_by_task=fields.group in (None, "task")) for each in others}
    before = paired[others[0].path].baseline
    if len(before) < 2:
        raise BadInput(f"{baseline} has 1 item, and a comparison needs 2 or more.")
    everything = [first, *others]
    for results in everything:
        _check_one_scale(results)

    scores = tuple(dict.fromkeys(task.field for results in everything for task in results.tasks))
    is_assumed = lower_is_better is None and any(
        task.lower_is_better is None and not sounds_like_a_gain(task.field)
        for each in everything
        for task in each.tasks
    )
    if lower_is_better is None:
        lower_is_better = _lower_is_better(everything)
    level = ALPHA / len(others)
    judged = {path: _judge(pairs, level, lower_is_better) for path, pairs in paired.items()}
    notes = dict.fromkeys(note for results in everything for task in results.tasks for note in task.notes)
    notes |= dict.fromkeys(note for each in others for note in _setup_notes(first, each))
    notes |= dict.fromkeys(note for results in everything for note in _error_notes(results))
    if len(first.tasks) > 1:
        notes["Every item counts the same, so a task weighs as much as it has items."] = None
    if is_assumed:
        notes["That higher is better is an assumption. If it is wrong, add --lower-is-better."] = None
    return SavedComparison(
        baseline,
        float(np.mean(before)),
        len(before),
        scores,
        lower_is_better,
        level,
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
    """Return whether the files say that lower is better. Refuse them if only a score's name suggests it."""
    tasks = [task for results in everything for task in results.tasks]
    stated = {(task.field, task.lower_is_better) for task in tasks if task.lower_is_better is not None}
    unstated = sorted({task.field for task in tasks} - {field for field, _ in stated})
    if lower := sorted(field for field, is_lower in stated if is_lower):
        if unstated or len(lower) < len(stated):
            raise BadInput(
                f"Lower is better for {listed(lower)}, but not in every task. Compare one task's file at a time."
            )
        return True
    if cost := next(filter(sounds_like_a_cost, unstated), None):
        raise BadInput(f"By its name, a lower {wording.label(cost, 60)} may be better. {_DIRECTION_FLAGS}")
    return False


def _judge(pairs: Pairs, level: float, lower_is_better: bool) -> SavedCandidate:
    """`level` is two-sided."""
    gains = (
        subtract(pairs.baseline, pairs.candidate)
        if lower_is_better
        else subtract(pairs.candidate, pairs.baseline)
    )
    test = judge_set(gains, level / 2)
    verdict = SavedVerdict.WORSE if test.worse else SavedVerdict(test.answer.verdict)
    doubt = test.doubt
    if verdict in (SavedVerdict.BETTER, SavedVerdict.WORSE) and _mixes_shares_and_percentages(pairs):
        verdict, doubt = SavedVerdict.NOT_SHOWN, "One file seems to hold shares, and the other percentages."
    detectable = detectable_gain(len(gains), level / 2, POWER, estimate(gains).stderr * len(gains) ** 0.5)
    if is_right_or_wrong([*pairs.baseline, *pairs.candidate]):
        detectable = max(detectable, detectable_gain(len(gains), level / 2, POWER))
    return SavedCandidate(
        verdict,
        float(np.mean(pairs.candidate)),
        test.answer.effect,
        test.answer.low,
        test.answer.high,
        test.p,
        test.is_exact,
        item_changes(pairs.ids, gains, pairs.groups),
        doubt,
        detectable,
    )


def _mixes_shares_and_percentages(pairs: Pairs) -> bool:
    small, large = sorted((pairs.baseline, pairs.candidate), key=max)
    in_range = min(*small, *large) >= 0 and max(small) <= 1 < max(large) <= 100
    return in_range and 50 * sum(small) <= sum(large) <= 200 * sum(small)
