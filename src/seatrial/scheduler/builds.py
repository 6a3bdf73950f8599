"""The build step. It builds the ref and each branch, and tells a branch that does not build from a bad host."""

import logging
from dataclasses import replace

from seatrial.model.census import Fault
from seatrial.model.jobs import JobState
from seatrial.scheduler.builder import Builder
from seatrial.scheduler.lanes import LaneAllocator, Need
from seatrial.scheduler.run import Run, step

log = logging.getLogger(__name__)


@step("build")
def build(run: Run, *, wait_for_all: bool = False) -> dict[str, str]:
    """Wait until one host has the build, or every host that answers. Return each host's status."""
    builder = Builder(run, run.spec.source.build, Need(frozenset(run.project.settings.build.needs)))
    run.fleet.wait_until(builder.need, builder.all_settled if wait_for_all else builder.any_ready)
    _build_branches(run, builder.need)
    with run.fleet.locked() as lanes:
        return {name: builder.status(host) for name, host in lanes.hosts.items()}


def _build_branches(run: Run, need: Need) -> None:
    """Wait until each is built on one host, or has failed on all that can build the ref. `need` is the ref's."""
    own = {each.build: name for name, each in reversed(run.spec.candidates.items()) if each.has_own_build}
    builders = [Builder(run, build, need, branch=name) for build, name in own.items()]
    for builder in builders:

        def is_settled(lanes: LaneAllocator, builder: Builder = builder) -> bool:
            able = [name for name, host in lanes.fitting(need) if host.is_expected]
            return builder.any_ready(lanes) or bool(builder.failures and builder.failures.keys() >= set(able))

        run.fleet.wait_until(need, is_settled)
        with run.fleet.locked() as lanes:
            is_built = builder.any_ready(lanes)
        if is_built:
            builder.blame_hosts()
        else:
            _blame_branch(run, builder)


def _blame_branch(run: Run, builder: Builder) -> None:
    builder.stop()
    failures = list(builder.failures.values())
    for job, problem in failures:
        if job:
            run.ledger.jobs.close(job, JobState.FAILED, problem)
    job, problem = max(failures, key=lambda failure: failure[0])
    fault = Fault(problem, job, None)
    run.spec = replace(run.spec, failed_builds={**run.spec.failed_builds, builder.build.key: fault})
    log.warning("The branch %s is out: %s", builder.branch, problem)
