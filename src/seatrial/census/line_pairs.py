"""Finds the metrics, failures and clusters in the lines that a census command gave for both sides."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from seatrial.census.result_lines import LIKELY_LINK
from seatrial.model.census import Observation
from seatrial.model.failures import failing_value, telling_marks
from seatrial.verdicts.clusters import components
from seatrial.verdicts.scores import PairedScores

Sides = Sequence[Sequence[Observation]]


def metrics_of(sides: Sides, guarded: Collection[str]) -> dict[str, PairedScores]:
    """Return the metrics that are on every line, since a part would be a biased sample, and all unguarded flags."""
    lines = [line.metrics for side in sides for line in side]
    names = set(lines[0]).intersection(*lines)
    for name in set().union(*lines) - names - {*guarded}:
        if failing_value(name) is not None and {line.get(name, 0) for line in lines} <= {0, 1}:
            names.add(name)
    return {
        name: PairedScores.of(*([line.metrics.get(name, 0) for line in side] for side in sides))
        for name in names
    }


def failed_lines(sides: Sides) -> list[list[bool]]:
    telling = telling_marks([(line.score, line.failed) for side in sides for line in side])
    return [[not telling.isdisjoint(line.failed) for line in side] for side in sides]


def clusters_of(lines: Sequence[Observation], *, is_declared: bool) -> list[int]:
    """Join the lines that share a link. A prompt or an id that is on every line is a setting, and joins none."""
    members: dict[str, set[int]] = defaultdict(set)
    for number, line in enumerate(lines):
        for link in [line.cluster or ""] if is_declared else (line.cluster or "").split():
            members[link].add(number)
    settings = {link for link in members if link.startswith(LIKELY_LINK) and len(members[link]) == len(lines)}
    return components(
        len(lines), (rows for link, rows in members.items() if is_declared or link not in settings)
    )
