"""Which items a candidate fixed and broke, and in which groups."""

from collections.abc import Sequence

import numpy as np

from seatrial.model.whole_set import GroupChanges, ItemChanges
from seatrial.verdicts.scores import PairedScores


def item_changes(ids: Sequence[str], scores: PairedScores) -> ItemChanges:
    largest_first = np.argsort(-np.abs(gains := scores.changes), kind="stable")
    return ItemChanges(
        tuple(map(ids.__getitem__, largest_first[gains[largest_first] > 0].tolist())),
        tuple(map(ids.__getitem__, largest_first[gains[largest_first] < 0].tolist())),
        {group: tally(own) for group, own in scores.by_group().items()},
    )


def tally(scores: PairedScores) -> GroupChanges:
    fixed, broken = int((scores.changes > 0).sum()), int((scores.changes < 0).sum())
    return GroupChanges(len(scores), float(scores.gains.mean()), fixed, broken)
