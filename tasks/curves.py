"""A training's progress and curves as Prefect artifacts, kept fresh by a thread so that dispatch never waits."""

import base64
import contextvars
import threading
import time
from contextlib import suppress

from httpx import HTTPError
from prefect.runtime import flow_run

from seatrial import progress
from seatrial.ledger.trainings import Step
from seatrial.report.plots import training_curves
from seatrial.tasks.api import Api, impatient_api

_PROGRESS_S = 2.0
_CURVES_S = 20.0


class Curves:
    def __init__(self, steps: list[Step], total: int) -> None:
        self._steps, self._total = steps, total
        self._closing = threading.Event()
        self._shown: dict[str, int] = {}
        self._thread = threading.Thread(
            target=contextvars.copy_context().run, args=(self._serve,), daemon=True
        )
        self._thread.start()
        progress.report("train", len(steps), total)

    def add(self, step: Step) -> None:
        self._steps.append(step)
        progress.report("train", step.step, self._total)

    def close(self) -> None:
        self._closing.set()
        self._thread.join()

    def _serve(self) -> None:
        with impatient_api() as api:
            drawn_at, last = time.monotonic(), False
            while not last:
                last = self._closing.wait(_PROGRESS_S)
                steps = list(self._steps)
                with suppress(HTTPError):
                    if self._shown.get("progress") != len(steps):
                        self._put(api, "progress", len(steps), 100 * len(steps) / self._total)
                    if self._shown.get("markdown", 0) != len(steps) and (
                        last or time.monotonic() > drawn_at + _CURVES_S
                    ):
                        # The image artifact prints its URI, so the picture goes in markdown.
                        picture = base64.b64encode(training_curves(steps)).decode()
                        self._put(
                            api,
                            "markdown",
                            len(steps),
                            f"![Training curves](data:image/png;base64,{picture})",
                        )
                        drawn_at = time.monotonic()

    def _put(self, api: Api, kind: str, steps: int, data: object) -> None:
        """One artifact of each kind for the flow run, also across retries."""
        key = {"progress": "training-progress", "markdown": "training-curves"}[kind]
        body = {"data": data, "description": f"Training: {steps} of {self._total} steps"}
        mine = {"key": {"any_": [key]}, "flow_run_id": {"any_": [flow_run.id]}}
        if found := api.call("POST", "/artifacts/filter", {"artifacts": mine}):
            api.call("PATCH", f"/artifacts/{found[0]['id']}", body)
        else:
            api.call("POST", "/artifacts/", {"key": key, "type": kind, "flow_run_id": flow_run.id, **body})
        self._shown[kind] = steps
