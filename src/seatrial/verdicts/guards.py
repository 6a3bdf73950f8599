"""How a candidate does in each group and on each further metric, and whether a loss there vetoes it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from seatrial.model.census import Breakdown, Breakdowns, Observation
from seatrial.verdicts.paired import Floats, estimate, subtract, t_bar

LEAST_SEEDS = 5  # with fewer, a run of ties or of equal losses is too common to mean anything


@dataclass(frozen=True)
class Limit:
    """The largest loss that a guard allows."""

    margin: float
    lower_is_better: bool = False


@dataclass(frozen=True)
class Guards:
    groups: Limit | None
    metrics: Mapping[str, Limit]
    alpha: float


def judge_breakdowns(
    ours: Sequence[Observation],
    theirs: Sequence[Observation] | None,
    guards: Guards,
    *,
    lower_is_better: bool,
    units: Sequence[object] = (),
) -> Breakdowns:
    """Judge each group and metric on paired seeds. `theirs` is None when `ours` are differences already.

    `units` labels each seed with its block. Without them, each seed is a unit.

    A guard vetoes when mean + t(alpha / m) * stderr < -margin, where m counts the guarded groups and metrics
    (Bonferroni). So a candidate that is within every margin is vetoed with a chance of at most alpha.
    """
    units, sign = units or range(len(ours)), -1 if lower_is_better else 1
    by_group, by_metric = _by_group(ours, theirs, units, sign), _by_metric(ours, theirs, units)
    limits = dict.fromkeys(by_group, guards.groups) if guards.groups else {}
    tested = [by_group[name] for name in limits]
    tested += [by_metric[name] for name in guards.metrics if name in by_metric]
    tail = guards.alpha / max(1, sum(len(gaps.means) >= LEAST_SEEDS for gaps in tested))
    groups = {name: _breakdown(by_group[name], limits.get(name), tail) for name in sorted(by_group)}
    metrics = {
        name: _breakdown(by_metric[name], guards.metrics.get(name), tail) for name in sorted(by_metric)
    }
    for name, breakdown in metrics.items():
        level, limit = (
            float(np.mean([each.metrics[name] for each in theirs])) if theirs else None,
            guards.metrics.get(name),
        )
        metrics[name] = replace(
            breakdown, incumbent=level, lower_is_better=limit.lower_is_better if limit else None
        )
    vetoes = [
        f"the {kind} {name} is worse by {abs(breakdown.mean):.3g}, beyond its margin of {breakdown.margin:g}"
        for kind, breakdowns in (("group", groups), ("metric", metrics))
        for name, breakdown in breakdowns.items()
        if breakdown.vetoes
    ]
    # A guard with no data vetoes, since it could not have seen a loss.
    missing = [name for name in guards.metrics if name not in metrics]
    vetoes += [f"the guarded metric {name} is not on every line" for name in missing]
    if guards.groups and not groups:
        vetoes.append("groups are guarded, and no line has a group")
    return Breakdowns(groups, metrics, tuple(vetoes))


class _Gaps(NamedTuple):
    """The mean difference in each unit, and the number of seeds behind them."""

    means: Floats
    seeds: int


def _by_group(
    ours: Sequence[Observation], theirs: Sequence[Observation] | None, units: Sequence[object], sign: int
) -> dict[str, _Gaps]:
    """Return the gains by group. A seed's group is the incumbent's, so a candidate cannot move its losses."""
    gaps = sign * _gaps([each.score for each in ours], theirs and [each.score for each in theirs])
    places = defaultdict(list)
    for place, observation in enumerate(theirs or ours):
        if observation.group is not None:
            places[observation.group].append(place)
    return {group: _by_unit(gaps[own], [units[place] for place in own]) for group, own in places.items()}


def _by_metric(
    ours: Sequence[Observation], theirs: Sequence[Observation] | None, units: Sequence[object]
) -> dict[str, _Gaps]:
    """Return the differences of each metric that is on every line. Part of the lines would be a biased sample."""
    by_metric = {}
    for name in set.intersection(*(set(each.metrics) for each in (*ours, *(theirs or ())))):
        gaps = _gaps(
            [each.metrics[name] for each in ours], theirs and [each.metrics[name] for each in theirs]
        )
        by_metric[name] = _by_unit(gaps, units)
    return by_metric


def _by_unit(gaps: Floats, units: Sequence[object]) -> _Gaps:
    """The seeds of one unit are consecutive."""
    starts = [place for place in range(len(units)) if place == 0 or units[place] != units[place - 1]]
    return _Gaps(np.add.reduceat(gaps, starts) / np.diff([*starts, len(gaps)]), len(gaps))


def _gaps(ours: Sequence[float], theirs: Sequence[object] | None) -> Floats:
    return subtract(ours, np.asarray(theirs or [0.0] * len(ours), dtype=np.float64))


def _breakdown(gaps: _Gaps, limit: Limit | None, tail: float) -> Breakdown:
    margin = limit.margin if limit else None
    if len(gaps.means) < LEAST_SEEDS:
        return Breakdown(gaps.seeds, float(gaps.means.mean()), None, None, margin, False)
    found = estimate(gaps.means)
    half, doubt = (t_bar(each, found.seeds) * found.stderr for each in (0.025, tail))
    gain = -found.mean if limit and limit.lower_is_better else found.mean
    vetoes = limit is not None and gain + doubt < -limit.margin
    return Breakdown(gaps.seeds, found.mean, found.mean - half, found.mean + half, margin, vetoes)
