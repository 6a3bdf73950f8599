"""Trainings, and their steps up to the last checkpoint."""

import json
import secrets
from collections.abc import Sequence
from dataclasses import asdict, dataclass

from seatrial.ledger.database import Database
from seatrial.ledger.runs import RunState
from seatrial.model.training import TrainingStep


@dataclass(frozen=True)
class Training:
    id: str
    build: str
    checkpoint: int


class Trainings:
    def __init__(self, database: Database) -> None:
        self._db = database

    def unfinished(self, key: str, run: str, *, even_if_done: bool = False) -> list[Training]:
        """Return the trainings with this key that the run may continue: its own first, and then the latest."""
        rows = self._db.execute(
            "SELECT trainings.id, build, checkpoint FROM trainings JOIN runs ON runs.id = run "
            # One that is complete still belongs to a trial which may come back for its candidates.
            "WHERE key = ? AND (? OR run = ? OR state IN (?, ?) OR (state != ? AND checkpoint < steps)) "
            "ORDER BY run = ? DESC, trainings.rowid DESC",
            *(key, even_if_done, run, RunState.FAILED, RunState.CANCELLED, RunState.DONE, run),
        )
        return [Training(*row) for row in rows]

    def open(self, training: Training | None, key: str, steps: int, build: str, run: str) -> str:
        """Assign the training, or else a new one, to this run and build. Return its id."""
        name = training.id if training else secrets.token_hex(4)
        with self._db.transaction():
            self._db.insert("trainings", keep_old=True, id=name, key=key, steps=steps, build=build, run=run)
            self._db.update("trainings", name, build=build, run=run)
        return name

    def checkpoint(self, training: str) -> int:
        return int(self._db.execute("SELECT checkpoint FROM trainings WHERE id = ?", training)[0][0])

    def advance(self, training: str, steps: Sequence[TrainingStep]) -> None:
        """Record the steps, and make the last one the checkpoint. Call it once that checkpoint is safely on disk."""
        with self._db.transaction():
            for step in steps:
                row = asdict(step) | {"metrics": json.dumps(step.metrics)}
                self._db.insert("training_steps", keep_old=False, training=training, **row)
            self._db.update("trainings", training, checkpoint=steps[-1].step)

    def steps_of_run(self, run: str) -> list[TrainingStep]:
        rows = self._db.execute("SELECT id FROM trainings WHERE run = ? ORDER BY rowid DESC LIMIT 1", run)
        return self.steps(rows[0][0]) if rows else []

    def steps(self, training: str) -> list[TrainingStep]:
        sql = (
            "SELECT step, dispatched_s, staleness, worker_use, metrics FROM training_steps WHERE training = ?"
        )
        rows = self._db.execute(f"{sql} ORDER BY step", training)
        return [TrainingStep(step, at, age, use, json.loads(metrics)) for step, at, age, use, metrics in rows]
