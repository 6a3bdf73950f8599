"""Records a families or census job's results, and where its calls failed. The rest is then planned again.

A candidate is out once it has used up its tries at one seed, and only if the incumbent works there.
"""

import logging
import math
import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from seatrial.census.evaluator import MOST_TRIES, SHRINK, Evaluator, PlannedCall, Reading
from seatrial.census.result_lines import SeemsCrashed
from seatrial.errors import HostFault, HostLost, JobFailed, Unfinished
from seatrial.ledger.call_output import Output
from seatrial.model.census import Fault
from seatrial.model.items import Indexes, ItemRange, into_pairs
from seatrial.model.jobs import AttemptState, Job, JobState
from seatrial.model.places import place_of
from seatrial.scheduler.driver import BlamePolicy
from seatrial.scheduler.lanes import Need
from seatrial.scheduler.run import Run
from seatrial.scheduler.runner import JobOutput

log = logging.getLogger(__name__)

_SMALL_CALL = 8  # seeds. A longer call that gave nothing may have failed at any of its seeds.
_LONGER_PAUSE = 4  # times, after each further rate limit at one seed
_LONGEST_PAUSE = 16  # times the first
_SHORT_CONTROL = 16  # seeds, which show whether a host works at all


@dataclass(frozen=True)
class _EndedCall:
    """`tries` counts this run's failures at the first seed that the call lacks, with this one."""

    planned: PlannedCall
    output: Output
    reading: Reading
    tries: int = 0
    is_last_try: bool = False

    @property
    def side(self) -> str:
        return self.planned.items.candidates[0]

    @property
    def rest(self) -> Indexes:
        """The seeds from its first failure on."""
        indexes = self.planned.items.indexes
        return indexes[indexes.index(self.reading.failed_at[0]) :]

    @property
    def shows_host_works(self) -> bool:
        """A rate limit says nothing against the host, until it has outlasted every pause."""
        is_limited = bool(self.reading.problem) and self.output.is_rate_limited and not self.is_last_try
        return bool(self.reading.given) or is_limited


