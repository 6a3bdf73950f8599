"""The requests that `--detach` stored. Each belongs to a row of `runs`, which has its state."""

import json
import sqlite3
import time
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from seatrial.config.reading import Committed
from seatrial.ledger.database import Database
from seatrial.ledger.runs import Runs, RunState
from seatrial.ledger.table import Tables
from seatrial.model.request import Pins
from seatrial.system import locks


@dataclass(frozen=True)
class StoredRequest:
    """A flow with all that it needs to do later what the command would have done at once. It holds no secret."""

    flow: str
    command: str
    parameters: dict[str, Any]
    overrides: list[str]
    env: dict[str, str]  # the caller's variables that are plainly harmless
    rules: Committed | None
    pins: Pins
    priority: int = 0
    digests: dict[str, str] | None = None  # of its other variables; earlier releases stored none


@dataclass(frozen=True)
class QueuedRun:
    """A stored request less its lists of items, with the flow run that the worker last made for it."""

    id: str
    request: StoredRequest
    queued_at: float
    flow_run: str | None
    starts: int
    cancel_requested: bool

    @property
    def approves(self) -> str | None:
        """The id of the promotion that it lands, if it is an `approve`."""
        return self.request.parameters["promotion"] if self.request.flow == "approve" else None


class Queue(Tables):
    def __init__(self, database: Database, folder: Path) -> None:
        self._db, self._folder = database, folder

    def lock(self, name: str) -> Path:
        """Return the lock that the queued run's process holds."""
        return self._folder / "locks" / f"queued-{name}"

    def log(self, name: str) -> Path:
        """Return the file with what the command would have said on stderr."""
        return self._folder / "queue" / f"{name}.log"

    def holder_file(self, name: str) -> Path:
        """Return the file with the pid of the process that holds the run's variables. That ends when this goes."""
        return self._folder / "queue" / f"{name}.holder"

    def has_process(self, name: str) -> bool:
        return locks.is_held(self.lock(name))

    def add(self, request: StoredRequest) -> str:
        name, now = Runs.new_id(), time.time()
        rules, parameters = request.rules, dict(request.parameters)
        with self._db.transaction():
            self._db.execute(
                "INSERT INTO runs "
                "(id, kind, command, queued_at, started_at, state, in_queue, question, commit_id, pid) "
                "VALUES (?, ?, ?, ?, ?, 'queued', true, '', '', 0)",
                *(name, request.flow, request.command, now, now),
            )
            lists = self._save_lists(rules and rules.items, parameters.pop("items", None))
            rest = replace(request, rules=rules and rules._replace(items=None), parameters=parameters)
            self._db.insert("requests", id=name, lists=lists, request=json.dumps(asdict(rest), default=str))
        return name

    def with_lists(self, queued: QueuedRun) -> StoredRequest:
        """Return the whole request."""
        key, request = self._db.value("SELECT lists FROM requests WHERE id = ?", queued.id), queued.request
        listed, items = self._read_lists(key)
        parameters = request.parameters | ({"items": items} if items else {})
        return replace(
            request, rules=request.rules and request.rules._replace(items=listed), parameters=parameters
        )

    def update(self, name: str, **changes: object) -> None:
        self._db.update("requests", name, **changes)

    def end(self, name: str, state: RunState, error: str | None = None, exit_code: int | None = None) -> None:
        """Take the run out of the queue, and record how its command ended, unless it has a result.

        A run that began and is not done keeps its own state, since that says whether it has jobs left.
        """
        with self._db.transaction():
            self._db.execute(
                "UPDATE runs SET state = CASE WHEN state IN ('queued', 'done') THEN ? ELSE state END, "
                "ended_at = ?, error = ?, exit_code = ? "
                "WHERE id = ? AND in_queue AND id NOT IN (SELECT run FROM results)",
                *(state, time.time(), error, exit_code, name),
            )
            self._db.update("runs", name, in_queue=False)
        self.holder_file(name).unlink(missing_ok=True)

    def find(self, name: str) -> QueuedRun | None:
        return next(iter(self._select("id = ?", name)), None)

    def unended(self) -> list[QueuedRun]:
        return self._select("in_queue")

    def _select(self, clause: str, *values: object) -> list[QueuedRun]:
        columns = "id, request, flow_run, starts, queued_at, cancel_requested"
        sql = f"SELECT {columns} FROM requests JOIN runs USING (id) WHERE {clause} ORDER BY queued_at"
        return list(map(_queued_run, self._db.execute(sql, *values)))


def _queued_run(row: sqlite3.Row) -> QueuedRun:
    stored = json.loads(row["request"])
    typed = {"rules": stored["rules"] and Committed(*stored["rules"]), "pins": Pins(**stored["pins"])}
    return QueuedRun(**{**dict(row), "request": StoredRequest(**stored | typed)})
