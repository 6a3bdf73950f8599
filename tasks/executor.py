"""Runs steps and jobs as Prefect tasks. Prefect retries a lost host, and no other error."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import cache
from typing import Any, TypeVar, cast

from prefect import Task, task
from prefect.cache_policies import NO_CACHE
from prefect.client.schemas import State, TaskRun
from prefect.exceptions import CancelledRun
from prefect.futures import PrefectConcurrentFuture
from prefect.states import Cancelled as CancelledState

from seatrial.errors import Cancelled, HostLost
from seatrial.masking import masking_errors

_R = TypeVar("_R")

_RETRIES = 10_000  # the ledger's counts end a job's losses, and a broken command, long before this does


class PrefectExecutor:
    """The scheduler's `JobExecutor`."""

    def run(self, kind: str, name: str, function: Callable[[], _R], *, retried: bool) -> _R:
        result: object = _task(kind, retried)(name, function)
        if isinstance(result, State):
            raise Cancelled(result.message or "")
        return cast(_R, result)

    def submit(self, name: str, attempt: Callable[[], None]) -> Future[None]:
        submitted = cast(PrefectConcurrentFuture[None], _task("job", True).submit(name, attempt))
        ended: Future[None] = Future()

        def relay(_: object) -> None:
            try:
                ended.set_result(submitted.result())
            except BaseException as error:
                ended.set_exception(Cancelled(str(error)) if isinstance(error, CancelledRun) else error)

        submitted.wrapped_future.add_done_callback(relay)
        return ended


@cache
def _task(kind: str, retried: bool) -> Task[..., Any]:
    def call(name: str, function: Callable[[], object]) -> object:
        try:
            with masking_errors():
                return function()
        except Cancelled as error:
            return CancelledState(message=str(error))  # raising it would show the task as Failed

    return task(
        name=kind,
        task_run_name="{name}",
        retries=_RETRIES if retried else 0,
        retry_delay_seconds=0,
        retry_condition_fn=_lost_its_host,
        cache_policy=NO_CACHE,  # the ledger is the only cache
        persist_result=False,
    )(call)


def _lost_its_host(_task: Task[..., Any], _run: TaskRun, state: State) -> bool:
    return isinstance(state.data, HostLost)
