"""The training loop. It waits for a process's event or a batch's start time, and hands each to its side."""

import logging
import math
import queue
import time
from collections.abc import Callable
from contextlib import suppress

from seatrial.config.project import Project
from seatrial.errors import HostLost, Unfinished
from seatrial.masking import mask_text
from seatrial.model.training import TrainingStep
from seatrial.rl.checkpoints import CheckpointStore
from seatrial.rl.dispatch import Dispatcher
from seatrial.rl.frames import Frame
from seatrial.rl.pool import METHODS, ProcessEvent, RemoteProcess, WorkerPool
from seatrial.rl.publisher import Publisher, TrainerLost
from seatrial.rl.ranks import RankRaised
from seatrial.rl.trainer import Trainer
from seatrial.rl.weights import StoredWeights
from seatrial.rl.workers import RolloutsFail, RolloutWorkers, Slot
from seatrial.scheduler.fleet import Fleet

log = logging.getLogger(__name__)

_CHECK_S = 0.5
_QUEUE_FACTOR = 10  # times lost_after_s, for which the ranks that have started wait for the others
_IMPORT_HINT = "\nOnly committed modules are there. For those in src/, set train.env.PYTHONPATH."


class TrainingLoop:
    """Trains from the last checkpoint to the last step. Raises HostLost when it must restart from a checkpoint."""

    def __init__(
        self,
        project: Project,
        pool: WorkerPool,
        fleet: Fleet,
        store: CheckpointStore,
        on_step: Callable[[TrainingStep], None],
        on_score: Callable[[int, float], None],
    ) -> None:
        table = project.train
        self._table, self._pool, self._fleet = table, pool, fleet
        self._lost_after_s, self._on_step = project.settings.project.lost_after_s, on_step
        self._publisher = Publisher(store.id, store.spool, self._wake)
        self._trainer = Trainer(table, store, self._publisher, self._wake)
        left_out = [seed for step in store.steps() for seed in step.left_out]
        self._dispatch: Dispatcher[Slot] = Dispatcher(
            table, store.trained, project.pace, lambda slot: slot.process.host, left_out
        )
        self._workers = RolloutWorkers(
            table, pool, fleet, self._publisher, self._trainer.weights, self._dispatch
        )
        self._workers.on_score = on_score
        self._is_stopping = False
        self._hung_factor = project.pace.hung_factor
        self._first_rank_at = math.inf
        self._busy_s = self._present_s = 0.0
        self._counted_at = self._had_lanes_at = self._checked_at = time.monotonic()

    def run(self) -> None:
        trainer = self._trainer
        try:
            self._until(
                lambda: (
                    trainer.trained == self._table.steps and trainer.is_idle and not self._dispatch.unscored
                )
            )
            trainer.ask(Frame("flush"))
            self._is_stopping = True
            self._until(lambda: trainer.has_saved_all)
        except RolloutsFail as failure:
            self._is_stopping = True
            with suppress(HostLost, Unfinished):
                self._until(lambda: not trainer.is_training)
                trainer.save()
                self._until(lambda: trainer.has_saved_all)
            self._fleet.check()
            raise failure from None
        finally:
            self._keep_finished_checkpoints()

    def close(self) -> None:
        """Call it after the processes have ended, since they may read the weights until then."""
        self._publisher.close(self._is_up)

    def _until(self, is_done: Callable[[], bool]) -> None:
        while not is_done():
            due = None if self._is_stopping else self._dispatch.next_batch_at()
            wake = min(due or math.inf, self._checked_at + _CHECK_S)
            try:
                event = self._pool.events.get(timeout=max(0.0, wake - time.monotonic()))
            except queue.Empty:
                event = None
            self._count_use(now := time.monotonic())
            if event and not event.process.stopping and (event.process.is_trainer or not self._is_stopping):
                self._on_event(event, now)
            self._fleet.check()
            self._trainer.check_writes()
            if now >= self._checked_at + _CHECK_S:
                self._check_health(now)
            if not self._is_stopping:
                self._advance()

    def _wake(self) -> None:
        self._pool.events.put(None)

    def _on_event(self, event: ProcessEvent, now: float) -> None:
        process, frame = event.process, event.frame
        if frame is None and event.why:
            self._lose(process, event.why)
        elif frame is None:
            self._start(process, now)
        elif frame.kind == "raised":
            trace = mask_text(frame.fields["traceback"]).rstrip()
            if frame.fields["slot"] is not None:
                self._workers.on_error(
                    process, frame.fields["slot"], trace, in_rollout=frame.fields["in_rollout"]
                )
                return
            hint = _IMPORT_HINT if trace.splitlines()[-1].startswith("ModuleNotFoundError") else ""
            of_trainer = Unfinished if self._table.trainer_ranks == 1 else RankRaised
            raise (of_trainer if process.is_trainer else RolloutsFail)(
                f"The {process} raised an exception:\n{trace}{hint}"
            )
        elif not process.is_trainer:
            self._workers.on_frame(process, frame, now)
        elif step := self._trainer.on_frame(process, frame, self._take_use):
            self._dispatch.publish()
            self._on_step(step)
            if step.step == self._table.steps or step.step % self._table.checkpoint_every == 0:
                self._workers.ask_for_score(step.step)
            in_use = (*self._trainer.in_use(), *self._workers.in_use())
            self._publisher.keep_only({each.key for each in in_use if isinstance(each, StoredWeights)})
        elif frame.kind == "ready":
            self._fleet.record_success(process.lane)

    def _start(self, process: RemoteProcess, now: float) -> None:
        frame = Frame(
            "start",
            target=self._table.trainer if process.is_trainer else self._table.rollout,
            options=self._table.options,
            methods=METHODS["trainer" if process.is_trainer else "rollout"],
            store=self._publisher.store,
            sends_out=process.is_trainer,
        )
        if process.is_trainer:
            if process.rank == 0:
                self._publisher.origin = self._fleet.hosts[process.host]
            self._first_rank_at = min(self._first_rank_at, now)
            self._trainer.join(process, frame)
        else:
            self._workers.starting[process] = now
            process.send(frame)

    def _advance(self) -> None:
        """Send the trainer its next batch, and idle workers their next requests."""
        if self._trainer.process is None:
            return
        if not self._dispatch.is_open and self._may_begin():
            self._dispatch.open(time.monotonic())
        if self._trainer.takes_batch and (batch := self._dispatch.take_batch()):
            self._trainer.train(batch)
        self._workers.send_requests()

    def _may_begin(self) -> bool:
        ready = len(self._workers.ready)
        if not self._table.sandbox_wait_initial or not ready:
            return bool(ready)
        # Not for a worker whose lane is away or with another run, which might never come.
        with self._fleet.locked() as lanes:
            fitting = dict(lanes.fitting(self._pool.worker_need))
        shared = sum(process.host in fitting for process in self._trainer.ranks.processes.values())
        room = 0 if self._fleet.other_runs else self._fleet.count_lanes(self._pool.worker_need) - shared
        return ready >= max(self._pool.count_lanes()[1], min(self._table.workers, room))

    def _check_health(self, now: float) -> None:
        """Kill overdue processes, yield lanes, and raise HostLost if training has lacked a lane for too long."""
        self._checked_at = now
        self._check_trainer(now)
        if self._is_stopping:
            return
        self._workers.check(now, self._lost_after_s)
        for_trainer, for_workers = self._pool.count_lanes()
        if for_trainer >= self._table.trainer_ranks and for_workers:
            self._had_lanes_at = now
        elif now - self._had_lanes_at > self._lost_after_s:
            # Waiting on with one lane could deadlock with another run that does the same.
            raise HostLost("training has been short of a lane for longer than lost_after_s")

    def _check_trainer(self, now: float) -> None:
        trainer, timeout_s = self._trainer, self._table.timeout_s
        begun = trainer.ranks.processes
        # Two groups that each wait in Slurm's queue for the other's node would wait for ever.
        if (
            len(begun) < trainer.ranks.count
            and now - self._first_rank_at > _QUEUE_FACTOR * self._lost_after_s
        ):
            raise HostLost(f"only {len(begun)} of the trainer's {trainer.ranks.count} ranks have started")
        if now - (trainer.asked_at or now) > (
            timeout_s or self._hung_factor * trainer.usual_s(self._lost_after_s)
        ):
            why = (
                "it ran past train.timeout_s"
                if timeout_s
                else "it hung; train.timeout_s sets how long to wait"
            )
            for process in begun.values():
                self._pool.kill(process, why)
            self._lose(begun[0], why)

    def _lose(self, process: RemoteProcess, why: str) -> None:
        if process.is_trainer:
            raise TrainerLost(f"the {process} was lost: {why} (`seatrial logs {process.job.id}`)")
        self._workers.lose(process, why)

    def _keep_finished_checkpoints(self) -> None:
        while not self._pool.events.empty():
            event = self._pool.events.get()
            if event and event.frame and event.frame.kind in ("exported", "saved"):
                self._trainer.on_frame(event.process, event.frame, self._take_use)
        if self._fleet.stopped.is_set():
            self._publisher.hang_up()  # a cancel does not wait for gigabytes
        self._trainer.close()

    def _is_up(self, host: str) -> bool:
        with self._fleet.locked() as lanes:
            return lanes.hosts[host].health.up

    def _count_use(self, now: float) -> None:
        elapsed, self._counted_at = now - self._counted_at, now
        if self._dispatch.is_open:
            self._busy_s += elapsed * len(self._dispatch.out)
            self._present_s += elapsed * (len(self._dispatch.out) + len(self._dispatch.idle))

    def _take_use(self) -> float:
        use = self._busy_s / self._present_s if self._present_s else 0.0
        self._busy_s = self._present_s = 0.0
        return use
