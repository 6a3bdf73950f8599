"""Finds which items of saved results are independent of each other."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass

from seatrial.result_files.readers.scores import Basis, Link, ScoredRow
from seatrial.verdicts.clusters import components

Items = Sequence[Sequence[ScoredRow]]


@dataclass(frozen=True)
class Units:
    """Items with one label are one observation. `shared` names what they have in common."""

    labels: list[int]
    shared: tuple[str, ...]
    is_guessed: bool  # some were joined only because of a field's name

    @property
    def count(self) -> int:
        return len(set(self.labels))


def units_of(
    baseline: Items, candidate: Items, groups: Sequence[str | None], is_cluster_stated: bool
) -> Units:
    """Join the items that share a link on either side. `is_cluster_stated` says whether the user named a field."""
    members: dict[Link, set[int]] = defaultdict(set)
    for side in (baseline, candidate):
        for item, repeats in enumerate(side):
            for link in (link for row in repeats for link in row.links):
                members[link].add(item)
    count = len(baseline)
    links = {
        link: items
        for link, items in members.items()
        # A value on every item is a setting of the run, such as a template's name.
        if len(items) > 1
        and (link.basis is not Basis.LIKELY or (len(items) < count and not is_cluster_stated))
    }
    if is_cluster_stated and _joined(count, links).count == 1:  # one question about many images, say
        links = {link: items for link, items in links.items() if link.basis is Basis.STATED}
    return _joined(count, links | _copied_scores(baseline, candidate, groups))


def _copied_scores(baseline: Items, candidate: Items, groups: Sequence[str | None]) -> dict[Link, set[int]]:
    """Join each group's items if a total was copied to every row: it has one score, which is not 0 or 1."""
    members: dict[Link, set[int]] = defaultdict(set)
    scores: dict[tuple[int, str | None], set[float]] = defaultdict(set)
    for item, group in enumerate(groups):
        members[Link("score", group or "", Basis.STATED)].add(item)
        for side, repeats in enumerate((baseline[item], candidate[item])):
            scores[side, group] |= {row.score for row in repeats if not (row.failed or math.isnan(row.score))}
    is_copied = all(len(own) <= 1 for own in scores.values()) and any(own - {0, 1} for own in scores.values())
    return {link: items for link, items in members.items() if is_copied and len(items) > 1}


def _joined(count: int, links: Mapping[Link, Set[int]]) -> Units:
    shared = tuple(sorted({link.field for link in links}))
    return Units(components(count, links.values()), shared, any(link.basis is Basis.LIKELY for link in links))
