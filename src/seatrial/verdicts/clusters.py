"""Joins rows that have something in common into clusters."""

from collections.abc import Collection, Iterable


def components(count: int, sets: Iterable[Collection[int]]) -> list[int]:
    """Return a label for each of `count` rows. Rows that the sets connect get the same one."""
    parents = list(range(count))

    def root(item: int) -> int:
        while parents[item] != item:
            parents[item] = parents[parents[item]]
            item = parents[item]
        return item

    for first, *others in sets:
        for item in others:
            parents[root(item)] = root(first)
    return [root(item) for item in range(count)]
