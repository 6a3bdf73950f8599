"""The training step: one long task. A lost trainer is a host loss, and the retry resumes from the checkpoint."""

import logging
import os
from pathlib import Path

from seatrial import locks, progress
from seatrial.errors import BadInput, Cancelled, Unfinished
from seatrial.fleet.runner import FAILS_AFTER_LOSSES
from seatrial.ledger.trainings import Step, Training
from seatrial.results import TrainResult
from seatrial.rl.crew import Crew
from seatrial.rl.loop import Loop, TrainerLost
from seatrial.rl.store import Store
from seatrial.tasks.run import Run
from seatrial.tasks.step import step

log = logging.getLogger(__name__)


def train(run: Run, resume: str | None = None) -> TrainResult:
    """Its candidates join the run's."""
    question, ledger = run.question, run.ledger
    waiting = "Another run is doing the same training. Waiting for it."
    key, build = question.training_key, question.source.build.identity
    with locks.hold(ledger.lock_dir / f"training-{key}", on_wait=lambda: log.info(waiting)):
        training = ledger.trainings.open(_earlier(run, resume), key, run.project.train.steps, build, run.id)
        store = Store(ledger, training, Path(question.incumbent_path).suffix if question.watched else "")
        run.fleet.least_lanes = 2
        _dispatch(run, store, _Losses())
        run.fleet.least_lanes = 1
    steps, candidates = (
        store.steps(),
        [os.path.relpath(path, run.project.root) for path in store.candidates()],
    )
    run.enter(candidates)
    dispatched_s = [round(each.dispatched_s, 3) for each in steps]
    return TrainResult(len(steps), store.weights_sha256(), dispatched_s, candidates, steps[-1].metrics)


def _earlier(run: Run, resume: str | None) -> Training | None:
    """The training to go on with. One that other code began is taken up only when a person names it."""
    found = run.ledger.trainings.unfinished(run.question.training_key, run.id, even_if_done=run.joined)
    if resume:
        if named := [training for training in found if training.id == resume]:
            return named[0]
        raise BadInput(f"There is no unfinished training {resume} with these settings and this incumbent.")
    if same := [training for training in found if training.build == run.question.source.build.identity]:
        return same[0]
    if saved := [training for training in found if training.checkpoint]:
        log.warning(
            "Training starts anew, because the build has changed since training %s saved step %s. "
            "To go on from there instead, cancel this and run `seatrial train --resume %s`.",
            *(saved[0].id, saved[0].checkpoint, saved[0].id),
        )
    return None


class _Losses:
    """Trainers that were lost since the last new checkpoint. It outlives a retry."""

    def __init__(self) -> None:
        self._at, self._count = 0, 0

    def count(self, trained: int, lost: TrainerLost) -> None:
        self._at, self._count = trained, self._count + 1 if trained == self._at else 1
        if self._count == FAILS_AFTER_LOSSES:
            raise Unfinished(f"{self._count} trainers were lost without reaching a checkpoint. Last, {lost}")


@step("train", retried=True)
def _dispatch(run: Run, store: Store, losses: _Losses) -> None:
    table, crew = run.project.train, Crew(run.question, run.fleet, run.id, store.spool)
    if store.trained:
        log.info("Training goes on from its checkpoint after step %s.", store.trained)
    if store.trained < table.steps:
        if (lanes := run.fleet.count_lanes(crew.worker_need)) < table.workers:
            log.warning(
                "train.workers is %s, and the hosts have only %s lanes that fit.", table.workers, lanes
            )
        run.artifacts.training = steps = store.steps()
        progress.report("train", len(steps), table.steps)

        def note(done: Step) -> None:
            steps.append(done)
            progress.report("train", done.step, table.steps)

        try:
            crew.muster()
            Loop(table, crew, run.fleet, store, run.project.settings.project.lost_after_s, note).run()
        except TrainerLost as lost:
            losses.count(store.trained, lost)
            raise
        except Cancelled:
            log.info("The same command goes on from the checkpoint after step %s.", store.trained)
            raise
        finally:
            crew.disband()
    crew.close_jobs()
