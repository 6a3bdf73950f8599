"""Whether a candidate is no worse than the baseline by more than a margin."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from seatrial.errors import BadInput
from seatrial.model.census import CensusVerdict, Confirmation
from seatrial.model.margin import Margin
from seatrial.verdicts.doubts import doubt_of_failures, first_doubt
from seatrial.verdicts.intervals import FEW_CHANGES, USUAL_TAIL, dirichlet_bound, lower_bound, t_interval
from seatrial.verdicts.question import Question
from seatrial.verdicts.scores import PairedScores

Passes = Callable[[PairedScores], bool]
_MANY = 400  # rows. If none of them falls, under 1% of all rows do.
_CLEAR_MOVE = 1e-6  # of any number of metrics, few move so far by chance


def with_margin(
    answer: Confirmation,
    scores: PairedScores,
    question: Question,
    tail: float,
    *,
    shows_loss: bool,
    loss: float = 0.0,
    further_doubt: Callable[[float, Passes], str | None] = lambda least_gain, passes: None,
) -> Confirmation:
    """Return what a test for a gain has found, as the answer to a question with a margin.

    A loss of the whole margin is called `not-worse` with the chance `tail` at most. A row is known to be able to
    lose `loss`.
    """
    if question.margin is None:
        return answer
    answer = replace(answer, margin=(margin := _size_of(allowed := question.margin, scores)))

    def passes(rows: PairedScores) -> bool:
        # Failed rows may have raised the baseline's score, and with it a percentage.
        return least_gain(rows, question, tail, loss) > -min(margin, allowed.at(rows.means[-1]))

    if answer.verdict is CensusVerdict.BETTER:
        return answer
    if shows_loss and answer.effect < -margin:
        return replace(answer, verdict=CensusVerdict.WORSE, doubt=None)
    holds, is_identical = passes(scores), answer.verdict is CensusVerdict.IDENTICAL
    doubt = answer.doubt if answer.effect < -margin else None  # why a loss is not `worse`
    if holds:
        doubt = first_doubt(scores, question, passes, -margin) or further_doubt(-margin, passes)
    elif is_identical or (scores.failures[1] and not doubt):
        doubt = doubt_of_failures(scores, passes, "margin")
    holds &= not doubt
    # Equal scores may mean that the candidate is not read at all. Another number that moves shows that it is.
    if is_identical and not (doubt and any(scores.failures)) and not (holds and _moves_a_metric(scores)):
        return answer
    answer = replace(
        answer, verdict=CensusVerdict.NOT_WORSE if holds else CensusVerdict.NOT_SHOWN, doubt=doubt
    )
    for each in (USUAL_TAIL, tail):
        low, high = least_gain(scores, question, each, loss), -lower_bound(scores.negated(), each)
        if (low > -margin) == holds:
            return replace(answer, low=low, high=high, confidence=1 - 2 * each)
    return replace(answer, low=-margin, high=high, confidence=None)


def least_gain(scores: PairedScores, question: Question, tail: float, loss: float = 0.0) -> float:
    """Return a lower bound of the gain that allows for losses which the rows were too few to show."""
    loss = max(loss, -(question.least_difference or -_possible_loss(scores))) * scores.largest_weight
    scores = scores.as_rows
    is_right_or_wrong = scores.is_right_or_wrong
    if question.margin and question.margin.is_percentage and scores.baseline is not None:
        # Such a margin is itself an estimate, whose error joins that of the gain.
        level = scores.means[-1]
        error = np.sign(level) * question.margin.size / 100 * (scores.baseline - level)
        scores = replace(scores, gains=scores.gains + error)
    # Blocks are too few to rule out rare losses, so those are looked for row by row.
    units = scores.unit_gains if scores.are_clusters or scores.period else scores.weighted_gains
    bound = min(t_interval(scores, tail)[0], dirichlet_bound(units, loss, tail))
    if not scores.period:
        return bound if len(scores.unit_gains) > 1 else -np.inf
    # These are all the scenarios that there are, unless a run of right answers only looks so.
    bound = max(bound, float(units.min()))
    return min(bound, dirichlet_bound(scores.weighted_gains, loss, tail)) if is_right_or_wrong else bound


def _possible_loss(scores: PairedScores) -> float:
    """Return the most that a row is taken to be able to lose.

    A share may fall to 0, and a share of errors rise to 1. So may a score out of 100 fall, unless many rows show that
    none does. Where few rows change, nothing shows how large a change can be, so any row may fail altogether. Other
    rows, such as times and throughputs, may fall to the worst score of either side, or by the largest change.
    """
    largest = float(np.abs(scores.gains).max())
    if scores.is_right_or_wrong or scores.baseline is None:
        return max(largest, float(scores.is_right_or_wrong))
    sign, both = -1 if scores.lower_is_better else 1, np.concatenate(scores.sides)
    usual, size = float(scores.baseline.mean()), float(np.abs(scores.baseline).mean())
    few_change = np.count_nonzero(scores.changes) <= min(FEW_CHANGES, len(scores) / 2)
    if scores.terms and few_change:
        return max(largest, scores.terms.worst_failure(sign))
    if not scores.lower_is_better and both.min() >= 0 and both.max() <= (100 if len(scores) < _MANY else 1):
        return max(largest, usual)
    # A cost that is never 0 may be a time in seconds.
    if scores.lower_is_better and both.min() == 0 and both.max() <= 1:
        return max(largest, 1 - usual)
    return max(largest, size if few_change else min(size, sign * usual - float((sign * both).min())))


def _size_of(margin: Margin, scores: PairedScores) -> float:
    size = margin.at(level := scores.means[-1])
    if not size and scores.failures[1] < len(scores):
        raise BadInput(
            f"The baseline scores 0, and {margin} of that is no margin. Give one in the score's units."
        )
    is_share = 0 <= level <= 1 and (scores.terms is not None or np.abs(scores.sides).max() <= 1)
    if size >= 1 and is_share and not margin.is_percentage and scores.baseline is not None:
        raise BadInput(
            f"The scores are from 0 to 1, so a margin of {margin} would accept any loss. "
            f"For {margin} points give {size / 100:g}, or for a share of the baseline {margin}%."
        )
    return size


def _moves_a_metric(scores: PairedScores) -> bool:
    intervals = (t_interval(scores.metric(name), _CLEAR_MOVE) for name in scores.metrics)
    return any(low > 0 or high < 0 for low, high in intervals)
