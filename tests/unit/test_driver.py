"""The driver, with a scripted runner in place of hosts."""

from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from seatrial.config.project import Project
from seatrial.config.settings import Settings
from seatrial.errors import Cancelled, GaveUp, HostLost, JobFailed, Unfinished
from seatrial.model.items import ItemRange
from seatrial.model.jobs import JobState
from seatrial.scheduler.driver import Driver, open_jobs
from seatrial.scheduler.fleet import Fleet
from seatrial.scheduler.lanes import Need
from seatrial.scheduler.run import Run, end_run, state_after
from seatrial.scheduler.runner import Work
from seatrial.scheduler.sizing import SeedSizing
from seatrial.scheduler.spec import RunKind, RunSpec
from seatrial.scheduler.speeds import HostSpeeds
from tests.support.fake_fleet import RUN, add_hosts, memory_ledger
from tests.support.no_prefect import ThreadExecutor


class Script:
    """A runner and a blame policy in one. A job that holds the candidate "killer" loses its host."""

    def __init__(self, folder, *jobs, error=JobFailed):
        ledger = memory_ledger(folder)
        self.owner = Run(RUN, RunSpec(RunKind.TRIAL, Project(folder, Settings()), ledger), ThreadExecutor())
        self.owner.runner, self.jobs, self.error, self.started = self, ledger.jobs, error, []
        add_hosts(self.owner.fleet, "a")
        for candidates in jobs:
            self.jobs.add(RUN, "step", "job", [ItemRange((name,)) for name in candidates])

    def drive(self):
        work = Work(Need(), job_spec=None)
        while jobs := open_jobs(self.owner, "step"):
            sizing = SeedSizing(self.owner.ledger, self.owner.fleet, work, jobs, HostSpeeds())
            Driver(self.owner, work, sizing, self).run(lambda ended: None)
        return [(names(job), job.state) for job in self.jobs.of_run(RUN)]

    @contextmanager
    def run(self, job, work):
        self.started.append(names(job))
        if "killer" in names(job):
            self.jobs.requeue(job.id, lost=True)
            raise HostLost
        yield SimpleNamespace(job=job, adopted=True)

    def judge(self, output):
        self.jobs.close(output.job.id, JobState.DONE)
        return True

    def is_needed(self, job):
        return names(job) != "moot"

    def split(self, job):
        if len(job.ranges) > 1:
            for each in job.ranges:
                self.jobs.add(RUN, "step", "part", [each], job.losses)
        return len(job.ranges) > 1

    def give_up(self, job, problem):
        self.jobs.close(job.id, JobState.FAILED, problem)

    def error_of(self, job):
        return self.error(job.error)


def names(job):
    return " ".join(each.candidates[0] for each in job.ranges)


def test_more_jobs_than_lanes_all_run_once(tmp_path):
    script = Script(tmp_path, *([str(number)] for number in range(30)))
    assert script.drive() == [(str(number), "done") for number in range(30)]
    assert sorted(script.started, key=int) == [str(number) for number in range(30)]


def test_a_candidate_that_kills_hosts_fails_alone(tmp_path):
    script = Script(tmp_path, ["sound", "killer"])
    assert script.drive() == [("sound killer", "split"), ("sound", "done"), ("killer", "failed")]
    assert (script.started.count("sound killer"), script.started.count("killer")) == (2, 3)


def test_a_job_that_cannot_change_the_answer_is_never_started(tmp_path):
    script = Script(tmp_path, ["moot"], ["sound"])
    assert script.drive() == [("moot", "cancelled"), ("sound", "done")] and script.started == ["sound"]


def test_a_failure_that_is_not_the_jobs_own_ends_the_step(tmp_path):
    with pytest.raises(Unfinished, match="lost its host 5 times"):
        Script(tmp_path, ["killer"], error=Unfinished).drive()


def test_a_job_that_is_cut_or_retried_after_its_run_has_ended_is_cancelled(tmp_path):
    ledger = memory_ledger(tmp_path)
    build = ledger.jobs.add(RUN, "build", "build")
    end_run(ledger, RUN, Cancelled())
    ledger.jobs.add(RUN, "step", "job, the rest")
    ledger.jobs.close(build.id, JobState.OPEN, "its host failed")
    assert [job.state for job in ledger.jobs.of_run(RUN)] == [JobState.CANCELLED] * 2


def test_an_unforeseen_error_in_a_runs_thread_stops_it_and_leaves_it_resumable():
    fleet = Fleet(60)
    fleet.start_thread(lambda: 1 / 0).join()
    with pytest.raises(GaveUp, match="ZeroDivisionError") as raised:
        fleet.check()
    assert state_after(raised.value) == "interrupted"
