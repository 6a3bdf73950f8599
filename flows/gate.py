"""The flow behind `seatrial gate run`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from seatrial.gate.plan import gate_spec, plan_gate
from seatrial.gate.run import gate as gate_step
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
) -> Result:
    """Compare the candidate library with the baseline, in one allocation for each workload.

    Args:
        project: The folder with seatrial.toml, on the machine that runs the flow.
        workloads: Names under [gate.workloads]. If empty: all of them.
        schedule: Run only the workloads that have this schedule.
        aa: Run the baseline against itself, to measure the noise.
    """
    loaded = load(project)
    plans = plan_gate(loaded, workloads, None if schedule == "all" else schedule, aa=aa)
    with skip_if_superseded(loaded, schedule), open_run(gate_spec(loaded, plans)) as run:
        verdicts = gate_step(run, plans)
    return run.result(gate=verdicts)
