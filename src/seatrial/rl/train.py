"""The training step: one long task. A lost trainer is a host loss, and the retry resumes from the checkpoint."""

import logging
import os
from functools import partial
from pathlib import Path

from seatrial import progress
from seatrial.errors import BadInput, Cancelled, Unfinished
from seatrial.ledger.trainings import Training
from seatrial.model.results import TrainResult
from seatrial.model.training import TrainingStep
from seatrial.rl.checkpoints import CheckpointStore
from seatrial.rl.loop import TrainerLost, TrainingLoop
from seatrial.rl.pool import WorkerPool
from seatrial.scheduler.run import Run
from seatrial.scheduler.runner import FAILS_AFTER_LOSSES
from seatrial.system import locks

log = logging.getLogger(__name__)


def train(run: Run, resume: str | None = None) -> TrainResult:
    """Train, or resume a training, and add the candidates that it saved to the run's."""
    spec, ledger = run.spec, run.ledger
    waiting = "Another run is doing the same training. Waiting for it."
    key, build = spec.training_key, spec.source.build.identity
    with locks.hold(ledger.lock_dir / f"training-{key}", on_wait=lambda: log.info(waiting)):
        training = ledger.trainings.open(_earlier(run, resume), key, run.project.train.steps, build, run.id)
        store = CheckpointStore(ledger, training, Path(spec.incumbent_path).suffix if spec.watched else "")
        run.fleet.least_lanes = 2
        run.executor.run("train", "train", partial(_dispatch, run, store, _Losses()), retried=True)
        run.fleet.least_lanes = 1
    steps = store.steps()
    candidates = [os.path.relpath(path, run.project.root) for path in store.candidates()]
    run.add_candidates(candidates)
    dispatched_s = [round(each.dispatched_s, 3) for each in steps]
    return TrainResult(len(steps), store.weights_sha256(), dispatched_s, candidates, steps[-1].metrics)


def _earlier(run: Run, resume: str | None) -> Training | None:
    """Return the training to resume, if any. One that another build began is resumed only if `resume` names it."""
    found = run.ledger.trainings.unfinished(run.spec.training_key, run.id, even_if_done=run.joined)
    if resume:
        if named := [training for training in found if training.id == resume]:
            return named[0]
        raise BadInput(f"There is no unfinished training {resume} with these settings and this incumbent.")
    if same := [training for training in found if training.build == run.spec.source.build.identity]:
        return same[0]
    if saved := [training for training in found if training.checkpoint]:
        log.warning(
            "Training starts anew, because the build has changed since training %s saved step %s. "
            "To go on from there instead, cancel this and run `seatrial train --resume %s`.",
            *(saved[0].id, saved[0].checkpoint, saved[0].id),
        )
    return None


class _Losses:
    """Counts the trainers that were lost since the last new checkpoint, across retries."""

    def __init__(self) -> None:
        self._at, self._count = 0, 0

    def count(self, trained: int, lost: TrainerLost) -> None:
        self._at, self._count = trained, self._count + 1 if trained == self._at else 1
        if self._count == FAILS_AFTER_LOSSES:
            raise Unfinished(f"{self._count} trainers were lost without reaching a checkpoint. Last, {lost}")


def _dispatch(run: Run, store: CheckpointStore, losses: _Losses) -> None:
    table, pool = run.project.train, WorkerPool(run, store.spool)
    if store.trained:
        log.info("Training goes on from its checkpoint after step %s.", store.trained)
    if store.trained < table.steps:
        if (lanes := run.fleet.count_lanes(pool.worker_need)) < table.workers:
            log.warning(
                "train.workers is %s, and the hosts have only %s lanes that fit.", table.workers, lanes
            )
        steps = store.steps()
        progress.report("train", len(steps), table.steps, steps)

        def note(done: TrainingStep) -> None:
            steps.append(done)
            progress.report("train", done.step, table.steps, steps)

        try:
            pool.start()
            TrainingLoop(table, pool, run.fleet, store, run.project.settings.project.lost_after_s, note).run()
        except TrainerLost as lost:
            losses.count(store.trained, lost)
            raise
        except Cancelled:
            log.info("The same command goes on from the checkpoint after step %s.", store.trained)
            raise
        finally:
            pool.stop()
    pool.close_jobs()
