"""Finds seeds whose scores recur, as they do when a command takes `seed % 30` for its map, or ignores the seed."""

from dataclasses import replace

import numpy as np

from seatrial.verdicts.scores import PairedScores

_BY_CHANCE = 1e-3  # the most that independent scores may have of seeming to recur


def with_period(scores: PairedScores) -> PairedScores:
    """Return the scores of consecutive seeds with one unit for each place in their period, if they have one."""
    if scores.units is not None:
        return scores
    sides = scores.candidate + 1j * (0 if scores.baseline is None else scores.baseline)
    _, kinds, counts = np.unique(sides, return_inverse=True, return_counts=True)
    if len(counts) == len(scores):
        return scores
    surprises = np.cumsum(-np.log(counts / len(scores))[kinds])
    for period in np.flatnonzero(kinds == kinds[0])[1:]:
        overlap = len(scores) - period
        is_telling = len(counts) == 1 or surprises[overlap - 1] > np.log(len(scores) / _BY_CHANCE)
        if not is_telling:
            break
        if kinds[-1] == kinds[overlap - 1] and np.array_equal(kinds[period:], kinds[:overlap]):
            return replace(scores, units=np.arange(len(scores)) % period, period=int(period))
    return scores


def doubt_of_few_units(scores: PairedScores, min_gain: float, tail: float) -> str | None:
    """A few distinct scenarios cannot show a gain, even if all gain. Only a stated `min_gain` can judge them."""
    if scores.are_clusters and 0.5 ** len(scores.unit_gains) > tail:
        return f"{len(scores.unit_gains)} clusters are too few to show a gain. Score more of them."
    if not scores.period or 0.5**scores.period <= tail or 0 < min_gain < scores.unit_gains.min():
        return None
    cure = "Make the scenario depend on the seed, or set census.min_gain to the least gain that counts."
    if scores.period == 1:
        return f"Each side has one score throughout, which is one observation. {cure}"
    return f"The scores recur every {scores.period} seeds, and so few observations cannot show a gain. {cure}"
