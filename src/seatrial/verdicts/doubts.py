"""Reasons to deny a gain that has passed its test. They hold for seeds, whole sets and saved results alike."""

from collections.abc import Callable

from seatrial.verdicts.host_agreement import doubt_of_gain
from seatrial.verdicts.intervals import USUAL_TAIL
from seatrial.verdicts.paired import moments, paired_t, t_bar
from seatrial.verdicts.question import Question
from seatrial.verdicts.scores import PairedScores


def first_doubt(
    scores: PairedScores, question: Question, passes: Callable[[PairedScores], bool]
) -> str | None:
    """`passes` is the test that the scores have passed."""
    return (
        _of_failures(scores, passes)
        or _of_small_groups(scores, question)
        or doubt_of_gain(scores.by_host(), question)
    )


def _of_failures(scores: PairedScores, passes: Callable[[PairedScores], bool]) -> str | None:
    ours, theirs = scores.failures
    if not (ours or theirs):
        return None
    rest = scores.with_failures_against_it()
    if len(rest) and len(rest.unit_gains) > 1 and passes(rest):
        return None
    how = [f"without the baseline's {theirs:,} failed rows"] if theirs else []
    how += [f"with the candidate's {ours:,} failed rows at the worst score"] if ours else []
    return (
        f"The gain does not hold {' and '.join(how)}. Mend those failures, and score again. If they are the model's "
        "own mistakes, leave out the field that marks them."
    )


def _of_small_groups(scores: PairedScores, question: Question) -> str | None:
    if question.average or (over_groups := scores.over_groups()) is None:
        return None
    loss = moments(-over_groups.unit_gains)
    if loss.count < 2 or paired_t(loss, 0) <= t_bar(USUAL_TAIL, loss.count):
        return None
    return (
        f"The mean over groups is a loss of {loss.mean:.3g}, so the gain comes from the large groups. Say which mean "
        f"counts: {question.average_cure}."
    )
