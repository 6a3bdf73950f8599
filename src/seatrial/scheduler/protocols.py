"""The two things that the scheduler asks of Prefect. `tasks/` implements them, and tests replace them."""

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import AbstractContextManager
from typing import Protocol, TypeVar

from seatrial.scheduler.fleet import Fleet

_R = TypeVar("_R")


class JobExecutor(Protocol):
    """Runs a function as a named task. A retried task is called again whenever it raises HostLost."""

    def run(self, kind: str, name: str, function: Callable[[], _R], *, retried: bool) -> _R:
        """Run a step or a job in this thread, and return its result."""

    def submit(self, name: str, attempt: Callable[[], None]) -> Future[None]:
        """Start a retried job in another thread."""


class LaneLeases(Protocol):
    """Decides how many of each host's lanes a run may use, among all the runs that share the host."""

    def hold(self, fleet: Fleet) -> AbstractContextManager[None]:
        """Keep each host's `admitted` count up to date until the block ends."""
