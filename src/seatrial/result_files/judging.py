"""Judges one candidate's paired items, with the doubts that only saved results raise."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from seatrial.model.census import CensusVerdict
from seatrial.model.whole_set import SetTest
from seatrial.result_files.comparison import LEAST_P, SavedCandidate
from seatrial.result_files.pairing import PairedItems
from seatrial.verdicts.guards import more_failures
from seatrial.verdicts.item_changes import item_changes
from seatrial.verdicts.paired import Floats
from seatrial.verdicts.question import Guards, Question
from seatrial.verdicts.scores import PairedScores
from seatrial.verdicts.whole_set import detectable_gain, judge_set

POWER = 0.8


def judge(items: PairedItems, question: Question) -> SavedCandidate:
    scores, units = items.averaged(question), items.units
    test = judge_set(scores, question)
    # Units that all gain the same make t infinite. The chance that they share a sign then stands in for its p.
    test = replace(test, p=max(test.p or 2.0 ** (1 - units.count), LEAST_P))
    if doubt := next(_doubts(items, scores, test, question), None):
        test = test.doubted(doubt)
    detectable = detectable_gain(units.count, question.alpha, POWER, scores.effect.stderr * units.count**0.5)
    if scores.is_right_or_wrong:
        detectable = max(detectable, detectable_gain(len(scores), question.alpha, POWER))
    ours, theirs = (
        sum(row.failed for own in side for row in own) for side in (items.candidate, items.baseline)
    )
    return SavedCandidate(
        test,
        scores.means[0],
        item_changes(items.ids, scores),
        detectable,
        units.count,
        units.shared,
        max(map(len, [*items.baseline, *items.candidate])),
        ours,
        theirs,
        units.is_guessed,
        test.worse and ours > 0 and not _is_worse_without_failures(items, question),
    )


def _doubts(items: PairedItems, scores: PairedScores, test: SetTest, question: Question) -> Iterator[str]:
    assert scores.baseline is not None
    verdict = test.answer.verdict
    if items.units.count == 1 and scores.gains.any():
        yield _one_unit(items.units.shared)
    is_decided = test.worse or verdict.is_accepted
    if is_decided and not items.formula and _mixes_shares_and_percentages(scores.baseline, scores.candidate):
        yield "One file seems to hold shares, and the other percentages."
    if verdict.is_accepted:
        yield from _doubts_of_failures(items, question, verdict)
    if question.margin and verdict is CensusVerdict.IDENTICAL and any(items.failures().failures):
        yield "The scores are the same, but other rows have failed. Mend those failures, and score again."


def _is_worse_without_failures(items: PairedItems, question: Question) -> bool:
    rest = items.without_failed_rows(question)
    return len(rest) > 1 and judge_set(rest, question).worse


def _doubts_of_failures(items: PairedItems, question: Question, verdict: CensusVerdict) -> Iterator[str]:
    strict = items.with_failed_repeats_against_it(question)
    if strict is not None and judge_set(strict, question).answer.verdict not in (
        verdict,
        CensusVerdict.BETTER,
    ):
        yield (
            f"The {'gain' if verdict is CensusVerdict.BETTER else 'margin'} does not hold without the baseline's "
            "failed repeats, and with the candidate's at the worst score. Mend those failures, and score again."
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


def _one_unit(shared: Sequence[str]) -> str:
    if "score" in shared:
        return "Each file has one score on every row, which is one observation. Save each item's own score."
    return (
        f"All items share their {' or '.join(shared)}, so they are one observation. Score more, or if they differ "
        "in something else, such as an image, name that field with --cluster."
    )