class ControlBlame(BlamePolicy):
    """A control job runs the incumbent on the same host and seeds. If it fails, so has the host.

    One follows a job that gave nothing, and a candidate's last try.
    """

    def __init__(self, run: Run, evaluator: Evaluator, seeds: Indexes) -> None:
        self._run, self._evaluator, self._seeds = run, evaluator, seeds
        self._ledger, self._incumbent = run.ledger, (evaluator.incumbent.id,)
        self._stalled: set[tuple[str, ...]] = set()
        self.retry_at = 0.0  # on the monotonic clock

    def judge(self, output: JobOutput) -> bool:
        try:
            return self._judge(output)
        except HostFault:
            self._evaluator.speeds.seed_limits.clear()  # any time-outs so far may have been this host's
            self._evaluator.working_hosts.discard(output.attempt.host)
            raise

    def _judge(self, output: JobOutput) -> bool:
        calls = self._read(output)
        failed = [call for call in calls if call.reading.problem]
        works = not failed or any(call.shows_host_works for call in calls)
        never_worked = not works and output.attempt.host not in self._evaluator.working_hosts
        for call in failed:
            if (call.side,) == self._incumbent and (call.is_last_try or (never_worked and len(failed) > 1)):
                raise self._host_fault(call)
        # On a cluster the candidate's last try is beside the control, since that may get another node.
        is_one_machine = self._run.fleet.hosts[output.attempt.host].is_one_machine
        beside = [call for call in failed if call.is_last_try and not is_one_machine]
        if controls := self._controls(failed, works=works):
            self.check_host(output, controls + [ItemRange.of((call.side,), call.rest) for call in beside])
            calls = self._read(output)  # the incumbent's log may have excused what looked like a crash
        if works or controls:
            self._evaluator.working_hosts.add(output.attempt.host)
            self._run.fleet.record_success(output.lane)
        with self._ledger.transaction():
            self._run.runner.collect(output)
            self._save(output, calls)
            for call in calls:
                if call.reading.problem:
                    self._add_failure(output, call, is_out=call.is_last_try and is_one_machine)
                elif not call.reading.given:
                    split = Fault("it timed out", output.job.id, None)
                    self._ledger.evidence.add_fault(self._evaluator.rerun_key, call.planned.items, split)
        return not failed and all(call.reading.given for call in calls)

    def is_needed(self, job: Job) -> bool:
        """A job is planned again if its calls would time out, or if its candidates have just given nothing."""
        if any(each.count > (self._evaluator.seed_limit(each) or each.count) for each in job.ranges):
            return False
        return not all(
            group in self._stalled or self._evaluator.fault(group[0], self._seeds) for group in _groups(job)
        )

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

    def _read(self, output: JobOutput) -> list[_EndedCall]:
        calls = self._evaluator.calls(output.job, output.attempt.parallel)
        return [self._read_call(call, output.call(index)) for index, call in enumerate(calls)]

    def _read_call(self, call: PlannedCall, output: Output) -> _EndedCall:
        """A call of several seeds that timed out has not failed. Its seeds are planned again, in shorter calls."""
        evaluator, (side,), count = self._evaluator, call.items.candidates, call.items.count
        if count > 1 and output.timed_out:
            limits = evaluator.speeds.seed_limits
            limits[side] = min(limits.get(side, count), math.ceil(count / SHRINK))
            return _EndedCall(call, output, Reading())
        if not (reading := evaluator.read(output, call)).problem:
            return _EndedCall(call, output, reading)
        earlier = (evaluator.failures(pair[0], side, self._run.id) for pair in call.pairs)
        tries = 1 + max(counts[reading.failed_at[0]] for counts in earlier)
        most = evaluator.most_tries(output)
        if reading.given:
            evaluator.printing_early.add(side)
        elif most == MOST_TRIES and count > _SMALL_CALL and side not in evaluator.printing_early:
            most *= 2  # calls shrink meanwhile
        return _EndedCall(call, output, reading, tries, tries >= most)

    def _save(self, output: JobOutput, calls: Sequence[_EndedCall]) -> None:
        """The two sides of a pair count together or not at all, seed by seed."""
        attempt = replace(output.attempt, host=place_of(output.attempt.host, output.node))
        sides = [(pair, call) for call in calls for pair in call.planned.pairs]
        given: defaultdict[tuple[tuple[str, ...], str], set[int]] = defaultdict(set)
        for pair, call in sides:
            if len(pair) > 1:
                given[pair, call.side].update(call.reading.given)
        for pair, call in sides:
            other = pair[0] if call.side == pair[-1] else pair[-1]
            if call.reading.given:
                call.reading.save(self._evaluator.record_key(pair[0]), given.get((pair, other)), attempt)

    def _add_failure(self, output: JobOutput, call: _EndedCall, *, is_out: bool) -> None:
        add = partial(self._ledger.evidence.add_failed_calls, run=self._run.id, attempt=output.attempt)
        for candidate, *_ in call.planned.pairs:
            add(self._evaluator.record_key(candidate), call.side, call.reading.failed_at)
            if call.reading.has_crashed:
                add(self._evaluator.crash_key(candidate), call.side, call.reading.failed_at[-1:])
        if not call.reading.given:
            self._stalled.update(call.planned.pairs)
        if is_out:
            self._add_fault(output, call)
        elif not call.is_last_try:
            first_s = self._run.project.pace.rate_limit_pause_s if call.output.is_rate_limited else 0
            pause_s = first_s * min(_LONGEST_PAUSE, _LONGER_PAUSE ** (call.tries - 1))
            self.retry_at = max(self.retry_at, time.monotonic() + pause_s)
            after = f" after {pause_s:g} s" if pause_s else ""
            why = (
                "its log shows a crash"
                if isinstance(call.reading.problem, SeemsCrashed)
                else self._problem(call)
            )
            log.info("Asking again%s for what job %s lacks: %s", after, output.job.id, why)

    def _add_fault(self, output: JobOutput, call: _EndedCall) -> None:
        folder = str(call.output.folder.relative_to(self._ledger.folder))
        fault = Fault(self._problem(call), output.job.id, folder)
        self._ledger.evidence.add_fault(self._evaluator.fault_key, call.planned.items, fault)

    def _problem(self, call: _EndedCall) -> str:
        return f"the {self._evaluator.name} command {call.reading.problem}"

    def _host_fault(self, call: _EndedCall) -> HostFault:
        command = f"the {self._evaluator.name} command"
        return HostFault(f"{command} fails for the incumbent: it {call.reading.problem}")

    def _controls(self, failed: Sequence[_EndedCall], *, works: bool) -> list[ItemRange]:
        """Return what the incumbent must play, before these failures can be recorded."""
        last = [call.rest for call in failed if call.is_last_try]
        doubtful = [
            call.rest[:_SHORT_CONTROL]
            for call in failed
            if call.tries == 1 and (not works or isinstance(call.reading.problem, SeemsCrashed))
        ]
        return [ItemRange.of(self._incumbent, seeds) for seeds in last or doubtful[:1]]

    def check_host(self, failed: JobOutput, calls: list[ItemRange]) -> None:
        """Raise HostFault if a control fails. A host on which the command has worked gets a second one."""
        try:
            self._run_control(failed, calls, f"incumbent on {failed.attempt.host}")
        except HostFault:
            if failed.attempt.host not in self._evaluator.working_hosts:
                raise
            self._run_control(failed, calls, f"incumbent on {failed.attempt.host}, again")

    def _run_control(self, failed: JobOutput, calls: list[ItemRange], name: str) -> None:
        run, jobs, host = self._run, self._ledger.jobs, failed.attempt.host
        step, ranges = f"control {failed.attempt.id}", list(dict.fromkeys(calls))
        control = jobs.get_or_add(run.id, step, name, ranges)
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
        """Only a failure at a seed that the control is about counts. Those are the first of its ranges."""
        work, runner = self._evaluator.work, self._run.runner
        firsts = {each.first for each in control.ranges}
        with runner.run(control, replace(work, need=Need(work.need.tags, host=host))) as output:
            failed = [call for call in self._read(output) if firsts.intersection(call.reading.failed_at)]
            if own := [call for call in failed if (call.side,) == self._incumbent]:
                runner.collect(output, error=str(self._host_fault(own[0])))
                return
            with self._ledger.transaction():
                runner.collect(output)
                for call in failed:
                    self._add_fault(output, call)


def _groups(job: Job) -> list[tuple[str, ...]]:
    return list(dict.fromkeys(each.candidates for each in into_pairs(job.ranges)))
