"""The gate's two methods, `abba` and `pair`. Each point is judged by itself, and the worst decides."""

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from seatrial.model.gate import GateVerdict, PointEffect, overall

if TYPE_CHECKING:
    import numpy as np

ABBA = "ABBABAABABBA" * 100  # A is the baseline. Every even prefix has as many of each.
LOOKS = range(4, len(ABBA) + 1, 2)
THRESHOLD = 0.02
PAIR_RATIOS = {"training": 0.98, "inference": 0.95}

SLOWER_TAIL = 0.004  # split across the points
PASS_TAIL = 0.05
_FULL_TAILS = 12  # phases. After these the tails shrink, so that more looks add ever fewer errors.
_USUAL_FREEDOM = 10  # the most degrees of freedom that earlier gates lend
# Both are split across the secondary points: one is slower, or is suspect enough for two more phases.
SECONDARY_TAIL, SUSPECT_TAIL = 0.001, 0.25
SECONDARY_PHASES = 10  # before these, one that looks past its threshold never passes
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


@dataclass(frozen=True)
class Past:
    """`runs` has the phases of earlier runs of the same builds. `others` has gates that show the usual noise."""

    runs: Sequence[Sequence[Passes]] = ()
    others: Sequence[Mapping[str, PointEffect]] = ()


NO_PAST = Past()


class _Fit(NamedTuple):
    """Of logarithms. `variance` is that of one phase, and the shift's is `variance / weight`."""

    level: float
    shift: float
    weight: float
    variance: float
    freedom: int


def judge_abba(
    phases: Sequence[Mapping[str, float]],
    *,
    threshold: float = THRESHOLD,
    lower_is_better: Direction = False,
    earlier: Sequence[Sequence[Mapping[str, float]]] = (),
    others: Sequence[Mapping[str, PointEffect]] = (),
    slower_tail: float = SLOWER_TAIL,
) -> GateComparison:
    """Judge the first phase's points, with the phases of `earlier` runs. Inconclusive asks for two more phases."""
    from scipy.special import stdtrit

    if len(phases) not in LOOKS:
        raise ValueError(
            f"abba looks after an even number of phases from 4 to {LOOKS[-1]}, not {len(phases)}"
        )
    _check(phases)
    points = {}
    for point in phases[0]:
        sign = -1 if (is_lower := _is_lower(lower_is_better, point)) else 1
        runs = [[math.log(phase[point]) for phase in run] for run in (*earlier, phases) if point in run[0]]
        fit, share = _pool([_fit(run) for run in runs]), min(1, _FULL_TAILS / sum(map(len, runs)))
        effect, stderr = sign * math.expm1(fit.shift), math.sqrt(fit.variance / fit.weight)
        is_down = effect <= -threshold + _ROUNDING
        if is_down:
            reach = -stdtrit(fit.freedom, slower_tail * share**2 / len(phases[0])) * stderr
        else:
            usual, freedom = _usual_stderr(fit, [each[point] for each in others if point in each])
            # Where the noise is large beside the threshold, a loss well beyond it is easily hidden.
            caution = min(2, max(1, 2 * usual / threshold))
            reach = -stdtrit(freedom, PASS_TAIL * share) * usual * caution
        low, high = sorted(sign * math.expm1(fit.shift + way * min(reach, 50)) for way in (-1, 1))
        if is_down:
            verdict = GateVerdict.SLOWER if high < 0 else GateVerdict.INCONCLUSIVE
        else:
            verdict = GateVerdict.PASS if low > -threshold else GateVerdict.INCONCLUSIVE
        baseline, candidate = math.exp(fit.level - fit.shift / 2), math.exp(fit.level + fit.shift / 2)
        found = PointEffect(baseline, candidate, effect, low, high, verdict, is_lower)
        points[point] = replace(found, stderr=stderr, freedom=fit.freedom, variance=fit.variance)
    return GateComparison(overall(point.verdict for point in points.values()), points)


