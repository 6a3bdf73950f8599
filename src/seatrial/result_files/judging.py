"""Judges one candidate's paired items, with the doubts that only saved results raise."""

from collections.abc import Iterator, Sequence

import numpy as np

from seatrial.model.census import CensusVerdict
from seatrial.model.setting_names import setting
from seatrial.model.whole_set import SetTest
from seatrial.result_files.comparison import SavedCandidate
from seatrial.result_files.pairing import PairedItems
from seatrial.verdicts.doubts import doubt_of_more_failures, rests_on_failures
from seatrial.verdicts.item_changes import item_changes
from seatrial.verdicts.paired import Floats
from seatrial.verdicts.power import POWER
from seatrial.verdicts.question import Question
from seatrial.verdicts.scores import PairedScores
from seatrial.verdicts.whole_set import detectable_gain, judge_set


def judge(items: PairedItems, question: Question) -> SavedCandidate:
    scores, units = items.averaged(question), items.units
    test = judge_set(scores, question)
    if doubt := next(filter(None, _doubts(items, scores, test, question)), None):
        test = test.doubted(doubt)
    detectable = detectable_gain(units.count, question.alpha, POWER, scores.effect.stderr * units.count**0.5)
    if scores.is_right_or_wrong:
        detectable = max(detectable, detectable_gain(len(scores), question.alpha, POWER))
    ours, theirs = items.failed_rows
    return SavedCandidate(
        test,
        scores.means[0],
        item_changes(items.baseline.ids, scores),
        detectable,
        units.count,
        units.shared,
        max(int(np.bincount(side.places).max()) for side in items.sides),
        ours,
        theirs,
        units.is_guessed,
        test.worse and ours > 0 and not _is_worse_without_failures(items, question),
    )


def _doubts(
    items: PairedItems, scores: PairedScores, test: SetTest, question: Question
) -> Iterator[str | None]:
    assert scores.baseline is not None
    verdict = test.answer.verdict
    if items.units.count == 1 and scores.gains.any():
        yield _one_unit(items.units.shared)
    is_decided = test.worse or verdict.is_accepted
    if is_decided and not items.formula and _mixes_shares_and_percentages(scores.baseline, scores.candidate):
        yield "One file seems to hold shares, and the other percentages."
    if question.margin and verdict is CensusVerdict.IDENTICAL and any(items.failures().failures):
        yield "The scores are the same, but other rows have failed. Mend those failures, and score again."
    if verdict.is_accepted:
        yield _doubt_of_failed_repeats(items, question, verdict)
        yield doubt_of_more_failures(
            {flag: items.failures(flag) for flag in (None, *sorted(items.candidate.flags))}
        )


def _is_worse_without_failures(items: PairedItems, question: Question) -> bool:
    rest = items.without_failed_rows(question)
    return len(rest) > 1 and judge_set(rest, question).worse


def _doubt_of_failed_repeats(items: PairedItems, question: Question, verdict: CensusVerdict) -> str | None:
    strict = items.with_failed_repeats_against_it(question)
    found = verdict if strict is None else judge_set(strict, question).answer.verdict
    if found in (verdict, CensusVerdict.BETTER):
        return None
    return rests_on_failures("gain" if verdict is CensusVerdict.BETTER else "margin", *items.failed_rows)


def _mixes_shares_and_percentages(*sides: Floats) -> bool:
    small, large = sorted(sides, key=np.max)
    in_range = min(small.min(), large.min()) >= 0 and small.max() <= 1 < large.max() <= 100
    return bool(in_range and 50 * small.sum() <= large.sum() <= 200 * small.sum())


def _one_unit(shared: Sequence[str]) -> str:
    if "score" in shared:
        return "Each file has one score on every row, which is one observation. Save each item's own score."
    return (
        f"All items share their {' or '.join(shared)}, so they are one observation. Score more, or if they differ "
        f"in something else, such as an image, name that field with {setting('cluster')}."
    )
