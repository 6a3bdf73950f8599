"""The two census methods: which scores to ask for, and what they show. Files are named by content hash."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import Protocol

import numpy as np

from seatrial.errors import BadInput, Unfinished
from seatrial.model.census import CensusDecision, CensusVerdict, Confirmation, ScreeningRound
from seatrial.verdicts.paired import (
    Estimate,
    Floats,
    ScoreValues,
    estimate,
    hall_t,
    paired_t,
    raised_bar,
    subtract,
    t_bar,
)

GIVE_UP_UNDER = (0.0, 0.5, 1.5)  # t at the first look, the second, and every later one

FIXED_SCREEN = 55
FIXED_READ = 400
FIXED_BAR = 2.0


@dataclass(frozen=True)
class Rule:
    """The decision rule. `sizes` and `looks` count seeds in all, not seeds added. `fixed` uses only `min_gain`."""

    sizes: tuple[int, ...] = (12, 24, 48, 96, 192)
    looks: tuple[int, ...] = (100, 200, 400, 800)
    alpha: float = 0.0005
    min_gain: float = 0.0

    def __post_init__(self) -> None:
        for name, counts, least in (("sizes", self.sizes, 1), ("looks", self.looks, 2)):
            if not counts or counts[0] < least or any(a >= b for a, b in pairwise(counts)):
                raise BadInput(f"census.{name} must rise from {least} or more, but is {list(counts)}.")
        if not 0 < self.alpha < 0.5:
            raise BadInput(f"census.alpha must be over 0 and under 0.5, but is {self.alpha}.")
        if not 0 <= self.min_gain < math.inf:
            raise BadInput(f"census.min_gain must be finite and 0 or more, but is {self.min_gain}.")

    @property
    def deciding(self) -> tuple[int, ...]:
        """The looks that may say `better`."""
        return self.looks[1:] or self.looks

    def tail(self, attempt: int) -> float:
        """Return each deciding look's share of alpha."""
        return self.alpha / attempt**2 / len(self.deciding)


Differences = Callable[[int], ScoreValues]
"""Given n, the paired differences on the first n seeds of a confirmation attempt."""

Judge = Callable[[Differences, int], Confirmation]
"""Given an attempt's differences and its number, which counts from 1, the confirmation."""


class ScoreSource(Protocol):
    """Where scores come from. They are in seed order, and higher is better."""

    def screen(self, files: Sequence[str], seeds: int) -> Mapping[str, ScoreValues]:
        """Return each file's scores on the first `seeds` screening seeds. A file that crashed is left out."""

    def baseline(self, seeds: int) -> ScoreValues:
        """Return the incumbent's scores on the first `seeds` screening seeds."""

    def confirm(self, finalist: str, size: int, judge: Judge) -> Confirmation | None:
        """Reserve `size` seeds and an attempt number, and return what `judge` finds, or else the stored answer.

        None means that the finalist crashed.
        """


def halving(candidates: Sequence[str], source: ScoreSource, rule: Rule) -> CensusDecision:
    """Screen down to one finalist by successive halving, then confirm it on seeds of its own."""
    remaining = set(candidates)
    while remaining:
        rounds, finalist, crashed = _screen_by_halves(sorted(remaining), source, rule.sizes)
        remaining -= crashed
        if finalist is None:
            continue  # a whole round crashed, so those that it had beaten get another chance
        confirmation = source.confirm(finalist, rule.looks[-1], partial(judge_looks, rule))
        if confirmation is not None:
            return CensusDecision(rounds, {finalist: confirmation}, finalist)
        remaining.remove(finalist)
    return CensusDecision((), {}, None)


def fixed(candidates: Sequence[str], source: ScoreSource, rule: Rule) -> CensusDecision:
    """Screen everyone once, give each that passes two held-out reads, and take the best held-out mean."""
    scores = _screen(sorted(set(candidates)), source, FIXED_SCREEN) if candidates else {}
    if not scores:
        return CensusDecision((), {}, None)
    baseline = _require_complete(source.baseline(FIXED_SCREEN), FIXED_SCREEN, "the incumbent")
    means = _ranked_means(scores)
    gains = {file: estimate(subtract(scores[file], baseline)) for file in means}
    kept = tuple(file for file in means if paired_t(gains[file], rule.min_gain) > FIXED_BAR)
    best = next(iter(means))
    if not kept and gains[best].all_zero:
        kept = (best,)  # so that the user sees `identical`, which usually means the file is not being read

    answers = {file: source.confirm(file, 2 * FIXED_READ, partial(judge_reads, rule)) for file in kept}
    confirmed = {file: answer for file, answer in answers.items() if answer is not None}
    better = [file for file in confirmed if confirmed[file].verdict is CensusVerdict.BETTER]
    finalist = min(better or confirmed, key=lambda file: (-confirmed[file].effect, file), default=None)
    return CensusDecision((ScreeningRound(FIXED_SCREEN, means, kept),), confirmed, finalist)


