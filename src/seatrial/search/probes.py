"""Runs the tuner's probes on the fleet. A job is filled with fresh ones when it gets a lane, so none waits for another.

The families command may cost far more than a probe. So it is run on the first few jobs and a sample of the rest, and on
all of them for a while after it has found a point under a floor.
"""

import itertools
import math
import shutil
import statistics
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from seatrial.census.blame import ControlBlame
from seatrial.census.evaluator import Evaluator, PlannedCall
from seatrial.census.families_evaluator import FamiliesEvaluator
from seatrial.census.line_pairs import scores_of
from seatrial.census.score_evaluator import CensusEvaluator
from seatrial.errors import HostFault, JobFailed, LinkDown, Refused, Unfinished
from seatrial.hosts.cleanup import clean_up
from seatrial.hosts.host import Host
from seatrial.hosts.job_spec import JobSpec
from seatrial.ledger.call_output import CallRecord
from seatrial.ledger.lines import Lines, observation
from seatrial.model.census import Observation
from seatrial.model.content import Upload
from seatrial.model.fingerprint import fingerprint
from seatrial.model.items import ItemRange, chop, evaluations
from seatrial.model.jobs import AttemptState, Job, JobState
from seatrial.scheduler.driver import BlamePolicy, Driver, open_jobs
from seatrial.scheduler.run import Run
from seatrial.scheduler.runner import JobOutput, Work
from seatrial.scheduler.sizing import SHORTEST_JOB_S, SizingPolicy
from seatrial.search.optimiser import MOST_POINTS
from seatrial.search.tuner import AskedProbe, Tuner
from seatrial.verdicts.jackknife import NoFiniteValue

_MOST_PROBES = 4  # in a job, beyond what fills its lane's cores. More would be stale when they run.
_RECENT_LINES = 1000
_FLOORS_AT_FIRST, _FLOORS_EVERY, _FLOORS_AFTER_UNDER = 6, 32, 32  # jobs
_LATE, _GRACE_S = 4, 5.0  # a last job is given up after this many times the usual time, and these seconds
_SHRINK = 4  # after a time-out, calls get this many times fewer seeds


