"""The flow behind `seatrial train`."""

from pathlib import Path

from seatrial.flows.calling import run_parameters
from seatrial.model.request import Arguments
from seatrial.model.results import Result
from seatrial.request.request import Request
from seatrial.rl.train import train as train_step
from seatrial.scheduler.builds import build
from seatrial.tasks.entry import entry
from seatrial.tasks.protocols import Orchestrator

__all__ = ["train"]


@entry
def train(project: Path, resume: str = "", ref: str = "", committed: bool = False) -> Result:
    """Train by asynchronous RL, and save checkpoints as candidates.

    Args:
        project: The folder with seatrial.toml, on the machine that runs the flow.
        resume: The id of an unfinished training to go on with, although the build has changed.
        ref: The branch to build. If empty: project.ref, or else the current branch.
        committed: Build the commit although tracked files have edits. A deployed run always does.
    """
    return run_parameters("train", project, Arguments(ref, resume=resume, committed=committed))


def steps(request: Request, orchestrator: Orchestrator) -> Result:
    with orchestrator.open_run(request) as run:
        build(run)
        trained = train_step(run, request.arguments.resume)
    return run.result(train=trained)
