"""What the runs of this process know about how they were started."""

from collections.abc import Callable
from contextvars import ContextVar
from pathlib import Path
from typing import NamedTuple


class Reservation(NamedTuple):
    """An id that people were given before its run began. The first new run of this kind takes it."""

    id: str
    kind: str
    is_cancelled: Callable[[], bool] = lambda: False  # in Prefect, whose worker then sends SIGTERM


COMMAND_LINE: ContextVar[str | None] = ContextVar("command_line", default=None)
RESERVATION: ContextVar[Reservation | None] = ContextVar("reservation", default=None)
STATE_DIR: ContextVar[Path | None] = ContextVar("state_dir", default=None)
