"""A gate's points, each with its interval and its history."""

from collections.abc import Iterator, Sequence
from typing import Any

from seatrial.config.project import Project
from seatrial.display.parts import Cell, Log, Part, Table, Tone, toned
from seatrial.gate.evidence import effect_interval, gate_summary, percent_change
from seatrial.gate.plan import WorkloadPlan, time_warning
from seatrial.ledger.ledger import Ledger
from seatrial.model.gate import GateResult, WorkloadResult

_EARLIER = 4


def describe_gate(result: GateResult) -> Iterator[Part]:
    if len(result.workloads) > 1:
        yield toned(result.verdict, f"The gate as a whole: {result.verdict}.\n")
    for name, outcome in result.workloads.items():
        yield toned(outcome.verdict, f"{name}: {gate_summary(outcome)}")
        history = [earlier for earlier in result.history.get(name, ()) if earlier.points]
        if outcome.points:
            yield _points(name, outcome, history)
        yield from (Cell(f"  {problem}", Tone.BAD) for problem in outcome.problems)
        yield from (Cell(f"  {note}", Tone.DOUBTFUL) for note in outcome.notes)
        if outcome.last_lines:
            yield Log("The failing pass's last lines", outcome.last_lines)
        if outcome.logs:
            yield Cell(f"  Logs: {outcome.logs}\n", Tone.QUIET, copyable=True)
    yield from _skipped(result.skipped)


def describe_plans(
    project: Project, plans: Sequence[WorkloadPlan], skipped: Sequence[str]
) -> tuple[list[Part], dict[str, Any]]:
    """Return a dry run's table and JSON. It must write nothing, so the ledger is read only if it exists."""
    gates = Ledger(project.state_dir).gates if (project.state_dir / "ledger.db").exists() else None
    workloads: dict[str, dict[str, object]] = {}
    warnings: list[str] = []
    for plan in plans:
        table, history = plan.table, gates.history(plan.name, plan.purpose) if gates else []
        last_s = next((outcome.phase_s for outcome in reversed(history) if outcome.phase_s), None)
        if warning := time_warning(plan, last_s):
            warnings.append(f"{plan.name}: {warning}")
        workloads[plan.name] = {
            "where": table.cluster or "hosts",
            "nodes": table.nodes,
            "method": table.method,
            "passes": table.passes,
            "timeout_s": table.timeout_s,
            "baseline": plan.baseline.label,
            "candidate": plan.candidate.label,
        }
    rows = [
        [name, *(str(value).removesuffix(".0") for value in keys.values())]
        for name, keys in workloads.items()
    ]
    headings = ["workload", *next(iter(workloads.values()))]
    payload = {"workloads": workloads, "warnings": warnings, "skipped": skipped}
    return [Table("The gate would run", headings, rows), *_skipped(skipped)], payload


def _skipped(workloads: Sequence[str]) -> list[Cell]:
    said = f"Skipped, since --schedule is not theirs: {', '.join(workloads)}."
    return [Cell(said, Tone.QUIET)] if workloads else []


def _points(name: str, outcome: WorkloadResult, history: Sequence[WorkloadResult]) -> Table:
    rows: list[list[Cell | str]] = []
    for point, effect in outcome.listed_points.items():
        values = f"{effect.baseline:.5g}", f"{effect.candidate:.5g}"
        rows.append(
            [point, *values, percent_change(effect.effect), effect_interval(effect), toned(effect.verdict)]
        )
        if summed := outcome.drift.get(point):
            tone = Tone.BAD if summed.is_slower else Tone.PLAIN
            rows[-1] += [Cell(percent_change(summed.effect), tone), str(summed.steps)]
        elif history:
            earlier = [past.points[point] for past in history if point in past.points]
            earlier = [past for past in earlier if past.lower_is_better == effect.lower_is_better]
            sign = -1 if effect.lower_is_better else 1
            drift = percent_change(sign * (effect.candidate / earlier[0].baseline - 1)) if earlier else ""
            rows[-1] += [" ".join(percent_change(past.effect) for past in earlier[-_EARLIER:]), drift]
    headings = ["point", "baseline", "candidate", "effect", "deciding interval", "verdict"]
    if outcome.drift:
        return Table(f"Gate: {name}", [*headings, "sum in the series", "builds"], rows)
    if not history:
        return Table(f"Gate: {name}", headings, rows)
    note = (
        "since first: the candidate's value against the first baseline in the ledger, perhaps on other nodes"
    )
    return Table(f"Gate: {name}", [*headings, "earlier effects", "since first"], rows, note)
