"""The `seatrial run` command."""

from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from seatrial.cli.flow_runs import start
from seatrial.cli.names import typed_candidate
from seatrial.cli.options import DEFAULTS, Detach, DryRun, Options
from seatrial.errors import BadInput


def run(
    name: Annotated[str, Parameter(help="A [jobs.NAME] table.")],
    /,
    *words: Annotated[str, Parameter(name="ITEM", help="Each reaches the command as SEATRIAL_ITEM.")],
    items: Annotated[
        str | None, Parameter(help="A file with one item a line, or - for stdin.", allow_leading_hyphen=True)
    ] = None,
    candidates: Annotated[
        list[Path] | None,
        Parameter(
            help="In place of items: files or folders, each sent as SEATRIAL_CANDIDATE.",
            consume_multiple=True,
        ),
    ] = None,
    priority: Annotated[
        int | None, Parameter(help="A higher one gets free lanes first. Default: the job's, or 0.")
    ] = None,
    detach: Detach = False,
    dry_run: DryRun = False,
    options: Options = DEFAULTS,
) -> int:
    """Run a named job once, or once for each item or candidate. Exits 3 if one fails."""
    from seatrial.cli import terminal
    from seatrial.config.items import read_items
    from seatrial.named_jobs.job import NamedJob

    project = options.load()
    if candidates == []:
        raise BadInput("--candidates needs one or more paths.")
    listed = [] if items is None else read_items(items)
    named = [str(typed_candidate(path, project)) for path in candidates or ()]
    if dry_run:
        return _show_plan(name, [*words, *listed], named, options)
    with terminal.showing_progress():
        job = NamedJob(project, name, [*words, *listed], named)  # bad input is refused before anything starts
    given: dict[str, object] = {"job": name, "items": [*words, *listed], "candidates": named or None}
    given["priority"] = job.table.priority if priority is None else priority
    return start("run", options, project, job.spec, given, detach=detach)


def _show_plan(name: str, items: list[str], candidates: list[str], options: Options) -> int:
    from dataclasses import asdict

    from seatrial.display.wording import count, some
    from seatrial.ledger.scratch import scratch_ledger
    from seatrial.masking import Masker, mask_text
    from seatrial.named_jobs.job import NamedJob
    from seatrial.report.plan import describe_plan
    from seatrial.request.dry_run import PlannedStep, plan_of

    project = options.load()
    with scratch_ledger(project.state_dir) as scratch:
        named_job = NamedJob(project, name, items, candidates, scratch)
        items = items or list(named_job.spec.candidates)
        how = f"for {count(len(items), 'item')}: {some(items)}" if items else "once"
        plan = plan_of(
            named_job.spec, PlannedStep(f"jobs.{name}", mask_text(f"`{named_job.table.command}` {how}"))
        )
    options.show(
        describe_plan(plan), {"plan": {**asdict(plan), "items": list(map(Masker().mask_text, items))}}
    )
    return 0
