"""Runs, their cancel requests, their Prefect flow runs and leases, and the paused hosts."""

import json
import os
import secrets
import sqlite3
import time
from collections.abc import Collection, Iterable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, fields
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Any, cast

from seatrial.ledger.database import Database
from seatrial.masking import mask_text
from seatrial.model.request import FROM_PYTHON, Caller
from seatrial.system import locks

_BEGUN = "question != ''"
# A queued `approve` has its rebase and its proof as parts, in the same way.
_PART_OF_SEARCH = """(kind IN ('round', 'rebase', 'proof') AND EXISTS (
    SELECT 1 FROM runs AS search WHERE search.kind IN ('search', 'approve') AND search.id = {} AND (
        runs.id IN (SELECT run FROM rounds WHERE rounds.search = search.id)
        OR (runs.pid = search.pid OR runs.command = search.command) AND runs.started_at >= search.started_at
            AND (search.state = 'running' OR runs.started_at <= search.ended_at)
    )
))"""


class RunState(StrEnum):
    QUEUED = "queued"
    RUNNING = "running"
    INTERRUPTED = "interrupted"  # the same command resumes it
    DONE = "done"
    FAILED = "failed"
    CANCELLED = "cancelled"


@dataclass(frozen=True)
class RunRecord:
    """A run, from when it is queued or begins. migrations/3.sql describes the last four fields."""

    id: str
    kind: str
    key: str
    state: RunState
    pid: int
    started_at: float
    error: str | None
    cancel_requested: bool
    snapshot: dict[str, Any]
    ended_at: float | None = None
    command: str | None = None
    queued_at: float | None = None
    in_queue: bool = False
    continues: str | None = None
    exit_code: int | None = None

    @property
    def work_run(self) -> str | None:
        """The run that has its jobs and its result, or None if it has not begun."""
        return self.continues or (self.id if self.key else None)


