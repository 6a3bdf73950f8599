"""A run: one question, its record in the ledger, and the fleet that answers it."""

import logging
import os
import shlex
import signal
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from typing import Any, Protocol

from prefect.exceptions import CancelledRun
from prefect.logging import get_run_logger

from seatrial import locks, progress
from seatrial.content import Content
from seatrial.errors import BreakerTripped, Cancelled, GaveUp, SeatrialError
from seatrial.fleet.fleet import Fleet
from seatrial.fleet.oversight import Oversight
from seatrial.fleet.runner import Runner
from seatrial.ledger.retention import clear_old
from seatrial.ledger.runs import RunState
from seatrial.question import Question
from seatrial.report import wording
from seatrial.report.gathering import gather
from seatrial.report.parts import Log
from seatrial.results import Result
from seatrial.tasks.artifacts import Artifacts
from seatrial.tasks.entry import PRIORITY, this_flow_run
from seatrial.tasks.liaison import Liaison

log = logging.getLogger(__name__)

_INSIST_S = 5.0


class Run:
    """Not a dataclass, because Prefect would walk through all of it for each task run."""

    artifacts: Artifacts  # from the moment that it is open

    def __init__(self, run_id: str, question: Question, fleet: Fleet, *, again: bool, joined: bool) -> None:
        self.id, self.question, self.fleet = run_id, question, fleet
        self.joined = joined  # it waited for a twin, whose answer stands
        self.again = again and not joined
        self.project, self.ledger = question.project, question.ledger
        self.runner = Runner(fleet, question.ledger)
        self.background: list[threading.Thread] = []

    def enter(self, paths: Sequence[str]) -> None:
        """Add candidates that the run made itself."""
        made = {path: Content.keep(self.project.path(path), self.ledger.folder) for path in paths}
        self.question = replace(self.question, candidates={**self.question.candidates, **made})
        self.ledger.runs.add_entries(self.id, {path: content.hash for path, content in made.items()})

    def result(self, **steps: Any) -> Result:
        """Call it after the run has closed, when every job is accounted for."""
        incumbent = self.question.watched[-1] if self.question.watched else None
        counts = self.ledger.jobs.counts(self.id)
        result = Result(self.id, self.question.commit, counts, incumbent=incumbent, **steps)
        self.ledger.results.save(result)
        _show(self, result)
        return result


@contextmanager
def open_run(question: Question, *, again: bool = False, priority: int | None = None) -> Iterator[Run]:
    """Resume the question's unfinished run, or begin one. On the way out, every job is stopped or left resumable."""
    runs, flow_run, twins = question.ledger.runs, str(this_flow_run().id), []

    def join_twin() -> None:
        twins.append(True)
        log.info("The same %s is already running. Waiting for its answer.", question.kind)

    with ExitStack() as stack:
        stack.enter_context(_logging_to_prefect())
        runs.add_flow_run(flow_run, None)
        stack.enter_context(locks.hold(runs.question_lock(question.key), on_wait=join_twin))
        if twins and runs.was_cancelled(question.key):
            raise Cancelled("The run that this command had joined was cancelled.")
        resumed = runs.resumable(question.key)
        run = Run(
            resumed or runs.new_id(),
            question,
            Fleet(question.project.settings.project.lost_after_s),
            again=again,
            joined=bool(twins),
        )
        run.fleet.priority = PRIORITY.get() if priority is None else priority
        stack.enter_context(locks.hold(runs.life_lock(run.id)))
        _begin(run, resumed=bool(resumed))
        runs.add_flow_run(flow_run, run.id)
        oversight = Oversight(run.project, run.fleet, run.ledger, run.id)
        liaison = Liaison(run.fleet, run.ledger, run.project, flow_run)
        stack.enter_context(cancelled_by_signals(oversight))
        run.artifacts = Artifacts(flow_run)
        error: BaseException | None = None
        try:
            yield run
        except BaseException as raised:
            error = raised
            raise
        finally:
            _end(run, error)
            oversight.close()
            for thread in run.background:
                thread.join()
            liaison.close()
            run.artifacts.finish(done=error is None)
            if isinstance(error, Exception) and not isinstance(error, Cancelled):
                _show(run, None)
            elif error:
                run.artifacts.show(None)


