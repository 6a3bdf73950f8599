"""Measures a landed promotion again on fresh seeds."""

import logging
from dataclasses import replace
from functools import partial

from seatrial.census.sampler import Sampler, with_conditions
from seatrial.census.score_evaluator import CensusEvaluator
from seatrial.config import keys
from seatrial.display import wording
from seatrial.model.census import Conditions
from seatrial.model.fingerprint import fingerprint
from seatrial.model.promotion import Promotion, Proof
from seatrial.scheduler.run import Run, step
from seatrial.verdicts.host_agreement import disagreement
from seatrial.verdicts.rule import Rule

log = logging.getLogger(__name__)


@step("proof")
def prove(run: Run, promotion: Promotion) -> Proof:
    """Measure a fixed number of fresh seeds. A confirmation stops early on a good result, so it overestimates."""
    (candidate,), ledger = run.spec.candidates.values(), run.ledger
    key = fingerprint("proof", promotion.id, *keys.item_list(run.project))
    evaluator = CensusEvaluator(run.spec, [candidate]).with_key(key)
    with ledger.transaction():
        proof = ledger.promotions.get(promotion.id).proof
        if proof is None or not proof.seeds or (not proof.answer and proof.seeds.stop > len(evaluator.items)):
            size, incumbent = run.project.settings.promotion.proof_seeds, evaluator.incumbent.id
            attempt = ledger.evidence.get_attempt(promotion.confirmation).attempt
            proof = Proof(
                *ledger.evidence.free_seeds(candidate.id, incumbent, -attempt, size, evaluator.pool)
            )
            ledger.promotions.save_proof(promotion, proof)
    if proof.answer is None and not proof.crashed:
        proof = with_conditions(
            run, evaluator, partial(_measure, run, evaluator, candidate.id, proof, promotion.margin)
        )
        ledger.promotions.save_proof(promotion, proof)
    return proof


def _measure(
    run: Run,
    evaluator: CensusEvaluator,
    candidate: str,
    proof: Proof,
    margin: float | None,
    rule: Rule,
    conditions: Conditions,
) -> Proof:
    count = len(proof.seeds)
    sampler = Sampler(run, evaluator, proof.seeds, rule.layout(count), conditions)
    # A rollback is permanent, so a crash must happen twice to cause one.
    if sampler.measure("proof", [candidate], count):
        run.ledger.evidence.clear_faults([candidate])
    if fault := sampler.measure("proof", [candidate], count).get(candidate):
        return replace(proof, error=f"{fault.message} (`seatrial logs {fault.job}`)", crashed=True)
    sampler.replay([candidate], count)
    scores = sampler.scores(candidate, count)
    if gains := disagreement(scores.by_host()):
        log.warning("%s", wording.disagreement(gains))
        if min(gains.values()) < -(margin or 0) < max(gains.values()):
            return replace(
                proof, error=f"its hosts disagree on whether it is a gain ({wording.by_host(gains)})"
            )
    return replace(proof, answer=replace(scores.effect, percent=scores.percent, margin=margin), error=None)
