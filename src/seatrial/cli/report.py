"""The `seatrial report` command."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from seatrial.cli.names import as_recorded
from seatrial.cli.options import DEFAULTS, Options


def report(
    run: Annotated[
        str | None,
        Parameter(
            name="RUN", help="Default: the run behind the newest waiting promotion, or else the latest."
        ),
    ] = None,
    /,
    *,
    output: Annotated[
        Path | None, Parameter(help="The file to write. Default: one in the state folder's reports/.")
    ] = None,
    options: Options = DEFAULTS,
) -> None:
    """Write a run's verdict, tables and plots as one HTML file."""
    from seatrial.display.parts import Cell, Tone
    from seatrial.ledger.lookup import find_begun_run
    from seatrial.promotion.promoter import Promoter
    from seatrial.report import html, tables
    from seatrial.report.builder import Report, build_report, default_run

    project, ledger = options.open()
    run = run and find_begun_run(ledger, as_recorded(run, project, ledger))
    # Git may know of a merge that the ledger does not. A project that only gates may have no repository.
    promotions = Promoter(project, ledger).promotions() if ledger.promotions.all() else []
    flags = options.project_flag(project.root)
    if shown := run or default_run(ledger):
        found = build_report(project, ledger, shown, flags, ledger.results.find(shown))
        (latest,) = ledger.runs.latest(1)
        if not run and latest.id != shown:
            later = f"A later {latest.kind} run is {latest.state}: `seatrial report {latest.id}`."
            found = replace(found, warnings=[*found.warnings, Cell(later, Tone.QUIET)])
    else:
        found = Report(project.name, Cell("Nothing has run yet."))
    page = replace(found, parts=[*found.parts, tables.promotions(promotions)])
    path = html.write(page, output or ledger.folder / "reports" / f"{shown or 'empty'}.html")
    said = [found.verdict, Cell(f"The report is in {path}", copyable=True)]
    options.show(said, {"path": str(path)})
