"""Turns the phases of a workload, or two saved logs, into a comparison and the notes that go with it."""

import json
import re
from collections.abc import Iterator, Sequence

from seatrial.config.gate import WorkloadTable
from seatrial.display.wording import some
from seatrial.gate.ab_test import (
    LOOKS,
    NO_PAST,
    PAIR_RATIOS,
    THRESHOLD,
    GateComparison,
    Passes,
    Past,
    judge_both_ways,
    judge_passes,
)
from seatrial.gate.evidence import percent_change
from seatrial.gate.readers.formats import Reading
from seatrial.model.gate import Blame, GateVerdict

_BELIEVABLE = 1.3  # times as fast


def judge(
    table: WorkloadTable, phases: Sequence[Passes], first: Reading, past: Past = NO_PAST
) -> GateComparison | None:
    """Compare the arms on the phases so far. Return None if no look is due at this number of phases."""
    if len(phases) not in ((2,) if table.method == "pair" else LOOKS):
        return None
    threshold = table.threshold or 1 - PAIR_RATIOS[table.type]
    return judge_points(phases, first, threshold, 1 - threshold if table.method == "pair" else None, past)


def judge_points(
    phases: Sequence[Passes],
    first: Reading,
    threshold: float = THRESHOLD,
    ratio: float | None = None,
    past: Past = NO_PAST,
) -> GateComparison:
    """Judge each point in the direction that the baseline's first reading has for it."""
    return judge_both_ways(
        lambda lower: judge_passes(
            phases, threshold=threshold, ratio=ratio, lower_is_better=lower, past=past
        ),
        first.lower,
        first.undirected,
    )


def direction_problems(moved: Sequence[str], cure: str) -> list[str]:
    cause = f"{some(list(moved))} changed, and nothing says whether a higher or a lower value is better"
    return [f"{cause}. {cure}"] if moved else []


def workload_cure(name: str) -> str:
    key = name if re.fullmatch(r"[\w-]+", name, re.ASCII) else json.dumps(name)
    return f"Under [gate.workloads.{key}], add `lower_is_better = true` or `lower_is_better = false`"


def notes_on(comparison: GateComparison) -> Iterator[str]:
    points = comparison.points
    if uneven := [f"{point} ({how})" for point, how in comparison.uneven.items()]:
        yield f"The candidate is slow in some passes, though not in its best: {some(uneven)}."
    ratios = {
        name: (each.candidate / each.baseline) ** (-1 if each.lower_is_better else 1)
        for name, each in points.items()
        if each.lower_is_better is not None
    }
    if gains := [
        f"{name} {percent_change(points[name].effect)}" for name in ratios if ratios[name] > _BELIEVABLE
    ]:
        yield f"A gain is too large to believe unchecked: {some(gains)}. See that both arms did the same work."
    if lower := [name for name, each in points.items() if each.lower_is_better]:
        yield f"Lower is better for {'every point' if len(lower) == len(points) else some(lower)}."


def blame_of(comparison: GateComparison) -> Blame | None:
    if comparison.verdict is GateVerdict.PASS:
        return None
    if comparison.moved and comparison.verdict is GateVerdict.INVALID:
        return Blame.CONFIG
    return Blame.CANDIDATE if comparison.verdict is GateVerdict.SLOWER or comparison.uneven else Blame.CLUSTER
