"""A job as a Prefect task run, and the retry policy: host loss is retried, and nothing else is."""

from collections.abc import Callable
from typing import Any

from prefect import Task, task
from prefect.cache_policies import NO_CACHE
from prefect.client.schemas import State, TaskRun
from prefect.states import Cancelled

from seatrial.errors import HostLost, SeatrialError
from seatrial.fleet.fleet import Fleet
from seatrial.ledger.jobs import Job

# The ledger's counts end a job's losses and a broken command long before this does.
_RETRIES = 10_000


def _lost_its_host(_task: Task[..., Any], _run: TaskRun, state: State) -> bool:
    return isinstance(state.data, HostLost)


# The ledger is the only cache.
UNCACHED: dict[str, Any] = {"cache_policy": NO_CACHE, "persist_result": False}
RETRIED: dict[str, Any] = {
    "retries": _RETRIES,
    "retry_delay_seconds": 0,
    "retry_condition_fn": _lost_its_host,
}


@task(name="job", task_run_name="{name}", **RETRIED, **UNCACHED)
def job_task(name: str, fleet: Fleet, attempt: Callable[[], None]) -> State | None:
    """`attempt` takes its lane inside the task, so that a retry can go to another host."""
    try:
        attempt()
    except SeatrialError as error:
        if fleet.stopped.is_set():
            return Cancelled(message=str(error))
        raise
    return None


def task_name(job: Job) -> str:
    return f"{job.name} #{job.id}"