def _usual_stderr(fit: _Fit, others: Sequence[PointEffect]) -> tuple[float, int]:
    """Return the standard error and its freedom. Earlier gates lend freedom if this one's noise is like theirs.

    They never lower the variance.
    """
    variance, lent = fit.variance, 0
    if freedom := sum(each.freedom or 0 for each in others):
        usual = sum((each.variance or 0) * (each.freedom or 0) for each in others) / freedom
        if usual / 10 < variance < 2 * usual:
            lent = min(freedom, _USUAL_FREEDOM)
            variance = max(variance, (lent * usual + fit.freedom * variance) / (lent + fit.freedom))
    return math.sqrt(variance / fit.weight), fit.freedom + lent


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
    past: Past = NO_PAST,
) -> GateComparison:
    """Judge each point's best pass by `abba`, or given a `ratio` by `pair`. Its mean and worst pass can veto a pass.

    `secondary` gives points of the phases a threshold of their own. They pass unless they look worse by that much.
    """
    wide = {point: loss for point, loss in (secondary or {}).items() if point in phases[0]}
    main = [point for point in phases[0] if point not in wide]

    def judge(summary: str, loss: float, chosen: Sequence[str], tail: float = SLOWER_TAIL) -> GateComparison:
        *earlier, values = (
            [
                {p: _summary(summary, phase[p], _is_lower(lower_is_better, p)) for p in chosen if p in phase}
                for phase in run
            ]
            for run in (*past.runs, phases)
        )
        if ratio is not None:
            return judge_pair(values[0], values[1], ratio=1 - loss, lower_is_better=lower_is_better)
        return judge_abba(
            values,
            threshold=loss,
            lower_is_better=lower_is_better,
            earlier=earlier,
            others=past.others if summary == "best" else (),
            slower_tail=tail,
        )

    allowed = threshold if ratio is None else 1 - ratio
    points, uneven = judge("best", allowed, main).points if main or not wide else {}, {}
    has_passes = any(len(phase[point]) > 1 for phase in phases for point in main)
    for summary, limits in PASS_LIMITS.items() if has_passes else ():
        limit = max(limits[ratio is not None], allowed)
        for point, other in judge(summary, limit, main).points.items():
            is_worse = overall([points[point].verdict, other.verdict]) is not points[point].verdict
            if other.effect <= -limit and is_worse:
                points[point] = replace(points[point], verdict=other.verdict)
                uneven[point] = f"its {summary} pass is down by {-other.effect:.0%}"
    for point, loss in wide.items():
        found = judge("best", loss, [point], SECONDARY_TAIL / len(wide)).points[point]
        is_early_loss = found.effect <= -loss and len(phases) < SECONDARY_PHASES
        if found.verdict is GateVerdict.INCONCLUSIVE and not is_early_loss:
            suspect = judge("best", loss, [point], SUSPECT_TAIL / len(wide)).points[point]
            if suspect.verdict is not GateVerdict.SLOWER:
                found = replace(found, verdict=GateVerdict.PASS)
        points[point] = replace(found, is_secondary=True)
    return GateComparison(overall(point.verdict for point in points.values()), points, uneven)


def judge_both_ways(
    judge: Callable[[Collection[str]], GateComparison], lower: Collection[str], undirected: Collection[str]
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


def _fit(logs: Sequence[float]) -> _Fit:
    """Least squares for y = level + shift x + drift t, with x = -1/2 for A and 1/2 for B, and t centred."""
    import numpy as np

    design, inverse = _design(len(logs))
    y = np.array(logs) - logs[0]  # equal values then give exact zeros
    fitted = inverse @ (design.T @ y)
    residuals, freedom = y - design @ fitted, len(logs) - len(fitted)
    variance = float(residuals @ residuals) / freedom
    return _Fit(logs[0] + float(fitted[0]), float(fitted[1]), 1 / float(inverse[1, 1]), variance, freedom)


@cache
def _design(n: int) -> "tuple[np.ndarray, np.ndarray]":
    """ABBA alone cancels a linear drift and has no freedom to spare, so the time term comes in at six phases."""
    import numpy as np

    columns = [np.ones(n), [0.5 if arm == "B" else -0.5 for arm in ABBA[:n]], np.arange(n) - (n - 1) / 2]
    design = np.array(columns[: 3 if n >= 6 else 2]).T
    return design, np.linalg.inv(design.T @ design)


def _pool(fits: Sequence[_Fit]) -> _Fit:
    """Fit one shift to runs that each have their own level and drift. The level returned is the last one's."""
    if len(fits) == 1:
        return fits[0]
    weight, freedom = sum(fit.weight for fit in fits), sum(fit.freedom + 1 for fit in fits) - 1
    shift = sum(fit.weight * fit.shift for fit in fits) / weight
    squares = sum(fit.freedom * fit.variance + fit.weight * (fit.shift - shift) ** 2 for fit in fits)
    return _Fit(fits[-1].level, shift, weight, squares / freedom, freedom)
