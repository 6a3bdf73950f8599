"""Tests a finalist on seeds that played no part in choosing it, at one stop after another."""

import math

from seatrial.model.census import CensusVerdict, Confirmation
from seatrial.verdicts.betting import log_capital
from seatrial.verdicts.host_agreement import doubt_of_gain
from seatrial.verdicts.paired import hall_t, moments, normal_tail, paired_t, raised_bar, t_bar
from seatrial.verdicts.rule import FIXED_READ, Rule
from seatrial.verdicts.scores import PairedScores

GIVE_UP_UNDER = (0.0, 0.5, 1.5)  # t at the first look, the second, and every later one
FIXED_BAR = 2.0


def judge_stop(scores: PairedScores, rule: Rule, attempt: int) -> Confirmation | None:
    """Return the answer on the seeds up to one of the rule's stops, or None if the next stop must be measured."""
    is_better = (_judge_read if rule.method == "fixed" else _judge_look)(scores, rule, attempt)
    if is_better is None and len(scores) < rule.stops[-1]:
        return None
    return answer_of(scores, is_better=bool(is_better))


def answer_of(scores: PairedScores, *, is_better: bool) -> Confirmation:
    otherwise = CensusVerdict.NOT_SHOWN if scores.gains.any() else CensusVerdict.IDENTICAL
    return Confirmation(**vars(scores.effect), verdict=CensusVerdict.BETTER if is_better else otherwise)


def _judge_look(scores: PairedScores, rule: Rule, attempt: int) -> bool | None:
    """For `halving`: stop at the first look that is clearly better, or hopeless."""
    gain, least = moments(scores.unit_gains), rule.least_difference
    t = paired_t(gain, rule.min_gain)
    if least is None:
        passes = hall_t(t, gain.skew, gain.count) > t_bar(rule.tail(attempt), gain.count)
    else:  # this test holds at all looks together, so alpha is not split
        passes = log_capital(scores.unit_gains, rule.min_gain, least) >= math.log(attempt**2 / rule.alpha)
    if len(scores) in rule.deciding and passes and not doubt_of_gain(scores.by_host(), rule):
        return True
    return False if t < GIVE_UP_UNDER[min(rule.looks.index(len(scores)), len(GIVE_UP_UNDER) - 1)] else None


def _judge_read(scores: PairedScores, rule: Rule, attempt: int) -> bool | None:
    """For `fixed`: each of the two reads must pass alone."""
    read, tail = moments(scores[-FIXED_READ:].unit_gains), normal_tail(FIXED_BAR) / attempt
    # With few blocks, the protocol's normal bar would be too low.
    bar = t_bar(tail, read.count) if rule.in_blocks else raised_bar(FIXED_BAR, attempt)
    if paired_t(read, rule.min_gain) <= bar:
        return False
    if len(scores) == FIXED_READ:
        return None
    least = rule.least_difference
    bounded = least is None or log_capital(scores.unit_gains, rule.min_gain, least) >= -2 * math.log(tail)
    return bounded and not doubt_of_gain(scores.by_host(), rule)
