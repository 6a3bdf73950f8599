"""Finds seeds whose scores recur, as they do when a command takes `seed % 30` for its map, or ignores the seed."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from seatrial.verdicts.paired import NO_VARIANCE
from seatrial.verdicts.scores import Labels, PairedScores

_BY_CHANCE = 1e-3  # the most that independent scores may have of seeming to recur
_NEARLY_EQUAL = 0.8  # the correlation of gains that are one scenario's, but for noise
_FEWEST_SCENARIOS = 8  # fewer distinct scores are taken for the steps of a scale
_SHARED_SCORES = 1.2  # scenarios for each distinct score of a side, at most


def with_period(scores: PairedScores) -> PairedScores:
    """Return the scores of consecutive seeds with one unit for each place in their period, if they have one."""
    if scores.units is not None:
        return scores
    _, kinds, counts = np.unique(scores.pairs, return_inverse=True, return_counts=True)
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
        return (
            f"{len(scores.unit_gains)} clusters are too few to show a gain. Score more of them, or say in "
            "census.fields.cluster what a cluster is."
        )
    if not scores.period or 0.5**scores.period <= tail or 0 < min_gain < scores.unit_gains.min():
        return None
    cure = "Make the scenario depend on the seed, or set census.min_gain to the least gain that counts."
    if scores.period == 1:
        return f"Each side has one score throughout, which is one observation. {cure}"
    return f"The scores recur every {scores.period} seeds, and so few observations cannot show a gain. {cure}"


def doubt_of_recurring(
    scores: PairedScores, min_gain: float, passes: Callable[[PairedScores], bool]
) -> str | None:
    """Seeds may share a scenario with no exact period. If one of those loses, the gain must hold over scenarios."""
    if scores.are_clusters or not scores.gains.std():
        return None
    for labels in (*_with_equal_scores(scores), *_with_near_gains(scores)):
        units = replace(scores, units=labels, are_clusters=True)
        if replace(units, are_clusters=False).unit_gains.min() < min_gain and not passes(units):
            return (
                f"The seeds seem to repeat {len(units.unit_gains):,} scenarios, and the gain does not hold over "
                "those. Make the scenario depend on the whole seed."
            )
    return None


def _with_equal_scores(scores: PairedScores) -> Iterator[Labels]:
    """Label seeds by their pair of scores, if pairs recur and one side's score tells the other's.

    Scores on a coarse scale recur too, but each side's by itself. A side that is a formula of the other tells nothing.
    """
    if scores.baseline is None:
        return
    pairs, labels = np.unique(scores.pairs, return_inverse=True)
    distinct = min(len(np.unique(pairs.real)), len(np.unique(pairs.imag)))
    recurs = distinct >= _FEWEST_SCENARIOS and len(pairs) <= min(_SHARED_SCORES * distinct, len(scores) / 2)
    if recurs and abs(np.corrcoef(scores.gains, scores.baseline)[0, 1]) < 0.99:
        yield labels


def _with_near_gains(scores: PairedScores) -> Iterator[Labels]:
    """Label seeds by each distance at which their gains are nearly equal. For a distance of 1, label runs of seeds."""
    gains, rows = scores.gains / np.abs(scores.gains).max(), np.arange(len(scores))
    _, places = np.unique(np.zeros(len(rows)) if scores.units is None else scores.units, return_inverse=True)
    # A block's own noise is no scenario.
    centred = gains - (np.bincount(places, gains) / np.bincount(places))[places]
    if (variance := centred.var()) < NO_VARIANCE**2:
        return
    likeness = np.correlate(centred, centred, "full")[len(rows) - 1 :] / (len(rows) - rows) / variance
    for lag in np.flatnonzero(likeness[: len(rows) // 2 + 1] >= _NEARLY_EQUAL)[1:]:
        yield rows % lag if lag > 1 else rows // (2 * int(np.argmax(likeness < 1 - _NEARLY_EQUAL)))
