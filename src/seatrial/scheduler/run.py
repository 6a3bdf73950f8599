"""Opens, resumes and ends a run: its row in the ledger, and the fleet that does its work."""

import logging
import os
import signal
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from functools import partial, wraps
from typing import Any, Concatenate, ParamSpec, Protocol, TypeVar

from seatrial.display import wording
from seatrial.errors import BreakerTripped, Cancelled, CheckpointChanged, GaveUp, SeatrialError
from seatrial.git.kept_objects import keep_objects, release_objects
from seatrial.ledger.files import keep_copy
from seatrial.ledger.ledger import Ledger, disk_warning
from seatrial.ledger.retention import clear_old
from seatrial.ledger.runs import RunState
from seatrial.model.jobs import Job
from seatrial.model.request import FROM_PYTHON, Caller
from seatrial.model.results import Result
from seatrial.progress import CENSUS, Tracker
from seatrial.scheduler.fleet import Fleet
from seatrial.scheduler.lanes import Need
from seatrial.scheduler.monitor import RunMonitor
from seatrial.scheduler.protocols import JobExecutor, LaneLeases
from seatrial.scheduler.runner import Runner
from seatrial.scheduler.spec import RunKind, RunSpec
from seatrial.system import locks
from seatrial.system.threads import start_thread

log = logging.getLogger(__name__)


_P = ParamSpec("_P")
_R = TypeVar("_R")

_INSIST_S = 5.0
_CHANGED = "it changed or was removed after it was hashed"


class Run:
    """The work on one `RunSpec`. `joined` means that it waited for an identical run, whose answer stands."""

    def __init__(
        self, run_id: str, spec: RunSpec, executor: JobExecutor, *, again: bool = False, joined: bool = False
    ) -> None:
        self.id, self.spec, self.executor = run_id, spec, executor
        self.joined, self.again = joined, again and not joined
        self.project, self.ledger = spec.project, spec.ledger
        self.began_at = time.time()  # or was resumed. What was measured before may no longer hold.
        self.fleet = Fleet(spec.project.settings.project.lost_after_s)
        self.runner = Runner(self.fleet, self.ledger, spec.project.settings.project.patience_s)
        self.threads: list[threading.Thread] = []
        self.on_result: Callable[[Result], None] = lambda result: None
        earlier = self.ledger.runs.find(run_id)
        percent = earlier.snapshot.get("progress", {}).get("percent", 0) if earlier else 0
        self.progress = Tracker(_shares(spec), percent)

    def usual_s(self, step: str, need: Need, most_lanes: int) -> float | None:
        """Return the fleet's time for one of the step's evaluations or items, if the ledger has timed any."""
        lane_s = self.ledger.jobs.lane_seconds(step)
        return lane_s and lane_s / max(1, min(most_lanes, self.fleet.count_lanes(need)))

    def run_job(self, job: Job, attempt: Callable[[], None], *, retried: bool = True) -> None:
        """Run the job as a task in this thread. `attempt` takes its own lane, so a retry can change hosts."""
        with suppress(Cancelled):
            self.executor.run("job", _task_name(job), partial(self._unless_stopped, attempt), retried=retried)
        self.fleet.check()

    def submit_job(self, job: Job, attempt: Callable[[], None]) -> Future[None]:
        """Like `run_job`, in another thread."""
        return self.executor.submit(_task_name(job), partial(self._unless_stopped, attempt))

    def add_candidates(self, paths: Sequence[str]) -> None:
        """Add files that the run made itself."""
        keep = partial(keep_copy, state_dir=self.ledger.folder, exclude=self.project.settings.project.exclude)
        made = self.spec.with_files({path: keep(self.project.path(path)) for path in paths})
        self.spec = replace(self.spec, candidates=self.spec.candidates | made.candidates)
        self.ledger.runs.add_entries(self.id, made.candidate_ids)

    def without_changed(self, work: Callable[[], _R]) -> _R:
        """Return what `work` does. It starts again without each candidate whose checkpoint changes meanwhile."""
        while True:
            try:
                return work()
            except CheckpointChanged:
                spec, is_lost = self.spec, self.runner.checkpoints.is_lost
                kept = {name: each for name, each in spec.candidates.items() if not is_lost(each.content)}
                if len(kept) in (0, len(spec.candidates)):
                    raise
                lost = {name: _CHANGED for name in spec.candidates if name not in kept}
                self.spec = replace(spec, candidates=kept, left_out=spec.left_out | lost)
                _warn_of(lost)

    def result(self, **steps: Any) -> Result:
        """Store and return the result. Call it after the run has ended, when every job is accounted for."""
        spec, counts = self.spec, self.ledger.jobs.counts(self.id)
        result = Result(self.id, spec.commit, counts, incumbent=spec.incumbent_name, **steps)
        result = replace(result, left_out=spec.left_out, branches=spec.branches)
        result = replace(result, looks=tuple(self.progress.looks), asked_for_verdict=spec.asks_for_verdict)
        if spec.asks_for_verdict and spec.project.census.margin is not None:
            result = result.as_check()
        self.ledger.results.save(result)
        self.ledger.back_up()
        self.on_result(result)
        return result

    def join_threads(self) -> None:
        for thread in self.threads:
            thread.join()

    def _unless_stopped(self, attempt: Callable[[], None]) -> None:
        """A job that fails because the run has stopped is shown as cancelled, and is not retried."""
        try:
            attempt()
        except SeatrialError as error:
            if self.fleet.stopped.is_set():
                raise Cancelled(str(error)) from None
            raise


