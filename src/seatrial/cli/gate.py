"""The `gate` commands."""

import sys
from pathlib import Path
from typing import Annotated, Literal

from cyclopts import App, Parameter

from seatrial.cli.flow_runs import start
from seatrial.cli.options import DEFAULTS, Detach, DryRun, Options
from seatrial.errors import BadInput

app = App(name="gate", help="Compare builds of RCCL or NCCL on real workloads.", group="Measure", sort_key=10)

Format = Annotated[
    Literal["nccl-tests", "bench-serving", "madengine", "jsonl"] | None,
    Parameter(help="Default: recognised."),
]
Metric = Annotated[str | None, Parameter(help="Another column or key than the format's usual one.")]


@app.command(sort_key=0)
def run(
    *workloads: Annotated[str, Parameter(name="WORKLOAD", help="Default: all.")],
    schedule: Annotated[
        Literal["nightly", "weekly"] | None, Parameter(help="Only workloads with this schedule.")
    ] = None,
    aa: Annotated[bool, Parameter(help="Run the baseline against itself, to measure the noise.")] = False,
    detach: Detach = False,
    dry_run: DryRun = False,
    options: Options = DEFAULTS,
) -> int:
    """Compare the candidate library with the baseline, in one allocation for each workload."""
    from seatrial.gate.plan import gate_spec, plan_gate
    from seatrial.report.gate import describe_plans

    project = options.load()
    plans = plan_gate(project, workloads, schedule, aa=aa)  # bad input is refused before anything starts
    if dry_run:
        parts, whole = describe_plans(project, plans)
        for warning in whole["warnings"]:
            print(warning, file=sys.stderr)
        options.show(parts, whole)
        return 0
    parameters = {"workloads": list(workloads), "schedule": schedule, "aa": aa}
    return start("gate", options, project, gate_spec(project, plans), parameters, detach=detach)


@app.command(sort_key=1)
def read(file: Path, /, *, format: Format = None, metric: Metric = None, options: Options = DEFAULTS) -> int:
    """Show the points, versions and problems of a saved log. It needs no project."""
    from seatrial.config.gate import is_a_time
    from seatrial.formats.banners import find_versions
    from seatrial.formats.benchmarks import Reading, read_benchmark
    from seatrial.formats.points import Problem
    from seatrial.report.parts import Cell, Part, Table, Tone

    versions = find_versions(_existing(file))
    try:
        reading = read_benchmark([file], format, metric, lower_is_better=is_a_time(metric))
    except BadInput as error:
        if not versions:
            raise
        reading = Reading("unknown", {}, (Problem(str(error)),))  # a node's log has a banner, and no results
    problems = reading.all_problems()
    rows = [(point, f"{value:g}") for point, value in reading.points.items()]
    parts: list[Part] = [Table(f"{file.name}, as {reading.format}", ("point", "value"), rows)] if rows else []
    parts.append(Cell(f"Versions: {', '.join(versions) or 'no banner'}"))
    parts += [Cell(f"Problem: {problem}", Tone.BAD) for problem in problems]
    whole = {"format": reading.format, "points": reading.points, "versions": versions, "problems": problems}
    options.show(parts, whole)
    return 0


@app.command(sort_key=2)
def compare(
    baseline: Path,
    candidate: Path,
    /,
    *,
    type: Annotated[
        Literal["training", "inference"] | None,
        Parameter(
            help="Slower is under 0.98 of the baseline for training, and 0.95 for inference. Default: by format."
        ),
    ] = None,
    point: Annotated[
        list[str] | None, Parameter(help="A point to judge. Default: all the baseline's.")
    ] = None,
    format: Format = None,
    metric: Metric = None,
    lower_is_better: Annotated[
        bool, Parameter(help="The default for a metric whose name says that it is a time.")
    ] = False,
    options: Options = DEFAULTS,
) -> int:
    """Judge one saved log against another, as `pair` does. It needs no project."""
    from seatrial.config.gate import is_a_time
    from seatrial.gate.saved import compare_logs
    from seatrial.report.gate import describe_gate

    files = _existing(baseline), _existing(candidate)
    result = compare_logs(
        *files, format, metric, point or (), type, lower_is_better=lower_is_better or is_a_time(metric)
    )
    options.show(describe_gate(result), {"gate": result.as_json()})
    return result.verdict.exit_code


def _existing(file: Path) -> Path:
    try:
        file.open("rb").close()
    except OSError as error:
        raise BadInput(f"{file} cannot be read: {error.strerror}. Name a saved log.") from None
    return file
