"""Trainings, and their steps up to the last checkpoint."""

import json
import secrets
from collections.abc import Sequence
from dataclasses import asdict, dataclass

from seatrial.ledger.table import Tables, from_row
from seatrial.model.training import HELD_OUT, TrainingStep

_SEEDS = "seatrial:left_out"  # the key, among a step's stored metrics, that lists its left-out seeds


@dataclass(frozen=True)
class Training:
    id: str
    build: str
    checkpoint: int
    key: str
    steps: int
    run: str
    state: str  # of that run
    commit: str
    settings: dict[str, str]  # a hash of each, by name; format 1 kept none


class Trainings(Tables):
    def all(self, run: str) -> list[Training]:
        """Return the run's own first, and then the latest."""
        rows = self._db.execute(
            "SELECT trainings.id, build, checkpoint, key, steps, run, state, commit_id AS 'commit', settings "
            "FROM trainings JOIN runs ON runs.id = run "
            "ORDER BY run = ? DESC, runs.started_at DESC, trainings.rowid DESC",
            run,
        )
        return [from_row(Training, row, settings=json.loads(row["settings"] or "{}")) for row in rows]

    def open(
        self, training: Training | None, key: str, steps: int, build: str, run: str, settings: dict[str, str]
    ) -> str:
        """Assign the training, or else a new one, to this run, build and number of steps. Return its id."""
        name = training.id if training else secrets.token_hex(4)
        row = {"key": key, "steps": steps, "build": build, "run": run, "settings": json.dumps(settings)}
        with self._db.transaction():
            self._db.insert_if_new("trainings", id=name, **row)
            self._db.update("trainings", name, **row)
            self._db.execute(
                "DELETE FROM held_out_scores WHERE training = ? AND step > ?", name, self.checkpoint(name)
            )
        return name

    def add_score(self, training: str, step: int, score: float) -> None:
        self._db.execute("REPLACE INTO held_out_scores VALUES (?, ?, ?)", training, step, score)

    def checkpoint(self, training: str) -> int:
        return int(self._db.value("SELECT checkpoint FROM trainings WHERE id = ?", training))

    def advance(self, training: str, steps: Sequence[TrainingStep]) -> None:
        """Record the steps, and make the last one the checkpoint. Call it once that checkpoint is safely on disk."""
        with self._db.transaction():
            for step in steps:
                row = asdict(step)
                seeds = row.pop("left_out")
                row["metrics"] = json.dumps(step.metrics | ({_SEEDS: seeds} if seeds else {}))
                self._db.insert("training_steps", training=training, **row)
            self._db.update("trainings", training, checkpoint=steps[-1].step)

    def go_back(self, training: str, checkpoint: int) -> None:
        with self._db.transaction():
            self._db.execute(
                "DELETE FROM training_steps WHERE training = ? AND step > ?", training, checkpoint
            )
            self._db.update("trainings", training, checkpoint=checkpoint)

    def steps_of_run(self, run: str) -> list[TrainingStep]:
        latest = self._db.value("SELECT id FROM trainings WHERE run = ? ORDER BY rowid DESC LIMIT 1", run)
        return self.steps(latest) if latest else []

    def steps(self, training: str) -> list[TrainingStep]:
        rows = self._db.execute(
            "SELECT step, dispatched_s, staleness, worker_use, metrics, score FROM training_steps "
            "LEFT JOIN held_out_scores USING (training, step) WHERE training = ? ORDER BY step",
            training,
        )
        steps = []
        for step, at, age, use, stored, score in rows:
            metrics = json.loads(stored) | ({} if score is None else {HELD_OUT: score})
            left_out = tuple(metrics.pop(_SEEDS, ()))
            steps.append(TrainingStep(step, at, age, use, metrics, left_out))
        return steps
