"""The flow behind `seatrial train`."""

from prefect import flow

from seatrial.config.project import Project
from seatrial.question import Kind, Question
from seatrial.results import Result
from seatrial.tasks.build import build
from seatrial.tasks.run import open_run
from seatrial.tasks.step import shows_cancellation
from seatrial.tasks.train import train as train_step


@flow(name="train", persist_result=False)
@shows_cancellation
def train(project: str, resume: str | None = None, overrides: list[str] | None = None) -> Result:
    """Train by asynchronous RL, and save checkpoints as candidates."""
    question = Question.ask(Kind.TRAIN, Project.load(project, overrides or ()))
    with open_run(question) as run:
        build(run)
        trained = train_step(run, resume)
    return run.result(train=trained)
