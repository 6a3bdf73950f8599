"""Tells whether a candidate is the one that a promotion had, even under another name or on a later commit."""

from seatrial.git.merging import is_same_change
from seatrial.git.repository import Repository
from seatrial.ledger.ledger import Ledger
from seatrial.model.candidate import Branch
from seatrial.model.promotion import Promotion
from seatrial.scheduler.spec import RunSpec


def is_candidate_of(promotion: Promotion, spec: RunSpec, name: str) -> bool:
    candidate = spec.candidates[name]
    return candidate.lasting_id == promotion.lasting_id and _is_in_the_same_place(
        spec.source.repository, promotion, candidate.branch, spec.commit
    )


def barred_candidates(spec: RunSpec) -> dict[str, Promotion]:
    """Return the rejected or rolled-back promotion of each candidate that has one, by the candidate's name."""
    barred = spec.ledger.promotions.barred()
    return {
        name: promotion
        for name, candidate in spec.candidates.items()
        for promotion in barred.get(candidate.lasting_id, ())
        if is_candidate_of(promotion, spec, name)
    }


def barring_promotion(repository: Repository, ledger: Ledger, waiting: Promotion) -> Promotion | None:
    alike = ledger.promotions.barred().get(waiting.lasting_id, ())
    return next(
        (each for each in alike if _is_in_the_same_place(repository, each, waiting.merges, waiting.base)),
        None,
    )


def _is_in_the_same_place(repository: Repository, old: Promotion, branch: Branch | None, base: str) -> bool:
    """A `lasting_id` knows the lines that a branch changes, and not where in their files they are."""
    if not (old.merges and branch):
        return True
    return is_same_change(repository, old.base, old.merges.tip, base, branch.tip)
