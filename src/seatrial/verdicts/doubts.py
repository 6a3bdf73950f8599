"""Reasons to deny a gain that has passed its test. They hold for seeds, whole sets and saved results alike."""

from collections.abc import Callable

from seatrial.verdicts.host_agreement import doubt_of_gain
from seatrial.verdicts.intervals import USUAL_TAIL
from seatrial.verdicts.paired import moments, paired_t, t_bar
from seatrial.verdicts.question import Question
from seatrial.verdicts.scores import PairedScores


def first_doubt(
    scores: PairedScores, question: Question, passes: Callable[[PairedScores], bool], least_gain: float
) -> str | None:
    """`passes` is the test that the scores have passed, for a gain over `least_gain`. A margin makes that negative."""
    return (
        _of_failures(scores, passes, "margin" if least_gain < 0 else "gain")
        or _of_small_groups(scores, question, max(0, -least_gain))
        or doubt_of_gain(scores.by_host(), least_gain, question.alpha)
    )


def _of_failures(scores: PairedScores, passes: Callable[[PairedScores], bool], claim: str) -> str | None:
    ours, theirs = scores.failures
    if not (ours or theirs):
        return None
    rest = scores.with_failures_against_it()
    if len(rest) and len(rest.unit_gains) > 1 and passes(rest):
        return None
    how = [f"without the baseline's {theirs:,} failed rows"] if theirs else []
    how += [f"with the candidate's {ours:,} failed rows at the worst score"] if ours else []
    return (
        f"The {claim} does not hold {' and '.join(how)}. Mend those failures, and score again. If they are the model's "
        "own mistakes, leave out the field that marks them."
    )


def _of_small_groups(scores: PairedScores, question: Question, margin: float) -> str | None:
    if question.average or scores.is_average_stated or (over_groups := scores.over_groups()) is None:
        return None
    loss = moments(-over_groups.unit_gains)
    if loss.count < 2 or loss.mean <= margin or paired_t(loss, 0) <= t_bar(USUAL_TAIL, loss.count):
        return None
    return (
        f"The mean over groups is a loss of {loss.mean:.3g}, which the large groups hide. Say which mean "
        f"counts: {question.average_cure}."
    )