def judge_looks(rule: Rule, differences: Differences, attempt: int) -> Confirmation:
    """The confirmation of `halving`: stop at the first look that is clearly better, or hopeless."""
    deciding, tail = rule.deciding, rule.tail(attempt)
    for position, seeds in enumerate(rule.looks):
        gain = estimate(_require_complete(differences(seeds), seeds, "the confirmation"))
        t = paired_t(gain, rule.min_gain)
        if seeds in deciding and hall_t(t, gain.skew, seeds) > t_bar(tail, seeds):
            return _confirmation(gain, better=True)
        if t < GIVE_UP_UNDER[min(position, len(GIVE_UP_UNDER) - 1)]:
            break
    return _confirmation(gain, better=False)


def judge_reads(rule: Rule, differences: Differences, attempt: int) -> Confirmation:
    """The confirmation of `fixed`: each read must pass alone, and the effect pools the reads made."""
    bar = raised_bar(FIXED_BAR, attempt)
    for seeds in (FIXED_READ, 2 * FIXED_READ):
        so_far = _require_complete(differences(seeds), seeds, "the confirmation")
        if paired_t(estimate(so_far[-FIXED_READ:]), rule.min_gain) <= bar:
            return _confirmation(estimate(so_far), better=False)
    return _confirmation(estimate(so_far), better=True)


def summarise(differences: Floats) -> Confirmation:
    """Summarise a number of seeds fixed beforehand. `better` says only that the 95% interval is over 0."""
    gain = estimate(differences)
    return _confirmation(gain, better=gain.mean > t_bar(0.025, gain.seeds) * gain.stderr)


def _confirmation(gain: Estimate, *, better: bool) -> Confirmation:
    otherwise = CensusVerdict.IDENTICAL if gain.all_zero else CensusVerdict.NOT_SHOWN
    verdict = CensusVerdict.BETTER if better else otherwise
    margin = t_bar(0.025, gain.seeds) * gain.stderr
    return Confirmation(verdict, gain.mean, gain.stderr, gain.mean - margin, gain.mean + margin, gain.seeds)


def _screen_by_halves(
    remaining: Sequence[str], source: ScoreSource, sizes: tuple[int, ...]
) -> tuple[tuple[ScreeningRound, ...], str | None, set[str]]:
    """Return the rounds, the one file left (None if a whole round crashed), and the files that crashed."""
    rounds: list[ScreeningRound] = []
    crashed: set[str] = set()
    halvings = math.ceil(math.log2(len(remaining)))
    for seeds in sizes[max(0, len(sizes) - halvings) :]:
        means = _ranked_means(_screen(remaining, source, seeds))
        crashed |= set(remaining) - set(means)
        remaining = tuple(means)[: 1 if seeds == sizes[-1] else math.ceil(len(means) / 2)]
        rounds.append(ScreeningRound(seeds, means, remaining))
        if len(remaining) <= 1:
            break
    return tuple(rounds), next(iter(remaining), None), crashed


def _screen(files: Sequence[str], source: ScoreSource, seeds: int) -> dict[str, Floats]:
    answer = source.screen(files, seeds)
    return {file: _require_complete(answer[file], seeds, file) for file in files if file in answer}


def _ranked_means(scores: Mapping[str, Floats]) -> dict[str, float]:
    """Return the means, best first. Ties go by content hash, so that the order of the candidates never matters."""
    means = {file: float(row.sum()) / len(row) for file, row in scores.items()}
    return {file: means[file] for file in sorted(means, key=lambda file: (-means[file], file))}


def _require_complete(scores: ScoreValues, seeds: int, whose: str) -> Floats:
    """Return the scores as an array. Raise unless each seed has a finite one: the rest would be a biased sample."""
    row = np.asarray(scores, dtype=np.float64)
    finite = np.count_nonzero(np.isfinite(row))
    if row.shape != (seeds,) or finite != seeds:
        raise Unfinished(
            f"The census asked for {seeds} scores of {whose}, and got {row.size}, {finite} of them finite. "
            "The census command must print one finite score for each seed."
        )
    return row
