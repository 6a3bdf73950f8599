"""How far each step has come. Whoever shows progress listens to this module's logger."""

import logging
from dataclasses import dataclass

log = logging.getLogger(__name__)
log.propagate = False


@dataclass(frozen=True)
class Progress:
    step: str
    done: int
    total: int


def report(step: str, done: int, total: int) -> None:
    log.info(Progress(step, done, total))
