"""Which items a candidate fixed and broke, and in which groups."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from seatrial.model.whole_set import GroupChanges, ItemChanges
from seatrial.verdicts.paired import Floats


def item_changes(ids: Sequence[str], differences: Floats, groups: Sequence[str | None]) -> ItemChanges:
    """The three arguments have one entry for each item. A positive difference is a gain."""
    places = defaultdict(list)
    for place, group in enumerate(groups):
        if group is not None:
            places[group].append(place)
    largest_first = np.argsort(-np.abs(differences), kind="stable")
    return ItemChanges(
        tuple(ids[place] for place in largest_first if differences[place] > 0),
        tuple(ids[place] for place in largest_first if differences[place] < 0),
        {group: _tally(differences[places[group]]) for group in sorted(places)},
    )


def _tally(differences: Floats) -> GroupChanges:
    fixed, broken = int((differences > 0).sum()), int((differences < 0).sum())
    return GroupChanges(len(differences), float(differences.mean()), fixed, broken)
