"""What every flow shares: its caller, the skipping of superseded scheduled runs, and its final state."""

import inspect
import re
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import UTC, datetime
from functools import partial, wraps
from pathlib import Path
from typing import Any, ParamSpec, cast

from httpx import HTTPError
from prefect import Flow
from prefect.client.orchestration import get_client
from prefect.client.schemas import FlowRun, State
from prefect.context import FlowRunContext
from prefect.logging import get_run_logger
from prefect.states import Cancelled as CancelledState
from prefect.states import Completed, Failed
from pydantic_core import to_jsonable_python

from seatrial.config.project import Project
from seatrial.errors import Cancelled, SeatrialError
from seatrial.ledger.ledger import Ledger
from seatrial.masking import masking_errors
from seatrial.model.request import FROM_PYTHON, Caller
from seatrial.model.results import Result
from seatrial.model.runs import run_id_of
from seatrial.report.approval_form import with_field_names
from seatrial.report.headline import headline
from seatrial.scheduler.sharing import BACKGROUND
from seatrial.system import locks
from seatrial.tasks.api import PrefectApi, prefect_api
from seatrial.tasks.logs import hide_final_state_errors
from seatrial.tasks.pages import rename

P = ParamSpec("P")

_RANDOM_NAME = re.compile("[a-z]+-[a-z]+")


def this_caller() -> Caller:
    if (run := this_flow_run()).deployment_id is None:
        return FROM_PYTHON
    return Caller(
        run_id=run_id_of(str(run.id)),
        priority=BACKGROUND if _is_scheduled(run) else 0,
        rules_from_ref=True,
        is_cancelled=partial(_is_cancelled, str(run.id)),
    )


def this_flow_run() -> FlowRun:
    context = FlowRunContext.get()
    assert context and context.flow_run, "this belongs in a flow"
    return context.flow_run


class _Flow(Flow[..., Any]):
    def serialize_parameters(self, parameters: dict[str, Any]) -> dict[str, Any]:
        """Prefect's own method imports FastAPI for this, which takes a tenth of a second."""
        return {name: to_jsonable_python(value, fallback=str) for name, value in parameters.items()}


def entry(body: Callable[P, Result]) -> Flow[P, Result]:
    """Make the function a flow. A caller gets its result or error; a deployed run gets a matching final state."""

    @wraps(body)
    def ended(*args: P.args, **kwargs: P.kwargs) -> Result | State:
        deployed = this_flow_run().deployment_id is not None
        if deployed:  # the process is this run's own
            hide_final_state_errors()
        try:
            with masking_errors():
                result = body(*args, **kwargs)
        except Cancelled as error:
            _name_unless_named(f"{body.__name__}: cancelled")
            return CancelledState(message=str(error))
        except _Skipped as why:
            _name_unless_named(f"{body.__name__}: skipped")
            return CancelledState(name="Skipped", message=str(why))
        except SeatrialError as error:
            _name_unless_named(f"{body.__name__}: failed")
            if not deployed:
                raise
            said = with_field_names(str(error), inspect.signature(body).parameters)
            get_run_logger().error("%s", said)
            return Failed(message=said)
        return _as_state(result) if deployed else result

    summary = inspect.cleandoc(body.__doc__ or "").partition("\n")[0]
    flow = _Flow(ended, description=summary, persist_result=False, on_completion=[_correct_state])
    return cast(Flow[P, Result], flow)


def _name_unless_named(name: str) -> None:
    """Replace Prefect's random name, such as "brave-otter", of a run that ended with no report to name it."""
    flow_run = str(this_flow_run().id)
    with suppress(HTTPError), prefect_api() as api:
        if (found := api.read_flow_run(flow_run)) and _RANDOM_NAME.fullmatch(found.name):
            rename(api, flow_run, name)


def _correct_state(flow: object, flow_run: FlowRun, state: State) -> None:
    """A flow that returns its result to a caller ends as Completed, also when that result is no success."""
    result = getattr(state.data, "result", state.data)
    if isinstance(result, Result) and not (true := _as_state(result)).is_completed():
        with suppress(HTTPError), prefect_api() as api:
            api.force_state(str(flow_run.id), true)


def _as_state(result: Result | State) -> State:
    if isinstance(result, State):
        return result
    if result.gate and result.gate.exit_code:
        return Failed(name=result.gate.verdict.capitalize(), message=headline(result).text)
    if result.exit_code and result.census:
        return Failed(name=result.census.verdict.capitalize(), message=headline(result).text)
    if result.exit_code or (result.judged_nothing and result.faults):
        return Failed(message=headline(result).text)
    if result.judged_nothing or (
        result.left_out and not (result.census and result.census.verdict.is_accepted)
    ):
        return CancelledState(name="Left-out", message=headline(result).text)
    return Completed(message=headline(result).text)


class _Skipped(Exception):
    pass


@contextmanager
def skip_if_superseded(folder: Path, schedule: str) -> Iterator[None]:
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

            lock = Ledger(Project.load(folder).state_dir).lock_dir / f"schedule-{schedule}"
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
