"""Measures a landed promotion again on fresh seeds."""

from dataclasses import replace

from seatrial.evaluation.evaluator import CensusEvaluator
from seatrial.evaluation.measure import measure
from seatrial.model.fingerprint import fingerprint
from seatrial.model.promotion import Promotion, Proof
from seatrial.scheduler.run import Run, step
from seatrial.verdicts.census import summarise


@step("proof")
def prove(run: Run, promotion: Promotion) -> Proof:
    """Measure a fixed number of fresh seeds. A confirmation stops early on a good result, so it overestimates."""
    (candidate,), ledger = run.spec.candidates.values(), run.ledger
    evaluator = CensusEvaluator(run.spec, [candidate]).with_key(fingerprint("proof", promotion.id))
    with ledger.transaction():
        if (proof := ledger.promotions.get(promotion.id).proof) is None or not proof.seeds:
            size, incumbent = run.project.settings.promotion.proof_seeds, evaluator.incumbent.id
            attempt = ledger.evidence.get_block(promotion.confirmation).attempt
            proof = Proof(
                *ledger.evidence.free_seeds(candidate.id, incumbent, -attempt, size, evaluator.pool)
            )
            ledger.promotions.save_proof(promotion, proof)
    if proof.answer is None and not proof.crashed:
        measure(run, evaluator, "proof", [evaluator.pair(candidate.id)], proof.seeds)
        # A rollback is permanent, so a crash must happen twice to cause one.
        if evaluator.fault(candidate.id, proof.seeds):
            ledger.evidence.clear_faults([candidate.id])
            measure(run, evaluator, "proof", [evaluator.pair(candidate.id)], proof.seeds)
        if fault := evaluator.fault(candidate.id, proof.seeds):
            proof = replace(proof, error=f"{fault.message} (`seatrial logs {fault.job}`)", crashed=True)
        else:
            answer = summarise(evaluator.differences(candidate.id, proof.seeds))
            proof = replace(proof, answer=answer, error=None)
        ledger.promotions.save_proof(promotion, proof)
    return proof
