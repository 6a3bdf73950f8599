"""Jobs and their attempts. Both are written before anything starts, so a dead run can be picked up."""

import json
import secrets
import sqlite3
import time
from collections.abc import Sequence

from seatrial.ledger.table import Tables, from_row
from seatrial.model.items import ItemRange
from seatrial.model.jobs import Attempt, AttemptState, Job, JobCounts, JobState

_SEARCHED_JOBS = 5000
_TIMED_JOBS = 50


class Jobs(Tables):
    def add(self, run: str, step: str, name: str, ranges: Sequence[ItemRange] = (), losses: int = 0) -> Job:
        row = {"run": run, "step": step, "name": name, "pieces": _stored(ranges), "losses": losses}
        with self._db.transaction():
            return self.get(self._db.insert("jobs", state=self._open_state(run), **row))

    def get_or_add(self, run: str, step: str, name: str, ranges: Sequence[ItemRange] = ()) -> Job:
        """Return the step's job of this name, which a resumed run already has."""
        known = self._select("run = ? AND step = ? AND name = ?", run, step, name)
        return known[0] if known else self.add(run, step, name, ranges)

    def refill(self, job: int, name: str, ranges: Sequence[ItemRange]) -> None:
        """Replace the job's name and item ranges. Call it only between attempts."""
        self._db.update("jobs", job, name=name, pieces=_stored(ranges))

    def find(self, job: int) -> Job | None:
        return next(iter(self._select("id = ?", job)), None)

    def get(self, job: int) -> Job:
        return self._select("id = ?", job)[0]

    def of_run(self, run: str) -> list[Job]:
        return self._select("run = ?", run)

    def ids_since(self, moment: float) -> list[int]:
        """Return the job ids of the runs that are unfinished, or that ended after `moment`."""
        runs = "SELECT id FROM runs WHERE state IN ('running', 'interrupted') OR ended_at > ?"
        return self._db.column(f"SELECT id FROM jobs WHERE run IN ({runs})", moment)

    def of_step(self, run: str, step: str) -> list[Job]:
        return self._select("run = ? AND step = ?", run, step)

    def of_steps(self, run: str, prefix: str) -> list[Job]:
        """Return the jobs of the step `prefix`, and of those that add a space and more to its name."""
        return self._select("run = ? AND step >= ? AND step < ?", run, prefix, f"{prefix}!")

    def close(self, job: int, state: JobState, error: str | None = None) -> None:
        with self._db.transaction():
            state = self._open_state(self.get(job).run) if state is JobState.OPEN else state
            self._db.update("jobs", job, state=state, error=error)

    def abort(self, job: int, attempt_state: AttemptState, state: JobState, error: str) -> None:
        """End the job's running attempt, if it has one, and give the job this state and error."""
        with self._db.transaction():
            if attempt := self.running_attempt(job):
                self.end_attempt(attempt, attempt_state, error)
            self.close(job, state, error)

    def close_run(self, run: str, *, faulty_fail: bool) -> None:
        """Cancel open jobs. With `faulty_fail`, a job that a host was set aside for has failed instead."""
        with self._db.transaction():
            for attempt in self.running(run):
                self.end_attempt(attempt, AttemptState.CANCELLED)
            self._db.execute(
                "UPDATE jobs SET state = CASE WHEN ? AND error IS NOT NULL THEN ? ELSE ? END "
                "WHERE run = ? AND state = ?",
                *(faulty_fail, JobState.FAILED, JobState.CANCELLED, run, JobState.OPEN),
            )

    def counts(self, run: str) -> JobCounts:
        sql = "SELECT state, count(*), sum(requeues) FROM jobs WHERE run = ? GROUP BY state"
        rows = self._db.execute(sql, run)
        jobs = {state: count for state, count, _ in rows}
        names = ("done", "failed", "cancelled", "open")
        return JobCounts(requeued=sum(row[2] for row in rows), **{name: jobs.get(name, 0) for name in names})

    def lane_seconds(self, prefix: str) -> float | None:
        """Return a lane's time for one evaluation or item, in the latest jobs of these steps in any run."""
        rows = self._db.execute(
            "SELECT jobs.*, ended_at - started_at AS seconds FROM jobs JOIN attempts ON job = jobs.id "
            "WHERE jobs.id > (SELECT max(id) FROM jobs) - ? AND instr(step, ?) = 1 "
            "AND jobs.state = ? AND attempts.state = ? ORDER BY jobs.id DESC LIMIT ?",
            *(_SEARCHED_JOBS, prefix, JobState.DONE, AttemptState.COLLECTED, _TIMED_JOBS),
        )
        count = sum(each.count * max(1, len(each.candidates)) for row in rows for each in _job(row).ranges)
        return sum(row["seconds"] for row in rows) / count if count else None

    def begin_attempt(self, job: int, host: str, work_dir: str, parallel: int) -> Attempt:
        attempt = secrets.token_hex(8)
        row = {"id": attempt, "job": job, "host": host, "work_dir": work_dir, "parallel": parallel}
        self._db.insert("attempts", state=AttemptState.RUNNING, started_at=time.time(), **row)
        return self._attempts("attempts.id = ?", attempt)[0]

    def forget_attempt(self, attempt: Attempt) -> None:
        """Delete an attempt. Call it only when it is certain that nothing was started."""
        self._db.execute("DELETE FROM attempts WHERE id = ?", attempt.id)

    def end_attempt(self, attempt: Attempt, state: AttemptState, note: str | None = None) -> bool:
        """End a running attempt. Return False if it had already ended, in which case its result must not be used."""
        with self._db.transaction():
            self._db.execute(
                "UPDATE attempts SET state = ?, note = ?, ended_at = ? WHERE id = ? AND state = ?",
                *(state, note, time.time(), attempt.id, AttemptState.RUNNING),
            )
            return bool(self._db.value("SELECT changes()"))  # RHEL 9's SQLite has no RETURNING

    def requeue(self, job: int, *, lost: bool, error: str | None = None) -> None:
        self._db.execute(
            "UPDATE jobs SET requeues = requeues + 1, losses = losses + ?, error = coalesce(?, error) WHERE id = ?",
            *(lost, error, job),
        )

    def attempts(self, job: int) -> list[Attempt]:
        return self._attempts("job = ?", job)

    def running_attempt(self, job: int) -> Attempt | None:
        return next((a for a in self.attempts(job) if a.state is AttemptState.RUNNING), None)

    def attempts_of_run(self, run: str) -> list[Attempt]:
        return self._attempts("run = ?", run)

    def running(self, run: str | None = None) -> list[Attempt]:
        clause = "on_host AND attempts.state = ? AND run = coalesce(?, run)"
        return self._attempts(clause, AttemptState.RUNNING, run)

    def on_hosts(self) -> list[Attempt]:
        """Return the attempts whose folders this ledger has yet to collect or clear."""
        return self._attempts("on_host")

    def leftovers(self, host: str | None = None) -> list[Attempt]:
        """Return attempts that no longer count, and may still have processes or a folder on the host."""
        return self._attempts(
            "on_host AND host = coalesce(?, host) AND attempts.state != ?", host, AttemptState.RUNNING
        )

    def cleared(self, attempts: Sequence[Attempt]) -> None:
        """Record that the attempts have been removed from their hosts."""
        self._db.execute_many(
            "UPDATE attempts SET on_host = false WHERE id = ?", ([each.id] for each in attempts)
        )

    def _open_state(self, run: str) -> JobState:
        """Return OPEN, or CANCELLED if the run has ended: its threads may still cut or retry a job after that."""
        ended = "SELECT 1 FROM runs WHERE id = ? AND state IN ('done', 'failed', 'cancelled')"
        return JobState.CANCELLED if self._db.execute(ended, run) else JobState.OPEN

    def _select(self, clause: str, *values: object) -> list[Job]:
        rows = self._db.execute(f"SELECT * FROM jobs WHERE {clause} ORDER BY id", *values)
        return [_job(row) for row in rows]

    def _attempts(self, clause: str, *values: object) -> list[Attempt]:
        sql = f"SELECT attempts.* FROM attempts JOIN jobs ON jobs.id = job WHERE {clause} ORDER BY started_at"
        return self._records(Attempt, sql, *values)


def _stored(ranges: Sequence[ItemRange]) -> str:
    return json.dumps([(each.candidates, each.first, each.count, *each.picked) for each in ranges])


def _job(row: sqlite3.Row) -> Job:
    stored = json.loads(row["pieces"])
    ranges = tuple(
        ItemRange(tuple(files), first, count, tuple(picked)) for files, first, count, *picked in stored
    )
    return from_row(Job, row, ranges=ranges)
