"""The flow behind `seatrial families`."""

from prefect import flow

from seatrial.config.project import Project
from seatrial.question import Kind, Question
from seatrial.results import Result
from seatrial.tasks.build import build
from seatrial.tasks.families import families as families_step
from seatrial.tasks.run import open_run
from seatrial.tasks.step import shows_cancellation


@flow(name="families", persist_result=False)
@shows_cancellation
def families(
    project: str, candidates: list[str] | None = None, again: bool = False, overrides: list[str] | None = None
) -> Result:
    """Check candidates against the floors."""
    question = Question.ask(Kind.FAMILIES, Project.load(project, overrides or ()), candidates or ())
    with open_run(question, again=again) as run:
        build(run)
        floors = families_step(run)
    return run.result(families=floors)
