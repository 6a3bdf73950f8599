"""One attempt at a families or census job, and whose fault it is when a command fails."""

from dataclasses import dataclass, replace
from functools import partial

from seatrial.errors import HostFault, HostLost, JobFailed, Unfinished
from seatrial.fleet.host import Host
from seatrial.fleet.lanes import Need
from seatrial.fleet.orders import Order
from seatrial.fleet.runner import ALONE_AFTER_LOSSES, FAILS_AFTER_LOSSES, Delivery
from seatrial.fleet.sizing import Piece, evaluations, into_calls
from seatrial.formats.results import Unreadable
from seatrial.ledger.evidence import Fault
from seatrial.ledger.jobs import AttemptState, Job, JobState
from seatrial.measures import Measure, Record
from seatrial.tasks.job import job_task, task_name
from seatrial.tasks.run import Run
from seatrial.tasks.trimming import Backlog

_control_task = job_task.with_options(retries=0)  # it cannot move, so its job is retried instead


def evaluate(run: Run, how: Measure, backlog: Backlog, job_id: int, seeds: range) -> None:
    try:
        _evaluate(run, how, backlog, run.ledger.jobs.get(job_id), seeds)
    finally:
        backlog.leave(job_id)


def _evaluate(run: Run, how: Measure, backlog: Backlog, job: Job, seeds: range) -> None:
    adopted = run.runner.running_attempt(job)
    if not adopted and _settled_without_running(run, how, job, seeds):
        return
    with run.runner.attempt(job, how, backlog.fit) as delivery:
        job = run.ledger.jobs.get(job.id)
        calls = into_calls(job.pieces, delivery.attempt.parallel)
        records, failures = _read(how, calls, delivery)
        # On a cluster the control may get another node, so there the candidate always runs again beside it.
        elsewhere = not run.fleet.hosts[delivery.attempt.host].is_one_machine
        again = [index for index in failures if elsewhere or delivery.output(index).was_killed]
        if failures:
            controls = [replace(calls[index], files=(how.incumbent.hash,)) for index in failures]
            _try_the_incumbent(run, how, job, delivery, controls + [calls[index] for index in again])
        run.fleet.vouch(delivery.ticket)
        with run.ledger.transaction():
            run.runner.collect(delivery)
            # A confirmation job holds both arms of its seeds, and counts whole or not at all.
            if not failures or len(job.pieces[0].files) == 1:
                for record in records:
                    record(delivery.attempt)
            _put_out(run, how, delivery, calls, {i: why for i, why in failures.items() if i not in again})
        if not adopted and not failures:
            with run.fleet.policy():
                how.pace.learn(delivery.attempt.host, evaluations(calls), delivery.lane_s)


def _put_out(
    run: Run, how: Measure, delivery: Delivery, calls: list[Piece], failures: dict[int, str]
) -> None:
    for index, problem in failures.items():
        folder = delivery.output(index).folder.relative_to(run.ledger.folder)
        run.ledger.evidence.add_fault(
            how.fault_key, calls[index], Fault(problem, delivery.attempt.job, str(folder))
        )


def _read(how: Measure, calls: list[Piece], delivery: Delivery) -> tuple[list[Record], dict[int, str]]:
    """What can be recorded, and why each other call failed. The incumbent's failure is the host's fault."""
    records, failures = [], {}
    for index, call in enumerate(calls):
        try:
            records.append(how.read(delivery.output(index), call))
        except Unreadable as problem:
            if call.files == (how.incumbent.hash,):
                raise HostFault(f"the {how.name} command fails for the incumbent: it {problem}") from None
            failures[index] = f"the {how.name} command {problem}"
    return records, failures


@dataclass(frozen=True)
class _Control:
    """The same command, on the host where it failed."""

    how: Measure
    need: Need

    def parallel(self, host: Host) -> int:
        return self.how.parallel(host)

    def order(self, job: Job, host: Host, parallel: int) -> Order:
        return self.how.order(job, host, parallel)


def _try_the_incumbent(run: Run, how: Measure, job: Job, failed: Delivery, calls: list[Piece]) -> None:
    """Return only if the incumbent works there, on the same seeds. One full disk must not eliminate the winner.

    A candidate that was killed from outside runs again beside it, and is out only if it fails again.
    """
    step, host = f"control {failed.attempt.id}", failed.attempt.host
    pieces = list(dict.fromkeys(calls))
    earlier = run.ledger.jobs.of_step(run.id, step)
    control = earlier[0] if earlier else run.ledger.jobs.add(run.id, step, f"incumbent on {host}", pieces)
    try:
        if control.state is JobState.OPEN:
            work = _Control(how, Need(how.need.tags, host=host))
            _control_task(task_name(control), run.fleet, partial(_attempt_control, run, work, control))
            run.fleet.check()
        elif control.state is not JobState.DONE:
            raise HostLost(f"{host} was lost")
    except (HostLost, HostFault) as error:
        with run.ledger.transaction():
            if attempt := run.runner.running_attempt(control):
                run.ledger.jobs.end_attempt(attempt, AttemptState.CANCELLED, str(error))
            run.ledger.jobs.close(control.id, JobState.CANCELLED, str(error))
        if isinstance(error, HostLost):
            raise run.runner.lose(job, failed.attempt, str(error)) from None
        raise
    if fault := run.ledger.jobs.get(control.id).error:
        raise HostFault(fault)


def _attempt_control(run: Run, work: _Control, control: Job) -> None:
    with run.runner.attempt(control, work) as delivery:
        calls = into_calls(control.pieces, delivery.attempt.parallel)
        try:
            _, failures = _read(work.how, calls, delivery)
        except HostFault as fault:
            run.runner.collect(delivery, error=str(fault))
        else:
            with run.ledger.transaction():
                run.runner.collect(delivery)
                _put_out(run, work.how, delivery, calls, failures)


def _settled_without_running(run: Run, how: Measure, job: Job, seeds: range) -> bool:
    """Close a job whose candidates are already out, or that keeps killing its hosts."""
    groups = list(dict.fromkeys(piece.files for piece in job.pieces))
    jobs = run.ledger.jobs
    with run.ledger.transaction():
        if all(how.fault(files[0], seeds) for files in groups):
            jobs.close(job.id, JobState.CANCELLED)
        elif job.losses >= ALONE_AFTER_LOSSES and len(groups) > 1:
            # One candidate that kills hosts must not take the others of its batch with it.
            jobs.close(job.id, JobState.SPLIT)
            for number, files in enumerate(groups, 1):
                pieces = [piece for piece in job.pieces if piece.files == files]
                jobs.add(run.id, job.step, f"{job.name}, part {number}", pieces, job.losses)
        elif job.losses >= FAILS_AFTER_LOSSES:
            problem = f"its job lost its host {job.losses} times, the last three of them alone there"
            jobs.close(job.id, JobState.FAILED, problem)
            if groups[0] != (how.incumbent.hash,):
                run.ledger.evidence.add_fault(how.fault_key, job.pieces[0], Fault(problem, job.id, None))
        else:
            return False
    if (failed := jobs.get(job.id)).state is JobState.FAILED:
        kind = Unfinished if groups[0] == (how.incumbent.hash,) else JobFailed
        raise kind(f"Job {job.id} ({job.name}) has failed: {failed.error}.")
    return True
