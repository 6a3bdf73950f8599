"""Records a families or census job's results. A failure is the candidate's only if the incumbent works there."""

import math
from dataclasses import replace
from functools import partial

from seatrial.census.evaluator import Evaluator, PlannedCall, SaveResults
from seatrial.census.result_lines import SeemsCrashed, Unreadable
from seatrial.errors import HostFault, HostLost, JobFailed, Unfinished
from seatrial.model.census import Fault
from seatrial.model.items import Indexes, ItemRange, into_pairs
from seatrial.model.jobs import AttemptState, Job, JobState
from seatrial.model.places import place_of
from seatrial.scheduler.driver import BlamePolicy
from seatrial.scheduler.lanes import Need
from seatrial.scheduler.run import Run
from seatrial.scheduler.runner import JobOutput

_SHRINK = 4  # after a time-out, calls get this many times fewer seeds


class ControlBlame(BlamePolicy):
    """After a failure, a control job runs the incumbent on the same host and seeds. If it fails, so has the host."""

    def __init__(self, run: Run, evaluator: Evaluator, seeds: Indexes) -> None:
        self._run, self._evaluator, self._seeds = run, evaluator, seeds
        self._ledger, self._incumbent = run.ledger, (evaluator.incumbent.id,)

    def judge(self, output: JobOutput) -> bool:
        try:
            return self._judge(output)
        except HostFault:
            self._evaluator.speeds.seed_limits.clear()  # any time-outs so far may have been this host's
            raise

    def _judge(self, output: JobOutput) -> bool:
        planned, results, failures = self._read(output)
        calls = [call.items for call in planned]
        # A candidate that was killed from outside, or only seems to have crashed, runs again beside the control.
        # On a cluster every one does, since the control may get another node.
        elsewhere = not self._run.fleet.hosts[output.attempt.host].is_one_machine
        again = [
            index
            for index in failures
            if elsewhere or output.call(index).was_killed or isinstance(failures[index], SeemsCrashed)
        ]
        if failures:
            controls = [replace(calls[index], candidates=self._incumbent) for index in failures]
            self._run_control(output, controls + [calls[index] for index in again])
        self._run.fleet.record_success(output.lane)
        with self._ledger.transaction():
            self._run.runner.collect(output)
            for index in self._evaluator.counted(planned, results):
                results[index](replace(output.attempt, host=place_of(output.attempt.host, output.node)))
            self._add_faults(output, calls, {index: failures[index] for index in failures.keys() - again})
            for index in set(range(len(calls))) - results.keys():
                rerun = Fault("it was run again", output.job.id, None)
                self._ledger.evidence.add_fault(self._evaluator.rerun_key, calls[index], rerun)
        return len(results) == len(calls)

    def is_needed(self, job: Job) -> bool:
        """A job with calls that would time out is not needed either: its seeds are planned again."""
        if any(each.count > (self._evaluator.seed_limit(each) or each.count) for each in job.ranges):
            return False
        return not all(self._evaluator.fault(group[0], self._seeds) for group in _groups(job))

    def split(self, job: Job) -> bool:
        if len(groups := _groups(job)) == 1:
            return False
        for number, group in enumerate(groups, 1):
            ranges = [each for each in into_pairs(job.ranges) if each.candidates == group]
            self._ledger.jobs.add(job.run, job.step, f"{job.name}, part {number}", ranges, job.losses)
        return True

    def give_up(self, job: Job, problem: str) -> None:
        fault = Fault(f"its job {problem}", job.id, None)
        self._ledger.jobs.close(job.id, JobState.FAILED, fault.message)
        if job.ranges[0].candidates != self._incumbent:
            self._ledger.evidence.add_fault(self._evaluator.fault_key, job.ranges[0], fault)

    def error_of(self, job: Job) -> Unfinished:
        kind = Unfinished if job.ranges[0].candidates == self._incumbent else JobFailed
        return kind(f"Job {job.id} ({job.name}) has failed: {job.error}.")

    def _read(
        self, output: JobOutput
    ) -> tuple[list[PlannedCall], dict[int, SaveResults], dict[int, Unreadable]]:
        """Return the calls, and by index the results of those that worked and the errors of those that failed.

        A call of several seeds that timed out is neither. Its seeds are planned again, in shorter calls.
        """
        calls, results, failures = self._evaluator.calls(output.job, output.attempt.parallel), {}, {}
        command, limits = f"the {self._evaluator.name} command", self._evaluator.speeds.seed_limits
        for index, call in enumerate(calls):
            (candidate,), count = call.items.candidates, call.items.count
            if count > 1 and output.call(index).timed_out:
                limits[candidate] = min(limits.get(candidate, count), math.ceil(count / _SHRINK))
                continue
            try:
                results[index] = self._evaluator.read(output.call(index), call)
            except Unreadable as problem:
                if (candidate,) == self._incumbent:
                    raise HostFault(f"{command} fails for the incumbent: it {problem}") from None
                failures[index] = problem
        return calls, results, failures

    def _add_faults(self, output: JobOutput, calls: list[ItemRange], failures: dict[int, Unreadable]) -> None:
        for index, problem in sorted(failures.items()):
            fault = Fault(
                f"the {self._evaluator.name} command {problem}",
                output.job.id,
                str(output.call(index).folder.relative_to(self._ledger.folder)),
            )
            self._ledger.evidence.add_fault(self._evaluator.fault_key, calls[index], fault)

    def _run_control(self, failed: JobOutput, calls: list[ItemRange]) -> None:
        """Run the incumbent on the failed job's host, and raise if it fails too: then the host is at fault."""
        run, jobs, host = self._run, self._ledger.jobs, failed.attempt.host
        step, ranges = f"control {failed.attempt.id}", list(dict.fromkeys(calls))
        control = jobs.get_or_add(run.id, step, f"incumbent on {host}", ranges)
        try:
            if control.state is JobState.OPEN:
                # It cannot move to another host, so the failed job is retried in its place.
                run.run_job(control, partial(self._attempt_control, control, host), retried=False)
            elif control.state is not JobState.DONE:
                raise HostLost(f"{host} was lost")
        except (HostLost, HostFault) as error:
            jobs.abort(control.id, AttemptState.CANCELLED, JobState.CANCELLED, str(error))
            if isinstance(error, HostLost):
                raise run.runner.lose(failed.job, failed.attempt, str(error)) from None
            raise
        if fault := jobs.get(control.id).error:
            raise HostFault(fault)

    def _attempt_control(self, control: Job, host: str) -> None:
        work, runner = self._evaluator.work, self._run.runner
        with runner.run(control, replace(work, need=Need(work.need.tags, host=host))) as output:
            try:
                calls, _, failures = self._read(output)
            except HostFault as fault:
                runner.collect(output, error=str(fault))
            else:
                with self._ledger.transaction():
                    runner.collect(output)
                    self._add_faults(output, [call.items for call in calls], failures)


def _groups(job: Job) -> list[tuple[str, ...]]:
    return list(dict.fromkeys(each.candidates for each in into_pairs(job.ranges)))
