"""The flow behind `seatrial approve --rebase`."""

from pathlib import Path

from seatrial.promotion.terms import terms_of
from seatrial.question import Question
from seatrial.results import Result
from seatrial.tasks.build import build
from seatrial.tasks.census import confirmation
from seatrial.tasks.entry import entry, load
from seatrial.tasks.families import families
from seatrial.tasks.gate import gate_promotion
from seatrial.tasks.promotion import prepare_again
from seatrial.tasks.run import open_run


@entry
def rebase(project: Path, promotion: str) -> Result:
    """Prepare a promotion again on its ref's new tip. If the build or the rules changed, it must earn that again."""
    question, old = Question.reopen(load(project), promotion)
    with open_run(question) as run:
        build(run)
        changed = terms_of(run.project, question.source.build.identity).evidence != old.terms.evidence
        floors = families(run) if changed and run.project.settings.families else None
        found = confirmation(run, old.candidate) if changed and (floors is None or floors.holding) else None
        gate, rebased = gate_promotion(run, prepare_again(run, old, floors, found))
    return run.result(gate=gate, families=floors, census=found, promotion=rebased)
