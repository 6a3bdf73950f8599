"""One attempt at a job of items, and what becomes of each item."""

import re
import shutil
from contextlib import suppress

from seatrial.batches import Batches
from seatrial.errand import Errand
from seatrial.errors import HostFault, JobFailed, LinkDown, Refused
from seatrial.fleet.runner import ALONE_AFTER_LOSSES, FAILS_AFTER_LOSSES, Delivery
from seatrial.fleet.suspicion import Outcome, Suspicion
from seatrial.formats.output import Output
from seatrial.ledger.items import Item, ItemState
from seatrial.ledger.jobs import Job
from seatrial.tasks.run import Run

_CANNOT_RUN = (126, 127)
_NO_ROOM = re.compile("no space left|quota exceeded|read-only file system", re.IGNORECASE)


class Collector:
    def __init__(self, run: Run, errand: Errand, batches: Batches) -> None:
        self._run, self._errand, self._batches = run, errand, batches
        self._ledger, self._items = run.ledger, run.ledger.items
        self._suspicion = Suspicion(any_worked=bool(self._items.count(run.id, ItemState.DONE)))

    def attempt(self, job_id: int) -> None:
        job = self._ledger.jobs.get(job_id)
        adopted = self._run.runner.running_attempt(job)
        if adopted or not self._settled_without_running(job):
            try:
                with self._run.runner.attempt(job, self._batches) as delivery:
                    self._collect(self._ledger.jobs.get(job_id), delivery, timed=not adopted)
            finally:
                self._batches.leave(job)
        if failed := [item for item in self._items.held(job) if item.error]:
            raise JobFailed(f"{self._errand.title(failed)} failed in job {job.id}: {failed[0].error}")

    def _collect(self, job: Job, delivery: Delivery, *, timed: bool) -> None:
        fleet, host = self._run.fleet, delivery.attempt.host
        outputs = {item: delivery.output(index) for index, item in enumerate(self._items.calls(job))}
        ran = {
            item: output for item, output in outputs.items() if item.job == job.id and output.folder.exists()
        }
        if not ran:
            raise HostFault("it could not start the command")
        errors = {item: output.explain(output.failure) for item, output in ran.items() if output.failure}
        full = self._write_error(host) if errors else None
        # A full disk says nothing about an item, and one kill from outside may be nobody's fault.
        again = [item for item in errors if full or (ran[item].was_killed and not item.moves)]
        for item in ran.keys() - errors.keys():
            self._keep_output(item, ran[item])
        outcomes = [_outcome(item, output) for item, output in ran.items() if item not in again]
        # Failures tend to be quick, and an adopted job started before this clock did.
        each_s = delivery.lane_s / len(ran) if timed and not errors else None
        sound = fleet.sound_lanes(self._errand.need)
        # The fleet's lock comes first everywhere. It also keeps a moved item from its old host until that is set aside.
        with fleet.policy():
            with self._ledger.transaction():
                self._run.runner.collect(delivery)
                for item, output in ran.items():
                    log = str(output.folder.relative_to(self._ledger.folder))
                    self._items.end(item, host, log, errors.get(item), each_s)
                self._items.give_back(item for item in self._items.held(job) if item.state is ItemState.OPEN)
                ruling = self._suspicion.hear(host, outcomes, sound)
                for number in (*ruling.moved, *(item.number for item in again)):
                    self._try_again(self._items.get(job.run, number))
                self._items.settle(job)
            for name in ruling.pardoned:
                fleet.pardon(name)
            worked = len(errors) < len(ran)
            if errors and (full or ruling.set_aside):
                item, error = errors.popitem()
                what = self._errand.title([item])
                fleet.blame(delivery.ticket, full or f"{what} {error} (`seatrial logs {job.id}`)")
                # A command that has worked is not broken, so a stretch of bad items must not trip the breaker.
                worked |= self._suspicion.any_worked and not full
            if worked:
                fleet.vouch(delivery.ticket)

    def _write_error(self, host: str) -> str | None:
        with suppress(LinkDown, Refused):
            return self._run.fleet.hosts[host].write_error()
        return None

    def _keep_output(self, item: Item, output: Output) -> None:
        """Before the ledger has the item: after a kill, the job is fetched again."""
        folder, out = self._errand.out(self._run.id, item), output.folder / "out"
        shutil.rmtree(folder, ignore_errors=True)
        folder.parent.mkdir(parents=True, exist_ok=True)
        if out.is_dir():
            out.rename(folder)
        else:
            folder.mkdir()

    def _try_again(self, item: Item) -> None:
        assert item.job is not None
        self._items.reopen(item)
        self._items.settle(self._ledger.jobs.get(item.job))
        self._ledger.jobs.requeue(self._batches.queue(item).id, lost=False, error=item.error)

    def _settled_without_running(self, job: Job) -> bool:
        """Close a job that keeps killing its hosts."""
        if job.losses < ALONE_AFTER_LOSSES:
            return False
        with self._ledger.transaction():
            items = self._items.held(job)
            if len(items) > 1:
                for item in items:
                    self._batches.queue(item, job.losses)
            elif job.losses >= FAILS_AFTER_LOSSES:
                problem = f"lost its host {job.losses} times, the last three of them alone there"
                self._items.end(items[0], None, None, problem)
            else:
                return False
            self._items.settle(job)
        return True


def _outcome(item: Item, output: Output) -> Outcome:
    if not output.failure:
        return Outcome(item.number, failed=False)
    telltale = output.exit_status in _CANNOT_RUN or bool(_NO_ROOM.search(output.error_line))
    return Outcome(item.number, True, telltale, item.moves)
