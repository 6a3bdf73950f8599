"""Judges what the gates of a series add up to, and names the builds that brought a loss."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from seatrial.display.wording import count, some
from seatrial.gate.drift import Step, culprits, judge_drift, step_of
from seatrial.gate.evidence import percent_change
from seatrial.gate.judging import direction_problems, workload_cure
from seatrial.gate.series_entries import Entry
from seatrial.model.gate import Blame, Drift, GateVerdict, PointEffect, WorkloadResult


def reset_command(series: str) -> str:
    return f'`seatrial gate history --series {series} --reset "REASON"`'


def with_drift(entries: Sequence[Entry], limit: float, series: str) -> WorkloadResult:
    """Return the last gate's outcome with the drift, which may make it slower."""
    outcome, direct = entries[-1].outcome, entries[-1].direct
    assert outcome
    drift, summed, chain = {}, steps_of(entries), _chain(entries)
    for point, steps in summed.items():
        is_lower = outcome.points[point].lower_is_better
        ways = (False, True) if is_lower is None else (is_lower,)
        found = [judge_drift(steps, limit, len(summed), lower_is_better=way) for way in ways]
        builds = sum(bool(_runs(step, point)) for step in chain)
        drift[point] = replace(max(found, key=lambda each: each.is_slower), steps=builds)
        if direct and point in direct.points:
            is_slower = direct.points[point].verdict is GateVerdict.SLOWER
            drift[point] = replace(drift[point], is_slower=is_slower)
    drifted = [point for point, each in drift.items() if each.is_slower]
    notes = list(_notes(entries, drift, limit, series))
    outcome = replace(outcome, drift=drift, notes=[*notes, *outcome.notes])
    if directed := [point for point in drifted if outcome.points[point].lower_is_better is not None]:
        return _blamed(outcome, chain, min(directed, key=lambda point: drift[point].effect))
    if drifted and outcome.verdict is not GateVerdict.SLOWER:
        problems = direction_problems(drifted, workload_cure(entries[-1].workload or "NAME"))
        return replace(outcome, verdict=GateVerdict.INVALID, blame=Blame.CONFIG, problems=problems)
    if direct and direct.verdict is not GateVerdict.PASS:
        return replace(outcome, verdict=direct.verdict, blame=direct.blame, problems=direct.problems)
    return outcome


def _notes(entries: Sequence[Entry], drift: dict[str, Drift], limit: float, series: str) -> Iterator[str]:
    last, is_direct = entries[-1], bool(entries[-1].direct)
    if last.direct:
        failing = [name for name, each in last.direct.points.items() if each.verdict is not GateVerdict.PASS]
        at = f" at {some(failing)}" if failing else ""
        yield f"To check the sum, it was also gated against the first build: {last.direct.verdict}{at}."
    for point, each in drift.items():
        if each.is_slower:
            yield (
                f"{point} has drifted by {percent_change(each.effect)} over {count(each.steps, 'build')} "
                f"of the series {series}, beyond drift_limit ({100 * limit:g}%)."
            )
        elif each.effect < -limit and not is_direct:
            yield f"{point} sums to {percent_change(each.effect)} in the series. Noise could still explain that."
    is_held_back = last.plan_key and last.is_held_back
    has_failed = last.direct and last.direct.verdict is not GateVerdict.PASS
    if is_held_back or has_failed or any(each.is_slower for each in drift.values()):
        yield f"To accept this build as it is: {reset_command(series)}"
    if gaps := sum(not (each.outcome.points or each.plan_key) for each in entries[:-1] if each.outcome):
        yield f"{gaps} of the series' gates gave no figures. A loss that came in with one is not in the sum."


def steps_of(entries: Sequence[Entry]) -> dict[str, list[Step]]:
    """Return the steps of the last gate's points. A gate against the first build replaces all steps up to it."""
    last, measured = entries[-1], list[Entry]()
    assert last.outcome
    for each in entries:
        is_on_the_way = each is last or (each.outcome and each.outcome.verdict is GateVerdict.PASS)
        if each.direct and each.direct.points and is_on_the_way:
            first = next(earlier.builds[0] for earlier in entries if earlier.plan_key)
            measured = [replace(each, builds=[first, each.builds[1]], outcome=each.direct)]
        else:
            measured.append(each)
    chain = _chain(measured)
    points = (point for point, effect in last.outcome.points.items() if not effect.is_secondary)
    found = {point: [step_of(runs) for step in chain if (runs := _runs(step, point))] for point in points}
    return {point: steps for point, steps in found.items() if steps}


def _runs(step: Sequence[Entry], point: str) -> list[PointEffect]:
    return [each.outcome.points[point] for each in step if each.outcome and point in each.outcome.points]


def _blamed(outcome: WorkloadResult, chain: Sequence[Sequence[Entry]], point: str) -> WorkloadResult:
    """Return a drift's outcome, with the builds that brought the point's loss."""
    steps = [step for step in chain if _runs(step, point)]
    sign = -1 if outcome.points[point].lower_is_better else 1
    effects = [sign * math.expm1(step_of(_runs(step, point)).shift) for step in steps]
    named = [f"{steps[at][-1].build_name} ({percent_change(effects[at])})" for at in culprits(effects)]
    notes = [f"Most of the loss at {point} came with: {some(named, 10)}."] if named else []
    is_own = outcome.verdict is GateVerdict.SLOWER or effects[-1] < outcome.drift[point].effect / 2
    blame = Blame.CANDIDATE if is_own else Blame.SERIES
    return replace(outcome, verdict=GateVerdict.SLOWER, blame=blame, notes=[*notes, *outcome.notes])


def _chain(entries: Sequence[Entry]) -> list[list[Entry]]:
    """Return the steps from the first baseline to the last candidate, each with the gates that measured it.

    A gate whose baseline is known to be that of an earlier step repeats that step, or takes its place.
    """
    chain: list[list[Entry]] = []
    for entry in (each for each in entries if each.outcome and each.outcome.points):
        baselines = [step[0].builds[0] for step in chain]
        baseline = entry.builds[0]
        at = baselines.index(baseline) if baseline and baseline in baselines else len(chain)
        is_repeat = at < len(chain) and entry.builds[1] and chain[at][0].builds == entry.builds
        is_pooled = entry.outcome and entry.outcome.runs > 1  # its figures include the earlier runs
        chain[at:] = [[*chain[at], entry] if is_repeat and not is_pooled else [entry]]
    return chain
