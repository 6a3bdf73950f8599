"""Tests a finalist on seeds that played no part in choosing it, at one stop after another."""

import math
from dataclasses import replace
from functools import partial

import numpy as np

from seatrial.model.census import CensusVerdict, Confirmation
from seatrial.model.failures import failing_value
from seatrial.verdicts.betting import best_growth, log_capital
from seatrial.verdicts.doubts import first_doubt
from seatrial.verdicts.guards import is_unsettled
from seatrial.verdicts.intervals import USUAL_TAIL, answer_of, lower_bound
from seatrial.verdicts.margin import with_margin
from seatrial.verdicts.paired import hall_t, moments, normal_tail, paired_t, t_bar, z_bar
from seatrial.verdicts.periods import doubt_of_few_units, doubt_of_recurring
from seatrial.verdicts.rare_losses import could_cancel
from seatrial.verdicts.rule import FIXED_READ, Rule
from seatrial.verdicts.scores import PairedScores

GIVE_UP_UNDER = (0.0, 0.5, 1.5)  # t at the first look, the second, and every later one
FIXED_BAR = 2.0
_EARLIEST, _EARLIEST_IN_BLOCKS = 16, 50  # seeds. Hosts can be compared only on a few dozen blocks.
_LEAST_STRETCHES = 8  # of seeds in a row with the same scores, each of which may be one scenario
_SHORT_PERIOD = 12
_EARLY_SHARE = 0.25


def first_stop(rule: Rule) -> int:
    stops_early = rule.stops_anywhere or _bets_on_right_or_wrong(rule)
    return min(_earliest(rule), rule.stops[0]) if stops_early else rule.stops[0]


def rule_for(scores: PairedScores, rule: Rule) -> Rule:
    """Scores of 0 or 1 have a range. So the betting test judges them before the deciding looks, on a part of alpha."""
    if not (_bets_on_right_or_wrong(rule) and scores.is_right_or_wrong and rule.worst_loss <= 1):
        return rule
    if len(scores) < rule.deciding[0]:
        return replace(rule, least_difference=-1.0, alpha=_EARLY_SHARE * rule.alpha)
    return replace(rule, alpha=(1 - _EARLY_SHARE) * rule.alpha)


def _bets_on_right_or_wrong(rule: Rule) -> bool:
    is_plain = rule.knows_level and rule.least_difference is None and not (rule.guards or rule.in_blocks)
    return rule.may_be_right_or_wrong and is_plain and len(rule.looks) > 1


def next_stop(scores: PairedScores, rule: Rule, attempt: int) -> int:
    """Return the next look, or before it the number of seeds at which the betting test is expected to pass."""
    seeds = len(scores)
    look = next(stop for stop in rule.stops if stop > seeds)
    if not _may_stop_early(scores, rule):
        return look
    assert rule.least_difference is not None
    capital = log_capital(scores.unit_gains, rule.min_gain, rule.least_difference)
    growth = best_growth(scores.unit_gains, rule.min_gain, rule.least_difference)
    lacking = 1.25 * max(0.0, math.log(_needed_capital(rule, attempt)) - capital)
    # Each stop is a wave of jobs, so it must add a good part, and save a good part.
    stop = seeds + max(seeds / 2, lacking / growth if growth > 0 else math.inf)
    return math.ceil(stop) if stop <= 0.8 * look else look


def judge_stop(scores: PairedScores, rule: Rule, attempt: int) -> Confirmation | None:
    """Return the answer on the seeds up to a stop, or None if the next stop must be measured."""
    seeds, is_fixed = len(scores), rule.method == "fixed"
    # Two reads that each just pass have sqrt(2) times the t of one.
    tail = normal_tail(math.sqrt(2) * z_bar(tail_of_read(rule, attempt))) if is_fixed else rule.tail(attempt)
    decides = seeds == rule.stops[-1] or (seeds in rule.deciding and not is_fixed)
    is_early = not decides and _may_stop_early(scores, rule) and not _may_recur(scores)
    # With a period, more seeds would bring nothing new. Right answers throughout still narrow a bound on the loss.
    is_settled = scores.period > 0 and not (rule.margin and scores.is_right_or_wrong)
    is_last = seeds == rule.stops[-1] or (decides and is_settled)

    def passes(rows: PairedScores) -> bool:
        gain = moments(rows.unit_gains)
        return hall_t(paired_t(gain, rule.min_gain), gain.skew, gain.count) > t_bar(tail, gain.count)

    if is_fixed:
        is_hopeless = not _read_passes(scores[-FIXED_READ:], rule, attempt)
        shows_gain = decides and not is_hopeless
    else:
        give_up = dict(zip(rule.looks, GIVE_UP_UNDER, strict=False)).get(seeds, GIVE_UP_UNDER[-1])
        is_hopeless = seeds in rule.looks and paired_t(moments(scores.unit_gains), rule.min_gain) < give_up
        shows_gain = (decides or is_early) and (rule.least_difference is not None or passes(scores))
    doubt = None
    if shows_gain and rule.least_difference is not None:
        needed = _needed_capital(rule, attempt)
        shows_gain = log_capital(scores.unit_gains, rule.min_gain, rule.least_difference) >= math.log(needed)
        shows_gain |= 0 < rule.min_gain < scores.unit_gains.min() and bool(scores.period)
        if decides and not shows_gain and passes(scores):
            doubt = (
                f"Within census.score_range, losses too rare for {seeds:,} seeds to show could cancel this gain. "
                "Larger census.looks can tell."
            )
    if shows_gain:
        doubt = (
            doubt_of_few_units(scores, rule.min_gain, tail)
            or first_doubt(scores, rule, passes, rule.min_gain)
            or doubt_of_recurring(scores, rule.min_gain, passes)
            or _doubt_of_rare_losses(scores, rule, tail, is_last=is_last)
        )
    is_better = shows_gain and not doubt
    if seeds not in rule.stops and not is_better:
        return None
    if rule.margin:
        answer = answer_of(scores, tail, is_better=is_better, min_gain=rule.min_gain, doubt=doubt)
        return _with_margin(answer, scores, rule, tail, decides=decides or is_better, is_last=is_last)
    if is_last or (not is_unsettled(scores, rule.guards) if is_better else is_hopeless):
        return answer_of(scores, tail, is_better=is_better, min_gain=rule.min_gain, doubt=doubt)
    return None


