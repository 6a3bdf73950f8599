"""The two census methods on seeds: which scores to ask for next. `verdicts` says what the scores show."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Protocol

import numpy as np

from seatrial.errors import Unfinished
from seatrial.model.census import CensusDecision, CensusVerdict, Confirmation, ScreeningRound
from seatrial.verdicts.blocks import unit_means
from seatrial.verdicts.confirmation import FIXED_BAR, first_stop, judge_stop, next_stop, rule_for
from seatrial.verdicts.paired import Floats, ScoreValues, moments, paired_t, subtract
from seatrial.verdicts.rare_losses import worst_lapse
from seatrial.verdicts.rule import FIXED_SCREEN, Rule
from seatrial.verdicts.scores import PairedScores
from seatrial.verdicts.screening import (
    SPRINTERS,
    ranked_means,
    rounds_for,
    sprint_after,
    sprint_winner,
    survivors,
)


class ScoreSource(Protocol):
    """Where scores come from. They are in seed order, and higher is better."""

    def screen(self, files: Sequence[str], seeds: int) -> Mapping[str, ScoreValues]:
        """Return each file's scores on the first `seeds` screening seeds. A file that crashed is left out.

        In blocks, each is less the incumbent's score in the same block, and `baseline` is zero.
        """

    def baseline(self, seeds: int) -> ScoreValues:
        """Return the incumbent's scores on the first `seeds` screening seeds."""

    def confirm(self, finalist: str, rule: Rule) -> Confirmation | None:
        """Return the stored answer, or else reserve fresh seeds and `confirm` on them. None means that it crashed."""


def halving(candidates: Sequence[str], source: ScoreSource, rule: Rule) -> CensusDecision:
    """Screen down to one finalist, then confirm it on seeds of its own. After a veto, the next best gets its turn."""
    remaining, confirmations = set(candidates), {}
    vetoed: list[CensusDecision] = []
    screened: dict[str, Floats] = {}
    while remaining:
        rounds, finalist, crashed = _screen_to_one(sorted(remaining), source, rule, screened)
        remaining -= crashed
        if finalist is None:
            continue  # a whole round crashed, so those that it had beaten get another chance
        remaining.remove(finalist)
        # Where a veto could bring another turn, each takes half of the alpha that is left.
        share = 0.5 ** (len(vetoed) + bool(rule.guards and remaining))
        lapse = worst_lapse(screened[finalist], screened.values()) if finalist in screened else 0.0
        is_coarse = all(np.isin(np.abs(row), (0, 1)).all() for row in screened.values())
        own_rule = replace(rule, alpha=share * rule.alpha, rivals_loss=lapse, may_be_right_or_wrong=is_coarse)
        if (confirmation := source.confirm(finalist, own_rule)) is None:
            continue
        confirmations[finalist] = confirmation
        decision = CensusDecision(rounds, confirmations, finalist)
        if confirmation.verdict is not CensusVerdict.VETOED:
            return vetoed[0] if vetoed and not confirmation.verdict.is_accepted else decision
        vetoed.append(decision)
        if confirmation.low <= rule.least_accepted(confirmation.margin):
            break  # the best showed no gain, so the rest would not
    return vetoed[0] if vetoed else CensusDecision((), {}, None)


def fixed(candidates: Sequence[str], source: ScoreSource, rule: Rule) -> CensusDecision:
    """Screen everyone once, give each that passes two held-out reads, and take the best held-out mean."""
    scores = _screen(sorted(set(candidates)), source, FIXED_SCREEN) if candidates else {}
    if not scores:
        return CensusDecision((), {}, None)
    baseline = _require_complete(source.baseline(FIXED_SCREEN), FIXED_SCREEN, "the incumbent")
    means, layout = ranked_means(scores), rule.screening_layout
    gains = {file: moments(unit_means(subtract(scores[file], baseline), layout)) for file in means}
    kept = tuple(file for file in means if paired_t(gains[file], rule.min_gain) > FIXED_BAR)
    best = next(iter(means))
    if not kept and gains[best].all_zero:
        kept = (best,)  # so that the user sees `identical`, which usually means the file is not being read

    answers = {file: source.confirm(file, replace(rule, method="fixed")) for file in kept}
    confirmed = {file: answer for file, answer in answers.items() if answer is not None}
    better = [file for file in confirmed if confirmed[file].verdict is CensusVerdict.BETTER]
    finalist = min(better or confirmed, key=lambda file: (-confirmed[file].effect, file), default=None)
    return CensusDecision((ScreeningRound(FIXED_SCREEN, means, kept),), confirmed, finalist)


METHODS = {"halving": halving, "fixed": fixed}


def confirm(
    rule: Rule,
    attempt: int,
    measure: Callable[[int], PairedScores],
    worst_in_screening: Callable[[PairedScores], float] = lambda confirmed: 0.0,
) -> Confirmation:
    """Measure an attempt's seeds up to one stop after another, until there is an answer.

    Finding the finalist's worst loss in screening can cost evaluations, so that waits until a gain is at stake.
    """
    seeds, answer = first_stop(rule), None
    while not answer:
        scores = measure(seeds)
        _require_complete(scores.gains, seeds, "the confirmation")
        answer = judge_stop(scores, rule_for(scores, rule), attempt)
        if answer and answer.verdict.is_accepted and (loss := worst_in_screening(scores)) > rule.worst_loss:
            answer = judge_stop(scores, rule_for(scores, rule := replace(rule, worst_loss=loss)), attempt)
        seeds = seeds if answer else next_stop(scores, rule_for(scores, rule), attempt)
    return answer


def _screen_to_one(
    files: Sequence[str], source: ScoreSource, rule: Rule, screened: dict[str, Floats]
) -> tuple[tuple[ScreeningRound, ...], str | None, set[str]]:
    """Return the rounds, the one file left (None if a whole round crashed) and the crashed. Adds to `screened`."""
    rounds: list[ScreeningRound] = []
    crashed: set[str] = set()
    for seeds in rounds_for(entrants := len(files), rule):
        scores = _screen(files, source, seeds)
        screened |= scores
        crashed |= set(files) - set(scores)
        files = survivors(scores, seeds, entrants, rule)
        rounds.append(ScreeningRound(seeds, ranked_means(scores), files))
        if ahead := sprint_after(seeds, len(files), rule):
            scores = _screen(files[:SPRINTERS], source, ahead)
            screened |= scores
            if winner := sprint_winner(scores):
                rounds.append(ScreeningRound(ahead, ranked_means(scores), files := (winner,)))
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
