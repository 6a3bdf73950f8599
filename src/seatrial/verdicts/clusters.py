"""Numbers rows by their labels, and joins rows that have something in common into clusters."""

from collections.abc import Hashable, Sequence
from itertools import count
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

Places = NDArray[np.intp]
Label = TypeVar("Label", bound=Hashable)


def numbered(labels: Sequence[Label]) -> tuple[list[Label], Places]:
    """Return the distinct labels in the order of their first rows, and the number of each row's label."""
    hashes = np.sort(np.fromiter(map(hash, labels), np.intp, len(labels)))
    if np.diff(hashes).all():  # which is quicker than a set
        return list(labels), np.arange(len(labels))
    numbers = dict(zip(dict.fromkeys(labels), count()))
    return list(numbers), np.fromiter(map(numbers.__getitem__, labels), np.intp, len(labels))


def members(places: Places) -> list[Places]:
    """Return the rows that have each number."""
    return np.split(np.argsort(places, kind="stable"), np.cumsum(np.bincount(places))[:-1])


def components(rows: int, pairs: Places) -> Places:
    """Return for each row the first row that it is connected to. Each column of `pairs` connects two."""
    labels = np.arange(rows)
    while (pairs := pairs[:, labels[pairs[0]] != labels[pairs[1]]]).size:
        ends = labels[pairs]
        np.minimum.at(labels, ends.max(axis=0), ends.min(axis=0))
        while ((nearer := labels[labels]) != labels).any():
            labels = nearer
    return labels
