"""The flow behind `seatrial census`."""

from collections.abc import Sequence
from pathlib import Path

from seatrial.question import Kind, Question
from seatrial.results import Result
from seatrial.tasks.build import build
from seatrial.tasks.census import census as census_step
from seatrial.tasks.entry import entry, load
from seatrial.tasks.run import open_run


@entry
def census(project: Path, candidates: Sequence[Path] = (), again: bool = False, ref: str = "") -> Result:
    """Compare candidates with the incumbent, and promote none.

    Args:
        project: The folder with seatrial.toml, on the machine that runs the flow.
        candidates: Files or folders, by path from the project. If empty: what project.candidates matches.
        again: Repeat a finished confirmation against a higher bar, and retry candidates that failed.
        ref: The branch to build. If empty: project.ref, or else the current branch.
    """
    question = Question.ask(Kind.CENSUS, load(project, ref), candidates)
    with open_run(question, again=again) as run:
        build(run)
        found = census_step(run)
    return run.result(census=found)
