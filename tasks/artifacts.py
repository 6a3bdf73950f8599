"""Writes a flow run's artifacts for the Prefect UI, on a thread, so that no server or plot can hold up a run."""

import logging
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from queue import SimpleQueue

from httpx import HTTPError
from prefect.context import FlowRunContext

from seatrial import progress
from seatrial.display.standing import StandingView
from seatrial.model.training import TrainingStep
from seatrial.report import markdown
from seatrial.report.builder import Report
from seatrial.report.plots import training_curves
from seatrial.system.threads import start_thread
from seatrial.tasks.api import PrefectApi, prefect_api
from seatrial.tasks.pages import artifacts_of, rename

log = logging.getLogger(__name__)

_PROGRESS_S = 2.0
_CURVES_S = 20.0
_WAIT_S = 20.0


class Artifacts(logging.Handler):
    """Keeps the artifacts `progress` and `training-curves` fresh until `finish`, and writes `report`."""

    def __init__(self, flow_run: str) -> None:
        super().__init__()
        self._training: Sequence[TrainingStep] = ()
        self._flow_run = flow_run
        self._progress = 0.0, "Starting"
        self.run_name = ""  # the start of its name while it works
        self._step = ""
        self._view: StandingView | None = None
        self._ids: dict[str, str] = {}
        self._finishing, self._finished = threading.Event(), threading.Event()
        self._reports: SimpleQueue[tuple[Report | None, bool]] = SimpleQueue()
        progress.log.addHandler(self)
        self._thread = start_thread(self._serve)

    def emit(self, record: logging.LogRecord) -> None:
        context = FlowRunContext.get()
        if context and context.flow_run and str(context.flow_run.id) != self._flow_run:
            return  # another flow run in this process
        if isinstance(update := record.msg, progress.Progress):
            self._training = update.training or self._training
            self._step = str(update)
        elif isinstance(update, StandingView):
            self._view = update
        if view := self._view:  # a build or a transfer is no step of a stage
            view = replace(view, standing=replace(view.standing, step=self._step))
            self._progress = view.standing.percent, str(view)

    def set_progress(self, percent: float, text: str) -> None:
        self._progress = percent, text

    def finish(self, *, done: bool) -> None:
        progress.log.removeHandler(self)
        stopped = f"Stopped at {self._step}" if self._step else "Stopped"
        self._progress = (100.0, "Done") if done else (self._progress[0], stopped)
        self._finishing.set()
        self._finished.wait(_WAIT_S)

    def show(self, report: Report | None, *, with_plots: bool = False) -> None:
        """Publish the report, if there is one, and end the thread. Call this last, after `finish`."""
        self._reports.put((report, with_plots))
        self._thread.join(_WAIT_S)

    def _serve(self) -> None:
        try:
            # One client for everything, since Prefect takes a tenth of a second to make one.
            with prefect_api() as api:
                self._update_until_finished(api)
                self._finished.set()
                report, with_plots = self._reports.get()
                # The tables go first, so that they are there however long the plots take.
                if report:
                    self._put_report(api, report, with_plots=False)
                    rename(api, self._flow_run, f"{report.subject}: {report.outcome}")
                elif self.run_name:
                    rename(api, self._flow_run, f"{self.run_name}: stopped")
                if report and with_plots:
                    self._put_report(api, report, with_plots=True)
        except Exception as error:
            log.warning("Prefect lacks an artifact of this run (%r). `seatrial report` has it all.", error)
        finally:
            self._finished.set()

    def _update_until_finished(self, api: PrefectApi) -> None:
        shown, drawn, drawn_at, last = None, 0, time.monotonic(), False
        named = ""
        while not last:
            last = self._finishing.wait(_PROGRESS_S)
            with suppress(HTTPError):
                name = f"{self.run_name}: {self._view.brief if self._view else 'running'}"
                if self.run_name and name != named and not last:
                    rename(api, self._flow_run, name)
                    named = name
                if (now := self._progress) != shown:
                    self._put(api, "progress", "progress", *now)
                    shown = now
                steps = list(self._training)
                if len(steps) not in (0, drawn) and (last or time.monotonic() > drawn_at + _CURVES_S):
                    curves = markdown.picture(training_curves(steps))
                    self._put(api, "training-curves", "markdown", curves, f"After {len(steps):,} steps")
                    drawn, drawn_at = len(steps), time.monotonic()

    def _put_report(self, api: PrefectApi, report: Report, *, with_plots: bool) -> None:
        self._put(
            api, "report", "markdown", markdown.render(report, with_plots=with_plots), report.verdict.text
        )

    def _put(self, api: PrefectApi, key: str, kind: str, data: object, description: str = "") -> None:
        """Create or update the flow run's one artifact with this key, also when Prefect runs the flow again."""
        body = {"data": data, "description": markdown.text(description) or None}
        if key not in self._ids:
            if not (found := artifacts_of(api, self._flow_run, key)):
                new = {"key": key, "type": kind, "flow_run_id": self._flow_run, **body}
                self._ids[key] = api.call("POST", "/artifacts/", new)["id"]
                return
            self._ids[key] = found[0]["id"]
        api.call("PATCH", f"/artifacts/{self._ids[key]}", body)
