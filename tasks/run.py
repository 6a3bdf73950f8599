"""Ties a run or a search to the current flow run: its tasks, leases, log and artifacts."""

import logging
import shlex
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

from httpx import HTTPError
from prefect.logging import get_run_logger

from seatrial.config.project import Project
from seatrial.display import wording
from seatrial.display.parts import Log
from seatrial.errors import Cancelled
from seatrial.ledger.ledger import Ledger
from seatrial.model.results import Result
from seatrial.report.builder import build_report
from seatrial.scheduler.run import Run, start_run
from seatrial.scheduler.sharing import BACKGROUND
from seatrial.scheduler.spec import RunSpec
from seatrial.search.budget import Budget
from seatrial.search.run import Search, start_search
from seatrial.system.threads import every
from seatrial.tasks.api import prefect_api
from seatrial.tasks.artifacts import Artifacts
from seatrial.tasks.entry import PRIORITY, this_flow_run
from seatrial.tasks.executor import PrefectExecutor
from seatrial.tasks.logs import enable_info_logs, logging_to_prefect
from seatrial.tasks.sync import PrefectSync

log = logging.getLogger(__name__)


@contextmanager
def open_run(spec: RunSpec, *, again: bool = False, priority: int | None = None) -> Iterator[Run]:
    """Begin or resume the spec's run, with Prefect as its executor."""
    flow_run, run = str(this_flow_run().id), None
    spec.ledger.runs.add_flow_run(flow_run, None)
    leases, artifacts = PrefectSync(spec.project, spec.ledger, flow_run), Artifacts(flow_run)
    priority = PRIORITY.get() if priority is None else priority
    with logging_to_prefect():
        try:
            with start_run(spec, PrefectExecutor(), leases, again=again, priority=priority) as run:
                spec.ledger.runs.add_flow_run(flow_run, run.id)
                run.on_result = partial(_publish_report, artifacts, spec.project, spec.ledger, run.id)
                yield run
        except BaseException as error:
            artifacts.finish(done=False)
            if run and isinstance(error, Exception) and not isinstance(error, Cancelled):
                _publish_report(artifacts, spec.project, spec.ledger, run.id, None)
            else:
                artifacts.show(None)
            raise
        artifacts.finish(done=True)


@contextmanager
def open_search(project: Project, budget: Budget) -> Iterator[Search]:
    """Begin or resume the project's search. Its rounds are subflows, at background priority."""
    flow_run, ledger = str(this_flow_run().id), Ledger(project.state_dir)
    enable_info_logs()
    artifacts, priority = Artifacts(flow_run), PRIORITY.set(BACKGROUND)

    def on_round(percent: float, text: str) -> None:
        ledger.runs.clear_own_flow_runs(but=flow_run)
        artifacts.set_progress(percent, text)

    def check_for_cancel() -> None:
        with suppress(HTTPError), prefect_api() as api:
            if api.is_cancelled(flow_run):
                ledger.runs.request_cancel(search.id)

    try:
        with start_search(project, ledger, budget, get_run_logger().info) as search:
            ledger.runs.add_flow_run(flow_run, search.id)
            search.on_round = on_round
            search.on_result = lambda result: artifacts.show(
                build_report(project, ledger, search.id, "", result)
            )
            with every(1, check_for_cancel):
                yield search
    except BaseException:
        artifacts.finish(done=False)
        artifacts.show(None)
        raise
    finally:
        PRIORITY.reset(priority)
    artifacts.finish(done=True)


def _publish_report(
    artifacts: Artifacts, project: Project, ledger: Ledger, run: str, result: Result | None
) -> None:
    """Give the flow run its report, and log the last lines of failed jobs. An error here never fails the run."""
    deployed = bool(this_flow_run().deployment_id)
    try:
        report = build_report(project, ledger, run, f" --project {shlex.quote(str(project.root))}", result)
        for part in report.parts:
            if isinstance(part, Log):  # for the UI alone: the terminal has shown a summary
                get_run_logger().error("%s", wording.printable("\n".join([part.title, *part.lines])))
        # Plots cost seconds, which only pay when someone is likely to look.
        artifacts.show(report, with_plots=deployed or bool(result and result.promotion))
    except Exception as error:
        log.warning("Prefect gets no report of this run: %r", error)
        artifacts.show(None)
