"""The controller's side of the trainer: its steps, the versions of its weights, and what is saved of them."""

import logging
import math
import re
import statistics
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path

from seatrial.config.settings import TrainTable
from seatrial.errors import Unfinished
from seatrial.model.training import LEFT_OUT, TrainingStep
from seatrial.rl.checkpoints import CheckpointStore
from seatrial.rl.dispatch import SLOW_FACTOR, RolloutBatch
from seatrial.rl.frames import Frame
from seatrial.rl.pool import RemoteProcess
from seatrial.rl.publisher import Publisher
from seatrial.rl.ranks import Ranks
from seatrial.rl.weights import StoredWeights, Weights, sha256_of, weights_in

log = logging.getLogger(__name__)

_MOST_PENDING_SAVES = 3  # after which training waits for the controller's disk or link
_VITAL_WORDS = {"loss", "losses", "grad", "grads", "gradient", "gradients", "gradnorm"}
_PLAIN_WORDS = {"mean", "avg", "average", "total", "train", "episode", "batch"}


def is_vital(metric: str) -> bool:
    """Return whether the metric is a loss, a gradient or the reward, which must be finite."""
    words = set(re.findall(r"[a-z]+", metric.lower()))
    return bool(words & _VITAL_WORDS) or words - _PLAIN_WORDS in ({"reward"}, {"rewards"})


def _mean_metrics(frames: list[Frame]) -> dict[str, float]:
    """Average each metric over the ranks that report it."""
    reports = [frame.fields["metrics"] for frame in frames]
    names = dict.fromkeys(name for report in reports for name in report)
    return {name: statistics.mean(report[name] for report in reports if name in report) for name in names}


