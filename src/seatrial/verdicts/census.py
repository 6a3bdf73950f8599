"""The two census methods: which scores to ask for, and what they show.

This file decides a census's verdict. After it, `trial/scores.py` lets a guard veto a gain.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Protocol

import numpy as np

from seatrial.errors import Unfinished
from seatrial.model.census import CensusDecision, CensusVerdict, Confirmation, ScreeningRound
from seatrial.verdicts.betting import log_capital
from seatrial.verdicts.blocks import BlockLayout, unit_means
from seatrial.verdicts.paired import (
    Floats,
    ScoreValues,
    estimate,
    hall_t,
    normal_tail,
    paired_t,
    raised_bar,
    subtract,
    t_bar,
)
from seatrial.verdicts.rule import FIXED_READ, FIXED_SCREEN, Rule
from seatrial.verdicts.screening import ranked_means, rounds_for, survivors

GIVE_UP_UNDER = (0.0, 0.5, 1.5)  # t at the first look, the second, and every later one
FIXED_BAR = 2.0

Differences = Callable[[int], ScoreValues]
"""Given n, the paired differences on the first n seeds of a confirmation attempt."""

HostsAgree = Callable[[int], bool]
"""Given n, whether the hosts agree about the gain on the first n seeds. If not, it cannot be `better`."""

Judge = Callable[[Differences, int, HostsAgree], Confirmation]
"""Given an attempt's differences, its number from 1, and its hosts' agreement, the confirmation."""


class ScoreSource(Protocol):
    """Where scores come from. They are in seed order, and higher is better."""

    def screen(self, files: Sequence[str], seeds: int) -> Mapping[str, ScoreValues]:
        """Return each file's scores on the first `seeds` screening seeds. A file that crashed is left out.

        In blocks, each is less the incumbent's score in the same block, and `baseline` is zero.
        """

    def baseline(self, seeds: int) -> ScoreValues:
        """Return the incumbent's scores on the first `seeds` screening seeds."""

    def confirm(self, finalist: str, size: int, judge: Judge) -> Confirmation | None:
        """Reserve `size` seeds and an attempt number, and return what `judge` finds, or else the stored answer.

        None means that the finalist crashed.
        """


def halving(candidates: Sequence[str], source: ScoreSource, rule: Rule) -> CensusDecision:
    """Screen down to one finalist, then confirm it on seeds of its own. After a veto, the next best gets its turn."""
    remaining, confirmations = set(candidates), {}
    vetoed: list[CensusDecision] = []
    while remaining:
        rounds, finalist, crashed = _screen_to_one(sorted(remaining), source, rule)
        remaining -= crashed
        if finalist is None:
            continue  # a whole round crashed, so those that it had beaten get another chance
        remaining.remove(finalist)
        # Where a veto could bring another turn, each takes half of the alpha that is left.
        share = 0.5 ** (len(vetoed) + bool(rule.guarded and remaining))
        judge = partial(judge_looks, replace(rule, alpha=share * rule.alpha))
        if (confirmation := source.confirm(finalist, rule.looks[-1], judge)) is None:
            continue
        confirmations[finalist] = confirmation
        decision = CensusDecision(rounds, confirmations, finalist)
        if confirmation.verdict is not CensusVerdict.VETOED:
            return vetoed[0] if vetoed and confirmation.verdict is not CensusVerdict.BETTER else decision
        vetoed.append(decision)
    return vetoed[0] if vetoed else CensusDecision((), {}, None)


def fixed(candidates: Sequence[str], source: ScoreSource, rule: Rule) -> CensusDecision:
    """Screen everyone once, give each that passes two held-out reads, and take the best held-out mean."""
    scores = _screen(sorted(set(candidates)), source, FIXED_SCREEN) if candidates else {}
    if not scores:
        return CensusDecision((), {}, None)
    baseline = _require_complete(source.baseline(FIXED_SCREEN), FIXED_SCREEN, "the incumbent")
    means, layout = ranked_means(scores), rule.screening_layout
    gains = {file: estimate(unit_means(subtract(scores[file], baseline), layout)) for file in means}
    kept = tuple(file for file in means if paired_t(gains[file], rule.min_gain) > FIXED_BAR)
    best = next(iter(means))
    if not kept and gains[best].all_zero:
        kept = (best,)  # so that the user sees `identical`, which usually means the file is not being read

    answers = {file: source.confirm(file, 2 * FIXED_READ, partial(judge_reads, rule)) for file in kept}
    confirmed = {file: answer for file, answer in answers.items() if answer is not None}
    better = [file for file in confirmed if confirmed[file].verdict is CensusVerdict.BETTER]
    finalist = min(better or confirmed, key=lambda file: (-confirmed[file].effect, file), default=None)
    return CensusDecision((ScreeningRound(FIXED_SCREEN, means, kept),), confirmed, finalist)


