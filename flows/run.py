"""The flow behind `seatrial run`."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from seatrial.config.items import read_items
from seatrial.model.results import Result
from seatrial.named_jobs.job import NamedJob
from seatrial.named_jobs.run import run_items
from seatrial.scheduler.builds import build
from seatrial.tasks.entry import entry, load
from seatrial.tasks.run import open_run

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
    """
    loaded = load(project, ref)
    listed = read_items(loaded.path(items_file)) if items_file else ()
    named_job = NamedJob(loaded, job, [*items, *listed], candidates)
    with open_run(
        named_job.spec, priority=named_job.table.priority if priority is None else priority
    ) as opened:
        build(opened)
        found = run_items(opened, named_job)
    # If this run waited for an identical one, report that run's jobs.
    return replace(opened.result(named_job=found), jobs=opened.ledger.jobs.counts(found.run))
