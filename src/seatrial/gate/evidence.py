"""A gate's result as lines of text, for commit messages and events."""

from collections.abc import Iterator

from seatrial.display import wording
from seatrial.model.gate import Blame, GateResult, PointEffect, WorkloadResult

_BLAMES: dict[str, str] = {
    Blame.CANDIDATE: " Blame: the candidate, so tell its author.",
    Blame.BASELINE: " Blame: the baseline, so look at it and at the workload.",
    Blame.CLUSTER: " Blame: the cluster, so run it again.",
    Blame.SERIES: " Blame: earlier builds of the series, so tell their authors.",
    Blame.CONFIG: " Blame: the config, so state the direction.",
}


def gate_evidence(result: GateResult) -> Iterator[str]:
    for name, outcome in result.workloads.items():
        yield f"Gate {name}: {gate_summary(outcome)}"
        yield from (
            f"  {point}: {effect_with_interval(effect)}" for point, effect in outcome.listed_points.items()
        )
        yield from (f"  {line}" for line in (*outcome.problems, *outcome.notes))


def gate_summary(outcome: WorkloadResult) -> str:
    where = f" on {', '.join(outcome.nodes)}" if outcome.nodes else ""
    shown = " and then ".join(outcome.versions.values())
    swap = f" Every node showed {shown}." if outcome.swap_proved and shown else ""
    where += f" (Slurm job {outcome.slurm_job})" if outcome.slurm_job else ""
    ran = f", after {wording.count(outcome.phases, 'phase')} of {outcome.method}" if outcome.method else ""
    return f"{outcome.verdict}{ran}{where}.{swap}{_BLAMES.get(outcome.blame or '', '')}"


def percent_change(fraction: float) -> str:
    return f"{100 * fraction:+z.1f}%"


def effect_interval(effect: PointEffect) -> str:
    if effect.low is None or effect.high is None:
        return ""
    return f"{percent_change(effect.low)} to {percent_change(effect.high)}"


def effect_with_interval(effect: PointEffect) -> str:
    bounds = effect_interval(effect)
    return percent_change(effect.effect) + (f" ({bounds})" if bounds else "")