def _shares(spec: RunSpec) -> dict[str, float]:
    """Return, for each stage that another follows, roughly the part of what is left of the run that it takes."""
    settings = spec.project.settings
    if spec.kind is RunKind.GATE:
        return {f"gate {name}": 0.95 / len(settings.gate.workloads) for name in settings.gate.workloads}
    if spec.kind not in (RunKind.TRIAL, RunKind.ROUND, RunKind.REBASE):
        return {}
    return {"training": 0.6, "families": 0.1, CENSUS: 0.6 if settings.promotion.gate else 0.95}


def _task_name(job: Job) -> str:
    return f"{job.name} #{job.id}"


def step(name: str) -> Callable[[Callable[Concatenate[Run, _P], _R]], Callable[Concatenate[Run, _P], _R]]:
    """Decorate a function of a run, so that each call of it is a task with this name."""

    def decorate(function: Callable[Concatenate[Run, _P], _R]) -> Callable[Concatenate[Run, _P], _R]:
        @wraps(function)
        def as_task(run: Run, /, *args: _P.args, **kwargs: _P.kwargs) -> _R:
            work = partial(run.without_changed, partial(function, run, *args, **kwargs))
            return run.executor.run(name, name, work, retried=False)

        return as_task

    return decorate


@contextmanager
def start_run(
    spec: RunSpec,
    executor: JobExecutor,
    leases: LaneLeases,
    *,
    again: bool = False,
    priority: int = 0,
    caller: Caller = FROM_PYTHON,
) -> Iterator[Run]:
    """Resume the spec's unfinished run, or begin one. On the way out, every job is stopped or left resumable."""
    joined = threading.Event()

    def join() -> None:
        joined.set()
        log.info("The same %s is already running. Waiting for its answer.", spec.kind)

    with lock_run(spec.ledger, spec.key, join, caller.run_id) as (run_id, resumed), ExitStack() as stack:
        if joined.is_set() and spec.ledger.runs.was_cancelled(spec.key):
            raise Cancelled("The run that this command had joined was cancelled.")
        run = Run(run_id, spec, executor, again=again, joined=joined.is_set())
        run.fleet.priority = priority
        _begin_run(run, caller, resumed=resumed)
        if spec.commit and spec.kind is not RunKind.DOCTOR:
            keep_objects(spec.project.root, run.id, spec.git_objects)
            stack.callback(release_objects, spec.project.root, spec.ledger)
        monitor = RunMonitor(run.project, run.fleet, run.ledger, run.id, run.progress)
        stack.enter_context(cancelled_by_signals(monitor, caller))
        stack.enter_context(leases.hold(run.fleet))
        stack.callback(run.join_threads)
        stack.callback(monitor.close)
        stack.push(lambda _, error, __: end_run(run.ledger, run.id, error))
        stack.callback(run.fleet.stop, Cancelled("The run has no more need of this job."))
        yield run
        run.ledger.refuse_if_gone()  # the monitor may not have looked since, and a run that is done is not resumed


@contextmanager
def lock_run(
    ledger: Ledger, key: str, on_wait: Callable[[], None], reserved_id: str | None = None
) -> Iterator[tuple[str, bool]]:
    """Become the one controller for this key. Yield the run's id, and whether that run is being resumed."""
    ledger.refuse_if_read_only()
    with locks.hold(ledger.runs.spec_lock(key), on_wait=on_wait):
        run_id = (resumed := ledger.runs.resumable(key)) or ledger.runs.next_id(reserved_id)
        with locks.hold(ledger.runs.life_lock(run_id)):
            yield run_id, bool(resumed)


