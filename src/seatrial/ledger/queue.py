"""Commands that were given `--detach`, from when they are recorded until they end."""

import json
import sqlite3
import time
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from seatrial.config.reading import Committed
from seatrial.ledger.database import Database
from seatrial.ledger.runs import Runs, RunState
from seatrial.model.request import Pins
from seatrial.system import locks


@dataclass(frozen=True)
class StoredRequest:
    """A flow with all that it needs to do later what the command would have done at once. It holds no secret."""

    flow: str
    command: str
    parameters: dict[str, Any]
    overrides: list[str]
    env: dict[str, str]
    rules: Committed | None
    pins: Pins
    priority: int = 0


@dataclass(frozen=True)
class QueuedRun:
    """`run` is the run that does its work, once there is one. `state` and `error` say how it ended."""

    id: str
    request: StoredRequest
    queued_at: float
    run: str | None
    flow_run: str | None
    starts: int
    cancel_requested: bool
    ended_at: float | None
    state: str | None
    error: str | None
    exit_code: int | None


class Queue:
    def __init__(self, database: Database, folder: Path) -> None:
        self._db, self._folder = database, folder

    def lock(self, name: str) -> Path:
        """Return the lock that the queued run's process holds."""
        return self._folder / "locks" / f"queued-{name}"

    def log(self, name: str) -> Path:
        """Return the file with what the command would have said on stderr."""
        return self._folder / "queue" / f"{name}.log"

    def has_process(self, name: str) -> bool:
        return locks.is_held(self.lock(name))

    def add(self, request: StoredRequest) -> str:
        name, text = Runs.new_id(), json.dumps(asdict(request), default=str)
        self._db.insert("queued_runs", id=name, request=text, queued_at=time.time())
        return name

    def update(self, name: str, **changes: object) -> None:
        self._db.update("queued_runs", name, **changes)

    def end(self, name: str, state: RunState, error: str | None = None, exit_code: int | None = None) -> None:
        """Record how it ended, unless that has been recorded."""
        sql = "UPDATE queued_runs SET ended_at = ?, state = ?, error = ?, exit_code = ?"
        self._db.execute(
            f"{sql} WHERE id = ? AND ended_at IS NULL", time.time(), state, error, exit_code, name
        )

    def find(self, name: str) -> QueuedRun | None:
        return next(iter(self._select("id = ?", name)), None)

    def get(self, name: str) -> QueuedRun:
        return self._select("id = ?", name)[0]

    def cancel_requested(self, name: str) -> bool:
        return bool(self._db.execute("SELECT 1 FROM queued_runs WHERE id = ? AND cancel_requested", name))

    def unended(self) -> list[QueuedRun]:
        return self._select("ended_at IS NULL")

    def all(self) -> list[QueuedRun]:
        return self._select("true")

    def _select(self, clause: str, *values: object) -> list[QueuedRun]:
        rows = self._db.execute(f"SELECT * FROM queued_runs WHERE {clause} ORDER BY queued_at", *values)
        return [_queued_run(row) for row in rows]


def _queued_run(row: sqlite3.Row) -> QueuedRun:
    stored = json.loads(row["request"])
    typed = {"rules": stored["rules"] and Committed(*stored["rules"]), "pins": Pins(**stored["pins"])}
    return QueuedRun(**{**dict(row), "request": StoredRequest(**stored | typed)})