def _show(run: Run, result: Result | None) -> None:
    """Give the flow run its report, and the last lines of the jobs that failed. Nothing here may fail the run."""
    deployed = bool(this_flow_run().deployment_id)
    try:
        flags = f" --project {shlex.quote(str(run.project.root))}"
        report = gather(run.project, run.ledger, run.id, flags, result)
        for part in report.parts:
            if isinstance(part, Log):  # for the UI alone: the terminal has had the gist
                get_run_logger().error("%s", wording.printable("\n".join([part.title, *part.lines])))
        # Plots cost seconds, which only pay when someone is likely to look.
        run.artifacts.show(report, with_plots=deployed or bool(result and result.promotion))
    except Exception as error:
        log.warning("Prefect gets no report of this run: %r", error)
        run.artifacts.show(None)


def _begin(run: Run, *, resumed: bool) -> None:
    question = run.question
    entries = {name: content.hash for name, content in question.candidates.items()}
    with run.ledger.transaction():
        run.ledger.runs.begin(run.id, question.kind, question.key, question.commit, entries)
        if run.again and not resumed:
            run.ledger.evidence.forgive(entries.values())
    if days := run.project.settings.project.keep_days:
        clear_old(run.ledger, days, question.hashes, proving=bool(run.project.settings.promotion.proof_seeds))
    verb = "Resuming" if resumed else "Starting"
    built = f" of {question.source.ref} at {question.commit[:7]}" if question.commit else ""
    log.info("%s run %s: %s%s.", verb, run.id, question.kind, built)
    if built and (changes := question.unbuilt_changes()):
        log.warning("%s. Commit them to have them measured.", wording.uncommitted(changes))


def ending_of(error: BaseException | None) -> RunState:
    if error is None:
        return RunState.DONE
    if isinstance(error, Cancelled | CancelledRun) or not isinstance(error, Exception):
        return RunState.CANCELLED
    # What seatrial did not foresee, such as a full disk here, must not cost the work on the hosts.
    foreseen = isinstance(error, SeatrialError) and not isinstance(error, GaveUp)
    return RunState.FAILED if foreseen else RunState.INTERRUPTED


def _end(run: Run, error: BaseException | None) -> None:
    run.fleet.stop(Cancelled("The run has no more need of this job."))
    state = ending_of(error)
    with run.ledger.transaction():
        if state is not RunState.INTERRUPTED:
            run.ledger.jobs.close_run(run.id, faulty_fail=state is RunState.FAILED)
        if isinstance(error, BreakerTripped):
            run.ledger.events.add("breaker.tripped", run.id, str(error), run=run.id)
        run.ledger.runs.end(run.id, state, str(error) if error else None)


class Interruptible(Protocol):
    interrupted: bool


@contextmanager
def cancelled_by_signals(work: Interruptible) -> Iterator[None]:
    """Ctrl-C and SIGTERM cancel the run, and another, later, ends the process. A hang-up leaves the jobs running."""
    signs = (signal.SIGINT, signal.SIGTERM) if threading.current_thread() is threading.main_thread() else ()

    signalled_at: list[float] = []

    def cancel(sign: int, _: object) -> None:
        work.interrupted = True
        signalled_at.append(time.monotonic())
        # `timeout` and CI runners signal twice in a moment, before any job could have been stopped.
        if signalled_at[-1] - signalled_at[0] > _INSIST_S:
            os.write(2, b"\nseatrial: Stopped at once. `seatrial cancel` ends any jobs that are left.\n")
            os._exit(Cancelled.exit_code)

    before = {sign: signal.signal(sign, cancel) for sign in signs}
    try:
        yield
    finally:
        for sign, handler in before.items():
            signal.signal(sign, handler)


@contextmanager
def _logging_to_prefect() -> Iterator[None]:
    flow_logger = get_run_logger()

    class Forward(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            flow_logger.log(record.levelno, "%s", record.getMessage())

    speak_up()
    handler = Forward()
    logging.getLogger("seatrial").addHandler(handler)
    try:
        yield
    finally:
        logging.getLogger("seatrial").removeHandler(handler)


def speak_up() -> None:
    """Under a worker there is no command line to do this."""
    for logger in (logging.getLogger("seatrial"), progress.log):
        logger.setLevel(min(logging.INFO, logger.getEffectiveLevel()))
