"""Reads a list with one item on each line: a named job's items, or the ids of a test set."""

import sys
from collections import Counter
from contextlib import nullcontext
from functools import lru_cache
from pathlib import Path

from seatrial.errors import BadInput
from seatrial.masking import spare
from seatrial.model.items import ItemSet
from seatrial.model.limits import MOST_LIST_BYTES, MOST_SEEDS

STDIN = "-"


def read_items(file: Path | str) -> list[str]:
    """Return the file's lines, stripped, without the blank ones. "-" reads the standard input."""
    place = "The standard input" if file == STDIN else str(file)
    return split_lines(read_list(file, place), place)


def read_list(file: Path | str, place: str) -> str:
    try:
        with nullcontext(sys.stdin.buffer) if file == STDIN else Path(file).open("rb") as stream:
            data = stream.read(MOST_LIST_BYTES + 1)
        if len(data) > MOST_LIST_BYTES:
            raise BadInput(f"{place} is over a list's limit of {MOST_LIST_BYTES // 10**6} MB.")
        if max(data.count(b"\n"), data.count(b"\r")) > 2 * MOST_SEEDS:  # blank lines are free, up to a point
            raise BadInput(f"{place} is over a list's limit of {MOST_SEEDS:,} items.")
        return data.decode("utf-8")
    except OSError as error:
        raise BadInput(
            f"{place} cannot be read: {error.strerror}. Name a file with one item a line."
        ) from None
    except UnicodeDecodeError:
        raise BadInput(f"{place} is not UTF-8 text. Save it as UTF-8.") from None


def split_lines(text: str, place: str) -> list[str]:
    if "\0" in text:
        raise BadInput(f"{place} has NUL characters, as UTF-16 does. Save it as UTF-8, with one item a line.")
    # `splitlines` would also break at a form feed, which a file's name may hold.
    lines = (line.strip() for line in text.removeprefix("\ufeff").replace("\r", "\n").split("\n"))
    if not (items := list(filter(None, lines))):
        raise BadInput(f"{place} has no items. Give one on each line.")
    return items


@lru_cache(1)  # a command may load the settings several times
def item_set_of(text: str, place: str, least: int) -> ItemSet:
    """Return the list as a test set. Raises BadInput if one is there twice, or there are too few or too many."""
    spare(ids := split_lines(text, place))
    if not least <= len(ids) <= MOST_SEEDS:
        raise BadInput(
            f"{place} has {len(ids):,} of the {least} to {MOST_SEEDS:,} items that this census.method can take. "
            "Give one id on each line."
        )
    if len(set(ids)) < len(ids):
        repeated = [each for each, times in Counter(ids).items() if times > 1]
        others = f", and {len(repeated) - 1:,} more ids," if len(repeated) > 1 else ""
        raise BadInput(
            f"{place} lists {repeated[0]!r:.80}{others} more than once. "
            "Remove the repeats, since an item that counts twice is no more evidence."
        )
    return ItemSet(tuple(ids))
