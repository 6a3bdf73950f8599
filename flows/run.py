"""The flow behind `seatrial run`."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from seatrial.config.items import read_items
from seatrial.flows.calling import run_parameters
from seatrial.model.request import Arguments
from seatrial.model.results import Result
from seatrial.named_jobs.job import NamedJob
from seatrial.named_jobs.run import run_items
from seatrial.request.request import Request
from seatrial.scheduler.builds import build
from seatrial.tasks.entry import entry
from seatrial.tasks.protocols import Orchestrator

__all__ = ["run"]


@entry
def run(
    project: Path,
    job: str,
    items: Sequence[str] = (),
    items_file: str = "",
    priority: int | None = None,
    ref: str = "",
    candidates: Sequence[Path] = (),
    committed: bool = False,
) -> Result:
    """Run a named job once, or once for each item.

    Args:
        project: The folder with seatrial.toml, on the machine that runs the flow.
        job: The name of one of its jobs tables.
        items: Each reaches the command as SEATRIAL_ITEM. With none, the command runs once.
        items_file: A file with more items, one a line, by path from the project.
        priority: A run with a higher one gets free lanes first. If empty: the job's own.
        ref: The branch to build. If empty: project.ref, or else the current branch.
        candidates: In place of items: paths from the project or ALIAS:PATH, each sent as SEATRIAL_CANDIDATE.
        committed: Build the commit although tracked files have edits. A deployed run always does.
    """
    file = (project.expanduser() / Path(items_file).expanduser()).resolve() if items_file else None
    listed = read_items(file) if file else ()
    given = Arguments(ref, candidates, priority=priority, job=job, committed=committed)
    arguments = replace(given, items=[*items, *listed], items_file=file)
    return run_parameters("run", project, arguments)


def steps(request: Request, orchestrator: Orchestrator) -> Result:
    with orchestrator.open_run(request) as opened:
        build(opened)
        found = run_items(opened, NamedJob(request.spec))
    # If this run waited for an identical one, report that run's jobs.
    return replace(opened.result(named_job=found), jobs=opened.ledger.jobs.counts(found.run))
