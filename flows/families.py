"""The flow behind `seatrial families`."""

from collections.abc import Sequence
from pathlib import Path

from seatrial.question import Kind, Question
from seatrial.results import Result
from seatrial.tasks.build import build
from seatrial.tasks.entry import entry, load
from seatrial.tasks.families import families as families_step
from seatrial.tasks.run import open_run

__all__ = ["families"]


@entry
def families(project: Path, candidates: Sequence[Path] = (), again: bool = False, ref: str = "") -> Result:
    """Check candidates against the floors.

    Args:
        project: The folder with seatrial.toml, on the machine that runs the flow.
        candidates: Files or folders, by path from the project. If empty: what project.candidates matches.
        again: Retry candidates that failed.
        ref: The branch to build. If empty: project.ref, or else the current branch.
    """
    question = Question.ask(Kind.FAMILIES, load(project, ref), candidates)
    with open_run(question, again=again) as run:
        build(run)
        floors = families_step(run)
    return run.result(families=floors)
