"""How far a run has come. Updates are records on this module's logger, which the progress displays listen to."""

import logging
import math
import threading
import time
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from seatrial.model.look import Look, Standing
from seatrial.model.training import TrainingStep

log = logging.getLogger(__name__)
log.propagate = False

CENSUS = "census"
_OVERDUE = 0.1  # of the time that late work has taken, which is then expected again
_PAUSES_S = (5.0, 300.0)  # the least and the most between lines that tell of no new look


@dataclass(frozen=True)
class Progress:
    step: str
    done: int
    total: int
    training: Sequence[TrainingStep] = ()  # the steps so far, for the curves

    def __str__(self) -> str:
        return self.step and f"{self.step}: {self.done:,} of {self.total:,}"


def report(step: str, done: int, total: int, training: Sequence[TrainingStep] = ()) -> None:
    log.info(Progress(step, done, total, training))


class Megabytes:
    """Reports the progress of a step that works through `total` bytes, once for each MB."""

    def __init__(self, step: str, total: int, done: int = 0) -> None:
        self._step, self._total, self._done, self._shown = f"{step} (MB)", total, done, -1
        self.add(0)

    def add(self, count: int) -> None:
        self._done += count
        if (done := math.ceil(self._done / 10**6)) != self._shown:
            self._shown = done
            report(self._step, done, math.ceil(self._total / 10**6))


@dataclass
class _Stage:
    name: str
    end: float  # the run's percentage when this stage is done
    done: int = 0
    seconds: float = 0.0  # that `done` took
    usual_s: float | None = None  # for one unit of work, in earlier runs


class Tracker:
    """Adds a run's steps up to one percentage and a time left. A stage, such as the census, has many steps.

    `shares` has the part of what is left of the run that a stage takes. So the percentage only rises.
    """

    def __init__(
        self, shares: Mapping[str, float], percent: float = 0.0, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.looks: list[Look] = []
        self._shares, self._percent, self._clock = shares, percent, clock
        self._stage, self._step, self._moved_at = _Stage("", percent), Progress("", 0, 0), clock()
        self._expected = Counter[str]()  # by stage
        self._lock = threading.Lock()

    def report(self, stage: str, step: Progress, usual_s: float | None = None) -> None:
        """Record how far a step of the stage has come. `usual_s` serves until some of the stage's work has ended."""
        with self._lock:
            if stage != self._stage.name:
                end = self._percent + (100 - self._percent) * self._shares.get(stage, 0.95)
                self._stage, self._step = _Stage(stage, end), Progress("", 0, 0)
            own, now = self._stage, self._clock()
            own.usual_s = usual_s or own.usual_s
            if step.step != self._step.step or step.done < self._step.done:
                self._moved_at = now
            elif added := step.done - self._step.done:
                self._percent += (own.end - self._percent) * added / max(added, self._left)
                own.done, own.seconds = own.done + added, own.seconds + now - self._moved_at
                self._expected[stage] -= added
                self._moved_at = now
            self._step = step
        log.info(step)

    def expect(self, evaluations: int, stage: str = CENSUS) -> None:
        """Say how many evaluations the stage expects from now until its verdict."""
        self._expected[stage] = evaluations

    def add_look(self, look: Look) -> None:
        """A look that goes back over earlier ones replaces them, as when a census starts again."""
        again = (
            at for at, old in enumerate(self.looks) if old.stage == look.stage and old.count >= look.count
        )
        self.looks = [*self.looks[: next(again, len(self.looks))], look]

    def standing(self) -> Standing:
        with self._lock:
            look = self.looks[-1] if self.looks else None
            return Standing(int(self._percent), self._stage.name, str(self._step), self._eta_s(), look)

    @property
    def _left(self) -> int:
        return max(self._step.total - self._step.done, self._expected[self._stage.name])

    def _eta_s(self) -> int | None:
        """Return the seconds that the stage still needs, rounded so that a long wait changes it seldom."""
        own, in_step = self._stage, self._step.total - self._step.done
        unit_s = own.seconds / own.done if own.done else own.usual_s
        if not unit_s or not self._left:
            return None
        waited_s = self._clock() - self._moved_at if in_step else 0
        left_s = max(in_step * unit_s - waited_s, _OVERDUE * waited_s) + (self._left - in_step) * unit_s
        grain = 1 if left_s < 120 else 10 if left_s < 1200 else 60
        return grain * math.ceil(left_s / grain)


class LinePacer:
    """Decides when output that cannot be redrawn gets a line: at each new look, and else ever more seldom."""

    def __init__(self, now: float) -> None:
        self._began_at = self._said_at = now
        self._look: object = None

    def is_due(self, look: object, now: float) -> bool:
        least_s, most_s = _PAUSES_S
        pause_s = min(max(least_s, (self._said_at - self._began_at) / 2), most_s)
        if is_due := look != self._look or now >= self._said_at + pause_s:
            self._look, self._said_at = look, now
        return is_due
