"""The flow behind `seatrial gate run`."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal

from seatrial.gate.plan import gate_spec, plan_gate, skipped_by
from seatrial.gate.series import series_for
from seatrial.gate.step import gate as gate_step
from seatrial.model.results import Result
from seatrial.tasks.entry import entry, load, skip_if_superseded
from seatrial.tasks.run import open_run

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
    loaded = load(project)
    only = None if schedule == "all" else schedule
    plans, summed = plan_gate(loaded, workloads, only, aa=aa), series_for(loaded, series, aa=aa)
    with skip_if_superseded(loaded, schedule), open_run(gate_spec(loaded, plans)) as run:
        verdicts = gate_step(run, plans, series=summed)
    return run.result(gate=replace(verdicts, skipped=skipped_by(loaded, workloads, only)))
