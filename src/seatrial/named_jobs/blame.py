"""Records what became of each item of a job, and moves the items whose failure may be their host's fault."""

import re

from seatrial.errors import HostFault, JobFailed, Unfinished
from seatrial.ledger.call_output import Output
from seatrial.ledger.item_output import keep_output
from seatrial.ledger.items import Item, ItemState
from seatrial.model.jobs import Job
from seatrial.named_jobs.host_faults import HostFaults, ItemRun
from seatrial.named_jobs.job import NamedJob
from seatrial.scheduler.driver import BlamePolicy
from seatrial.scheduler.run import Run
from seatrial.scheduler.runner import JobOutput
from seatrial.scheduler.sizing import ItemSizing

_CANNOT_RUN = (126, 127)
_NO_ROOM = re.compile("no space left|quota exceeded|read-only file system", re.IGNORECASE)


class StreakBlame(BlamePolicy):
    """A named job has no incumbent to run as a control, so `HostFaults` judges a host by its streaks of failures."""

    def __init__(self, run: Run, named_job: NamedJob, sizing: ItemSizing) -> None:
        self._run, self._named_job, self._sizing = run, named_job, sizing
        self._ledger, self._items = run.ledger, run.ledger.items
        self._faults = HostFaults(any_worked=bool(self._items.count(run.id, ItemState.DONE)))

    def judge(self, output: JobOutput) -> bool:
        fleet, job, host = self._run.fleet, output.job, output.attempt.host
        calls = {item: output.call(index) for index, item in enumerate(self._items.calls(job))}
        ran = {item: call for item, call in calls.items() if item.job == job.id and call.folder.exists()}
        if not ran:
            raise HostFault("it could not start the command")
        errors = {item: call.explain(call.failure) for item, call in ran.items() if call.failure}
        full = fleet.hosts[host].write_error() if errors else None
        # A full disk says nothing about an item, and one kill from outside may be nobody's fault.
        again = [item for item in errors if full or (ran[item].was_killed and not item.moves)]
        for item in ran.keys() - errors.keys():
            # This comes before the ledger write, so a kill repeats it.
            keep_output(ran[item], self._named_job.output_folder(item))
        item_runs = [_item_run(item, call) for item, call in ran.items() if item not in again]
        each_s = None if errors or output.adopted else output.lane_s / len(ran)
        usable = fleet.usable_lanes(self._named_job.work.need)
        # The fleet's lock comes first everywhere. It also keeps a moved item from its old host until that is set aside.
        with fleet.locked():
            with self._ledger.transaction():
                self._run.runner.collect(output)
                for item, call in ran.items():
                    log = str(call.folder.relative_to(self._ledger.folder))
                    self._items.end(item, host, log, errors.get(item), each_s)
                self._items.give_back(item for item in self._items.held(job) if item.state is ItemState.OPEN)
                decision = self._faults.record(host, item_runs, usable)
                for number in (*decision.moved, *(item.number for item in again)):
                    self._try_again(self._items.get(job.run, number))
                self._items.close_job(job)
            for name in decision.reinstated:
                fleet.reinstate(name)
            worked = len(errors) < len(ran)
            if errors and (full or decision.set_aside):
                item, error = next(reversed(errors.items()))
                what = f"{self._named_job.title([item])} {error} (`seatrial logs {job.id}`)"
                fleet.record_fault(output.lane, full or what)
                # A command that has worked is not broken, so a stretch of bad items must not trip the breaker.
                worked |= self._faults.any_worked and not full
            if worked:
                fleet.record_success(output.lane)
        return not errors

    def split(self, job: Job) -> bool:
        if len(items := self._items.held(job)) == 1:
            return False
        for item in items:
            self._sizing.queue(item, job.losses)
        return True

    def give_up(self, job: Job, problem: str) -> None:
        self._items.end(self._items.held(job)[0], None, None, problem)
        self._items.close_job(job)

    def error_of(self, job: Job) -> Unfinished:
        items = self._items.held(job)  # another job's fault decision may be moving them just now
        failed = [item for item in items if item.error] or self._items.calls(job)
        return JobFailed(f"{self._named_job.title(failed)} failed in job {job.id}: {job.error}")

    def _try_again(self, item: Item) -> None:
        assert item.job is not None
        self._items.reopen(item)
        self._items.close_job(self._ledger.jobs.get(item.job))
        self._ledger.jobs.requeue(self._sizing.queue(item).id, lost=False, error=item.error)


def _item_run(item: Item, call: Output) -> ItemRun:
    if not call.failure:
        return ItemRun(item.number, failed=False)
    points_to_host = call.exit_status in _CANNOT_RUN or bool(_NO_ROOM.search(call.error_line))
    return ItemRun(item.number, True, points_to_host, item.moves)
