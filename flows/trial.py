"""The flow behind `seatrial trial`."""

from prefect import flow

from seatrial.config.project import Project
from seatrial.question import Kind, Question
from seatrial.results import Result
from seatrial.tasks.build import build
from seatrial.tasks.census import census
from seatrial.tasks.families import families
from seatrial.tasks.gate import gate_promotion
from seatrial.tasks.promotion import prepare
from seatrial.tasks.run import open_run
from seatrial.tasks.step import shows_cancellation
from seatrial.tasks.train import train as train_step


@flow(name="trial", persist_result=False)
@shows_cancellation
def trial(
    project: str,
    candidates: list[str] | None = None,
    train: bool = False,
    again: bool = False,
    overrides: list[str] | None = None,
) -> Result:
    """Find the one candidate that is really better, and prepare its promotion."""
    question = Question.ask(Kind.TRIAL, Project.load(project, overrides or ()), candidates or (), train=train)
    with open_run(question, again=again) as run:
        build(run)
        trained = train_step(run) if train else None
        floors = families(run) if run.project.settings.families else None
        found = census(run, floors)
        promotion = prepare(run, floors, found)
        gate, promotion = gate_promotion(run, promotion)
    return run.result(gate=gate, train=trained, families=floors, census=found, promotion=promotion)
