"""Reports each step's progress as records on this module's logger, which the progress displays listen to."""

import logging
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
