"""The flow behind `seatrial build`."""

from prefect import flow

from seatrial.config.project import Project
from seatrial.question import Kind, Question
from seatrial.results import Result
from seatrial.tasks.build import build as build_step
from seatrial.tasks.run import open_run
from seatrial.tasks.step import shows_cancellation


@flow(name="build", persist_result=False)
@shows_cancellation
def build(project: str, overrides: list[str] | None = None) -> Result:
    """Build the commit on every host."""
    question = Question.ask(Kind.BUILD, Project.load(project, overrides or ()))
    with open_run(question) as run:
        hosts = build_step(run, wait_for_all=True)
    return run.result(hosts=hosts)
