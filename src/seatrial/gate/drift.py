"""Adds up a point's effects over a series of gates, in which each baseline is an earlier candidate."""

import math
import statistics
from collections.abc import Sequence
from typing import NamedTuple

from seatrial.model.gate import Drift, PointEffect

TAIL = 0.02  # split across the points, and over the number of steps


class Step(NamedTuple):
    """log(candidate / baseline) from one build to the next. `pair` gives no variance."""

    shift: float
    variance: float | None
    freedom: int


def step_of(runs: Sequence[PointEffect]) -> Step:
    """Return the mean of the runs of one pair of builds."""
    shift = statistics.fmean(math.log(each.candidate / each.baseline) for each in runs)
    if any(each.stderr is None for each in runs):
        return Step(shift, None, 0)
    variance = sum((each.stderr or 0) ** 2 for each in runs) / len(runs) ** 2
    return Step(shift, variance, sum(each.freedom or 0 for each in runs))


def judge_drift(
    steps: Sequence[Step], limit: float, points: int = 1, *, lower_is_better: bool = False
) -> Drift:
    """Slower when sum + t(TAIL / (points n)) stderr is a loss of over `limit`, after n steps.

    The sum is looked at after every step, so the bar rises with n.
    """
    from scipy.special import stdtrit

    sign, total, count = -1 if lower_is_better else 1, sum(step.shift for step in steps), len(steps)
    if all(step.variance is not None for step in steps):
        variance, freedom = sum(step.variance or 0 for step in steps), sum(step.freedom for step in steps)
    elif count > 2:  # from the scatter of the steps themselves
        variance, freedom = count * statistics.variance(step.shift for step in steps), count - 1
    else:
        return Drift(count, sign * math.expm1(total), None, is_slower=False)
    reach = -float(stdtrit(freedom, TAIL / (points * count))) * math.sqrt(variance)
    bound = sign * math.expm1(min(total + sign * reach, 50))
    return Drift(count, sign * math.expm1(total), bound, bound < -limit)
