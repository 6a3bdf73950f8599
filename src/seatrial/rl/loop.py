"""The training loop. It waits for a process's event or a batch's start time, and applies the dispatch policy."""

import logging
import math
import queue
import time
from collections.abc import Callable

from seatrial.config.settings import TrainTable
from seatrial.errors import HostLost, Unfinished
from seatrial.model.training import TrainingStep
from seatrial.rl.checkpoints import CheckpointStore
from seatrial.rl.dispatch import Dispatcher, RolloutBatch
from seatrial.rl.pool import ProcessEvent, RemoteProcess, WorkerPool
from seatrial.rl.worker import Frame
from seatrial.scheduler.fleet import Fleet
from seatrial.scheduler.runner import FAILS_AFTER_LOSSES
from seatrial.system.masking import mask_text

log = logging.getLogger(__name__)

_CHECK_S = 0.5
_IMPORT_HINT = "\nOnly committed modules are there. For those in src/, set train.env.PYTHONPATH."
_METHODS = {True: ("weights", "update", "save", "restore"), False: ("load", "rollout")}


class TrainerLost(HostLost):
    pass


class TrainingLoop:
    """Trains from the last checkpoint to the last step. Raises HostLost when it must restart from a checkpoint."""

    def __init__(
        self,
        table: TrainTable,
        pool: WorkerPool,
        fleet: Fleet,
        store: CheckpointStore,
        lost_after_s: float,
        on_step: Callable[[TrainingStep], None],
    ) -> None:
        self._table, self._pool, self._fleet, self._store = table, pool, fleet, store
        self._lost_after_s, self._on_step = lost_after_s, on_step
        self._saved = store.trained
        self._dispatch: Dispatcher[RemoteProcess] = Dispatcher(table, self._saved)
        self._weights = store.weights()
        self._loaded: dict[RemoteProcess, int | None] = {}  # each ready worker's version
        self._awaited: dict[RemoteProcess, float] = {}  # since when an answer is due, other than a rollout
        self._trainer: RemoteProcess | None = None  # once it has weights
        self._exports = False
        self._training: RolloutBatch | None = None
        self._unsaved: list[TrainingStep] = []
        self._saving: dict[int, dict[int, bytes]] = {}  # the weights that each pending checkpoint keeps
        self._busy_s = self._present_s = 0.0
        self._counted_at = self._had_lanes_at = self._checked_at = time.monotonic()

    def run(self) -> None:
        while self._saved < self._table.steps:
            wake = min(self._dispatch.next_batch_at() or math.inf, self._checked_at + _CHECK_S)
            try:
                event = self._pool.events.get(timeout=max(0.0, wake - time.monotonic()))
            except queue.Empty:
                event = None
            self._fleet.check()
            self._count_use(now := time.monotonic())
            if event and not event.process.stopping:
                self._on_event(event, now)
            if now >= self._checked_at + _CHECK_S:
                self._check_health(now)
            self._advance()

    def _on_event(self, event: ProcessEvent, now: float) -> None:
        process, frame = event.process, event.frame
        if frame is None and event.why:
            self._lose(process, event.why)
        elif frame is None:
            target = self._table.trainer if process.is_trainer else self._table.rollout
            methods = _METHODS[process.is_trainer]
            self._ask(process, Frame("start", target=target, options=self._table.options, methods=methods))
        elif frame.kind == "raised":
            trace = mask_text(frame.fields["traceback"], self._table.secrets).rstrip()
            hint = _IMPORT_HINT if trace.splitlines()[-1].startswith("ModuleNotFoundError") else ""
            raise Unfinished(f"The {process} raised an exception:\n{trace}{hint}")
        elif process.is_trainer:
            self._on_trainer_frame(process, frame, now)
        elif frame.kind == "ready":
            del self._awaited[process]
            self._fleet.record_success(process.lane)
            self._loaded[process] = None
            self._dispatch.join(process)
        else:
            self._dispatch.deliver(process, frame.blobs[0], now)
            self._yield_lane_if_due(process)

    def _on_trainer_frame(self, trainer: RemoteProcess, frame: Frame, now: float) -> None:
        self._awaited.pop(trainer, None)
        match frame.kind:
            case "ready":
                self._fleet.record_success(trainer.lane)
                self._exports = frame.fields["exports"]
                self._ask(
                    trainer, Frame("restore", file=self._store.state) if self._saved else Frame("weights")
                )
            case "weights" | "restored":
                if self._weights.setdefault(self._saved, frame.blobs[0]) != frame.blobs[0]:
                    log.warning(
                        "After restore(), weights() is not what it was at save(). Does save() miss something?"
                    )
                self._trainer = trainer
            case "updated":
                self._publish(trainer, frame.blobs[0], frame.fields["metrics"])
            case "exported" if frame.file:
                self._store.save_candidate(frame.fields["step"], frame.file)
            case "saved" if frame.file:
                self._saved = frame.fields["step"]
                steps = [step for step in self._unsaved if step.step <= self._saved]
                self._store.save_checkpoint(frame.file, self._saving.pop(self._saved), steps)
                del self._unsaved[: len(steps)]
        if self._training or self._saving:
            self._awaited.setdefault(trainer, now)

    def _publish(self, trainer: RemoteProcess, weights: bytes, metrics: dict[str, float]) -> None:
        """Record a trained step and its weights, and save a candidate or a checkpoint if one is due."""
        assert self._training
        table, batch, number = self._table, self._training, self._training.number + 1
        if broken := [f"{name} = {value}" for name, value in metrics.items() if not math.isfinite(value)]:
            raise Unfinished(
                f"Step {number} reported {', '.join(broken)}, so its weights were not published. "
                f"The last checkpoint has {self._saved} steps."
            )
        self._training = None
        self._weights[number] = weights
        self._weights.pop(number - table.max_staleness - 1, None)
        self._dispatch.publish()
        use = self._busy_s / self._present_s if self._present_s else 0.0
        self._busy_s = self._present_s = 0.0
        self._unsaved.append(TrainingStep(number, batch.dispatched_s, batch.staleness, use, metrics))
        self._on_step(self._unsaved[-1])
        # The candidate goes first, so that a checkpoint implies every candidate before it.
        if number == table.steps or (table.candidate_every and number % table.candidate_every == 0):
            if self._exports:
                self._ask(trainer, Frame("export", step=number))
            else:
                self._store.save_candidate(number, weights)
        if number == table.steps or number % table.checkpoint_every == 0:
            self._saving[number] = dict(self._weights)
            self._ask(trainer, Frame("save", step=number))

    def _advance(self) -> None:
        """Send the trainer its next batch, and idle workers their next requests."""
        if self._trainer is None:
            return
        if not self._dispatch.is_open and self._may_begin():
            self._dispatch.open(time.monotonic())
        if self._training is None and (batch := self._dispatch.take_batch()):
            self._training = batch
            self._ask(self._trainer, Frame("update", batch.rollouts))
        for worker, request in self._dispatch.assign(time.monotonic()):
            weights = [] if self._loaded[worker] == request.version else [self._weights[request.version]]
            self._loaded[worker] = request.version
            worker.send(Frame("rollout", weights, seeds=[request.seeds.start, request.seeds.stop]))

    def _may_begin(self) -> bool:
        if not self._table.sandbox_wait_initial or not self._loaded:
            return bool(self._loaded)
        # Not for a worker whose lane is away or with another run, which might never come.
        assert self._trainer
        with self._fleet.locked() as lanes:
            shared = self._trainer.host in dict(lanes.fitting(self._pool.worker_need))
        room = 0 if self._fleet.other_runs else self._fleet.count_lanes(self._pool.worker_need) - shared
        return len(self._loaded) >= max(self._pool.count_lanes()[1], min(self._table.workers, room))

    def _check_health(self, now: float) -> None:
        """Kill overdue processes, yield lanes, and raise HostLost if training has lacked a lane for too long."""
        self._checked_at = now
        timeout_s = self._table.timeout_s or math.inf
        late = [process for process, since in self._awaited.items() if now - since > timeout_s]
        for process in (*late, *self._dispatch.hung(now, self._lost_after_s)):
            why = "it ran past train.timeout_s" if self._table.timeout_s else "it hung"
            self._pool.kill(process, why)
            self._lose(process, why)
        for worker in list(self._dispatch.idle):
            self._yield_lane_if_due(worker)
        if all(self._pool.count_lanes()):
            self._had_lanes_at = now
        elif now - self._had_lanes_at > self._lost_after_s:
            # Waiting on with one lane could deadlock with another run that does the same.
            raise HostLost("training has been short of a lane for longer than lost_after_s")

    def _yield_lane_if_due(self, worker: RemoteProcess) -> None:
        """Stop an idle worker if another run is owed its lane or its host is paused. The last worker stays."""
        if len(self._loaded) < 2 or self._pool.has_stopping_process:
            return
        if self._fleet.is_due_to_another(worker.host) or not self._fleet.takes_work(worker.host):
            self._dispatch.leave(worker)
            del self._loaded[worker]
            worker.stop()

    def _lose(self, process: RemoteProcess, why: str) -> None:
        if process.is_trainer:
            raise TrainerLost(f"the {process} was lost: {why} (`seatrial logs {process.job.id}`)")
        self._awaited.pop(process, None)
        was_ready = self._loaded.pop(process, False) is not False
        request = self._dispatch.leave(process, blamed=True)
        if request and request.losses >= FAILS_AFTER_LOSSES:
            raise Unfinished(
                f"{request.losses} workers were lost on seeds {request.seeds.start} to {request.seeds[-1]}. "
                f"The last was the {process}: {why} (`seatrial logs {process.job.id}`)"
            )
        if not was_ready and self._fleet.takes_work(process.host):
            self._fleet.record_fault(
                process.lane, f"a rollout worker did not get ready: {why} (`seatrial logs {process.job.id}`)"
            )

    def _ask(self, process: RemoteProcess, frame: Frame) -> None:
        self._awaited.setdefault(process, time.monotonic())
        process.send(frame)

    def _count_use(self, now: float) -> None:
        elapsed, self._counted_at = now - self._counted_at, now
        if self._dispatch.is_open:
            self._busy_s += elapsed * len(self._dispatch.out)
            self._present_s += elapsed * len(self._loaded)
