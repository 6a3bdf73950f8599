"""The training step: one long task. A lost trainer is a host loss, and the retry resumes from the checkpoint."""

import logging
import os
from dataclasses import replace
from functools import partial
from pathlib import Path

from seatrial.errors import Cancelled, Unfinished
from seatrial.model.results import TrainResult
from seatrial.model.training import HELD_OUT, TrainingStep
from seatrial.progress import Progress
from seatrial.rl.checkpoints import CheckpointStore
from seatrial.rl.loop import TrainingLoop
from seatrial.rl.pool import WorkerPool
from seatrial.rl.publisher import TrainerLost
from seatrial.rl.ranks import RankRaised
from seatrial.rl.resuming import earlier_training, setting_hashes
from seatrial.rl.workers import RolloutsFail
from seatrial.scheduler.run import Run
from seatrial.scheduler.runner import FAILS_AFTER_LOSSES
from seatrial.system import locks

log = logging.getLogger(__name__)


def train(run: Run, resume: str | None = None) -> TrainResult:
    """Train, or resume a training, and add the candidates that it saved to the run's."""
    spec, ledger = run.spec, run.ledger
    waiting = "Another run is doing the same training. Waiting for it."
    table, build = run.project.train, spec.source.build.identity
    with locks.hold(
        ledger.lock_dir / f"training-{spec.training_key_at(0)}", on_wait=lambda: log.info(waiting)
    ):
        earlier = earlier_training(run, resume)
        training = ledger.trainings.open(
            earlier, spec.training_key, table.steps, build, run.id, setting_hashes(spec)
        )
        store = CheckpointStore(ledger, training, Path(spec.incumbent_path).suffix if spec.watched else "")
        log.info(
            "This is training %s. What its trainer writes to SEATRIAL_OUT appears in %s", training, store.out
        )
        run.fleet.least_lanes = table.trainer_ranks + 1
        run.executor.run("train", "train", partial(_dispatch, run, store, _Losses()), retried=True)
        run.fleet.least_lanes = 1
    steps = store.steps()
    candidates = [os.path.relpath(path, run.project.root) for path in store.candidates().values()]
    run.add_candidates(candidates)
    dispatched_s = [round(each.dispatched_s, 3) for each in steps]
    left_out = [seed for each in steps for seed in each.left_out]
    return TrainResult(
        len(steps), store.weights_sha256(), dispatched_s, candidates, steps[-1].metrics, training, left_out
    )


class _Losses:
    """Counts the trainers that were lost since the last new checkpoint, across retries."""

    def __init__(self) -> None:
        self._at, self._count = 0, 0
        self._raised: set[tuple[int, str]] = set()

    def count(self, trained: int, lost: TrainerLost) -> None:
        if isinstance(lost, RankRaised):
            if (trained, str(lost)) in self._raised:  # so it did not come from the loss of another rank
                raise Unfinished(str(lost))
            self._raised.add((trained, str(lost)))
            who, *_, error = str(lost).splitlines()
            log.warning("%s %s. The ranks restart, since the loss of one can make another raise.", who, error)
        self._at, self._count = trained, self._count + 1 if trained == self._at else 1
        if self._count == FAILS_AFTER_LOSSES:
            raise Unfinished(f"{self._count} trainers were lost without reaching a checkpoint. Last, {lost}")


def _dispatch(run: Run, store: CheckpointStore, losses: _Losses) -> None:
    table, pool = run.project.train, WorkerPool(run, store)
    if store.trained:
        log.info("Training goes on from its checkpoint after step %s.", store.trained)
    if table.steps not in store.candidates():
        if (lanes := run.fleet.count_lanes(pool.worker_need)) < table.workers:
            log.warning(
                "train.workers is %s, and the hosts have only %s lanes that fit.", table.workers, lanes
            )
        steps = store.steps()
        run.progress.report("training", Progress("train", len(steps), table.steps, steps))

        def note(done: TrainingStep) -> None:
            steps.append(done)
            run.progress.report("training", Progress("train", done.step, table.steps, steps))

        def note_score(step: int, score: float) -> None:
            store.save_score(step, score)
            steps[step - 1] = replace(steps[step - 1], metrics={**steps[step - 1].metrics, HELD_OUT: score})
            log.info("After step %s, the held-out score is %.4g.", step, score)

        loop = TrainingLoop(run.project, pool, run.fleet, store, note, note_score)
        try:
            pool.start()
            loop.run()
        except TrainerLost as lost:
            losses.count(store.trained, lost)
            raise
        except RolloutsFail:
            if store.trained:  # a commit that mends the code would otherwise start anew
                log.info(
                    "Step %s is saved. Once the error is mended, go on with:  seatrial train --resume %s",
                    store.trained,
                    store.id,
                )
            raise
        except Cancelled:
            log.info("The same command goes on from the checkpoint after step %s.", store.trained)
            raise
        finally:
            pool.stop()
            loop.close()
    pool.close_jobs()
