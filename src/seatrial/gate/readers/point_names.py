"""Names measurements, so that two share a name only if they are repeats of one another."""

import re
from collections import defaultdict
from collections.abc import Sequence

from seatrial.gate.readers.points import Measurement

_PLAIN = re.compile(r"[\w.+-]{1,40}")
_SELF_NAMING = ("collective", "model", "metric", "type", "dtype", "benchmark", "dataset")


def names_of(measurements: Sequence[Measurement]) -> list[str]:
    """Return each one's point, followed by whatever tells it from unlike ones. Under one name, a loss could hide."""
    seen: defaultdict[tuple[str, int], set[str]] = defaultdict(set)
    for each in measurements:
        for at, trait in enumerate(each.traits):
            seen[each.point, at].add(trait)
    names, sharing = [], defaultdict[str, list[int]](list)
    for index, each in enumerate(measurements):
        differing = (trait or "none" for at, trait in enumerate(each.traits) if len(seen[each.point, at]) > 1)
        names.append("_".join([each.point, *differing]))
        sharing[names[-1]].append(index)
    for indexes in sharing.values():
        group = [measurements[index] for index in indexes]
        if len(group) > 1 and any(each.value for each in group):
            for index, suffix in zip(indexes, _suffixes(group), strict=True):
                names[index] += suffix
    return names


def _suffixes(group: Sequence[Measurement]) -> list[str]:
    """Return for each the fewest details that tell the unlike ones apart. One that some lack is no difference."""
    details = [{**each.asked, **each.hints} for each in group]
    suffixes = [""] * len(group)
    for key in dict.fromkeys(key for each in details for key in each):
        values = [each.get(key, "") for each in details]
        if len(distinct := list(dict.fromkeys(filter(None, values)))) < 2:
            continue
        is_hint = all(key not in each.asked for each in group)
        if is_hint or not all(map(_PLAIN.fullmatch, distinct)):  # by order, which is the same in every pass
            numbers = {value: str(number) for number, value in enumerate(distinct, 1)}
            values = [numbers.get(value, "") for value in values]
            label = key
        else:
            label = "" if key in _SELF_NAMING else key
        longer = [
            f"{suffix}_{label}{value}" if value else suffix
            for suffix, value in zip(suffixes, values, strict=True)
        ]
        if len(set(longer)) > len(set(suffixes)):
            suffixes = longer
    return suffixes
