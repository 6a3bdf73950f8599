"""Trainings, and their steps up to the last checkpoint."""

import json
import secrets
from collections.abc import Sequence
from dataclasses import asdict, dataclass

from seatrial.ledger.database import Database
from seatrial.ledger.runs import RunState


@dataclass(frozen=True)
class Step:
    step: int  # from 1: it trained batch `step - 1`
    dispatched_s: float
    staleness: int
    worker_use: float  # the share of the workers' time that went on requests, since the step before
    metrics: dict[str, float]


class Trainings:
    def __init__(self, database: Database) -> None:
        self._db = database

    def open(self, key: str, run: str, *, even_if_done: bool) -> str:
        """The latest training with this key if its run is not done, and otherwise a new one."""
        with self._db.transaction():
            rows = self._db.execute(
                "SELECT trainings.id, state FROM trainings JOIN runs ON runs.id = run "
                "WHERE key = ? ORDER BY trainings.rowid DESC LIMIT 1",
                key,
            )
            training = (
                rows[0][0] if rows and (even_if_done or rows[0][1] != RunState.DONE) else secrets.token_hex(4)
            )
            self._db.insert("trainings", keep_old=True, id=training, key=key, run=run)
            self._db.update("trainings", training, run=run)
            return str(training)

    def checkpoint(self, training: str) -> int:
        return int(self._db.execute("SELECT checkpoint FROM trainings WHERE id = ?", training)[0][0])

    def advance(self, training: str, steps: Sequence[Step]) -> None:
        """The checkpoint after the last of these steps is safely on disk."""
        with self._db.transaction():
            for step in steps:
                row = asdict(step) | {"metrics": json.dumps(step.metrics)}
                self._db.insert("training_steps", keep_old=False, training=training, **row)
            self._db.update("trainings", training, checkpoint=steps[-1].step)

    def steps(self, training: str) -> list[Step]:
        sql = (
            "SELECT step, dispatched_s, staleness, worker_use, metrics FROM training_steps WHERE training = ?"
        )
        rows = self._db.execute(f"{sql} ORDER BY step", training)
        return [Step(step, at, age, use, json.loads(metrics)) for step, at, age, use, metrics in rows]
