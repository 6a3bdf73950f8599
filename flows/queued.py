"""The flow behind `--detach`. It reads a command from the ledger, and runs that command's flow as a subflow."""

import logging
import os
import signal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from seatrial.errors import Cancelled, SeatrialError, Unfinished
from seatrial.flows.calling import run_request
from seatrial.git.kept_objects import release_objects
from seatrial.ledger.ledger import Ledger
from seatrial.ledger.queue import QueuedRun
from seatrial.ledger.runs import RunState
from seatrial.model.pace import USUAL_PACE, Pace
from seatrial.model.results import Result
from seatrial.request.pinning import from_stored
from seatrial.request.variables import use_variables, variables_of
from seatrial.scheduler.run import state_after
from seatrial.system import locks
from seatrial.system.threads import every
from seatrial.tasks.entry import entry, this_flow_run
from seatrial.tasks.logs import enable_info_logs
from seatrial.tasks.orchestrator import PrefectOrchestrator
from seatrial.tasks.protocols import Orchestrator

_POLL_S = 0.25


@entry
def queued(project: Path, state_dir: Path, run: str) -> Result:
    """Run a command that was given --detach. `seatrial show RUN` tells which, and what it found."""
    ledger = Ledger(state_dir)
    ledger.runs.add_flow_run(str(this_flow_run().id), None)  # so that crash recovery sees this process
    return run_queued(project, ledger, run, PrefectOrchestrator())


def run_queued(
    project: Path, ledger: Ledger, run: str, orchestrator: Orchestrator, pace: Pace = USUAL_PACE
) -> Result:
    with locks.hold(ledger.queue.lock(run)), ExitStack() as stack:
        stack.callback(release_objects, project, ledger)
        if (own := ledger.queue.find(run)) is None or not (record := ledger.runs.get(run)).in_queue:
            raise Unfinished(f"Run {run} is not in the queue.")
        if (variables := variables_of(ledger.queue, own)) is None:
            raise Unfinished(
                f"Run {run} has lost its variables, and stays in the queue. Run `seatrial wait {run}`."
            )
        use_variables(variables)
        with _recording_the_end(ledger, own), _logging_to(ledger.queue.log(run)), _cancellable(ledger, run):
            # An earlier process may have been killed between its result and its end.
            stored = record.work_run and ledger.results.find(record.work_run)
            result = stored or run_request(from_stored(project, ledger.queue, own, pace), orchestrator)
            ledger.results.save(result)
    return result


@contextmanager
def _recording_the_end(ledger: Ledger, own: QueuedRun) -> Iterator[None]:
    """Record how the block ended. If the process is killed or told to end, the worker starts it again."""
    try:
        yield
    except (Exception, KeyboardInterrupt) as raised:
        error = Cancelled("The run was cancelled.") if isinstance(raised, KeyboardInterrupt) else raised
        if isinstance(error, SeatrialError):
            ledger.queue.end(own.id, state_after(error), str(error), error.exit_code)
        else:
            ledger.queue.end(own.id, RunState.INTERRUPTED, f"The run broke: {error!r}", Unfinished.exit_code)
        raise error from None
    ledger.queue.end(own.id, RunState.DONE)


@contextmanager
def _cancellable(ledger: Ledger, run: str) -> Iterator[None]:
    """Turn `seatrial cancel` into one Ctrl-C, which every step of a command answers."""
    sent = False

    def check() -> None:
        nonlocal sent
        if not sent and ledger.runs.cancel_requested(run):
            sent = True
            os.kill(os.getpid(), signal.SIGINT)

    signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell's background job inherits it ignored
    with every(_POLL_S, check):
        yield


@contextmanager
def _logging_to(file: Path) -> Iterator[None]:
    file.parent.mkdir(exist_ok=True)
    handler = logging.FileHandler(file, encoding="utf-8", errors="replace")
    logger = logging.getLogger("seatrial")
    handler.addFilter(lambda record: record.name != "seatrial.progress")
    enable_info_logs()
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)
        handler.close()
