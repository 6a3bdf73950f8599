"""What seatrial writes to the logs of Prefect's flow runs, and what it keeps out of them."""

import logging
import traceback
from collections.abc import Iterator
from contextlib import contextmanager

from prefect.exceptions import CancelledRun, FailedRun
from prefect.logging import get_run_logger

from seatrial import progress
from seatrial.errors import SeatrialError
from seatrial.masking import mask_text


@contextmanager
def logging_to_prefect() -> Iterator[None]:
    """Copy seatrial's log to the current flow run's, until the block ends."""
    flow_logger = get_run_logger()

    class Forward(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            flow_logger.log(record.levelno, "%s", record.getMessage())

    enable_info_logs()
    logging.getLogger("seatrial").addHandler(handler := Forward())
    try:
        yield
    finally:
        logging.getLogger("seatrial").removeHandler(handler)


def enable_info_logs() -> None:
    """Let seatrial's INFO lines through. Under a worker there is no command line to do so."""
    for logger in (logging.getLogger("seatrial"), progress.log):
        logger.setLevel(min(logging.INFO, logger.getEffectiveLevel()))


def hide_final_state_errors() -> None:
    """Drop the line in which Prefect logs a deployed run's final state as an unexpected exception."""
    logging.getLogger("prefect.flow_runs").addFilter(
        lambda record: not (record.exc_info and isinstance(record.exc_info[1], FailedRun | CancelledRun))
    )


def _as_masked_text(record: logging.LogRecord) -> bool:
    """Mask the line and its traceback. Our own errors get none, since Prefect's frames would bury their message."""
    text, error = record.getMessage(), record.exc_info and record.exc_info[1]
    if isinstance(error, FailedRun | CancelledRun):
        return True  # for `hide_final_state_errors` to see
    if error and not isinstance(error, SeatrialError):
        text += "\n" + "".join(traceback.format_exception(error))
    record.msg, record.args, record.exc_info = mask_text(text), None, None
    return True


def _says_more_than_the_state(record: logging.LogRecord) -> bool:
    """Drop the line that only repeats that a task has completed. For each job it costs a row on the server."""
    return record.msg != "Finished in state Completed()"


logging.getLogger("prefect.task_runs").addFilter(_says_more_than_the_state)
for _logger in ("prefect.flow_runs", "prefect.task_runs"):
    logging.getLogger(_logger).addFilter(_as_masked_text)
