"""How a candidate does in each group and on each further metric, and whether a loss there vetoes it."""

import math
from dataclasses import replace

from seatrial.model.census import Breakdown, Breakdowns, CensusVerdict, Confirmation
from seatrial.verdicts.paired import t_bar
from seatrial.verdicts.question import Guards, Limit
from seatrial.verdicts.scores import PairedScores

LEAST_UNITS = 5  # with fewer, a run of ties or of equal losses is too common to mean anything


def judge_breakdowns(scores: PairedScores, guards: Guards) -> Breakdowns:
    """Judge each group and metric.

    A guard vetoes when mean + t(alpha / m) * stderr < -margin, where m counts the guarded groups and metrics
    (Bonferroni). So a candidate that is within every margin is vetoed with a chance of at most alpha.
    """
    by_group, by_metric = scores.by_group(), {name: scores.metric(name) for name in sorted(scores.metrics)}
    tested = [*(by_group.values() if guards.groups else ())]
    tested += [by_metric[name] for name in guards.metrics if name in by_metric]
    tail = guards.alpha / max(1, sum(len(each.unit_gains) >= LEAST_UNITS for each in tested))
    groups = {name: _breakdown(own, guards.groups, tail) for name, own in by_group.items()}
    metrics = {
        name: replace(
            _breakdown(own, limit := guards.metrics.get(name), tail),
            incumbent=None if own.baseline is None else own.means[1],
            lower_is_better=limit.lower_is_better if limit else None,
        )
        for name, own in by_metric.items()
    }
    vetoes = [
        f"the {kind} {name} is worse by {abs(breakdown.effect):.3g}, beyond its margin of {breakdown.margin:g}"
        for kind, breakdowns in (("group", groups), ("metric", metrics))
        for name, breakdown in breakdowns.items()
        if breakdown.vetoes
    ]
    # A guard with no data vetoes, since it could not have seen a loss.
    vetoes += [
        f"the guarded metric {name} is not on every line" for name in guards.metrics if name not in metrics
    ]
    if guards.groups and not groups:
        vetoes.append("groups are guarded, and no line has a group")
    return Breakdowns(groups, metrics, tuple(vetoes))


def with_vetoes(answer: Confirmation, breakdowns: Breakdowns) -> Confirmation:
    is_vetoed = answer.verdict is CensusVerdict.BETTER and breakdowns.vetoes
    return replace(answer, verdict=CensusVerdict.VETOED) if is_vetoed else answer


def _breakdown(scores: PairedScores, limit: Limit | None, tail: float) -> Breakdown:
    found, units, margin = scores.effect, len(scores.unit_gains), limit.margin if limit else None
    if units < LEAST_UNITS:
        return Breakdown(**vars(replace(found, low=-math.inf, high=math.inf)), margin=margin, vetoes=False)
    gain = -found.effect if limit and limit.lower_is_better else found.effect
    vetoes = limit is not None and gain + t_bar(tail, units) * found.stderr < -limit.margin
    return Breakdown(**vars(found), margin=margin, vetoes=vetoes)
