"""Ties a run or a search to the current flow run: its tasks, leases, log and artifacts."""

import logging
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from inspect import Parameter, Signature

from httpx import HTTPError
from prefect.exceptions import CancelledRun
from prefect.logging import get_run_logger

from seatrial.config.project import Project
from seatrial.display import wording
from seatrial.display.parts import Log
from seatrial.errors import Cancelled
from seatrial.ledger.ledger import Ledger
from seatrial.masking import mask_text
from seatrial.model.results import Result
from seatrial.request.request import Request
from seatrial.scheduler.protocols import JobExecutor
from seatrial.scheduler.run import Run, start_run
from seatrial.search.run import Search, start_search
from seatrial.system.threads import every
from seatrial.tasks.api import prefect_api
from seatrial.tasks.artifacts import Artifacts
from seatrial.tasks.entry import entry, this_flow_run
from seatrial.tasks.executor import PrefectExecutor
from seatrial.tasks.logs import enable_info_logs, logging_to_prefect
from seatrial.tasks.pages import report_for_ui
from seatrial.tasks.sync import PrefectSync

log = logging.getLogger(__name__)


_LONGEST_LIST = 20_000  # characters


class PrefectOrchestrator:
    """The flows' `Orchestrator`."""

    executor: JobExecutor = PrefectExecutor()

    def call_flow(self, name: str, shown: Mapping[str, object], body: Callable[[], Result]) -> Result:
        # `body` holds the request, since `--set` can carry a shell command and must be no parameter of a flow.
        def called(**_: object) -> Result:
            return body()

        called.__name__ = name
        vars(called)["__signature__"] = Signature([Parameter(key, Parameter.KEYWORD_ONLY) for key in shown])
        try:
            return entry(called)(**{key: _as_parameter(value) for key, value in shown.items()})
        except CancelledRun as error:
            raise Cancelled(str(error)) from None

    @contextmanager
    def open_run(self, request: Request) -> Iterator[Run]:
        spec, flow_run, run = request.spec, str(this_flow_run().id), None
        spec.ledger.runs.add_flow_run(flow_run, None)
        leases, artifacts = PrefectSync(spec.project, spec.ledger, flow_run), Artifacts(flow_run)
        with logging_to_prefect():
            try:
                with start_run(
                    spec,
                    self.executor,
                    leases,
                    again=request.arguments.again,
                    priority=request.priority,
                    caller=request.caller,
                ) as run:
                    spec.ledger.runs.add_flow_run(flow_run, run.id)
                    artifacts.run_name = f"{spec.kind} {run.id}"
                    run.on_result = partial(_publish_report, artifacts, spec.project, spec.ledger, run.id)
                    yield run
            except BaseException as error:
                artifacts.finish(done=False)
                if run and isinstance(error, Exception):
                    _publish_report(artifacts, spec.project, spec.ledger, run.id, None)
                else:
                    artifacts.show(None)
                raise
            artifacts.finish(done=True)

    @contextmanager
    def open_search(self, request: Request) -> Iterator[Search]:
        flow_run, project, ledger = str(this_flow_run().id), request.project, request.spec.ledger
        enable_info_logs()
        artifacts = Artifacts(flow_run)

        def on_round(percent: float, text: str) -> None:
            ledger.runs.clear_own_flow_runs(but=flow_run)
            artifacts.set_progress(percent, text)

        def check_for_cancel() -> None:
            with suppress(HTTPError), prefect_api() as api:
                if api.is_cancelled(flow_run):
                    ledger.runs.request_cancel(search.id)

        try:
            with start_search(request, get_run_logger().info) as search:
                ledger.runs.add_flow_run(flow_run, search.id)
                search.on_round = on_round
                search.on_result = partial(_publish_report, artifacts, project, ledger, search.id)
                artifacts.run_name = f"search {search.id}"
                with every(1, check_for_cancel):
                    yield search
        except BaseException:
            artifacts.finish(done=False)
            artifacts.show(None)
            raise
        artifacts.finish(done=True)


def _as_parameter(value: object) -> object:
    """Prefect refuses large parameters. It gets the masked start of a list that is long or holds a secret."""
    if isinstance(value, list | tuple) and (
        len(text := str(value)) > _LONGEST_LIST or mask_text(text) != text
    ):
        return [mask_text(str(each))[:200] for each in value[:10]]
    return value


def _publish_report(
    artifacts: Artifacts, project: Project, ledger: Ledger, run: str, result: Result | None
) -> None:
    """Give the flow run its report, and log the last lines of failed jobs. An error here never fails the run."""
    deployed = bool(this_flow_run().deployment_id)
    try:
        promotion = result and result.promotion
        standing = promotion and ledger.pages.standing(promotion.id)
        report = report_for_ui(project, ledger, run, result)
        for part in report.parts:
            if isinstance(part, Log):  # for the UI alone: the terminal has shown a summary
                get_run_logger().error("%s", wording.printable("\n".join([part.title, *part.lines])))
        # Plots cost seconds, which only pay when someone is likely to look.
        artifacts.show(report, with_plots=deployed or bool(promotion))
        if promotion and standing:
            ledger.pages.save(str(this_flow_run().id), promotion.id, standing)
    except Exception as error:
        log.warning("Prefect gets no report of this run: %r", error)
        artifacts.show(None)
