"""The flow behind `seatrial trial`."""

from collections.abc import Sequence
from pathlib import Path

from seatrial.census.step import floors_and_census
from seatrial.flows.approval import waits_for_approval
from seatrial.flows.calling import MarginText, run_parameters
from seatrial.flows.landing import land_if_auto, prove_what_landed
from seatrial.gate.step import gate_promotion, resume_gate
from seatrial.model.request import Arguments
from seatrial.model.results import Result
from seatrial.promotion.prepare import prepare
from seatrial.request.request import Request
from seatrial.rl.train import train as train_step
from seatrial.scheduler.builds import build
from seatrial.tasks.entry import entry, skip_if_superseded
from seatrial.tasks.protocols import Orchestrator

__all__ = ["trial"]


@entry
@waits_for_approval
def trial(
    project: Path,
    candidates: Sequence[Path] = (),
    train: bool = False,
    again: bool = False,
    ref: str = "",
    branches: Sequence[str] = (),
    priority: int = 0,
    committed: bool = False,
    margin: MarginText = "",
) -> Result:
    """Find the one candidate that is really better, and prepare its promotion.

    Args:
        project: The folder with seatrial.toml, on the machine that runs the flow.
        candidates: Paths from the project, or ALIAS:PATH on a host. If empty: what project.candidates matches.
        train: Train first, and add the checkpoints to the candidates.
        again: Repeat a finished confirmation against a higher bar, and retry candidates that failed.
        ref: The branch to build. If empty: project.ref, or else the current branch.
        branches: Code branches to measure, each merged with the ref. With none of `candidates`, only these are.
        priority: A run with a higher one gets free lanes first.
        committed: Build the commit although tracked files have edits. A deployed run always does.
        margin: The largest loss to accept, as 0.01 or 2%. If empty: census.margin.
    """
    arguments = Arguments(ref, candidates, branches, again, priority, train, committed=committed)
    with skip_if_superseded(project, "trial"):
        return run_parameters("trial", project, arguments, margin)


def steps(request: Request, orchestrator: Orchestrator) -> Result:
    if prove_what_landed(request.project, request.caller, orchestrator):
        request = request.resolved_again()  # a proof may have rolled the incumbent back
    with orchestrator.open_run(request) as run:
        build(run)
        trained = train_step(run) if run.spec.trains else None
        resume_gate(run)
        floors, found = floors_and_census(run)
        gate, promotion = gate_promotion(run, prepare(run, floors, found))
    land_if_auto(run.project, run.spec.source.ref, request.caller, orchestrator, promotion)
    promotion = promotion and run.ledger.promotions.get(promotion.id)
    return run.result(gate=gate, train=trained, families=floors, census=found, promotion=promotion)
