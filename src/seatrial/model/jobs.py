"""Jobs, and their attempts on hosts."""

from dataclasses import dataclass
from enum import StrEnum

from seatrial.model.items import ItemRange

GATE_STEP = "gate "  # starts the `step` of a gate's jobs, and the gate's id follows. Ledgers hold it.
BUILT = "built"  # in `Result.hosts`, where any other text says why the host has no build


class JobState(StrEnum):
    OPEN = "open"
    DONE = "done"
    FAILED = "failed"
    CANCELLED = "cancelled"
    SPLIT = "split"  # into one job for each candidate or item


class AttemptState(StrEnum):
    RUNNING = "running"
    COLLECTED = "collected"
    LOST = "lost"
    FAULTY = "faulty"  # the host was set aside for it
    CANCELLED = "cancelled"


@dataclass(frozen=True)
class Job:
    """A unit of work in one step of a run. `losses` counts the times that it lost its host."""

    id: int
    run: str
    step: str
    name: str
    ranges: tuple[ItemRange, ...]
    state: JobState
    losses: int
    requeues: int
    error: str | None


@dataclass(frozen=True)
class Attempt:
    """One try of a job on one host. `on_host` is true until its processes and folder there are removed."""

    id: str
    job: int
    host: str
    work_dir: str
    parallel: int
    state: AttemptState
    on_host: bool
    note: str | None
    started_at: float
    ended_at: float | None


@dataclass(frozen=True)
class JobCounts:
    """`requeued` counts the times that a job went back to the queue. The others count jobs."""

    done: int
    failed: int
    requeued: int
    cancelled: int
    open: int
