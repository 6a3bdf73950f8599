"""Reports each step's progress as records on this module's logger, which the progress displays listen to."""

import logging
import math
from collections.abc import Sequence
from dataclasses import dataclass

from seatrial.model.training import TrainingStep

log = logging.getLogger(__name__)
log.propagate = False


@dataclass(frozen=True)
class Progress:
    step: str
    done: int
    total: int
    training: Sequence[TrainingStep] = ()  # the steps so far, for the curves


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


def expect(evaluations: int) -> None:
    """Say how many evaluations are expected from now until the verdict."""
    log.debug("%d evaluations are left.", evaluations)