class Runs:
    def __init__(self, database: Database, lock_dir: Path) -> None:
        self._db, self._lock_dir = database, lock_dir

    def spec_lock(self, key: str) -> Path:
        """Return the lock file that a process must hold to work on the run spec with this key."""
        return self._lock_dir / f"question-{key}"

    def life_lock(self, run: str) -> Path:
        """Return the lock file that a run's controller holds for as long as it works on the run."""
        return self._lock_dir / f"run-{run}"

    def resumable(self, key: str) -> str | None:
        return next((run.id for run in self.unfinished() if run.key == key), None)

    def was_cancelled(self, key: str) -> bool:
        """Return whether `seatrial cancel` ended the latest run of the run spec with this key."""
        latest = self._select("WHERE question = ? ORDER BY rowid DESC LIMIT 1", key)
        return any(run.cancel_requested for run in latest)

    @staticmethod
    def new_id() -> str:
        return secrets.token_hex(4)

    def next_id(self, reserved: str | None) -> str:
        """Return the id for a new run: the reserved one, unless that run has begun."""
        is_taken = self._db.execute(f"SELECT 1 FROM runs WHERE id = ? AND {_BEGUN}", reserved)
        return reserved if reserved and not is_taken else self.new_id()

    def begin(
        self,
        run: str,
        kind: str,
        key: str,
        commit: str,
        entries: Mapping[str, str],
        caller: Caller = FROM_PYTHON,
    ) -> None:
        first: dict[str, Any] = {
            "kind": kind,
            "question": key,
            "commit_id": commit,
            "started_at": time.time(),
        }
        fresh: dict[str, Any] = {
            "state": RunState.RUNNING,
            "pid": os.getpid(),
            "error": None,
            "exit_code": None,
        }
        with self._db.transaction():
            if (record := self.find(run)) is None:
                command = caller.command and mask_text(caller.command)
                self._db.insert("runs", id=run, command=command, **first, **fresh)
            elif not record.key:
                # It was queued. Rows are in the order in which their runs began.
                self._db.update("runs", run, rowid=self._db.value("SELECT max(rowid) + 1 FROM runs"), **first)
            is_cancelled = bool(record and record.in_queue and record.cancel_requested)
            self._db.update("runs", run, snapshot="{}", cancel_requested=is_cancelled, **fresh)
            self.add_entries(run, entries)
            sql = "UPDATE runs SET continues = nullif(?, id) WHERE id = ? AND in_queue"
            self._db.execute(sql, run, caller.run_id)

    def add_entries(self, run: str, entries: Mapping[str, str]) -> None:
        with self._db.transaction():
            for path, file in entries.items():
                self._db.insert_if_new("entries", run=run, path=path, file=file)

    def end(self, run: str, state: RunState, error: str | None = None) -> None:
        self._db.update("runs", run, state=state, error=error and mask_text(error), ended_at=time.time())

    def names(self, run: str) -> dict[str, str]:
        """Return the first path of each of the run's candidates, by content hash."""
        sql = "SELECT file, min(path) FROM entries WHERE run = ? GROUP BY file"
        return self._db.mapping(sql, run)

    def paths(self, run: str) -> list[str]:
        return self._db.column("SELECT path FROM entries WHERE run = ?", run)

    def run_of_flow_run(self, flow_run: str) -> str | None:
        return cast(str | None, self._db.value("SELECT run FROM flow_runs WHERE id = ?", flow_run))

    def publish(self, run: str, snapshot: Mapping[str, Any]) -> None:
        """Store the run's status, for `seatrial status` to read."""
        self._db.update("runs", run, snapshot=json.dumps(snapshot))

    def request_cancel(self, run: str) -> None:
        self._db.update("runs", run, cancel_requested=True)

    def cancel_requested(self, run: str) -> bool:
        return bool(self._db.value("SELECT cancel_requested FROM runs WHERE id = ?", run))

    def find(self, run: str) -> RunRecord | None:
        return next(iter(self._select("WHERE id = ?", run)), None)

    def get(self, run: str) -> RunRecord:
        return self._select("WHERE id = ?", run)[0]

    def unfinished(self) -> list[RunRecord]:
        return self._select(
            f"WHERE state IN (?, ?) AND {_BEGUN} ORDER BY started_at", RunState.RUNNING, RunState.INTERRUPTED
        )

    def latest(self, count: int) -> list[RunRecord]:
        """Return the last runs to begin, the oldest first."""
        return self._select(f"WHERE {_BEGUN} ORDER BY rowid DESC LIMIT ?", count)[::-1]

    def listed(self, count: int | None) -> list[RunRecord]:
        """Return the last runs to be given, queued ones too, less those that another continues or a search began."""
        continued = "SELECT continues FROM runs WHERE continues IS NOT NULL"
        order = "coalesce(queued_at, started_at) DESC"
        shown = f"(id NOT IN ({continued}) OR queued_at) AND NOT {_PART_OF_SEARCH.format('search.id')}"
        return self._select(f"WHERE {shown} ORDER BY {order} LIMIT ?", count or -1)

    def parts_of(self, search: str) -> list[RunRecord]:
        """Return the search's rounds, with the rebases and proofs between them, the oldest first."""
        return self._select(f"WHERE {_PART_OF_SEARCH.format('?')} ORDER BY started_at", search)

    def in_queue(self) -> list[RunRecord]:
        return self._select("WHERE in_queue ORDER BY queued_at")

    def latest_of(self, pid: int) -> RunRecord | None:
        return next(iter(self._select("WHERE pid = ? ORDER BY ended_at DESC LIMIT 1", pid)), None)

    def add_flow_run(self, flow_run: str, run: str | None) -> None:
        process = _this_process(self._lock_dir)
        self._db.insert_if_new("flow_runs", id=flow_run, process=process)
        sql = "UPDATE flow_runs SET run = coalesce(?, run), process = ?, cleared = false WHERE id = ?"
        self._db.execute(sql, run, process, flow_run)

    def dead_flow_runs(self) -> list[str]:
        """Return the flow runs whose process is gone, and that have not been cleaned up."""
        rows = self._db.execute("SELECT id, process FROM flow_runs WHERE NOT cleared")
        return [flow_run for flow_run, process in rows if not locks.is_held(self._lock_dir / process)]

    def clear_flow_run(self, flow_run: str) -> None:
        self._db.update("flow_runs", flow_run, cleared=True)
        process = self._db.value("SELECT process FROM flow_runs WHERE id = ?", flow_run)
        if process and not locks.is_held(lock := self._lock_dir / process):
            lock.unlink(missing_ok=True)

    def clear_own_flow_runs(self, *, but: str | None = None) -> None:
        """Mark this process's flow runs that hold no lease as cleaned up, once Prefect has seen them end."""
        sql = "UPDATE flow_runs SET cleared = true WHERE NOT cleared AND process = ? AND id IS NOT ?"
        self._db.execute(
            f"{sql} AND id NOT IN (SELECT flow_run FROM leases)", _this_process(self._lock_dir), but
        )

    def unfinished_under(self, flow_runs: Collection[str]) -> list[str]:
        return sorted(
            {run.id for run in self.unfinished()}.intersection(map(self.run_of_flow_run, flow_runs))
        )

    def add_lease(self, flow_run: str, lease: str) -> None:
        self._db.insert("leases", id=lease, flow_run=flow_run)

    def drop_lease(self, lease: str) -> None:
        self._db.execute("DELETE FROM leases WHERE id = ?", lease)

    def leases(self, flow_run: str) -> list[str]:
        return self._db.column("SELECT id FROM leases WHERE flow_run = ?", flow_run)

    def paused_hosts(self) -> set[str]:
        return set(self._db.column("SELECT name FROM paused_hosts"))

    def pause(self, hosts: Iterable[str]) -> None:
        for host in hosts:
            self._db.insert_if_new("paused_hosts", name=host)

    def resume(self, hosts: Iterable[str]) -> None:
        for host in hosts:
            self._db.execute("DELETE FROM paused_hosts WHERE name = ?", host)

    def _select(self, clause: str, *values: object) -> list[RunRecord]:
        return [self._record(row) for row in self._db.execute(f"SELECT * FROM runs {clause}", *values)]

    def _record(self, row: sqlite3.Row) -> RunRecord:
        state = RunState(row["state"])
        if state is RunState.RUNNING and not locks.is_held(self.life_lock(row["id"])):
            # It may have ended between the read of its row and the test of its lock.
            ended = RunState(self._db.value("SELECT state FROM runs WHERE id = ?", row["id"]))
            state = RunState.INTERRUPTED if ended is RunState.RUNNING else ended
        plain = {each.name: row[each.name] for each in fields(RunRecord) if each.name != "key"}
        plain.update(key=row["question"], state=state, snapshot=json.loads(row["snapshot"]))
        return RunRecord(**plain)


# Never closed: Prefect ends a flow run after our code has returned, so only the process's end shows it dead.
_process_locks = ExitStack()


@cache
def _this_process(lock_dir: Path) -> str:
    name = f"process-{secrets.token_hex(8)}"
    _process_locks.enter_context(locks.hold(lock_dir / name))
    return name
