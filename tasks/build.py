"""The build step. Each host builds by itself, whenever it is there, and takes work as soon as it is ready."""

import contextvars
import logging
import threading
from collections.abc import Callable
from functools import partial

from seatrial import progress
from seatrial.errors import HostFault, LinkDown, Refused, SeatrialError, Unfinished
from seatrial.fleet.builds import Building
from seatrial.fleet.fleet import POLL_S
from seatrial.fleet.health import Presence
from seatrial.fleet.lanes import Berth, Lanes, Need
from seatrial.fleet.orders import Build
from seatrial.fleet.runner import FAILS_AFTER_LOSSES
from seatrial.ledger.jobs import AttemptState, Job, JobState
from seatrial.tasks.job import job_task, task_name
from seatrial.tasks.run import Run
from seatrial.tasks.step import step

log = logging.getLogger(__name__)


@step("build")
def build(run: Run, *, wait_for_all: bool = False) -> dict[str, str]:
    """Return when the first host is ready, or every host that answers. Says how each one stands."""
    builder = Builder(run, run.question.source.build, Need(frozenset(run.project.settings.build.needs)))
    run.fleet.wait_until(builder.need, builder.all_settled if wait_for_all else builder.any_ready)
    with run.fleet.policy() as lanes:
        return {name: builder.standing(berth) for name, berth in lanes.berths.items()}


class Builder:
    """Keeps the build on every fitting host until the run ends, or with `on_one` on a single host."""

    def __init__(self, run: Run, build: Build, need: Need, *, on_one: bool = False) -> None:
        self.need = Need(need.tags, build.key)
        self._run, self._build, self._on_one = run, build, on_one
        self._busy: set[str] = set()
        self._shown = (0, 0)
        self._context = contextvars.copy_context()
        self._spawn(self._keep)

    def any_ready(self, lanes: Lanes) -> bool:
        return any(self._build.key in berth.builds for berth in lanes.berths.values())

    def all_settled(self, lanes: Lanes) -> bool:
        unbuilt = (berth for _, berth in lanes.fitting(self.need) if self._build.key not in berth.builds)
        return self.any_ready(lanes) and not any(berth.is_expected for berth in unbuilt)

    def standing(self, berth: Berth) -> str:
        if self._build.key in berth.builds:
            return "built"
        if not self.need.tags <= berth.tags:
            return "lacks the tags in build.needs"
        return (
            berth.failed_builds.get(self._build.key)
            or berth.health.reason
            or ("paused" if berth.paused else "building")
        )

    def _spawn(self, target: Callable[[], None]) -> None:
        thread = threading.Thread(target=self._context.copy().run, args=(target,), daemon=True)
        thread.start()
        self._run.background.append(thread)

    def _keep(self) -> None:
        while not self._run.fleet.stopped.is_set():
            with self._run.fleet.policy() as lanes:
                fitting = dict(lanes.fitting(self.need))
                present = [name for name, berth in fitting.items() if berth.health.up and not berth.paused]
                ready = [name for name in fitting if self._build.key in fitting[name].builds]
                due = [name for name in present if name not in ready and name not in self._busy]
                if self._on_one:
                    due = [] if set(present) & {*ready, *self._busy} else due[:1]
                self._busy.update(due)
            for name in due:
                self._spawn(partial(self._build_on, name))
            if not self._on_one and self._shown != (shown := (len(ready), len(fitting))):
                self._shown = shown
                progress.report("build", *shown)
            self._run.fleet.stopped.wait(POLL_S)

    def _build_on(self, name: str) -> None:
        run, key = self._run, self._build.key
        try:
            step_key = f"{key} {name}"
            job = next(
                (job for job in run.ledger.jobs.of_step(run.id, step_key) if job.state is JobState.OPEN), None
            )
            if job or not run.fleet.hosts[name].has([key]):
                job = job or run.ledger.jobs.add(run.id, step_key, f"build on {name}")
                job_task(task_name(job), run.fleet, partial(self._attempt, job, name))
            with run.fleet.policy() as lanes:
                lanes.berths[name].builds.add(key)
        except (LinkDown, Refused) as error:
            run.fleet.mark(name, Presence.ABSENT, str(error))
        except HostFault as fault:
            log.warning("%s is set aside: %s", name, fault)
            with run.fleet.policy() as lanes:
                lanes.berths[name].failed_builds[key] = f"{name}: {fault}"
        except Exception as error:
            run.fleet.stop(
                error if isinstance(error, SeatrialError) else Unfinished(f"The build broke: {error!r}")
            )
        finally:
            self._busy.discard(name)

    def _attempt(self, job: Job, name: str) -> None:
        run = self._run
        job = run.ledger.jobs.get(job.id)
        try:
            if job.losses >= FAILS_AFTER_LOSSES:
                raise HostFault(f"it was lost {job.losses} times during the build")
            with run.runner.attempt(job, Building(self._build, run.project.settings.build, name)) as delivery:
                if failure := delivery.output().failure:
                    raise HostFault(
                        f"the build {delivery.output().explain(failure)} (`seatrial logs {job.id}`)"
                    )
                run.runner.collect(delivery)
        except HostFault as fault:
            # The job stays open with its error, so it counts as failed only if the whole run fails.
            with run.ledger.transaction():
                if attempt := run.runner.running_attempt(job):
                    run.ledger.jobs.end_attempt(attempt, AttemptState.FAULTY, str(fault))
                run.ledger.jobs.close(job.id, JobState.OPEN, str(fault))
            raise
