"""The step that runs a named job on each of its items."""

import logging
from pathlib import Path

from seatrial.display.wording import count, some
from seatrial.ledger.items import ItemState
from seatrial.ledger.runs import RunState
from seatrial.masking import Masker
from seatrial.model.results import NamedJobResult
from seatrial.named_jobs.blame import StreakBlame
from seatrial.named_jobs.early_candidates import EarlyCandidates
from seatrial.named_jobs.job import NamedJob
from seatrial.progress import Progress
from seatrial.scheduler.driver import Driver, open_jobs
from seatrial.scheduler.run import Run, step
from seatrial.scheduler.sizing import ItemSizing

log = logging.getLogger(__name__)


@step("items")
def run_items(run: Run, job: NamedJob) -> NamedJobResult:
    joined = run.ledger.items.latest_run(run.spec.key) if run.joined else None
    if joined and run.ledger.runs.get(joined).state is RunState.DONE:
        return job.result(joined)
    items, total = run.ledger.items, len(job.items)
    items.add(run.id, job.key, list(map(Masker().mask_text, job.items.at(range(total)))))
    _reopen_lost(run, job)
    usual_s = run.usual_s(job.key, job.work.need, total)

    def report(_: object = None) -> None:
        done = total - items.count(run.id, ItemState.OPEN)
        run.progress.report(f"job {job.name}", Progress(job.name, done, total), usual_s)

    report()
    while True:
        sizing = ItemSizing(
            run.ledger, run.fleet, job.work, open_jobs(run, job.key), run.id, job.key, job.title
        )
        with EarlyCandidates(run, job).fetched():
            Driver(run, job.work, sizing, StreakBlame(run, job, sizing)).run(report)
        if not (job.spec.candidates and items.count(run.id, ItemState.OPEN)):
            result = job.result(run.id)
            _warn_of_missing(run.spec.project.root, result)
            return result
        _drop_changed(run, job)


def _reopen_lost(run: Run, job: NamedJob) -> None:
    """Queue again the finished items whose files went with the state folder, before its ledger was restored.

    An item that still has its log is left alone, since its user may have moved the files to free space.
    """
    for item in run.ledger.items.of_run(run.id):
        if item.state is ItemState.DONE and item.log:
            folders = run.ledger.folder / item.log, job.output_folder(item)
            if not any(folder.exists() for folder in folders):
                run.ledger.items.repeat(item)


def _warn_of_missing(root: Path, result: NamedJobResult) -> None:
    folders = (root / item.out for item in result.items if item.out and item.state == ItemState.DONE)
    if missing := [folder for folder in folders if not folder.exists()]:
        log.warning(
            "The output of %s is no longer in %s: %s. It was moved or removed. To make it again, run only those items.",
            count(len(missing), "item"),
            missing[0].parent,
            some([folder.name for folder in missing]),
        )


def _drop_changed(run: Run, job: NamedJob) -> None:
    """Fail the items whose checkpoint has changed, and queue again those that shared a cancelled job with one."""
    items = run.ledger.items
    for item in items.of_run(run.id):
        if item.state is ItemState.OPEN and run.runner.checkpoints.is_lost(job.file_of(item)):
            items.end(item, None, None, "changed or was removed after it was hashed")
        elif item.state is ItemState.OPEN:
            items.give_back([item])
