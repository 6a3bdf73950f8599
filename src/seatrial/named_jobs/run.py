"""The step that runs a named job on each of its items."""

from seatrial import progress
from seatrial.ledger.items import ItemState
from seatrial.ledger.runs import RunState
from seatrial.model.results import NamedJobResult
from seatrial.named_jobs.blame import StreakBlame
from seatrial.named_jobs.job import NamedJob
from seatrial.scheduler.driver import Driver, open_jobs
from seatrial.scheduler.run import Run, step
from seatrial.scheduler.sizing import ItemSizing


@step("items")
def run_items(run: Run, job: NamedJob) -> NamedJobResult:
    joined = run.ledger.items.latest_run(run.spec.key) if run.joined else None
    if joined and run.ledger.runs.get(joined).state is RunState.DONE:
        return job.result(joined)
    items, total = run.ledger.items, len(job.items)
    items.add(run.id, job.key, job.items.at(range(total)))
    sizing = ItemSizing(run.ledger, run.fleet, job.work, open_jobs(run, job.key), run.id, job.key, job.title)
    progress.report(job.name, 0, total)
    Driver(run, job.work, sizing, StreakBlame(run, job, sizing)).run(
        lambda _: progress.report(job.name, total - items.count(run.id, ItemState.OPEN), total)
    )
    return job.result(run.id)
