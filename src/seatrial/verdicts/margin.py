"""Whether a candidate is no worse than the baseline by more than a margin."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from seatrial.model.census import CensusVerdict, Confirmation
from seatrial.verdicts.doubts import first_doubt
from seatrial.verdicts.intervals import USUAL_TAIL, dirichlet_bound, lower_bound, t_interval
from seatrial.verdicts.question import Question
from seatrial.verdicts.scores import PairedScores

Passes = Callable[[PairedScores], bool]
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
    answer = replace(answer, margin=(margin := question.margin.at(scores.means[-1])))

    def passes(rows: PairedScores) -> bool:
        return least_gain(rows, question, tail, loss) > -margin

    if answer.verdict is CensusVerdict.BETTER:
        return answer
    if shows_loss and answer.effect < -margin:
        return replace(answer, verdict=CensusVerdict.WORSE, doubt=None)
    holds = passes(scores)
    doubt = (
        first_doubt(scores, question, passes, -margin) or further_doubt(-margin, passes) if holds else None
    )
    holds &= not doubt
    # Equal scores may mean that the candidate is not read at all. Another number that moves shows that it is.
    if answer.verdict is CensusVerdict.IDENTICAL and not (holds and _moves_a_metric(scores)):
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
    """Return the largest change of a row, or what a usual row loses if it falls to the worst score of either side.

    With shares, or where most rows do not change, a score may also fall to zero, or a cost double. Other scores lose
    no more than that.
    """
    largest = float(np.abs(scores.gains).max())
    if scores.is_right_or_wrong or scores.baseline is None:
        return max(largest, float(scores.is_right_or_wrong))
    both, usual = np.concatenate([scores.candidate, scores.baseline]), scores.baseline.mean()
    fall = float(both.max() - usual if scores.lower_is_better else usual - both.min())
    level, few_change = (
        float(np.abs(scores.baseline).mean()),
        2 * np.count_nonzero(scores.changes) < len(scores),
    )
    if both.min() >= 0 and both.max() <= 1:
        return max(largest, fall, level if few_change or not scores.lower_is_better else 0)
    return max(largest, level if few_change else min(fall, level))


def _moves_a_metric(scores: PairedScores) -> bool:
    intervals = (t_interval(scores.metric(name), _CLEAR_MOVE) for name in scores.metrics)
    return any(low > 0 or high < 0 for low, high in intervals)
