"""Shortens names so that they keep the parts in which they differ."""

import re
from collections import Counter
from collections.abc import Collection
from itertools import accumulate, groupby

_WORD = re.compile(r"[^/_\- ]{1,16}[/_\- ]?|.", re.DOTALL)
_GAP = "\N{HORIZONTAL ELLIPSIS}"


def shortened(names: Collection[str], most: int) -> dict[str, str]:
    """Return each name in `most` characters, or in more if it takes more to tell it from the others."""
    words = {name: _WORD.findall(name) for name in names}
    starts = Counter(start for own in words.values() for start in accumulate(own, initial=""))
    found = {name: _shortened(own, starts, most) if len(name) > most else name for name, own in words.items()}
    uses = Counter(found.values())
    return {name: short if uses[short] == 1 else name for name, short in found.items()}


def file_names(paths: Collection[str], most: int) -> dict[str, str]:
    """Like `shortened`, with only as many of each path's folders as tell it from the others."""
    ends = {path: ["/".join(path.split("/")[-n:]) for n in range(1, path.count("/") + 2)] for path in paths}
    uses = Counter(end for own in ends.values() for end in own)
    unique = {path: next((end for end in own if uses[end] == 1), path) for path, own in ends.items()}
    short = shortened(unique.values(), most)
    return {path: short[end] for path, end in unique.items()}


def _shortened(words: list[str], starts: Counter[str], most: int) -> str:
    """Keep each word at which the name parts from another. Then add words from both ends, while they fit."""
    sharing = [starts[start] for start in accumulate(words, initial="")]
    kept = {at for at in range(len(words)) if sharing[at + 1] < sharing[at]}

    def joined(places: set[int]) -> str:
        runs = groupby(range(len(words)), places.__contains__)
        return "".join("".join(words[at] for at in run) if is_kept else _GAP for is_kept, run in runs)

    for at in sorted(range(len(words)), key=lambda at: (min(at, len(words) - 1 - at), -at)):
        if len(joined(kept | {at})) > most:
            break
        kept.add(at)
    return joined(kept)
