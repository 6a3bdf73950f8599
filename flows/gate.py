"""The flow behind `seatrial gate run`."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal

from seatrial.flows.calling import run_parameters
from seatrial.gate.plan import skipped_by
from seatrial.gate.step import gate as gate_step
from seatrial.model.request import Arguments
from seatrial.model.results import Result
from seatrial.request.request import Request
from seatrial.tasks.entry import entry, skip_if_superseded
from seatrial.tasks.protocols import Orchestrator

__all__ = ["gate"]


@entry
def gate(
    project: Path,
    workloads: Sequence[str] = (),
    schedule: Literal["all", "nightly", "weekly"] = "all",
    aa: bool = False,
    series: str = "",
) -> Result:
    """Compare the candidate library with the baseline, in one allocation for each workload.

    Args:
        project: The folder with seatrial.toml, on the machine that runs the flow.
        workloads: Names under [gate.workloads]. If empty: all of them.
        schedule: Run only the workloads that have this schedule.
        aa: Run the baseline against itself, to measure the noise.
        series: Add the effects to the series of this name, and be slower once it has drifted past drift_limit.
    """
    only = None if schedule == "all" else schedule
    arguments = Arguments(workloads=workloads, schedule=only, aa=aa, series=series)
    with skip_if_superseded(project, schedule):
        return run_parameters("gate", project, arguments)


def steps(request: Request, orchestrator: Orchestrator) -> Result:
    with orchestrator.open_run(request) as run:
        verdicts = gate_step(run, request.workloads, series=request.series)
    skipped = skipped_by(run.project, request.arguments.workloads, request.arguments.schedule)
    return run.result(gate=replace(verdicts, skipped=skipped))
