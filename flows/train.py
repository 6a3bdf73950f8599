"""The flow behind `seatrial train`."""

from pathlib import Path

from seatrial.model.results import Result
from seatrial.request.specs import make_spec
from seatrial.rl.train import train as train_step
from seatrial.scheduler.builds import build
from seatrial.scheduler.spec import RunKind
from seatrial.tasks.entry import entry, load
from seatrial.tasks.run import open_run

__all__ = ["train"]


@entry
def train(project: Path, resume: str = "", ref: str = "") -> Result:
    """Train by asynchronous RL, and save checkpoints as candidates.

    Args:
        project: The folder with seatrial.toml, on the machine that runs the flow.
        resume: The id of an unfinished training to go on with, although the build has changed.
        ref: The branch to build. If empty: project.ref, or else the current branch.
    """
    spec = make_spec(RunKind.TRAIN, load(project, ref))
    with open_run(spec) as run:
        build(run)
        trained = train_step(run, resume)
    return run.result(train=trained)
