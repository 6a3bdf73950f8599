"""The flow behind `seatrial gate run`."""

from prefect import flow

from seatrial.config.project import Project
from seatrial.gate.plan import plan_gate
from seatrial.question import Question
from seatrial.results import Result
from seatrial.tasks.gate import gate as gate_step
from seatrial.tasks.run import open_run
from seatrial.tasks.step import shows_cancellation


@flow(name="gate", persist_result=False)
@shows_cancellation
def gate(
    project: str,
    workloads: list[str] | None = None,
    schedule: str | None = None,
    aa: bool = False,
    overrides: list[str] | None = None,
) -> Result:
    """Compare the candidate library with the baseline, in one allocation for each workload."""
    loaded = Project.load(project, overrides or ())
    plans = plan_gate(loaded, workloads or (), schedule, aa=aa)
    with open_run(Question.of_gate(loaded, plans)) as run:
        verdicts = gate_step(run, plans)
    return run.result(gate=verdicts)
