"""The items of named jobs. A job's item ranges hold their numbers, in the order of its calls."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import cast

from seatrial.ledger.database import Database
from seatrial.ledger.jobs import Jobs
from seatrial.ledger.table import Tables
from seatrial.model.items import ItemRange, consecutive
from seatrial.model.jobs import Job, JobState

_TIMED = 50  # the latest items on a host say how long the next will take


class ItemState(StrEnum):
    OPEN = "open"
    DONE = "done"
    FAILED = "failed"


@dataclass(frozen=True)
class Item:
    """`host` is where it last ran, and `log` the folder of that call, under the state folder."""

    run: str
    number: int
    text: str
    state: ItemState
    job: int | None
    moves: int
    host: str | None
    error: str | None
    log: str | None


class Items(Tables):
    def __init__(self, database: Database, jobs: Jobs) -> None:
        self._db, self._jobs = database, jobs

    def add(self, run: str, command: str, texts: Sequence[str]) -> None:
        """Record the run's items. Those that a resumed run already has stay as they are."""
        sql = "INSERT INTO items (run, number, text, command, state) VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING"
        self._db.execute_many(sql, ((run, *each, command, ItemState.OPEN) for each in enumerate(texts, 1)))

    def of_run(self, run: str) -> list[Item]:
        return self._select("run = ?", run)

    def latest_run(self, key: str) -> str | None:
        """Return the last run with this run spec key that had items of its own."""
        sql = "SELECT id FROM runs WHERE question = ? AND EXISTS (SELECT 1 FROM items WHERE run = id)"
        return cast(str | None, self._db.value(f"{sql} ORDER BY rowid DESC LIMIT 1", key))

    def get(self, run: str, number: int) -> Item:
        return self._select("run = ? AND number = ?", run, number)[0]

    def held(self, job: Job) -> list[Item]:
        """Return the items that are assigned to the job now."""
        return self._select("run = ? AND job = ?", job.run, job.id)

    def calls(self, job: Job) -> list[Item]:
        """Return the items that the job started with, even those that it has given back since."""
        ranges = ((each.first, each.first + each.count) for each in job.ranges if not each.candidates)
        clause = "run = ? AND number >= ? AND number < ?"
        return [item for first, stop in ranges for item in self._select(clause, job.run, first, stop)]

    def waiting(self, run: str, most: int) -> list[Item]:
        return self._select("run = ? AND job IS NULL", run, most=max(0, most))

    def count(self, run: str, state: ItemState | None = None) -> int:
        sql = "SELECT count(*) FROM items WHERE run = ? AND state = coalesce(?, state)"
        return int(self._db.value(sql, run, state))

    def each_s(self, command: str, host: str) -> float | None:
        """Return the mean lane time for one item on the host, from this run or earlier ones."""
        latest = "SELECT lane_s FROM items WHERE command = ? AND host = ? AND lane_s IS NOT NULL ORDER BY rowid DESC"
        sql = f"SELECT avg(lane_s) FROM ({latest} LIMIT ?)"
        return cast(float | None, self._db.value(sql, command, host, _TIMED))

    def fill(self, job: Job, name: str, items: Sequence[Item]) -> Job:
        """Assign the items to the job, and return the updated job."""
        numbers = consecutive(sorted(item.number for item in items))
        ranges = [ItemRange((), each.start, len(each)) for each in numbers]
        with self._db.transaction():
            self._change(items, job=job.id)
            self._jobs.refill(job.id, name, ranges)
        return self._jobs.get(job.id)

    def give_back(self, items: Iterable[Item]) -> None:
        self._change(items, job=None)

    def end(
        self, item: Item, host: str | None, log: str | None, error: str | None, lane_s: float | None = None
    ) -> None:
        state = ItemState.FAILED if error else ItemState.DONE
        self._change([item], state=state, host=host, log=log, error=error, lane_s=lane_s)

    def reopen(self, item: Item) -> None:
        """Clear the item's failure, and count one more move for it."""
        self._change([item], state=ItemState.OPEN, job=None, moves=item.moves + 1, error=None)

    def repeat(self, item: Item) -> None:
        """Open a finished item again. That counts as no move, since no host is at fault."""
        self._change([item], state=ItemState.OPEN, job=None)

    def close_job(self, job: Job) -> None:
        """Close a job as failed if one of its items failed, as split if it has none left, and otherwise as done."""
        held = self.held(job)
        error = next((item.error for item in held if item.error), None)
        state = JobState.FAILED if error else JobState.DONE if held else JobState.SPLIT
        self._jobs.close(job.id, state, error)

    def _change(self, items: Iterable[Item], **changes: object) -> None:
        sql = f"UPDATE items SET {', '.join(f'{name} = ?' for name in changes)} WHERE run = ? AND number = ?"
        self._db.execute_many(sql, ((*changes.values(), item.run, item.number) for item in items))

    def _select(self, clause: str, *values: object, most: int = -1) -> list[Item]:
        sql = f"SELECT * FROM items WHERE {clause} ORDER BY number LIMIT ?"
        return self._records(Item, sql, *values, most)