class Probes(SizingPolicy, BlamePolicy):
    """Asks for probes while `wanted` says so. Their files lie in `scratch` only while their job runs."""

    def __init__(self, run: Run, tuner: Tuner, scratch: Path, wanted: Callable[[], bool]) -> None:
        self._run, self._tuner, self._scratch, self._wanted = run, tuner, scratch, wanted
        self._step = key = fingerprint("probes", tuner.id)
        self._census = CensusEvaluator(run.spec, ()).with_key(key)
        self._floors = FamiliesEvaluator(run.spec).with_key(key) if run.project.settings.families else None
        need = self._census.need
        left_out = frozenset(run.ledger.conditions.get(self._census.command_key).left_out)
        tags = need.tags | (self._floors.need.tags if self._floors else need.tags)
        work = Work(replace(need, tags=tags, exclude=left_out), self._job_spec, self._census.work.parallel)
        work = replace(work, clears_node=self._census.work.clears_node)
        super().__init__(run.ledger, run.fleet, work, open_jobs(run, key))
        self._most_seeds = self._census.longest_call
        self._evaluation_s: dict[str, float] = {}  # by host
        self._job_s: deque[float] = deque(maxlen=50)
        self._recent: deque[Observation] = deque(maxlen=_RECENT_LINES)
        self._since: dict[int, float] = {}  # when each running job got its lane
        self._given_up: set[int] = set()
        self._judged, self._floors_until = 0, _FLOORS_AT_FIRST
        self._retry_at = 0.0
        floors = filter(self._is_floors, run.ledger.jobs.of_step(run.id, key))
        self._floor_evaluations = sum(evaluations(job.ranges) for job in floors)

    @property
    def evaluations(self) -> int:
        """How many the round has asked for."""
        return self._tuner.asked_in_round + self._floor_evaluations

    def run(self, on_progress: Callable[[list[Job]], None]) -> None:
        while True:
            Driver(self._run, self._work, self, self).run(on_progress)
            if not self._wanted():
                return
            self._fleet.stopped.wait(self._retry_at - time.monotonic())

    def next_jobs(self, room: int, active: int, now: float) -> list[Job]:
        # One job waits beside those that run, so that a lane which comes free is not left idle.
        room = min(room, max(len(self._queued), len(self._since) + self._free_lanes() + 1 - active))
        with self._ledger.transaction():
            while len(self._queued) < room and now >= self._retry_at and self._wanted():
                self._queue("probes", self._ranges(self._tuner.ask()))
        return super().next_jobs(room, active, now)

    def fit(self, job: Job, host: Host, now: float, *, resizable: bool) -> Job:
        self._since[job.id] = now
        if not resizable or self._is_floors(job) or self._ledger.jobs.attempts(job.id):
            return job
        ranges, parallel = list(job.ranges), self._work.parallel(host)
        most = SHORTEST_JOB_S / self._evaluation_s.get(host.name, math.inf)
        with self._ledger.transaction():
            while self._wanted() and (
                len(_calls(ranges)) < parallel or (evaluations(ranges) < most and len(ranges) < _MOST_PROBES)
            ):
                ranges += self._ranges(self._tuner.ask())
            self._ledger.jobs.refill(job.id, job.name, ranges)
        return self._ledger.jobs.get(job.id)

    def finish(self, job: Job, timed: JobOutput | None) -> None:
        self._since.pop(job.id, None)
        shutil.rmtree(self._scratch / str(job.id), ignore_errors=True)
        if timed and not self._is_floors(job):
            self._evaluation_s[timed.attempt.host] = timed.lane_s / evaluations(timed.job.ranges)
            self._job_s.append(timed.lane_s)

    def overdue(self, now: float, *, lanes_wanted: bool) -> list[Job]:
        """Give up the last probes of a slow host, since the trial needs none of them in particular."""
        if self._job_s and not self._wanted():
            late = now - _LATE * statistics.median(list(self._job_s)) - _GRACE_S
            for job in {job for job, since in list(self._since.items()) if since < late} - self._given_up:
                self._given_up.add(job)
                self._fleet.start_thread(partial(self._stop, job))
        return []

    def is_needed(self, job: Job) -> bool:
        return job.id not in self._given_up

    def judge(self, output: JobOutput) -> bool:
        job, evaluator, calls = output.job, self._evaluator(output.job), _calls(output.job.ranges)
        ended = [output.call(index) for index in range(len(calls))]
        readings = list(map(evaluator.read, ended, (PlannedCall(call, call.candidates) for call in calls)))
        if all(each.problem for each in readings) and not any(each.is_rate_limited for each in ended):
            control = ItemRange.of((evaluator.incumbent.id,), calls[0].indexes[:1])
            ControlBlame(self._run, evaluator, control.indexes).check_host(output, [control])
        self._fleet.record_success(output.lane)
        with self._ledger.transaction():
            self._run.runner.collect(output)
            unfair = set()  # the probes in which a call failed for no fault of its values
            for call, said, reading in zip(calls, ended, readings, strict=True):
                if not reading.problem:
                    reading.save(self._step, reading.given, output.attempt)
                elif said.is_rate_limited:
                    self._retry_at = time.monotonic() + self._run.project.pace.rate_limit_pause_s
                    unfair.add(AskedProbe.number_in(call.candidates[0]))
                elif said.timed_out and call.count > 1:
                    self._most_seeds = min(self._most_seeds, math.ceil(call.count / _SHRINK))
                    unfair.add(AskedProbe.number_in(call.candidates[0]))
            self._conclude(job, [probe for probe in self._probes(job) if probe.number not in unfair])
        return not any(each.problem for each in readings)

    def split(self, job: Job) -> bool:
        probes = self._probes(job)
        for probe in probes if len(probes) > 1 else ():
            ranges = [each for each in job.ranges if each.candidates == probe.ids]
            self._queue(job.name, ranges, job.losses)
        return len(probes) > 1

    def give_up(self, job: Job, problem: str) -> None:
        self._ledger.jobs.close(job.id, JobState.FAILED, f"it {problem}")
        for probe in self._probes(job):
            self._tuner.tell(probe, [None] * len(probe.ids), {})

    def error_of(self, job: Job) -> Unfinished:
        return JobFailed(f"Job {job.id} ({job.name}) has failed: {job.error}.")

    def _conclude(self, job: Job, probes: list[AskedProbe]) -> None:
        """Tell the tuner the probes' scores, or have their floors measured first."""
        self._judged += not self._is_floors(job)
        is_sampled = self._judged % _FLOORS_EVERY == 1 or self._judged <= self._floors_until
        if self._floors and probes and is_sampled and not self._is_floors(job):
            self._queue("floors", [ItemRange(probe.ids) for probe in probes])
            self._floor_evaluations += sum(len(probe.ids) for probe in probes)
            return
        for probe in probes:
            lines = [self._lines(point, probe.seeds) for point in probe.ids]
            try:
                scores = self._scores(probe, lines)
            except NoFiniteValue:
                continue  # too few lines so far. If the formula is at fault, the trial says so.
            for index, point in enumerate(probe.ids) if self._floors and self._is_floors(job) else ():
                assert self._floors
                if not ((shares := self._floors.shares(point)) and all(share.holds for share in shares)):
                    scores[index], self._floors_until = None, self._judged + _FLOORS_AFTER_UNDER
            self._tuner.tell(probe, scores, self._guarded_changes(lines))

    def _lines(self, point: str, seeds: range) -> list[Observation]:
        """Return none if the point failed on a seed."""
        lines = self._census.lines(point, seeds)
        has_failed = len(lines) < len(seeds) or any(map(math.isnan, scores_of(lines)))
        return [] if has_failed else list(map(observation, lines))

    def _scores(self, probe: AskedProbe, lines: list[list[Observation]]) -> list[float | None]:
        """Return each point's mean score, where higher is better, or None if it failed."""
        fresh = [line for own in lines for line in own]
        if fresh and self._census.is_pooled(Lines.of(fresh)):
            # A formula or a mean over groups says little on two lines, so each is valued among the recent ones.
            self._recent.extend(fresh)
            values = self._census.values_of(Lines.of(self._recent))[-len(fresh) :]
        else:
            alive = itertools.compress(probe.ids, lines)
            values = [value for point in alive for value in self._census.scores(point, probe.seeds)]
        means = (sum(values[at : at + probe.count]) / probe.count for at in itertools.count(0, probe.count))
        return [mean if own and math.isfinite(mean := next(means)) else None for own in lines]

    def _guarded_changes(self, lines: list[list[Observation]]) -> dict[str, float]:
        """Return each guarded metric's change from the start to the centre, if the probe has both."""
        pairs = list(zip(lines[0], lines[-1], strict=False)) if len(lines) == MOST_POINTS else []
        return {
            name: statistics.fmean(centre.metrics[name] - start.metrics[name] for centre, start in pairs)
            for name in self._census.table.guards.metrics
            if pairs and all(name in line.metrics for pair in pairs for line in pair)
        }

    def _job_spec(self, job: Job, host: Host, parallel: int) -> JobSpec:
        """Each call is the incumbent's own, with a point's file in its place. All the files travel as one folder."""
        evaluator, name = self._evaluator(job), self._run.spec.baseline.file.name

        def write() -> Path:
            for probe in self._probes(job):
                for point, values in zip(probe.ids, probe.values, strict=True):
                    (folder := self._scratch / str(job.id) / point).mkdir(parents=True, exist_ok=True)
                    (folder / name).write_bytes(self._tuner.weights.write(values))
            return self._scratch / str(job.id)

        files = Upload(f"{self._run.id} {job.id}", "probes", write, is_small=True, is_for_one_job=True)
        calls = []
        for items in _calls(job.ranges):
            call = evaluator.call(replace(items, candidates=(evaluator.incumbent.id,)))
            own = {"SEATRIAL_CANDIDATE": replace(files, part=f"/{items.candidates[0]}/{name}")}
            calls.append(replace(call, files={**call.files, **own}, record=CallRecord(items)))
        return JobSpec(evaluator.table.command, evaluator.table, tuple(calls))

    def _stop(self, job: int) -> None:
        attempt = self._ledger.jobs.running_attempt(job)
        # A Slurm job is late for its time in the queue, and the floors take a time of their own.
        if not (attempt and (host := self._fleet.hosts[attempt.host]).is_one_machine):
            return
        if not self._is_floors(self._ledger.jobs.get(job)):
            self._ledger.jobs.end_attempt(attempt, AttemptState.CANCELLED, "the trial did not wait for it")
            with suppress(LinkDown, Refused, HostFault):
                clean_up(host, self._ledger)

    def _free_lanes(self) -> int:
        return max(0, self._fleet.count_lanes(self._work.need) - len(self._since))

    def _queue(self, name: str, ranges: list[ItemRange], losses: int = 0) -> None:
        self._queued.append(self._ledger.jobs.add(self._run.id, self._step, name, ranges, losses))

    def _ranges(self, probe: AskedProbe) -> list[ItemRange]:
        return chop(ItemRange.of(probe.ids, probe.seeds), self._most_seeds)

    def _probes(self, job: Job) -> list[AskedProbe]:
        numbers = dict.fromkeys(AskedProbe.number_in(each.candidates[0]) for each in job.ranges)
        return [self._tuner.untold[number] for number in numbers]

    def _is_floors(self, job: Job) -> bool:
        return job.name == "floors"

    def _evaluator(self, job: Job) -> Evaluator:
        return self._floors if self._floors and self._is_floors(job) else self._census


def _calls(ranges: list[ItemRange] | tuple[ItemRange, ...]) -> list[ItemRange]:
    """Return one for each point. Those of a probe follow each other, so a host's drift falls on all alike."""
    return [replace(each, candidates=(point,)) for each in ranges for point in each.candidates]
