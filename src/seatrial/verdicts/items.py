"""A finite test set, whose seeds are the indexes of its items."""

from collections.abc import Callable

from seatrial.model.census import LoadTime

LEAST_ITEMS = 30
_SHORTEST_PART_S = 2.0
_LEAST_LOOK = 20  # with fewer, right-or-wrong scores can all agree by chance, and so seem free of noise


def count_parts(items: int, lanes: int, time: LoadTime | None) -> int:
    """Return into how many calls to split one model's items, when it has `lanes` to itself.

    Each call loads the model again, so it must score for twice as long as it loads, and for a few seconds.
    """
    worth = int(items * time.item_s / max(2 * time.load_s, _SHORTEST_PART_S)) if time else 1
    return max(1, min(lanes, worth))


def split_items(items: int) -> tuple[range, range]:
    """Return the screening and confirmation items. Only the count decides, so no setting can move an item across."""
    return range(items // 5), range(items // 5, items)


def fit_sizes(sizes: tuple[int, ...], items: int) -> tuple[int, ...]:
    return _fit(sizes, len(split_items(items)[0]), 2)


def fit_looks(looks: tuple[int, ...], items: int) -> tuple[int, ...]:
    return _fit(looks, len(split_items(items)[1]), _LEAST_LOOK)


def _fit(counts: tuple[int, ...], room: int, least: int) -> tuple[int, ...]:
    if counts[-1] <= room:
        return counts
    return tuple(sorted({max(least, count * room // counts[-1]) for count in counts}))


def least_used_range(pool: range, size: int, uses: Callable[[range], int]) -> range:
    """Cut the pool into ranges of `size` items, and return the one that was used least."""
    size = min(size, len(pool))
    return min((pool[start : start + size] for start in range(0, len(pool) - size + 1, size)), key=uses)
