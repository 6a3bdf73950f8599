"""What the flows' steps need of Prefect. `tasks/orchestrator.py` implements it."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from typing import Protocol

from seatrial.model.results import Result
from seatrial.request.request import Request
from seatrial.scheduler.protocols import JobExecutor
from seatrial.scheduler.run import Run
from seatrial.search.run import Search


class Orchestrator(Protocol):
    executor: JobExecutor

    def call_flow(self, name: str, shown: Mapping[str, object], body: Callable[[], Result]) -> Result:
        """Run `body` as a flow run, or as a subflow inside one. `shown` is only for people to read."""

    def open_run(self, request: Request) -> AbstractContextManager[Run]:
        """Begin or resume the run of the request's spec."""

    def open_search(self, request: Request) -> AbstractContextManager[Search]:
        """Begin or resume the project's search."""
