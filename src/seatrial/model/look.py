"""Where a census, and its run, stood at one point on the way."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Look:
    """The leader's gain on the first `count` seeds or items. It is for display, and no verdict rests on it.

    `low` and `high` are a plain 95% interval, which allows neither for choosing the leader nor for looking again.
    """

    leader: str
    effect: float
    low: float | None  # None with too few rows
    high: float | None
    count: int
    unit: str
    stage: str
    contenders: int
    runner_up: str | None = None  # if the gain is over that candidate, since the incumbent was not measured


@dataclass(frozen=True)
class Standing:
    """How a run stands. `percent` is of the whole run, and `eta_s` is the time left in its present stage."""

    percent: int
    stage: str
    step: str
    eta_s: int | None
    look: Look | None
