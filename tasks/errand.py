"""The step of a named job: keeping the lanes fed with its items."""

from functools import partial

from seatrial import progress
from seatrial.batches import Batches
from seatrial.errand import Errand
from seatrial.ledger.items import ItemState
from seatrial.ledger.runs import RunState
from seatrial.results import ErrandResult
from seatrial.tasks.collecting import Collector
from seatrial.tasks.flight import Flight, open_jobs
from seatrial.tasks.run import Run
from seatrial.tasks.step import step


@step("items")
def run_items(run: Run, errand: Errand) -> ErrandResult:
    twin = run.ledger.items.latest_run(run.question.key) if run.joined else None
    if twin and run.ledger.runs.get(twin).state is RunState.DONE:
        return errand.result(twin)
    run.ledger.items.add(run.id, errand.command, errand.items)
    batches = Batches(errand, run.id, run.fleet, open_jobs(run, errand.command))
    collector, flight, total = Collector(run, errand, batches), Flight(run, errand.need), len(errand.items)
    progress.report(errand.name, 0, total)
    while (jobs := batches.next_jobs(flight.room(), len(flight))) or flight:
        for job in jobs:
            flight.launch(job, partial(collector.attempt, job.id))
        batches.recall_overdue(lanes_idle=len(flight) < run.fleet.count_lanes(errand.need))
        if list(flight.landed()):
            progress.report(errand.name, total - run.ledger.items.count(run.id, ItemState.OPEN), total)
    return errand.result(run.id)
