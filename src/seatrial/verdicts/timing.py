"""Judges the wall times of pairs of runs, at one look after another."""

import math
from dataclasses import replace

import numpy as np

from seatrial.model.census import CensusVerdict, Confirmation
from seatrial.model.margin import Margin
from seatrial.verdicts.host_agreement import doubt_of_gain
from seatrial.verdicts.intervals import t_interval
from seatrial.verdicts.margin import with_margin
from seatrial.verdicts.paired import Floats
from seatrial.verdicts.question import Question
from seatrial.verdicts.scores import Labels, PairedScores

ALPHA = 0.01  # of any false `better` or `worse` in a run
LEAST_CHANGE = 0.01  # where two copies of one program lie in memory can make as much
FIRST_PAIRS = 2  # which show how long a pair takes
LOOKS = (0.1, 0.25, 0.5, 1.0)  # as shares of the limit
USUAL_LIMIT_S, USUAL_LIMIT_PAIRS = 35, 40  # whichever takes longer
_LEAST_PAIRS, _MOST_PAIRS = 8, 20_000
_SHORTEST_S = 1e-4
_QUIET_POWER = 3


def pairs_by(look: float, pairs: int, spent_s: float, limit_s: float) -> int:
    """Return how many pairs that look needs, after `pairs` have taken `spent_s`. It is even, for a balanced order."""
    allowed = (limit_s or USUAL_LIMIT_S) * pairs / spent_s
    allowed = min(_MOST_PAIRS, allowed if limit_s else max(allowed, USUAL_LIMIT_PAIRS))
    return max(pairs, _LEAST_PAIRS, 2 * math.ceil(look * allowed / 2))


def relative_times(baseline: Floats, candidate: Floats, idle: Floats, hosts: Labels) -> PairedScores:
    """Return the times in units of the baseline's mean on each host, less that of an `idle` command.

    A pair counts for less where the pairs beside it were slow on both sides, as on a busy host. Its own times do not
    change its weight, so a run that is slow now and then counts in full.
    """
    gains = np.zeros(len(hosts))
    for own in (hosts == host for host in set(hosts)):
        least = np.pad(np.minimum(baseline, candidate)[own], 1, "reflect")
        weights = (least[:-2] + least[2:]) ** -_QUIET_POWER
        level = max(np.average(baseline[own], weights=weights) - np.median(idle[own]), _SHORTEST_S)
        gains[own] = weights / weights.mean() * (baseline - candidate)[own] / level
    return PairedScores(gains, 1 - gains, np.ones(len(gains)), hosts=hosts, lower_is_better=True)


def judge_times(
    times: PairedScores, margin: Margin | None, questions: int, *, is_last: bool
) -> Confirmation | None:
    """Return the answer, or None if it needs more pairs."""
    tail = ALPHA / 2 / len(LOOKS) / questions
    (low, high), effect = t_interval(times, tail), times.effect.effect
    is_shown = low > 0 or high < 0
    doubt = doubt_of_gain((times if effect > 0 else times.negated()).by_host(), 0, tail) if is_shown else None
    is_called = is_shown and not doubt and abs(effect) >= LEAST_CHANGE
    verdict = CensusVerdict.BETTER if is_called and effect > 0 else CensusVerdict.NOT_SHOWN
    high = min(high, 1)  # no more than all of the time can be saved
    figures = vars(replace(times.effect, effect=min(effect, high), low=min(low, high), high=high))
    answer = Confirmation(**figures, verdict=verdict, doubt=doubt and "The hosts do not agree on the change.")
    if margin:
        shows_loss = not doubt and high < (0 if is_last else -margin.at(1))
        answer = with_margin(answer, times, Question(alpha=tail, margin=margin), tail, shows_loss=shows_loss)
        answer = replace(answer, low=min(low, answer.low), high=high)  # it may have given a 95% interval
    elif is_called and effect < 0:
        answer = replace(answer, verdict=CensusVerdict.WORSE)
    is_level = not margin and max(-low, high) < LEAST_CHANGE
    return answer if is_last or is_level or answer.verdict is not CensusVerdict.NOT_SHOWN else None
