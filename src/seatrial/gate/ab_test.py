"""The gate's two methods, `abba` and `pair`. Each point is judged by itself, and the worst decides."""

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace

from seatrial.model.gate import GateVerdict, PointEffect, overall

ABBA = "ABBABAABABBA"  # A is the baseline. Every even prefix has as many of each.
LOOKS = (4, 6, 8, 10, 12)
THRESHOLD = 0.02
MARGIN = 0.05
PAIR_RATIOS = {"training": 0.98, "inference": 0.95}

SLOWER_TAIL = 0.01  # split across the points
PASS_TAIL = 0.05
# Both are split across the secondary points: one is slower, or is suspect enough for two more phases.
SECONDARY_TAIL, SUSPECT_TAIL = 0.001, 0.25
# How far the mean pass and the worst pass may be down, with abba and with pair. Warm-up makes both noisy.
PASS_LIMITS = {"mean": (0.05, 0.10), "worst": (0.15, 0.20)}
_ROUNDING = 1e-12  # so that 100 -> 98 is down by exactly 2%


@dataclass(frozen=True)
class GateComparison:
    verdict: GateVerdict
    points: dict[str, PointEffect]
    # The points that only their other passes kept from passing.
    uneven: dict[str, str] = field(default_factory=dict)
    # The points that have no direction, and would be slower in one of the two.
    moved: tuple[str, ...] = ()


Direction = bool | Collection[str]
"""Whether lower is better, or the points where it is."""

Passes = Mapping[str, Sequence[float]]
"""All of each point's values in one phase."""


def judge_abba(
    phases: Sequence[Mapping[str, float]],
    *,
    threshold: float = THRESHOLD,
    margin: float = MARGIN,
    lower_is_better: Direction = False,
) -> GateComparison:
    """Judge the first phase's points over the first phases of ABBA. Inconclusive asks for two more phases."""
    from scipy.special import stdtrit

    if len(phases) not in LOOKS:
        raise ValueError(f"abba looks after {', '.join(map(str, LOOKS))} phases, not {len(phases)}")
    _check(phases)
    points = {}
    for point in phases[0]:
        sign = -1 if (is_lower := _is_lower(lower_is_better, point)) else 1
        level, shift, stderr, freedom = _fit([math.log(phase[point]) for phase in phases])
        effect, low, high, at_best, at_worst = (
            sign * math.expm1(shift + sign * stderr * float(stdtrit(freedom, quantile)))
            for quantile in (0.5, 0.025, 0.975, 1 - SLOWER_TAIL / len(phases[0]), PASS_TAIL)
        )
        if effect <= -threshold + _ROUNDING:
            verdict = GateVerdict.SLOWER if at_best < -_ROUNDING else GateVerdict.INCONCLUSIVE
        else:
            verdict = GateVerdict.PASS if at_worst > -margin else GateVerdict.INCONCLUSIVE
        baseline, candidate = math.exp(level - shift / 2), math.exp(level + shift / 2)
        points[point] = PointEffect(
            baseline, candidate, effect, low, high, verdict, is_lower, stderr, freedom
        )
    return GateComparison(overall(point.verdict for point in points.values()), points)


def judge_pair(
    baseline: Mapping[str, float],
    candidate: Mapping[str, float],
    *,
    ratio: float,
    lower_is_better: Direction = False,
) -> GateComparison:
    """Judge slower if any of the baseline's points is worse by more than 1 - ratio. One pair has no interval."""
    _check([baseline, candidate])
    points = {}
    for point, before in baseline.items():
        after, is_lower = candidate[point], _is_lower(lower_is_better, point)
        effect = (before - after if is_lower else after - before) / before
        verdict = GateVerdict.SLOWER if effect < ratio - 1 - _ROUNDING else GateVerdict.PASS
        points[point] = PointEffect(before, after, effect, None, None, verdict, is_lower)
    return GateComparison(overall(point.verdict for point in points.values()), points)