def judge_looks(
    rule: Rule, differences: Differences, attempt: int, hosts_agree: HostsAgree = lambda seeds: True
) -> Confirmation:
    """Confirm for `halving`: stop at the first look that is clearly better, or hopeless."""
    layout, least = rule.confirmation_layout, rule.least_difference
    for position, seeds in enumerate(rule.looks):
        row = _require_complete(differences(seeds), seeds, "the confirmation")
        gain = estimate(units := unit_means(row, layout))
        t = paired_t(gain, rule.min_gain)
        if least is None:
            passes = hall_t(t, gain.skew, gain.seeds) > t_bar(rule.tail(attempt), gain.seeds)
        else:  # this test holds at all looks together, so alpha is not split
            passes = log_capital(units, rule.min_gain, least) >= math.log(attempt**2 / rule.alpha)
        if seeds in rule.deciding and passes and hosts_agree(seeds):
            return _confirmation(row, layout, better=True)
        if t < GIVE_UP_UNDER[min(position, len(GIVE_UP_UNDER) - 1)]:
            break
    return _confirmation(row, layout, better=False)


def judge_reads(
    rule: Rule, differences: Differences, attempt: int, hosts_agree: HostsAgree = lambda seeds: True
) -> Confirmation:
    """Confirm for `fixed`: each read must pass alone, and the effect pools the reads that were made."""
    layout, tail = rule.confirmation_layout, normal_tail(FIXED_BAR) / attempt
    for reads in (1, 2):
        row = _require_complete(differences(reads * FIXED_READ), reads * FIXED_READ, "the confirmation")
        units = unit_means(row, layout)
        read = estimate(units[-(len(units) // reads) :])
        # With few blocks, the protocol's normal bar would be too low.
        bar = t_bar(tail, read.seeds) if layout else raised_bar(FIXED_BAR, attempt)
        if paired_t(read, rule.min_gain) <= bar:
            return _confirmation(row, layout, better=False)
    least = rule.least_difference
    bounded = least is None or log_capital(units, rule.min_gain, least) >= -2 * math.log(tail)
    return _confirmation(row, layout, better=bounded and hosts_agree(len(row)))


def summarise(differences: Floats, layout: BlockLayout | None = None) -> Confirmation:
    """Estimate the gain on seeds whose number was fixed beforehand. `better` means that the interval is over zero."""
    found = _confirmation(differences, layout, better=False)
    return replace(found, verdict=CensusVerdict.BETTER) if found.low > 0 else found


def _confirmation(differences: Floats, layout: BlockLayout | None, *, better: bool) -> Confirmation:
    gain = estimate(unit_means(differences, layout))
    otherwise = CensusVerdict.NOT_SHOWN if differences.any() else CensusVerdict.IDENTICAL
    margin = t_bar(0.025, gain.seeds) * gain.stderr
    figures = gain.mean, gain.stderr, gain.mean - margin, gain.mean + margin, len(differences)
    return Confirmation(
        CensusVerdict.BETTER if better else otherwise, *figures, gain.seeds if layout else None
    )


def _screen_to_one(
    files: Sequence[str], source: ScoreSource, rule: Rule
) -> tuple[tuple[ScreeningRound, ...], str | None, set[str]]:
    """Return the rounds, the one file left (None if a whole round crashed), and the files that crashed."""
    rounds: list[ScreeningRound] = []
    crashed: set[str] = set()
    for seeds in rounds_for(entrants := len(files), rule):
        scores = _screen(files, source, seeds)
        crashed |= set(files) - set(scores)
        files = survivors(scores, seeds, entrants, rule)
        rounds.append(ScreeningRound(seeds, ranked_means(scores), files))
        if len(files) <= 1:
            break
    return tuple(rounds), next(iter(files), None), crashed


def _screen(files: Sequence[str], source: ScoreSource, seeds: int) -> dict[str, Floats]:
    answer = source.screen(files, seeds)
    return {file: _require_complete(answer[file], seeds, file) for file in files if file in answer}


def _require_complete(scores: ScoreValues, seeds: int, whose: str) -> Floats:
    """Raise unless there is one finite score for each seed. Seeds that go missing are seldom a fair sample."""
    row = np.asarray(scores, dtype=np.float64)
    finite = np.count_nonzero(np.isfinite(row))
    if row.shape != (seeds,) or finite != seeds:
        raise Unfinished(
            f"The census asked for {seeds} scores of {whose}, and got {row.size}, {finite} of them finite. "
            "The census command must print one finite score for each seed."
        )
    return row