def _needed_capital(rule: Rule, attempt: int) -> float:
    """The betting test holds at all stops together, so alpha is not split."""
    return (
        tail_of_read(rule, attempt) ** -2 if rule.method == "fixed" else attempt**2 / rule.alpha / rule.share
    )


def _earliest(rule: Rule) -> int:
    return _EARLIEST_IN_BLOCKS if rule.in_blocks else _EARLIEST


def _may_stop_early(scores: PairedScores, rule: Rule) -> bool:
    """Groups and failures can deny a gain only when a loss is shown, which fewer seeds may not do."""
    flags = (own for name, own in scores.metrics.items() if failing_value(name) is not None)
    has_failures = any(scores.failures) or any((abs(own.gains) != abs(scores.gains)).any() for own in flags)
    is_plain = not (has_failures or scores.are_clusters or scores.period > 1 or scores.over_groups())
    return rule.stops_anywhere and len(scores) >= _earliest(rule) and is_plain


def _may_recur(scores: PairedScores) -> bool:
    """Return whether the seeds may be a few scenarios, which so few coarse scores could not prove."""
    sides = scores.pairs
    has_period = any(np.array_equal(sides[lag:], sides[:-lag]) for lag in range(1, _SHORT_PERIOD + 1))
    return has_period or int(np.count_nonzero(np.diff(sides))) + 1 < _LEAST_STRETCHES


def _with_margin(
    answer: Confirmation, scores: PairedScores, rule: Rule, tail: float, *, decides: bool, is_last: bool
) -> Confirmation | None:
    """Go on until the loss is shown to be under the margin or over it. At the last look, any loss may be `worse`."""
    assert rule.margin
    bar = 0 if is_last else rule.margin.at(scores.means[-1])
    least_loss = lower_bound(scores.negated(), USUAL_TAIL / len(rule.stops))
    shows_loss = least_loss > bar or scores.loses_every_scenario
    loss, doubt = _largest_loss(scores, rule, is_last=is_last), partial(doubt_of_recurring, scores)
    answer = with_margin(answer, scores, rule, tail, shows_loss=shows_loss, loss=loss, further_doubt=doubt)
    may_decide = decides and (rule.knows_level or rule.least_difference is not None)
    is_accepted = answer.verdict.is_accepted and may_decide and not is_unsettled(scores, rule.guards)
    return answer if is_last or is_accepted or answer.verdict is CensusVerdict.WORSE else None


def tail_of_read(rule: Rule, attempt: int) -> float:
    """For `fixed`: the chance that one read of a null passes."""
    return normal_tail(FIXED_BAR) * math.sqrt(rule.share) / attempt


def _read_passes(read: PairedScores, rule: Rule, attempt: int) -> bool:
    gain, tail = moments(read.unit_gains), tail_of_read(rule, attempt)
    # With few units, the protocol's normal bar would be too low.
    return paired_t(gain, rule.min_gain) > (z_bar(tail) if read.units is None else t_bar(tail, gain.count))


def _largest_loss(scores: PairedScores, rule: Rule, *, is_last: bool) -> float:
    """The worst loss that the finalist has shown bounds the test.

    While seeds are left, so does a rival's, and what a seed loses when its score falls to zero or its cost doubles.
    """
    loss = max(rule.worst_loss, -float(scores.gains.min()))
    if is_last or rule.least_difference is not None:
        return loss
    return max(
        loss, rule.rivals_loss, 0 if scores.baseline is None else float(np.abs(scores.baseline).mean())
    )


def _doubt_of_rare_losses(scores: PairedScores, rule: Rule, tail: float, *, is_last: bool) -> str | None:
    if rule.least_difference is not None or scores.period:
        return None
    if not (is_last or rule.knows_level):
        return "A seed may lose any amount. Set census.score_range, and an early look can decide."
    loss = _largest_loss(scores, rule, is_last=is_last)
    if not could_cancel(scores.weighted_gains, rule.min_gain, loss, tail):
        return None
    return (
        f"It has lost {loss:.3g} on one seed, and at a rate that {len(scores):,} seeds cannot rule out, such losses "
        "cancel the gain. Larger census.looks can tell."
    )