class Trainer:
    """`weights` has the versions that a batch may still need. `asked_at` is since when an answer has been due."""

    def __init__(
        self, table: TrainTable, store: CheckpointStore, publisher: Publisher, wake: Callable[[], None]
    ) -> None:
        self.weights = store.weights()
        self.trained = store.trained
        self.ranks = Ranks(table.trainer_ranks)
        self.process: RemoteProcess | None = None  # rank 0's, once it has weights
        self.asked_at: float | None = None
        self._table, self._store, self._publisher, self._wake = table, store, publisher, wake
        self._exports = False
        self._answers_due = 0
        self._longest_s = 0.0  # of the answers so far
        self._began_at = self.trained
        self._batch: RolloutBatch | None = None
        self._unsaved: list[TrainingStep] = []
        self._saving: dict[int, dict[int, Weights]] = {}  # the weights that each pending checkpoint keeps
        self._save_asked_at = self.trained
        self._saver = ThreadPoolExecutor(1, "checkpoints")  # in order, so a checkpoint implies its candidates
        self._writes: deque[tuple[Future[None], list[Weights]]] = deque()
        self._warned: set[str] = set()
        for version, weights in self.weights.items():
            if isinstance(weights, StoredWeights):
                publisher.add_saved(weights, store.tar_of(version))

    @property
    def is_idle(self) -> bool:
        return self.process is not None and not self._answers_due

    @property
    def takes_batch(self) -> bool:
        return self.process is not None and not self._batch and len(self._writes) <= _MOST_PENDING_SAVES

    @property
    def is_training(self) -> bool:
        return self._batch is not None

    @property
    def has_saved_all(self) -> bool:
        return not (self._answers_due or self._writes) and self._save_asked_at == self.trained

    def in_use(self) -> Iterator[Weights]:
        yield from self.weights.values()
        yield from (weights for kept in self._saving.values() for weights in kept.values())
        yield from (weights for _, kept in self._writes for weights in kept)

    def usual_s(self, least_s: float) -> float:
        """Return how long ranks may take to answer before they count as slow. One that is alone never does."""
        is_known = self.ranks.count > 1 and self.trained > self._began_at
        return max(least_s, SLOW_FACTOR * self._longest_s) if is_known else math.inf

    def join(self, process: RemoteProcess, start: Frame) -> None:
        if self.ranks.join(process, start):
            self._expect_answer()

    def ask(self, frame: Frame) -> None:
        self._expect_answer()
        self.ranks.send(lambda _: frame)

    def train(self, batch: RolloutBatch) -> None:
        self._batch, share = batch, len(batch.rollouts) // self.ranks.count
        self._expect_answer()
        self.ranks.send(lambda rank: Frame("update", batch.rollouts[rank * share : (rank + 1) * share]))

    def save(self) -> None:
        """Ask for a checkpoint of the steps so far, unless there is or will be one."""
        if self.process and self._save_asked_at < self.trained:
            # Only a reproducible training needs older weights when it goes on.
            self._saving[self.trained] = {
                version: each
                for version, each in self.weights.items()
                if self._table.reproducible or version == self.trained
            }
            self._save_asked_at = self.trained
            self.ask(Frame("save", step=self.trained))

    def on_frame(
        self, process: RemoteProcess, frame: Frame, worker_use: Callable[[], float]
    ) -> TrainingStep | None:
        """Handle a rank's answer. Return the step that it finishes, if it does."""
        if not (frames := self.ranks.gather(process, frame)):
            return None
        frame, files = frames[0], [each.file for each in frames if each.file]
        self._longest_s = max(self._longest_s, time.monotonic() - (self.asked_at or math.inf))
        self._answers_due -= 1
        self.asked_at = time.monotonic() if self._answers_due else None
        match frame.kind:
            case "ready":
                self._exports = frame.fields["exports"]
                if self.trained:
                    self._send_states()
                self.ask(Frame("restore" if self.trained else "weights"))
            case "weights" | "restored":
                self._begin(weights_in(frame))
            case "updated":
                return self._finish_step(weights_in(frame), _mean_metrics(frames), worker_use())
            case "exported" if frame.file:
                self._save_candidate(frame.fields["step"], frame.file)
                for file in files[1:]:
                    file.unlink()
            case "saved" if frame.file:
                kept = self._saving.pop(frame.fields["step"])
                steps = [step for step in self._unsaved if step.step <= frame.fields["step"]]
                del self._unsaved[: len(steps)]
                save = partial(self._store.save_checkpoint, files, kept, steps, self._publisher.tar_of)
                self._write(save, kept.values())
                if frame.fields["step"] == self._table.steps:
                    self._write(self._store.remove_other_checkpoints, [])
        return None

    def check_writes(self) -> None:
        """Raise the error of a checkpoint or candidate that could not be written."""
        while self._writes and self._writes[0][0].done():
            self._writes[0][0].result()
            self._writes.popleft()

    def close(self) -> None:
        self._saver.shutdown()

    def _expect_answer(self) -> None:
        self._answers_due += 1
        self.asked_at = self.asked_at or time.monotonic()

    def _send_states(self) -> None:
        """Give each rank the files that all of them saved. Of those with one name, it keeps its own, or rank 0's."""
        for rank, process in self.ranks.processes.items():
            others = [other for other in reversed(range(self.ranks.count)) if other != rank]
            for each in (*others, rank):
                process.send(Frame("unpack", file=self._store.state(each)))

    def _begin(self, weights: Weights) -> None:
        if isinstance(weights, StoredWeights):
            self._publisher.published(weights)
        if sha256_of(self.weights.setdefault(self.trained, weights)) != sha256_of(weights):
            log.warning(
                "After restore(), weights() is not what it was at save(). Does save() miss something?"
            )
        self.process = self.ranks.processes[0]
        if self.trained == self._table.steps:  # `steps` was lowered to the checkpoint's
            self._make_candidate()

    def _finish_step(self, weights: Weights, metrics: dict[str, float], worker_use: float) -> TrainingStep:
        assert self._batch
        table, batch, number = self._table, self._batch, self.trained + 1
        odd = {name: f"{name} = {value}" for name, value in metrics.items() if not math.isfinite(value)}
        # A step's loss is that of the weights before it. So only the next step shows that a checkpoint is sound.
        follows_checkpoint = self._save_asked_at == self.trained
        if any(map(is_vital, odd)):
            self._write(self._store.go_back if follows_checkpoint else lambda: None, [])
            self._writes[-1][0].result()
            raise Unfinished(
                f"Step {number} reported {', '.join(odd.values())}, so its weights were not published. "
                f"The last checkpoint has {self._store.trained} steps."
            )
        if follows_checkpoint:
            self._write(self._store.remove_other_checkpoints, [])
        for name in odd.keys() - self._warned:
            log.warning("Step %s reported %s. Such values are left out of the curves.", number, odd[name])
        self._warned |= odd.keys()
        self._batch, self.trained, self.weights[number] = None, number, weights
        self.weights.pop(number - table.max_staleness - 1, None)
        if isinstance(weights, StoredWeights):
            self._publisher.published(weights)
        finite = {name: value for name, value in metrics.items() if name not in odd}
        finite |= {LEFT_OUT: len(batch.left_out)} if batch.left_out else {}
        self._unsaved.append(
            TrainingStep(number, batch.dispatched_s, batch.staleness, worker_use, finite, batch.left_out)
        )
        if number == table.steps or (table.candidate_every and number % table.candidate_every == 0):
            self._make_candidate()
        if number == table.steps or number % table.checkpoint_every == 0:
            self.save()
        return self._unsaved[-1]

    def _make_candidate(self) -> None:
        if self._exports:
            self.ask(Frame("export", step=self.trained))
        else:
            self._save_candidate(self.trained, self.weights[self.trained])

    def _save_candidate(self, step: int, content: Weights | Path) -> None:
        save = partial(self._store.save_candidate, step, content, self._publisher.tar_of)
        self._write(save, [] if isinstance(content, Path) else [content])

    def _write(self, write: Callable[[], None], weights: Iterable[Weights]) -> None:
        before = self._writes[-1][0] if self._writes else None

        def after_the_others() -> None:
            if before:
                before.result()
            write()

        self._writes.append((self._saver.submit(after_the_others), list(weights)))
        self._writes[-1][0].add_done_callback(lambda _: self._wake())
