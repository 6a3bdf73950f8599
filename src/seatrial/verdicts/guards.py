"""How a candidate does in each group and on each further metric, and whether that vetoes it."""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from seatrial.model.census import Breakdown, Breakdowns, CensusVerdict, Confirmation
from seatrial.model.failures import CALL_CRASHED, CALL_FAILED, failing_value
from seatrial.verdicts.intervals import changes_are_alike, lower_bound, t_interval
from seatrial.verdicts.question import Guards, Limit
from seatrial.verdicts.scores import PairedScores

LEAST_UNITS = 5  # with fewer, a run of ties or of equal losses is too common to mean anything


def judge_breakdowns(scores: PairedScores, guards: Guards) -> Breakdowns:
    """Judge each group and metric. A guard holds only if its loss is shown to be within its margin.

    Every guard must hold, so that test needs no correction for their number. The test that one is broken has
    Bonferroni's.
    """
    by_group, by_metric = scores.by_group(), {name: scores.metric(name) for name in sorted(scores.metrics)}
    limits = {("group", name): guards.groups for name in by_group}
    limits |= {
        ("metric", name): None if name in guards.in_blocks else guards.metrics.get(name) for name in by_metric
    }
    tail = guards.alpha / max(1, sum(map(bool, limits.values())))
    found: dict[str, dict[str, Breakdown]] = {"group": {}, "metric": {}}
    broken, unsettled = list(more_failures(scores, guards)), []
    for (kind, name), limit in limits.items():
        own = (by_group if kind == "group" else by_metric)[name]
        figures = own.effect
        if len(own.unit_gains) < LEAST_UNITS:
            figures = replace(figures, low=-math.inf, high=math.inf)
        gains, why = own.negated() if limit and limit.lower_is_better else own, None
        if limit and _is_broken(gains, limit, tail):
            why = f"is worse by {abs(figures.effect):.3g}, beyond its margin of {limit.margin:g}"
            broken.append(f"the {kind} {name} {why}")
        elif limit and (why := _why_unsettled(gains, limit, guards.alpha / guards.looks)):
            unsettled.append(
                f"the {kind} {name} is not shown to be within its margin of {limit.margin:g} ({why})"
            )
        is_metric = kind == "metric"
        found[kind][name] = Breakdown(
            **vars(replace(figures, margin=limit.margin if limit else None)),
            vetoes=bool(why),
            incumbent=own.means[1] if is_metric and own.baseline is not None else None,
            lower_is_better=limit.lower_is_better if is_metric and limit else None,
        )
    # A guard with no data could not have seen a loss, and more seeds would not help.
    blind = [
        f"the guarded metric {name} is not on every line" for name in guards.metrics if name not in by_metric
    ]
    blind += ["groups are guarded, and no line has a group"] if guards.groups and not by_group else []
    return Breakdowns(
        found["group"], found["metric"], (*broken, *blind, *unsettled), bool(broken), bool(blind)
    )


def is_unsettled(scores: PairedScores, guards: Guards) -> bool:
    """Return whether more seeds could still show that the guards hold."""
    if not guards:
        return False
    found = judge_breakdowns(scores, guards)
    return bool(found.vetoes) and not (found.is_broken or found.lacks_data)


def with_vetoes(answer: Confirmation, breakdowns: Breakdowns) -> Confirmation:
    """A broken guard vetoes whatever the score does. One that is only not shown to hold vetoes a pass."""
    is_vetoed = breakdowns.is_broken or (answer.verdict.is_accepted and breakdowns.vetoes)
    return replace(answer, verdict=CensusVerdict.VETOED) if is_vetoed else answer


def more_failures(scores: PairedScores, guards: Guards) -> Iterator[str]:
    """Yield each way in which the candidate plainly fails more often, unless a guard states a margin for it."""
    flags = {}
    if scores.failed is not None and scores.baseline_failed is not None:
        flags["it fails more often"] = PairedScores.of(~scores.failed, ~scores.baseline_failed)
    for name, own in scores.metrics.items():
        if name in guards.metrics or own.baseline is None:
            continue
        cure = f"(to allow some, give census.guards.metrics.{name} a margin)"
        if name == CALL_CRASHED and (crashes := int(own.candidate.sum())) > 1 and not own.baseline.any():
            yield f"it crashed {crashes:,} times, and the incumbent never {cure}"
        elif name == CALL_FAILED:
            flags[f"its calls fail more often {cure}"] = own.negated()
        elif name != CALL_CRASHED and own.is_right_or_wrong:
            if failing_value(name) == 0:
                flags[f"{name} is false more often {cure}"] = own
            elif failing_value(name) == 1:
                flags[f"{name} is true more often {cure}"] = own.negated()
    for what, own in flags.items():
        in_units = replace(own, units=scores.units, are_clusters=scores.are_clusters)
        if _is_broken(in_units, Limit(0), guards.alpha / len(flags)):
            yield f"{what}: {np.sum(own.gains < 0):,} newly, against {np.sum(own.gains > 0):,} mended"


def count_failed_calls(scores: PairedScores) -> list[int]:
    """Return at how many rows a call failed, for each side that has calls of its own."""
    if (own := scores.metrics.get(CALL_FAILED)) is None:
        return []
    sides = [own.gains] if own.baseline is None else [own.gains + own.baseline, own.baseline]
    return [int(side.sum()) for side in sides]


def _is_broken(scores: PairedScores, limit: Limit, tail: float) -> bool:
    if len(scores.unit_gains) < LEAST_UNITS and not scores.period:
        return False
    if scores.is_right_or_wrong and changes_are_alike(scores) and not scores.period:
        return lower_bound(scores.negated(), tail) > limit.margin
    return t_interval(scores, tail)[1] < -limit.margin


def _why_unsettled(scores: PairedScores, limit: Limit, tail: float) -> str | None:
    """A margin of 0 cannot be shown by a tie, so it also holds if nothing loses at all."""
    units = len(scores.unit_gains)
    if scores.period and units < LEAST_UNITS:  # these are all the scenarios that there are
        return None if scores.unit_gains.min() >= -limit.margin else "one of its scenarios loses more"
    if units < LEAST_UNITS:
        return f"it has {units} observations, and needs {LEAST_UNITS}"
    least = lower_bound(scores, tail)
    if least >= -limit.margin or (limit.margin == 0 and scores.gains.min() >= 0):
        return None
    digit = 10 ** (math.floor(math.log10(-least)) - 1)
    return f"these {units:,} observations could show a margin of {math.ceil(-least / digit) * digit:.2g}"
