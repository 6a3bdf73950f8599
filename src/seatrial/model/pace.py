"""Waits and counts that are the same for every user, and so are no settings."""

from collections.abc import Callable
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Pace:
    """The command line's `Backend` gives it to the `Project`. Tests and benchmarks give smaller values."""

    # How long a candidate must stay the same. It is at least a tick of any file system's clock, for the digest cache.
    quiet_s: float = 2.0
    while_waiting: Callable[[], None] = field(default=lambda: None, compare=False)  # for that quiet
    replayed_scores: int = 16  # beside one seed for each host
    rate_limit_pause_s: float = 1.0  # before the first retry of a call that met one
    hung_factor: float = 10  # an idle rollout worker has hung after this many times a slow request's time


USUAL_PACE = Pace()
