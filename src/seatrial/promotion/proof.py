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
    """The claim stopped at a look that flattered it. This takes a fixed number of seeds, so it is unbiased."""
    (candidate,), ledger = run.spec.candidates.values(), run.ledger
    evaluator = CensusEvaluator(run.spec, [candidate]).with_key(fingerprint("proof", promotion.id))
    with ledger.transaction():
        if (proof := ledger.promotions.get(promotion.id).proof) is None or not proof.seeds:
            size, attempt = (
                run.project.settings.promotion.proof_seeds,
                ledger.evidence.get_block(promotion.confirmation).attempt,
            )
            proof = Proof(
                *ledger.evidence.free_seeds(
                    candidate.id, evaluator.incumbent.id, -attempt, size, evaluator.pool
                )
            )
            ledger.promotions.save_proof(promotion, proof)
    if proof.answer is None and not proof.crashed:
        measure(run, evaluator, "proof", [evaluator.pair(candidate.id)], proof.seeds)
        if evaluator.fault(
            candidate.id, proof.seeds
        ):  # a rollback is for ever, so one slip must not cause it
            ledger.evidence.clear_faults([candidate.id])
            measure(run, evaluator, "proof", [evaluator.pair(candidate.id)], proof.seeds)
        if fault := evaluator.fault(candidate.id, proof.seeds):
            proof = replace(proof, error=f"{fault.message} (`seatrial logs {fault.job}`)", crashed=True)
        else:
            proof = replace(
                proof, answer=summarise(evaluator.differences(candidate.id, proof.seeds)), error=None
            )
        ledger.promotions.save_proof(promotion, proof)
    return proof