def judge_passes(
    phases: Sequence[Passes],
    *,
    threshold: float = THRESHOLD,
    ratio: float | None = None,
    lower_is_better: Direction = False,
    secondary: Mapping[str, float] | None = None,
) -> GateComparison:
    """Judge each point's best pass by `abba`, or given a `ratio` by `pair`. Its mean and worst pass can veto a pass.

    `secondary` gives points of the phases a threshold of their own. They pass unless they look worse by that much.
    """
    wide = {point: loss for point, loss in (secondary or {}).items() if point in phases[0]}
    rest = {
        point: _judge_secondary(phases, point, loss, len(wide), ratio, _is_lower(lower_is_better, point))
        for point, loss in wide.items()
    }
    phases = [{point: own for point, own in phase.items() if point not in wide} for phase in phases]

    def judge(summary: str, loss: float) -> GateComparison:
        values = [
            {point: _summary(summary, own, _is_lower(lower_is_better, point)) for point, own in phase.items()}
            for phase in phases
        ]
        if ratio is not None:
            return judge_pair(values[0], values[1], ratio=1 - loss, lower_is_better=lower_is_better)
        # The margin grows with a larger threshold, or a loss between the two could neither pass nor be slower.
        margin = max(MARGIN, min(loss * MARGIN / THRESHOLD, (1 + loss) / 2))
        return judge_abba(values, threshold=loss, margin=margin, lower_is_better=lower_is_better)

    allowed = threshold if ratio is None else 1 - ratio
    points, uneven = judge("best", allowed).points, {}
    for summary, limits in (
        PASS_LIMITS.items() if any(len(own) > 1 for phase in phases for own in phase.values()) else ()
    ):
        limit = max(limits[ratio is not None], allowed)
        for point, other in judge(summary, limit).points.items():
            is_worse = overall([points[point].verdict, other.verdict]) is not points[point].verdict
            if other.effect <= -limit and is_worse:
                points[point] = replace(points[point], verdict=other.verdict)
                uneven[point] = f"its {summary} pass is down by {-other.effect:.0%}"
    points |= rest
    return GateComparison(overall(point.verdict for point in points.values()), points, uneven)


def _judge_secondary(
    phases: Sequence[Passes], point: str, loss: float, count: int, ratio: float | None, is_lower: bool
) -> PointEffect:
    from scipy.special import stdtr

    values = [{point: _summary("best", phase.get(point, [math.nan]), is_lower)} for phase in phases]
    if ratio is not None:
        found = judge_pair(values[0], values[1], ratio=1 - loss, lower_is_better=is_lower).points[point]
        return replace(found, is_secondary=True)
    found, verdict = judge_abba(values, lower_is_better=is_lower).points[point], GateVerdict.PASS
    if found.effect <= -loss + _ROUNDING:
        shift = abs(math.log(found.candidate / found.baseline))
        chance = count * stdtr(found.freedom or 1, -shift / found.stderr) if found.stderr else 0
        if chance < SUSPECT_TAIL:
            verdict = GateVerdict.SLOWER if chance < SECONDARY_TAIL else GateVerdict.INCONCLUSIVE
    return replace(found, verdict=verdict, is_secondary=True)


def judge_both_ways(
    judge: Callable[[Direction], GateComparison], lower: Collection[str], undirected: Collection[str]
) -> GateComparison:
    """A point with no direction passes only if it does so in both. If it is slower in one, it is invalid."""
    found = judge(lower)
    if not (unknown := [point for point in found.points if point in undirected]):
        return found
    points, other = dict(found.points), judge({*lower, *unknown})
    for point in unknown:
        worse = overall([points[point].verdict, other.points[point].verdict])
        verdict = GateVerdict.INVALID if worse is GateVerdict.SLOWER else worse
        points[point] = replace(points[point], verdict=verdict, lower_is_better=None)
    return GateComparison(
        overall(point.verdict for point in points.values()),
        points,
        {point: how for point, how in found.uneven.items() if point not in unknown},
        tuple(point for point in unknown if points[point].verdict is GateVerdict.INVALID),
    )


def _summary(name: str, values: Sequence[float], is_lower: bool) -> float:
    if name == "mean":
        return math.exp(sum(map(math.log, values)) / len(values))
    return min(values) if (name == "best") == is_lower else max(values)


def _is_lower(direction: Direction, point: str) -> bool:
    return direction if isinstance(direction, bool) else point in direction


def _check(phases: Sequence[Mapping[str, float]]) -> None:
    if not phases[0]:
        raise ValueError("there is no point to judge")
    for number, phase in enumerate(phases, 1):
        for point in phases[0]:
            if not 0 < phase.get(point, math.nan) < math.inf:
                raise ValueError(f"phase {number} has no positive, finite value for point {point}")


def _fit(logs: Sequence[float]) -> tuple[float, float, float, int]:
    """Least squares for y = level + shift x + drift t, with x = -1/2 for A and 1/2 for B, and t centred.

    Returns the level, the shift, its standard error and the degrees of freedom. ABBA alone cancels a
    linear drift and has no freedom to spare, so the time term comes in at six phases.
    """
    import numpy as np

    n = len(logs)
    columns = [np.ones(n), [0.5 if arm == "B" else -0.5 for arm in ABBA[:n]], np.arange(n) - (n - 1) / 2]
    design = np.array(columns[: 3 if n >= 6 else 2]).T
    y = np.array(logs) - logs[0]  # equal values then give exact zeros
    inverse = np.linalg.inv(design.T @ design)
    fitted = inverse @ design.T @ y
    residuals = y - design @ fitted
    freedom = n - len(fitted)
    stderr = math.sqrt(residuals @ residuals / freedom * inverse[1, 1])
    return logs[0] + float(fitted[0]), float(fitted[1]), stderr, freedom
