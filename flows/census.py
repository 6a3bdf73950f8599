"""The flow behind `seatrial census`."""

from prefect import flow

from seatrial.config.project import Project
from seatrial.question import Kind, Question
from seatrial.results import Result
from seatrial.tasks.build import build
from seatrial.tasks.census import census as census_step
from seatrial.tasks.run import open_run
from seatrial.tasks.step import shows_cancellation


@flow(name="census", persist_result=False)
@shows_cancellation
def census(
    project: str, candidates: list[str] | None = None, again: bool = False, overrides: list[str] | None = None
) -> Result:
    """Compare candidates with the incumbent, and promote none."""
    question = Question.ask(Kind.CENSUS, Project.load(project, overrides or ()), candidates or ())
    with open_run(question, again=again) as run:
        build(run)
        found = census_step(run)
    return run.result(census=found)
