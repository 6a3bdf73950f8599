"""Reasons to deny a gain that has passed its test. They hold for seeds, whole sets and saved results alike."""

from collections.abc import Callable, Mapping

from seatrial.model.setting_names import setting
from seatrial.verdicts.guards import more_failures
from seatrial.verdicts.host_agreement import doubt_of_gain
from seatrial.verdicts.intervals import USUAL_TAIL
from seatrial.verdicts.paired import moments, paired_t, t_bar
from seatrial.verdicts.question import Guards, Question
from seatrial.verdicts.scores import PairedScores


def first_doubt(
    scores: PairedScores, question: Question, passes: Callable[[PairedScores], bool], least_gain: float
) -> str | None:
    """`passes` is the test that the scores have passed, for a gain over `least_gain`. A margin makes that negative."""
    return (
        doubt_of_failures(scores, passes, "margin" if least_gain < 0 else "gain")
        or _of_small_groups(scores, max(0, -least_gain))
        or doubt_of_gain(scores.by_host(), least_gain, question.alpha)
    )


def doubt_of_failures(scores: PairedScores, passes: Callable[[PairedScores], bool], claim: str) -> str | None:
    """A row where the baseline failed is no evidence, even if the candidate failed there too."""
    if not any(scores.failures):
        return None
    rest = scores.with_failures_against_it()
    if len(rest) and len(rest.unit_gains) > 1 and passes(rest):
        return None
    return rests_on_failures(claim, rest.failures[0], scores.failures[1])


def rests_on_failures(claim: str, ours: int, theirs: int) -> str:
    how = [f"without the baseline's {theirs:,} failed rows"] if theirs else []
    how += [f"with the candidate's {ours:,} failed rows at the worst score"] if ours else []
    return (
        f"The {claim} does not hold {' and '.join(how)}. Mend those failures, and score again. If they are the model's "
        "own mistakes, leave out the field that marks them."
    )


def doubt_of_more_failures(marks: Mapping[str | None, PairedScores]) -> str | None:
    """`marks` has the failed rows under None, and the bad values of each flag under its name."""
    for flag, own in marks.items():
        if any(more_failures(own, Guards(alpha=Guards.alpha / (len(marks) - 1 if flag else 1)))):
            how = f"is plainly worse in {flag!r}" if flag else "plainly fails more often"
            return "It {}: on {:,} items, against {:,} the other way.".format(how, *own.failures)
    return None


def _of_small_groups(scores: PairedScores, margin: float) -> str | None:
    if scores.average or (over_groups := scores.over_groups()) is None:
        return None
    loss = moments(-over_groups.unit_gains)
    if loss.count < 2 or loss.mean <= margin or paired_t(loss, 0) <= t_bar(USUAL_TAIL, loss.count):
        return None
    return (
        f"The mean over groups is a loss of {loss.mean:.3g}, which the large groups hide. Say which mean "
        f"counts: add {setting('average', 'items')} or {setting('average', 'groups')}."
    )
