"""What every flow shares: loading its project, skipping superseded scheduled runs, and setting its final state."""

import inspect
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from datetime import UTC, datetime
from functools import partial, wraps
from pathlib import Path
from typing import Any, ParamSpec, cast

from httpx import HTTPError
from prefect import Flow, flow
from prefect.client.orchestration import get_client
from prefect.client.schemas import FlowRun, State
from prefect.context import FlowRunContext
from prefect.exceptions import CancelledRun
from prefect.logging import get_run_logger
from prefect.states import Cancelled as CancelledState
from prefect.states import Completed, Failed

from seatrial.config.project import Project
from seatrial.config.rendering import as_override
from seatrial.errors import Cancelled, SeatrialError
from seatrial.git.rules import with_rules_of
from seatrial.ledger.ledger import Ledger
from seatrial.ledger.queue import Request
from seatrial.masking import mask_text, masking_errors
from seatrial.model.invocation import RESERVATION, Reservation
from seatrial.model.results import Result
from seatrial.model.runs import run_id_of
from seatrial.report.headline import headline
from seatrial.request.pinning import pinned_project
from seatrial.scheduler.sharing import BACKGROUND
from seatrial.system import locks
from seatrial.tasks.api import PrefectApi, prefect_api
from seatrial.tasks.logs import hide_final_state_errors

P = ParamSpec("P")

# `--set` can carry a shell command, so it is no parameter of a flow, which a run form would offer.
OVERRIDES: ContextVar[tuple[str, ...]] = ContextVar("overrides", default=())
QUEUED: ContextVar[Request | None] = ContextVar("queued", default=None)  # what `--detach` pinned
PRIORITY: ContextVar[int] = ContextVar("priority", default=0)  # of the runs in this flow and its subflows
# The `ref` parameter of the deployed run that this process serves. A gate builds no branch, and has none.
_DEPLOYED_REF: ContextVar[str | None] = ContextVar("deployed_ref", default=None)
# Prefect refuses large parameters. It is shown the masked start of a list that is long or holds a secret,
# and the flow finds all of it here.
_LONG_LISTS: ContextVar[dict[str, dict[str, Any]]] = ContextVar("long_lists")
_LONGEST_LIST = 20_000  # characters


def load(folder: Path, ref: str = "") -> Project:
    """Load the project. A deployed run takes its rules from the branch that it builds, whatever is checked out."""
    overrides = (*OVERRIDES.get(), *([as_override("project.ref", ref)] if ref else []))
    if request := QUEUED.get():
        return pinned_project(folder, overrides, request)
    project = Project.load(folder, overrides)
    deployed_ref = _DEPLOYED_REF.get()
    return project if deployed_ref is None else with_rules_of(project, ref or deployed_ref)


def this_flow_run() -> FlowRun:
    context = FlowRunContext.get()
    assert context and context.flow_run, "this belongs in a flow"
    return context.flow_run


def entry(body: Callable[P, Result]) -> Flow[P, Result]:
    """Make the function a flow. A caller gets its result or error; a deployed run gets a matching final state."""

    @wraps(body)
    def ended(*args: P.args, **kwargs: P.kwargs) -> Result | State:
        deployed = this_flow_run().deployment_id is not None
        if deployed:  # the process is this run's own
            PRIORITY.set(BACKGROUND if _is_scheduled(this_flow_run()) else 0)
            if "ref" in inspect.signature(body).parameters:
                _DEPLOYED_REF.set(this_flow_run().parameters.get("ref") or "")
            flow_run = str(this_flow_run().id)
            RESERVATION.set(Reservation(run_id_of(flow_run), body.__name__, partial(_is_cancelled, flow_run)))
            hide_final_state_errors()
        try:
            given = inspect.signature(body).bind(*args, **kwargs)
            given.arguments.update(_LONG_LISTS.get({}).get(body.__name__, {}))
            with masking_errors():
                result = body(*given.args, **given.kwargs)
        except Cancelled as error:
            return CancelledState(message=str(error))
        except _Skipped as why:
            return CancelledState(name="Skipped", message=str(why))
        except SeatrialError as error:
            if not deployed:
                raise
            get_run_logger().error("%s", error)
            return Failed(message=str(error))
        return _as_state(result) if deployed else result

    summary = inspect.cleandoc(body.__doc__ or "").partition("\n")[0]
    return cast(Flow[P, Result], flow(description=summary, persist_result=False)(ended))


def call_flow(called: Callable[P, Result], *args: P.args, **kwargs: P.kwargs) -> Result:
    """Call one of our flows, and raise Cancelled where Prefect raises CancelledRun."""
    whole: dict[str, Any] = {}
    if isinstance(called, Flow):
        whole = {
            name: each
            for name, each in kwargs.items()
            if isinstance(each, list) and (len(text := str(each)) > _LONGEST_LIST or mask_text(text) != text)
        }
        kwargs.update(
            {name: [mask_text(str(value))[:200] for value in each[:10]] for name, each in whole.items()}
        )
    before = _LONG_LISTS.set({called.__name__: whole})
    try:
        return called(*args, **kwargs)
    except CancelledRun as error:
        raise Cancelled(str(error)) from None
    finally:
        _LONG_LISTS.reset(before)


def _as_state(result: Result | State) -> State:
    if isinstance(result, State):
        return result
    if result.gate and result.exit_code:
        return Failed(name=result.gate.verdict.capitalize(), message=headline(result).text)
    if result.exit_code:
        return Failed(message=headline(result).text)
    return Completed(message=headline(result).text)


class _Skipped(Exception):
    pass


@contextmanager
def skip_if_superseded(project: Project, schedule: str) -> Iterator[None]:
    """Skip a scheduled run if a later one is already due, or an earlier one is still running.

    Prefect runs every missed run, and a deployment's own concurrency limit would crash a long one.
    """
    run = this_flow_run()
    with ExitStack() as stack:
        if _is_scheduled(run):
            if _has_a_later_one_due(run):
                raise _Skipped("It was missed, and a later run of the same schedule is due.")

            def skip() -> None:
                raise _Skipped("An earlier run of the same schedule is still going.")

            lock = Ledger(project.state_dir).lock_dir / f"schedule-{schedule}"
            stack.enter_context(locks.hold(lock, on_wait=skip))
        yield


def _is_scheduled(run: FlowRun) -> bool:
    """Prefect gives a schedule's runs this tag, and one that `up` resumes keeps it."""
    return run.auto_scheduled or (run.deployment_id is not None and "auto-scheduled" in run.tags)


def _is_cancelled(flow_run: str) -> bool:
    with suppress(HTTPError), prefect_api() as api:
        return api.is_cancelled(flow_run)
    return False


def _has_a_later_one_due(run: FlowRun) -> bool:
    start = run.expected_start_time
    due = {
        "deployment_id": {"any_": [str(run.deployment_id)]},
        "expected_start_time": {
            "after_": start and start.isoformat(),
            "before_": datetime.now(UTC).isoformat(),
        },
    }
    with get_client(sync_client=True) as client:
        others = PrefectApi(client).read_all("/flow_runs/filter", flow_runs=due)
    return any(
        other["auto_scheduled"]
        and other["state_name"] != "Skipped"
        and datetime.fromisoformat(other["expected_start_time"]) != start
        and other["parameters"].get("schedule") == run.parameters.get("schedule")
        for other in others
    )
