"""Which items a candidate fixed and broke, and in which groups."""

from collections.abc import Sequence

import numpy as np

from seatrial.model.whole_set import GroupChanges, ItemChanges
from seatrial.verdicts.paired import Floats
from seatrial.verdicts.scores import PairedScores


def item_changes(ids: Sequence[str], scores: PairedScores) -> ItemChanges:
    largest_first = np.argsort(-np.abs(gains := scores.gains), kind="stable")
    return ItemChanges(
        tuple(ids[place] for place in largest_first[gains[largest_first] > 0]),
        tuple(ids[place] for place in largest_first[gains[largest_first] < 0]),
        {group: _tally(own.gains) for group, own in scores.by_group().items()},
    )


def _tally(differences: Floats) -> GroupChanges:
    fixed, broken = int((differences > 0).sum()), int((differences < 0).sum())
    return GroupChanges(len(differences), float(differences.mean()), fixed, broken)
