"""Item sets, and ranges of their indexes. Seeds, the indexes of a test set and named items are all items."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from seatrial.model.fingerprint import fingerprint

Indexes = Sequence[int]  # they rise


@dataclass(frozen=True)
class ItemSet:
    """An ordered list of ids. Jobs and the ledger refer to an item by its index."""

    ids: range | tuple[str, ...]

    def __len__(self) -> int:
        return len(self.ids)

    @property
    def is_named(self) -> bool:
        """Whether its ids come from a list. If not, each is its own index."""
        return not isinstance(self.ids, range)

    @cached_property
    def positions(self) -> dict[str, int]:
        """The index of each id of a named set."""
        return {str(item): index for index, item in enumerate(self.ids)}

    def position_of(self, parts: Sequence[str]) -> int | None:
        """Return the index of an id of several parts. The list may join them as TASK/ID, or in another usual way."""
        if len(parts) == 1:
            return self.positions.get(parts[0])
        spellings = (mark.join(parts) for mark in ("/", ",", ", ", ":", "::", "\t", " "))
        return next((self.positions[each] for each in spellings if each in self.positions), None)

    @cached_property
    def hash(self) -> str:
        """A hash that is equal for two sets only if they have the same ids in the same order."""
        ids = self.ids
        return fingerprint(ids.start, ids.stop, ids.step) if isinstance(ids, range) else fingerprint(ids)

    def at(self, indexes: Indexes) -> list[str]:
        """Return the ids at these indexes, as commands get them."""
        return [str(self.ids[index]) for index in indexes]


@dataclass(frozen=True)
class ItemRange:
    """Some items, and the ids of the candidates to run on each: none in a named job, two in a pair, or more in a block.

    The items are consecutive, unless they are `picked` from a named set.
    """

    candidates: tuple[str, ...]
    first: int = 0
    count: int = 1
    picked: tuple[int, ...] = ()

    @classmethod
    def of(cls, candidates: tuple[str, ...], indexes: Indexes) -> "ItemRange":
        has_gaps = len(span_of(indexes)) > len(indexes)
        return cls(candidates, indexes[0], len(indexes), tuple(indexes) if has_gaps else ())

    @property
    def indexes(self) -> Indexes:
        return self.picked or range(self.first, self.first + self.count)


def span_of(indexes: Indexes) -> range:
    return range(indexes[0], indexes[-1] + 1) if indexes else range(0)


def evaluations(ranges: Iterable[ItemRange]) -> int:
    """Count the pairs of a candidate and an item."""
    return sum(each.count * len(each.candidates) for each in ranges)


def divide(ranges: Sequence[ItemRange], parts: int) -> list[list[ItemRange]]:
    """Return at most `parts` lists whose item counts differ by one at most. As few ranges as possible are cut."""
    total = sum(each.count for each in ranges)
    parts = min(parts, total)
    shares: list[list[ItemRange]] = [[] for _ in range(parts)]
    dealt = 0
    for each in ranges:
        left = each.indexes
        while left:
            part = ((dealt + 1) * parts - 1) // total
            count = min(len(left), (part + 1) * total // parts - dealt)
            shares[part].append(ItemRange.of(each.candidates, left[:count]))
            left, dealt = left[count:], dealt + count
    return shares


def cut(ranges: Sequence[ItemRange], count: int) -> tuple[list[ItemRange], list[ItemRange]]:
    """Return the first `count` items, and the rest. Both candidates of a pair stay together."""
    kept, rest = [], []
    for each in ranges:
        if taken := min(count, each.count):
            kept.append(ItemRange.of(each.candidates, each.indexes[:taken]))
        if taken < each.count:
            rest.append(ItemRange.of(each.candidates, each.indexes[taken:]))
        count -= taken
    return kept, rest


def into_calls(ranges: Sequence[ItemRange], parallel: int) -> list[ItemRange]:
    """Return one range for each call of the command, longest first, and each with one candidate.

    There are at least `parallel` calls if there are that many items. A resumed job relies on getting the same calls.
    """
    calls = [replace(each, candidates=(candidate,)) for each in ranges for candidate in each.candidates]
    if len(calls) < 2 * parallel:
        calls = [call for share in divide(calls, parallel) for call in share]
    return sorted(calls, key=lambda call: -call.count)


def into_pairs(ranges: Iterable[ItemRange]) -> list[ItemRange]:
    """Give each candidate of a block a range of its own with the incumbent, which is named last."""
    return [
        replace(each, candidates=(candidate, *each.candidates[1:][-1:]))
        for each in ranges
        for candidate in each.candidates[:-1] or each.candidates
    ]


def consecutive(indexes: Iterable[int]) -> list[range]:
    """Group rising indexes into ranges."""
    runs: list[range] = []
    for index in indexes:
        start = runs.pop().start if runs and runs[-1].stop == index else index
        runs.append(range(start, index + 1))
    return runs


def chop(whole: ItemRange, most: int) -> list[ItemRange]:
    """Cut a range into equal parts of at most `most` items."""
    return [part for share in divide([whole], math.ceil(whole.count / most)) for part in share]
