"""The `seatrial run` command."""

from typing import Annotated

from cyclopts import Parameter

from seatrial.cli.options import DEFAULTS, DryRun, Options

_LONGEST_LIST = 20_000  # characters, well inside what Prefect takes as a flow run's parameters


def run(
    name: Annotated[str, Parameter(help="A [jobs.NAME] table.")],
    /,
    *words: Annotated[str, Parameter(name="ITEM", help="Each reaches the command as SEATRIAL_ITEM.")],
    items: Annotated[
        str | None, Parameter(help="A file with one item a line, or - for stdin.", allow_leading_hyphen=True)
    ] = None,
    priority: Annotated[
        int | None, Parameter(help="A higher one gets free lanes first. Default: the job's, or 0.")
    ] = None,
    dry_run: DryRun = False,
    options: Options = DEFAULTS,
) -> int:
    """Run a named job once, or once for each item. Exits 3 if one fails."""
    from tempfile import NamedTemporaryFile

    from seatrial.cli import terminal
    from seatrial.config.items import read_items
    from seatrial.deployments.launch import launch
    from seatrial.named_jobs.job import NamedJob
    from seatrial.report.tables import describe

    project = options.load()
    listed = [] if items is None else read_items(items)
    if dry_run:
        return _show_plan(name, [*words, *listed], options)
    NamedJob(project, name, [*words, *listed])  # bad input is refused before anything starts
    # The file may have been a pipe, which cannot be read again.
    with NamedTemporaryFile("w", encoding="utf-8", prefix="seatrial-") as copy, terminal.showing_progress():
        given: dict[str, object] = {"items": [*words, *listed]}
        if len(text := "\n".join(listed)) > _LONGEST_LIST:
            print(text, file=copy, flush=True)
            given = {"items": words, "items_file": copy.name}
        result = launch("run", project, job=name, priority=priority, **given)
    options.show(describe(result), result.as_json())
    return result.exit_code


def _show_plan(name: str, items: list[str], options: Options) -> int:
    from dataclasses import asdict

    from seatrial.formats.wording import count, some
    from seatrial.ledger.scratch import scratch_ledger
    from seatrial.named_jobs.job import NamedJob
    from seatrial.report.plan import describe_plan
    from seatrial.trial.dry_run import PlannedStep, plan_of

    project = options.load()
    with scratch_ledger(project.state_dir) as scratch:
        named_job = NamedJob(project, name, items, scratch)
        how = f"for {count(len(items), 'item')}: {some(items)}" if items else "once"
        plan = plan_of(named_job.spec, PlannedStep(f"jobs.{name}", f"`{named_job.table.command}` {how}"))
    options.show(describe_plan(plan), {"plan": {**asdict(plan), "items": items}})
    return 0
