"""Runs build jobs. Each host builds whenever it is reachable, and takes work as soon as its build is ready."""

import logging
from dataclasses import replace
from functools import partial

from seatrial import progress
from seatrial.config.settings import BuildTable
from seatrial.errors import HostFault, LinkDown, Refused
from seatrial.hosts.host import Host
from seatrial.hosts.job_spec import Call, JobSpec
from seatrial.model.candidate import Build
from seatrial.model.content import Upload
from seatrial.model.jobs import BUILT, AttemptState, Job, JobState
from seatrial.scheduler.health import Reachability
from seatrial.scheduler.lanes import HostState, LaneAllocator, Need
from seatrial.scheduler.run import Run
from seatrial.scheduler.runner import FAILS_AFTER_LOSSES, Work

log = logging.getLogger(__name__)


def build_work(build: Build, table: BuildTable, host_name: str) -> Work:
    """Return the job that unpacks and builds a commit on one host."""

    def job_spec(job: Job, host: Host, parallel: int) -> JobSpec:
        script = host.script("build", key=build.key, prefix=build.prefix, command=table.command or ":")
        return JobSpec(script, table, (Call(files={"SEATRIAL_SOURCE": own_source(build.source, job)}),))

    return Work(Need(host=host_name, optional=True), job_spec)


def own_source(source: Upload, job: Job) -> Upload:
    """Return a copy of the source for this job alone, which removes it once it is unpacked."""
    return replace(source, identity=f"{job.run} {job.id}")


class Builder:
    """Keeps a build on every host that fits `need` until the run ends, or with `on_one` on a single host.

    The failure of a `branch` sets no host aside before `blame_hosts`, since the branch itself may be broken.
    """

    def __init__(self, run: Run, build: Build, need: Need, *, on_one: bool = False, branch: str = "") -> None:
        self.need = replace(need, builds=need.builds | {build.key})
        self.build, self.branch = build, branch
        self.failures: dict[str, tuple[int, str]] = {}  # by host: the job and its error
        self._run, self._on_one, self._blames_hosts = run, on_one, not branch
        self._busy: set[str] = set()
        self._stopped = False
        run.threads.append(run.fleet.start_thread(self._start_due_builds))

    def stop(self) -> None:
        self._stopped = True

    def blame_hosts(self) -> None:
        """Set aside the hosts where the build has failed, or will."""
        with self._run.fleet.locked() as lanes:
            self._blames_hosts = True
            for name, (job, problem) in self.failures.items():
                if self.build.key not in lanes.hosts[name].failed_builds:
                    fault = f"{problem} (`seatrial logs {job}`)" if job else problem
                    log.warning("%s is set aside: %s", name, fault)
                    lanes.hosts[name].failed_builds[self.build.key] = f"{name}: {fault}"

    def any_ready(self, lanes: LaneAllocator) -> bool:
        return any(self.build.key in host.builds for host in lanes.hosts.values())

    def all_settled(self, lanes: LaneAllocator) -> bool:
        """Return whether one host has the build, and no host that is up or connecting is still to get it."""
        unbuilt = (host for _, host in lanes.fitting(self.need) if self.build.key not in host.builds)
        return self.any_ready(lanes) and not any(host.is_expected for host in unbuilt)

    def status(self, host: HostState) -> str:
        if self.build.key in host.builds:
            return BUILT
        if not self.need.tags <= host.tags:
            return "lacks the tags in build.needs"
        waiting = "paused" if host.paused else "building"
        return host.failed_builds.get(self.build.key) or host.health.reason or waiting

    def _start_due_builds(self) -> None:
        run, shown = self._run, (0, 0)
        while not run.fleet.stopped.is_set() and not self._stopped:
            with run.fleet.locked() as lanes:
                fitting = dict(lanes.fitting(self.need))
                present = [name for name, host in fitting.items() if host.health.up and not host.paused]
                ready = [name for name in fitting if self.build.key in fitting[name].builds]
                due = [name for name in present if name not in ready and name not in self._busy]
                others = self.need.builds - {self.build.key}
                due = [name for name in due if others <= fitting[name].builds and name not in self.failures]
                if self._on_one:
                    due = [] if set(present) & {*ready, *self._busy} else due[:1]
                self._busy.update(due)
            run.threads.extend(run.fleet.start_thread(partial(self._build_on, name)) for name in due)
            if not self._on_one and shown != (len(ready), len(fitting)):
                progress.report(f"build {self.branch}".strip(), *(shown := (len(ready), len(fitting))))
            run.fleet.pause()

    def _build_on(self, name: str) -> None:
        run, key, job = self._run, self.build.key, None
        try:
            earlier = run.ledger.jobs.of_step(run.id, f"{key} {name}")
            job = next((job for job in earlier if job.state is JobState.OPEN), None)
            if job or not run.fleet.hosts[name].has([key]):
                job = job or run.ledger.jobs.add(
                    run.id, f"{key} {name}", f"build {self.branch} on {name}".replace("  ", " ")
                )
                run.run_job(job, partial(self._attempt, job.id, name))
            with run.fleet.locked() as lanes:
                lanes.hosts[name].builds.add(key)
        except (LinkDown, Refused) as error:
            run.fleet.mark(name, Reachability.ABSENT, str(error))
        except HostFault as fault:
            with run.fleet.locked():
                self.failures[name] = job.id if job else 0, str(fault)
                if self._blames_hosts:
                    self.blame_hosts()
        finally:
            self._busy.discard(name)

    def _attempt(self, job_id: int, name: str) -> None:
        run, job = self._run, self._run.ledger.jobs.get(job_id)
        try:
            if job.losses >= FAILS_AFTER_LOSSES:
                raise HostFault(f"it was lost {job.losses} times during the build")
            with run.runner.run(job, build_work(self.build, run.project.settings.build, name)) as output:
                if failure := output.call().failure:
                    raise HostFault(f"the build {output.call().explain(failure)}")
                run.runner.collect(output)
        except HostFault as fault:
            # The job stays open with its error, so it counts as failed only if the whole run fails.
            run.ledger.jobs.abort(job.id, AttemptState.FAULTY, JobState.OPEN, str(fault))
            raise
