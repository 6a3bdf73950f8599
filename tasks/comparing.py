"""Measuring on a fixed number of seeds, with no verdict to stop at: a table of candidates, and a proof."""

from dataclasses import replace

from seatrial.content import fingerprint
from seatrial.ledger.promotions import Promotion, Proof
from seatrial.measures import Scores
from seatrial.results import Compared, Comparison
from seatrial.tasks.measuring import measure
from seatrial.tasks.run import Run
from seatrial.tasks.step import step
from seatrial.verdicts.census import summarise


@step("comparison")
def compare(run: Run) -> Comparison:
    question = run.question
    how = Scores(question, question.candidates.values())
    seeds = how.screening[: question.seeds]
    files = {content.hash for content in question.candidates.values()}
    files |= set() if how.table.differences else {how.incumbent.hash}
    measure(run, how, f"measure on {len(seeds)} seeds", [(file,) for file in sorted(files)], seeds)
    compared, faults = {}, {}
    for name, content in question.candidates.items():
        if fault := how.fault(content.hash, seeds):
            faults[name] = fault
        else:
            gain, sides = (
                summarise(how.differences(content.hash, seeds)),
                how.sides(content.hash, [(how.key, seeds)]),
            )
            compared[name] = Compared(how.mean(content.hash, seeds), gain, sides)
    best_first = dict(sorted(compared.items(), key=lambda entry: -entry[1].gain.effect))
    mean = None if how.table.differences else how.mean(how.incumbent.hash, seeds)
    return Comparison(question.against or question.watched[-1], len(seeds), mean, best_first, faults)


@step("proof")
def prove(run: Run, promotion: Promotion) -> Proof:
    """The claim stopped at a look that flattered it. This takes a fixed number of seeds, so it is unbiased."""
    (candidate,), ledger = run.question.candidates.values(), run.ledger
    how = Scores(run.question, [candidate]).apart(fingerprint("proof", promotion.id))
    with ledger.transaction():
        if (proof := ledger.promotions.get(promotion.id).proof) is None or not proof.seeds:
            size, attempt = (
                run.project.settings.promotion.proof_seeds,
                ledger.evidence.get_block(promotion.confirmation).attempt,
            )
            proof = Proof(
                *ledger.evidence.free_seeds(candidate.hash, how.incumbent.hash, -attempt, size, how.pool)
            )
            ledger.promotions.save_proof(promotion, proof)
    if proof.answer is None and not proof.crashed:
        measure(run, how, "proof", [how.arms(candidate.hash)], proof.seeds)
        if how.fault(candidate.hash, proof.seeds):  # a rollback is for ever, so one slip must not cause it
            ledger.evidence.forgive([candidate.hash])
            measure(run, how, "proof", [how.arms(candidate.hash)], proof.seeds)
        if fault := how.fault(candidate.hash, proof.seeds):
            proof = replace(proof, error=f"{fault.message} (`seatrial logs {fault.job}`)", crashed=True)
        else:
            proof = replace(proof, answer=summarise(how.differences(candidate.hash, proof.seeds)), error=None)
        ledger.promotions.save_proof(promotion, proof)
    return proof
