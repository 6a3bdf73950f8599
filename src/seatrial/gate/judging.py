"""Turns the phases of a workload, or two saved logs, into a comparison and the notes that go with it."""

from collections.abc import Collection, Iterator, Sequence

from seatrial.config.gate import WorkloadTable
from seatrial.display.wording import some
from seatrial.gate.ab_test import LOOKS, PAIR_RATIOS, THRESHOLD, GateComparison, Passes, judge_passes
from seatrial.gate.evidence import percent_change
from seatrial.model.gate import Blame, GateVerdict

_BELIEVABLE = 1.3  # times as fast


def judge(table: WorkloadTable, phases: Sequence[Passes], lower: Collection[str]) -> GateComparison | None:
    """Compare the arms on the phases so far. Return None if no look is due at this number of phases."""
    if table.method == "pair" and len(phases) == 2:
        ratio = 1 - table.threshold if table.threshold else PAIR_RATIOS[table.type]
        return judge_passes(phases, ratio=ratio, lower_is_better=lower)
    if table.method == "abba" and len(phases) in LOOKS:
        return judge_passes(phases, threshold=table.threshold or THRESHOLD, lower_is_better=lower)
    return None


def notes_on(comparison: GateComparison) -> Iterator[str]:
    points = comparison.points
    if uneven := [f"{point} ({how})" for point, how in comparison.uneven.items()]:
        yield f"The candidate is slow in some passes, though not in its best: {some(uneven)}."
    ratios = {
        name: (each.candidate / each.baseline) ** (-1 if each.lower_is_better else 1)
        for name, each in points.items()
    }
    if gains := [
        f"{name} {percent_change(points[name].effect)}" for name in points if ratios[name] > _BELIEVABLE
    ]:
        yield f"A gain is too large to believe unchecked: {some(gains)}. See that both arms did the same work."
    if lower := [name for name, each in points.items() if each.lower_is_better]:
        yield f"Lower is better for {'every point' if len(lower) == len(points) else some(lower)}."


def blame_of(comparison: GateComparison) -> Blame | None:
    if comparison.verdict is GateVerdict.PASS:
        return None
    return Blame.CANDIDATE if comparison.verdict is GateVerdict.SLOWER or comparison.uneven else Blame.CLUSTER