@contextmanager
def recorded_run(
    ledger: Ledger, kind: str, key: str, commit: str, caller: Caller = FROM_PYTHON
) -> Iterator[str]:
    """Record a run that has no `RunSpec` of its own, and yield its id. It takes over a killed one with this key."""
    on_wait = partial(log.info, "Waiting for another %s to finish.", kind)
    with lock_run(ledger, key, on_wait, caller.run_id) as (run, _), ExitStack() as stack:
        ledger.runs.begin(run, kind, key, commit, {}, caller)
        stack.push(lambda _, error, __: end_run(ledger, run, error))
        yield run


def state_after(error: BaseException | None) -> RunState:
    if error is None:
        return RunState.DONE
    if isinstance(error, Cancelled) or not isinstance(error, Exception):
        return RunState.CANCELLED
    if isinstance(error, SeatrialError) and not isinstance(error, GaveUp):
        return RunState.FAILED
    return RunState.INTERRUPTED  # an unforeseen error must not cost the work on the hosts


def end_run(ledger: Ledger, run_id: str, error: BaseException | None) -> None:
    """Record how the run ended, and close its jobs unless it can be resumed."""
    state = state_after(error)
    with ledger.transaction():
        if state is not RunState.INTERRUPTED:
            ledger.jobs.close_run(run_id, faulty_fail=state is RunState.FAILED)
        if isinstance(error, BreakerTripped):
            ledger.events.add("breaker.tripped", run_id, str(error), run=run_id)
        ledger.runs.end(run_id, state, wording.printable(error) if error else None)
    if error:
        ledger.back_up()


def _begin_run(run: Run, caller: Caller, *, resumed: bool) -> None:
    """Record that the run has begun, and say what the user should know before it works."""
    spec, settings = run.spec, run.project.settings
    with run.ledger.transaction():
        run.ledger.runs.begin(run.id, spec.kind, spec.key, spec.commit, spec.candidate_ids, caller)
        if run.again and not resumed:
            run.ledger.evidence.clear_faults(spec.candidate_ids.values())
            run.ledger.conditions.readmit_hosts()
    if days := settings.project.keep_days:
        contents = (*(each.content for each in spec.candidates.values()), *spec.watched_contents)
        in_use = {content.hash for content in contents if content}
        clear_old(run.ledger, days, in_use, proving=bool(settings.proof_seeds))
    built = f" of {spec.source.ref} at {spec.commit[:7]}" if spec.commit else ""
    log.info("%s run %s: %s%s.", "Resuming" if resumed else "Starting", run.id, spec.kind, built)
    for line in spec.describe_copies():
        log.info("%s", line)
    for warning in filter(None, (disk_warning(run.ledger.folder), run.ledger.backups.advice())):
        log.warning("%s", warning)
    _warn_of(spec.left_out)


def _warn_of(left_out: dict[str, str]) -> None:
    for name, why in left_out.items():
        log.warning("%s", wording.left_out(name, why))


class Interruptible(Protocol):
    interrupted: bool  # a signal handler can set it, since that takes no lock


@contextmanager
def cancelled_by_signals(work: Interruptible, caller: Caller = FROM_PYTHON) -> Iterator[None]:
    """Make Ctrl-C and SIGTERM cancel the run, and a later one end the process. A hang-up leaves jobs running."""
    signs = (signal.SIGINT, signal.SIGTERM) if threading.current_thread() is threading.main_thread() else ()
    signalled_at: list[float] = []

    def cancel(sign: int, _: object) -> None:
        work.interrupted = True
        signalled_at.append(time.monotonic())
        # `timeout` and CI runners signal twice in a moment, before any job could have been stopped.
        if signalled_at[-1] - signalled_at[0] > _INSIST_S:
            os.write(2, b"\nseatrial: Stopped at once. `seatrial cancel` ends any jobs that are left.\n")
            os._exit(Cancelled.exit_code)

    def end_unless_cancelled(is_cancelled: Callable[[], bool]) -> None:
        """A worker's run also gets SIGTERM when the machine shuts down. The next worker resumes it."""
        if not is_cancelled():
            os.kill(os.getpid(), signal.SIGKILL)
        work.interrupted = True

    before = {sign: signal.signal(sign, cancel) for sign in signs}
    if signs and (is_cancelled := caller.is_cancelled):
        signal.signal(signal.SIGTERM, lambda *_: start_thread(partial(end_unless_cancelled, is_cancelled)))
    try:
        yield
    finally:
        for sign, handler in before.items():
            signal.signal(sign, handler)
