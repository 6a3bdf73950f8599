"""The results of the doctor's checks."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from enum import StrEnum
from pathlib import Path

from seatrial.config.project import FILE_NAME
from seatrial.errors import BadInput, SeatrialError


class CheckState(StrEnum):
    OK = "ok"
    SKIPPED = "skipped"
    WARNING = "warning"
    PROBLEM = "problem"


@dataclass(frozen=True)
class Check:
    name: str
    state: CheckState
    detail: str
    cure: str | None = None
    host: str | None = None


class CheckResults:
    """Collects checks, and shows each as it arrives, so that a slow build delays no other result."""

    def __init__(self, show: Callable[[Check], None]) -> None:
        self.checks: list[Check] = []
        self._show = show
        self._lock = threading.Lock()

    def add(self, check: Check) -> None:
        with self._lock:
            self.checks.append(check)
            self._show(check)

    def ok(self, name: str, detail: str, host: str | None = None) -> None:
        self.add(Check(name, CheckState.OK, detail, host=host))

    def skip(self, name: str, detail: str, host: str | None = None) -> None:
        self.add(Check(name, CheckState.SKIPPED, detail, host=host))

    def warn(self, name: str, detail: str, cure: str = "", host: str | None = None) -> None:
        self._add_with_cure(name, CheckState.WARNING, detail, cure, host)

    def fail(self, name: str, detail: str, cure: str = "", host: str | None = None) -> None:
        self._add_with_cure(name, CheckState.PROBLEM, detail, cure, host)

    def _add_with_cure(self, name: str, state: CheckState, detail: str, cure: str, host: str | None) -> None:
        """A message that comes with no separate cure is shown cut after its first sentence."""
        if not cure:
            detail, _, cure = detail.partition(". ")
        self.add(
            Check(name, state, detail.removesuffix("."), cure or "Mend that, and run the doctor again.", host)
        )

    @contextmanager
    def catching(self, name: str) -> Iterator[None]:
        """Record a SeatrialError in the block as a problem, and go on."""
        try:
            yield
        except SeatrialError as error:
            is_config = Path(error.where).name == FILE_NAME
            self.fail(name, error.cause if is_config else error.without_cure, error.cure)

    @property
    def exit_code(self) -> int:
        """0 with no problem. A problem with no host lies in the config or the repository, and so is bad input."""
        problems = [check for check in self.checks if check.state is CheckState.PROBLEM]
        if any(check.host is None for check in problems):
            return BadInput.exit_code
        return SeatrialError.exit_code if problems else 0

    def as_json(self) -> dict[str, object]:
        payload: dict[str, object] = {"checks": [asdict(check) for check in self.checks]}
        if errors := [
            f"{check.name}: {check.detail}" for check in self.checks if check.state is CheckState.PROBLEM
        ]:
            payload["error"] = "\n".join(errors)
        return payload
