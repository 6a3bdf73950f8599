"""Screening: which candidates each round drops. It chooses a finalist, and is no evidence of a gain."""

import itertools
import math
from collections.abc import Mapping

import numpy as np

from seatrial.verdicts.blocks import unit_means
from seatrial.verdicts.paired import Floats, moments, paired_t, t_bar
from seatrial.verdicts.rule import Rule

KEPT_SHARE = 0.64  # when dropping early, round k keeps at most this to the power k of the entrants
DROP_TAILS = (0.02, 0.1)  # in the first round, and in every later one
SPRINTERS = 4
_SPRINT_ROUNDS = 3  # that they play ahead
_SPRINT_BARS = (2.25, 1.0)  # the winner's t against the mean of the others, and against the second


def rounds_for(candidates: int, rule: Rule) -> tuple[int, ...]:
    """Return the seeds in all at each round. Halving a few candidates needs only the last sizes."""
    if candidates < 2:
        return ()
    return rule.sizes if rule.drops_early else rule.sizes[-math.ceil(math.log2(candidates)) :]


def ranked_means(scores: Mapping[str, Floats]) -> dict[str, float]:
    """Return the means, best first. Ties go by id, so the order of the candidates never matters."""
    means = {file: float(row.sum()) / len(row) for file, row in scores.items()}
    return {file: means[file] for file in sorted(means, key=lambda file: (-means[file], file))}


def sprint_after(seeds: int, survivors: int, rule: Rule) -> int | None:
    """Return up to how many seeds the best few play ahead after this round, if that could save the rest's rounds.

    In blocks they do not, since they would no longer share their calls of the incumbent with the rest.
    """
    position = rule.sizes.index(seeds)
    if rule.in_blocks or not rule.drops_early or survivors <= SPRINTERS + 2 or position >= rule.sprints:
        return None
    return rule.sizes[min(position + _SPRINT_ROUNDS, len(rule.sizes) - 1)]


def sprint_winner(scores: Mapping[str, Floats]) -> str | None:
    """Return the sprinter that is clearly ahead of the others, if there is one and none has crashed."""
    if len(ranked := tuple(ranked_means(scores))) < SPRINTERS:
        return None
    rows = np.array([scores[file] for file in ranked])
    leads = rows[0] - rows[1:].mean(axis=0), rows[0] - rows[1]
    is_clear = all(paired_t(moments(lead), 0) > bar for lead, bar in zip(leads, _SPRINT_BARS, strict=True))
    return ranked[0] if is_clear else None


def survivors(scores: Mapping[str, Floats], seeds: int, entrants: int, rule: Rule) -> tuple[str, ...]:
    """Return the candidates that go on after the round of `seeds` seeds, best first."""
    ranked, position = tuple(ranked_means(scores)), rule.sizes.index(seeds)
    later_rounds = len(rule.sizes) - position - 1
    if not later_rounds or len(ranked) < 2:
        return ranked[:1]
    if not rule.drops_early:
        return ranked[: math.ceil(len(ranked) / 2)]
    kept = ranked[: max(math.ceil(entrants * KEPT_SHARE ** (position + 1)), later_rounds + 1)]
    units = np.array([unit_means(scores[file], rule.screening_layout) for file in kept])
    behind = units[0] - units[1:]
    if (count := behind.shape[1]) < 2:
        return kept
    # A few seeds can make one candidate look steadier than it is, so none counts as steadier than the median.
    stderrs = behind.std(axis=1, ddof=1) / math.sqrt(count)
    reach = t_bar(DROP_TAILS[min(position, 1)], count) * np.maximum(stderrs, np.median(stderrs))
    return (kept[0], *itertools.compress(kept[1:], behind.mean(axis=1) <= reach))
