"""The `gate` commands."""

from pathlib import Path
from typing import Annotated, Literal

from cyclopts import App, Parameter

from seatrial.cli.compare import HigherIsBetter, LowerIsBetter, stated_direction
from seatrial.cli.flow_runs import make_request, run_here, show_result, start
from seatrial.cli.help import JUDGE
from seatrial.cli.options import (
    DEFAULTS,
    NO_PROJECT,
    Detach,
    DryRun,
    Junit,
    Markdown,
    Options,
    OptionsWithoutProject,
    RunFlags,
)
from seatrial.display.parts import Cell, Part, Table, Tone
from seatrial.errors import BadInput
from seatrial.model.gate import GateFormat
from seatrial.model.request import Arguments

app = App(
    name="gate",
    help="Compare builds of a library, such as RCCL or NCCL, on real workloads.",
    group=JUDGE,
    sort_key=10,
)

Format = Annotated[GateFormat | None, Parameter(help="Default: recognised.")]
Pattern = Annotated[
    str | None, Parameter(help="In place of a format: a regular expression with the groups point and value.")
]
Metrics = Annotated[
    list[str] | None, Parameter(help="Another column or key than the format's usual one. May be repeated.")
]


@app.command(sort_key=0)
def run(
    *workloads: Annotated[str, Parameter(name="WORKLOAD", help="Default: all.")],
    schedule: Annotated[
        Literal["nightly", "weekly"] | None, Parameter(help="Only workloads with this schedule.")
    ] = None,
    aa: Annotated[bool, Parameter(help="Run the baseline against itself, to measure the noise.")] = False,
    series: Annotated[
        str | None, Parameter(help="Under this name, add up the effects and keep a last-pass baseline.")
    ] = None,
    junit: Junit = None,
    markdown: Markdown = None,
    logs: Annotated[Path | None, Parameter(help="Copy every pass's logs to this folder.")] = None,
    detach: Detach = False,
    dry_run: DryRun = False,
    options: Options = DEFAULTS,
) -> int:
    """Compare the candidate library with the baseline, in one allocation for each workload."""
    from seatrial.report.gate_files import GateFiles, gate_check

    arguments = Arguments(workloads=workloads, schedule=schedule, aa=aa, series=series)
    if dry_run or detach:
        return start("gate", arguments, RunFlags(detach=detach, dry_run=dry_run), options)
    with GateFiles("gate", junit, markdown, logs=logs).written() as files:
        project = options.load()
        request = make_request("gate", project, arguments, options)
        files.workloads, files.state_dir = [plan.name for plan in request.workloads], project.state_dir
        result = run_here(request, options)
        assert result.gate
        files.check, files.run = gate_check(result.gate), result.run
        return show_result("gate", result, project, options)


@app.command(sort_key=1)
def read(
    file: Annotated[Path, Parameter(help="A benchmark's output.")],
    /,
    *,
    format: Format = None,
    pattern: Pattern = None,
    metric: Metrics = None,
    options: OptionsWithoutProject = NO_PROJECT,
) -> int:
    """Show the points, versions and problems of a saved log. It needs no project."""
    from seatrial.gate.saved_logs import read_log

    log = read_log(_existing(file), format, metric or (), pattern)
    rows = [(point, f"{value:g}") for point, value in log.points.items()]
    parts: list[Part] = [Table(f"{file.name}, as {log.format}", ("point", "value"), rows)] if rows else []
    parts.append(Cell(f"Versions: {', '.join(log.versions) or 'no banner'}"))
    parts += [Cell(f"Problem: {problem}", Tone.BAD) for problem in log.problems]
    parts += [Cell(note, Tone.DOUBTFUL) for note in log.notes]
    payload = {"format": log.format, "points": log.points, "versions": log.versions, "problems": log.problems}
    options.show(parts, payload)
    return 0


@app.command(sort_key=2)
def compare(
    baseline: Annotated[Path, Parameter(help="The log of the build in use.")],
    candidate: Annotated[Path, Parameter(help="The log of the new build.")],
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
    pattern: Pattern = None,
    metric: Metrics = None,
    lower_is_better: LowerIsBetter = False,
    higher_is_better: HigherIsBetter = False,
    junit: Junit = None,
    markdown: Markdown = None,
    options: OptionsWithoutProject = NO_PROJECT,
) -> int:
    """Judge one saved log against another, as `pair` does. It needs no project."""
    from seatrial.gate.saved_logs import compare_logs
    from seatrial.gate.view import describe_gate
    from seatrial.report.gate_files import GateFiles, gate_check

    with GateFiles("gate", junit, markdown).written() as files:
        logs = _existing(baseline), _existing(candidate)
        direction = stated_direction(lower_is_better, higher_is_better)
        result = compare_logs(
            *logs, format, metric or (), point or (), type, lower_is_better=direction, pattern=pattern
        )
        files.check = gate_check(result)
    options.show(describe_gate(result), {"gate": result.as_json()})
    return result.verdict.exit_code


@app.command(sort_key=3)
def history(
    *,
    series: Annotated[
        str | None, Parameter(help="Default: every series, or with none the ledger's gates.")
    ] = None,
    reset: Annotated[str | None, Parameter(help="Accept the series' losses so far, for this reason.")] = None,
    output: Annotated[
        Path | None, Parameter(help="The HTML file to write. Default: one in the state folder's reports/.")
    ] = None,
    options: Options = DEFAULTS,
) -> None:
    """Show and plot earlier gates, and how far a series has drifted."""
    from seatrial.gate.history_view import describe_history, history_json
    from seatrial.gate.series import Series
    from seatrial.gate.series_entries import Entry
    from seatrial.report import html
    from seatrial.report.builder import Report

    project, ledger = options.open()
    known = {each.name: each for each in Series.all(project)}
    if series and series not in known:
        there = f"There are {', '.join(known)}." if known else "`gate run --series NAME` starts one."
        raise BadInput(f"There is no series {series} in {Series(project, series).file.parent}. {there}")
    if reset is not None:
        if not series or not reset.strip():
            raise BadInput('A reset needs a series and a reason: --series NAME --reset "REASON".')
        known[series].reset(reset)
    entries = {name: known[name].entries() for name in ([series] if series else known)}
    own = [Entry(at, each.run, each.workload, outcome=each.outcome) for at, each in ledger.gates.dated()]
    limits = {name: table.drift_limit for name, table in project.settings.gate.workloads.items()}
    parts = [
        part for name, each in entries.items() or [("", own)] for part in describe_history(name, each, limits)
    ]
    path = None
    if parts:
        report = Report(project.name, Cell("Gate history"), parts=parts)
        path = str(html.write(report, output or ledger.folder / "reports" / "gate-history.html"))
    if options.json:  # which is slow to make for a long series
        listed = {name: history_json(each) for name, each in entries.items()}
        options.show([], {"series": listed, "gates": history_json(own), "path": path})
    else:
        options.show(
            [*parts, Cell(f"The plots are in {path}" if path else "No gate has run yet.", copyable=True)], {}
        )


def _existing(file: Path) -> Path:
    try:
        file.open("rb").close()
    except OSError as error:
        raise BadInput(f"{file} cannot be read: {error.strerror}. Name a saved log.") from None
    return file
