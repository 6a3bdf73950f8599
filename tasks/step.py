"""What the steps of a flow have in common."""

import logging
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar, cast

from prefect import task
from prefect.client.schemas import State
from prefect.exceptions import CancelledRun
from prefect.states import Cancelled as CancelledState

from seatrial.errors import Cancelled, SeatrialError
from seatrial.tasks.job import RETRIED, UNCACHED

P = ParamSpec("P")
R = TypeVar("R")


def _without_traceback(record: logging.LogRecord) -> bool:
    """Our errors say all that there is to say, and Prefect's frames would bury that in the run's log."""
    if record.exc_info and isinstance(record.exc_info[1], SeatrialError):
        record.exc_info = None
    return True


for _logger in ("prefect.flow_runs", "prefect.task_runs"):
    logging.getLogger(_logger).addFilter(_without_traceback)


def shows_cancellation(function: Callable[P, R]) -> Callable[P, R]:
    """End the task or flow as Cancelled where Prefect would show Failed. Its caller gets CancelledRun."""

    @wraps(function)
    def guarded(*args: P.args, **kwargs: P.kwargs) -> R | State:
        try:
            return function(*args, **kwargs)
        except (Cancelled, CancelledRun) as error:
            return CancelledState(message=str(error))

    return cast(Callable[P, R], guarded)


def step(name: str, *, retried: bool = False) -> Callable[[Callable[P, R]], Callable[P, R]]:
    """A step as a Prefect task. One that holds lanes itself is `retried` on host loss, as a job is."""

    def decorate(function: Callable[P, R]) -> Callable[P, R]:
        as_task = task(name=name, task_run_name=name, **(RETRIED if retried else {"retries": 0}), **UNCACHED)
        run = as_task(shows_cancellation(function))

        @wraps(function)
        def call(*args: P.args, **kwargs: P.kwargs) -> R:
            result: object = run(*args, **kwargs)
            if isinstance(result, State):
                raise Cancelled(result.message)
            return cast(R, result)

        return call

    return decorate
