"""Finds which items are independent of each other, in saved results and in a census."""

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from seatrial.result_files.readers.scores import Basis, ScoredRows
from seatrial.verdicts.clusters import Places, components, numbered


@dataclass(frozen=True)
class Units:
    """Items with one label are one observation. `shared` names what they have in common."""

    labels: Places
    shared: tuple[str, ...]
    is_guessed: bool  # some were joined only because of a field's name

    @property
    def count(self) -> int:
        return int(np.count_nonzero(np.bincount(self.labels)))


def units_of(sides: Sequence[ScoredRows], groups: Sequence[str | None], is_cluster_stated: bool) -> Units:
    """Join the items that share a link on either side. `is_cluster_stated` says whether the user named a field."""
    items: dict[tuple[str, Basis], list[Places]] = defaultdict(list)
    values: dict[tuple[str, Basis], list[Hashable]] = defaultdict(list)
    for side in sides:
        for field, basis, rows, own in side.links:
            if not (basis is Basis.LIKELY and is_cluster_stated):
                items[field, basis].append(side.places[rows])
                values[field, basis] += own
    count, pairs = int(sides[0].places.max(initial=-1)) + 1, {}
    for key, own in values.items():
        # A value on every item is a setting of the run, such as a template's name.
        most = count - 1 if key[1] is Basis.LIKELY else count
        pairs[key] = _pairs(np.concatenate(items[key]), numbered(own)[1], most)
    if is_cluster_stated and _joined(count, pairs).count == 1:  # one question about many images, say
        pairs = {key: own for key, own in pairs.items() if key[1] is Basis.STATED}
    places = numbered(groups)[1] if any(groups) else np.zeros(count, np.intp)
    if _has_copied_scores(sides, places):
        pairs["score", Basis.STATED] = _pairs(np.arange(count), places, count)
    return _joined(count, pairs)


def _pairs(items: Places, values: Places, most: int) -> Places:
    """Return pairs of items that connect all with one value, unless over `most` have it."""
    order = np.lexsort((items, values))
    items, values = items[order], values[order]
    is_pair = (values[1:] == values[:-1]) & (items[1:] != items[:-1])
    is_pair &= np.bincount(values[1:], is_pair)[values[1:]] < most
    return np.array([items[:-1][is_pair], items[1:][is_pair]])


def _has_copied_scores(sides: Sequence[ScoredRows], groups: Places) -> bool:
    """Return whether a total was copied to every row: each group has one score, and not all are 0 or 1."""
    is_graded = False
    for side in sides:
        sound = ~(side.failed | np.isnan(side.scores))
        own, scores, of_group = groups[side.places[sound]], side.scores[sound], np.zeros(len(groups))
        of_group[own] = scores
        if (of_group[own] != scores).any():
            return False
        is_graded |= not np.isin(scores, (0, 1)).all()
    return is_graded


def _joined(count: int, pairs: Mapping[tuple[str, Basis], Places]) -> Units:
    keys = [key for key, own in pairs.items() if own.size]
    labels = components(count, np.hstack([np.zeros((2, 0), np.intp), *pairs.values()]))
    return Units(
        labels, tuple(sorted({field for field, _ in keys})), any(Basis.LIKELY in key for key in keys)
    )
