"""Turns the phases of a workload, or two saved logs, into a comparison and the notes that go with it."""

import json
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from seatrial.config.gate import WorkloadTable
from seatrial.display.wording import count, some
from seatrial.gate.ab_test import (
    LOOKS,
    NO_PAST,
    PAIR_RATIOS,
    GateComparison,
    Passes,
    Past,
    judge_both_ways,
    judge_passes,
)
from seatrial.gate.evidence import percent_change
from seatrial.gate.readers.formats import Reading
from seatrial.model.gate import Blame, GateVerdict, PointEffect

_BELIEVABLE = 1.3  # times as fast


def judge(
    table: WorkloadTable, phases: Sequence[Passes], first: Reading, past: Past = NO_PAST
) -> GateComparison | None:
    """Compare the arms, in the directions of the baseline's first reading. Return None if no look is due."""
    if len(phases) not in ((2,) if table.method == "pair" else LOOKS):
        return None
    threshold = table.threshold or 1 - PAIR_RATIOS[table.type]
    ratio = 1 - threshold if table.method == "pair" else None

    def wide(lower: Collection[str]) -> dict[str, float]:
        least = 1 / (1 - threshold)
        limits = {name: max(first.repeats[name][0].limit, least) for name in first.secondary}
        return {name: limit - 1 if name in lower else 1 - 1 / limit for name, limit in limits.items()}

    found = judge_both_ways(
        lambda lower: judge_passes(
            phases, threshold=threshold, ratio=ratio, lower_is_better=lower, secondary=wide(lower), past=past
        ),
        first.lower,
        first.undirected,
    )
    unbelievable = {
        name: replace(each, verdict=GateVerdict.INVALID)
        for name, each in found.points.items()
        if found.verdict is GateVerdict.PASS and _gain(each) > first.repeats[name][0].believable_gain
    }
    if unbelievable:
        return replace(found, verdict=GateVerdict.INVALID, points=found.points | unbelievable)
    return found


def _gain(effect: PointEffect) -> float:
    """Return how many times as fast the candidate is."""
    return (effect.candidate / effect.baseline) ** (-1 if effect.lower_is_better else 1)


def problems_of(comparison: GateComparison, direction_cure: str) -> list[str]:
    """Return why the comparison's invalid points are so."""
    points, moved = comparison.points, comparison.moved
    rest = [name for name in moved if points[name].is_secondary]
    # A direction that was stated for these would also turn the gated points round.
    problems = direction_problems(rest, "Name the metrics to judge, with `metrics` or --metric")
    problems += direction_problems([name for name in moved if name not in rest], direction_cure)
    if gains := [
        f"{name} ({_gain(each):.1f} times as fast)"
        for name, each in points.items()
        if each.verdict is GateVerdict.INVALID and name not in moved
    ]:
        cure = (
            'Validate the results (`-c 1`, or `"validated": true` in JSON), or make this build the baseline'
        )
        problems.append(f"Nothing shows that the candidate did the same work for {some(gains)}. {cure}")
    return problems


def direction_problems(moved: Sequence[str], cure: str) -> list[str]:
    cause = f"{some(list(moved))} changed, and nothing says whether a higher or a lower value is better"
    return [f"{cause}. {cure}"] if moved else []


def workload_cure(name: str) -> str:
    key = name if re.fullmatch(r"[\w-]+", name, re.ASCII) else json.dumps(name)
    return f"Under [gate.workloads.{key}], add `lower_is_better = true` or `lower_is_better = false`"


def notes_on(comparison: GateComparison) -> Iterator[str]:
    points = {name: each for name, each in comparison.points.items() if not each.is_secondary}
    if rest := len(comparison.points) - len(points):
        yield f"Also judged, at a wide threshold: {count(rest, 'more figure')}. Those that pass are not listed."
    if uneven := [f"{point} ({how})" for point, how in comparison.uneven.items()]:
        yield f"The candidate is slow in some passes, though not in its best: {some(uneven)}."
    if gains := [
        f"{name} {percent_change(each.effect)}"
        for name, each in points.items()
        if each.verdict is not GateVerdict.INVALID
        and each.lower_is_better is not None
        and _gain(each) > _BELIEVABLE
    ]:
        yield f"A gain is too large to believe unchecked: {some(gains)}. See that both arms did the same work."
    if lower := [name for name, each in points.items() if each.lower_is_better]:
        yield f"Lower is better for {'every point' if len(lower) == len(points) else some(lower)}."


def blame_of(comparison: GateComparison) -> Blame | None:
    if comparison.verdict is GateVerdict.PASS:
        return None
    if comparison.points and comparison.verdict is GateVerdict.INVALID:
        return Blame.CONFIG if comparison.moved else Blame.CANDIDATE
    return Blame.CANDIDATE if comparison.verdict is GateVerdict.SLOWER or comparison.uneven else Blame.CLUSTER
