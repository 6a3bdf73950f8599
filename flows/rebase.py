"""The flow behind `seatrial approve --rebase`."""

from seatrial.census.families import families
from seatrial.census.step import confirmation
from seatrial.gate.step import gate_promotion
from seatrial.model.results import Result
from seatrial.promotion.prepare import prepare_again
from seatrial.promotion.settings_hash import settings_hash
from seatrial.request.request import Request
from seatrial.scheduler.builds import build
from seatrial.tasks.protocols import Orchestrator


def steps(request: Request, orchestrator: Orchestrator) -> Result:
    """Prepare a promotion again on its ref's new tip. If the build or the rules changed, it must earn that again."""
    spec, old = request.spec, request.promotion
    assert old
    with orchestrator.open_run(request) as run:
        build(run)
        changed = settings_hash(run.project, spec.source.build.identity).evidence != old.terms.evidence
        changed |= spec.candidates[old.candidate].id != old.file
        floors = families(run) if changed and run.project.settings.families else None
        found = confirmation(run, old.candidate) if changed and (floors is None or floors.holding) else None
        gate, rebased = gate_promotion(run, prepare_again(run, old, floors, found))
    return run.result(gate=gate, families=floors, census=found, promotion=rebased)
