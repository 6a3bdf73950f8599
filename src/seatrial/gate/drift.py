"""Adds up a point's effects over a series of gates, in which each baseline is an earlier candidate."""

import math
import statistics
from collections.abc import Sequence
from typing import NamedTuple

from seatrial.model.gate import Drift, PointEffect

TAIL = 0.02  # split across the points, and over the number of steps
SUSPECT_ERRORS = 2.0  # a sum within this many standard errors of the limit is measured directly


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


def may_be_past(steps: Sequence[Step], limit: float, *, lower_is_better: bool | None = False) -> bool:
    """Return whether the sum is close enough to a loss of `limit` to be worth a gate against the first build.

    A summed gain counts as 0. A gate ends sooner when the noise favours the candidate, so clean nights add up to one.
    """
    total = sum(step.shift for step in steps)
    reach = SUSPECT_ERRORS * math.sqrt(sum(step.variance or 0 for step in steps))
    has_fallen = math.expm1(min(total, 0) - reach) < -limit
    has_risen = math.expm1(max(total, 0) + reach) > limit
    return {False: has_fallen, True: has_risen, None: has_fallen or has_risen}[lower_is_better]


def culprits(effects: Sequence[float]) -> list[int]:
    """Return the places of the fewest steps that brought four fifths of the net loss, the worst first."""
    found: list[int] = []
    for at in sorted(range(len(effects)), key=effects.__getitem__):
        if effects[at] < 0 and sum(effects[each] for each in found) > 0.8 * sum(effects):
            found.append(at)
    return found
