"""Brings promotions' states up to date with git and with newer evidence."""

from dataclasses import replace

from seatrial.census.barred import barring_promotion
from seatrial.git.merging import first_with_change
from seatrial.git.repository import Repository
from seatrial.ledger.ledger import Ledger
from seatrial.model.promotion import Promotion, PromotionState


def refresh(repository: Repository, ledger: Ledger) -> None:
    """Call it under the promotions' lock."""
    for promotion in ledger.promotions.in_state(PromotionState.PREPARED):
        _refresh_prepared(repository, ledger, promotion)
    for promotion in ledger.promotions.begun_rollbacks():
        assert promotion.rollback
        done = repository.contains(f"refs/heads/{promotion.ref}", promotion.rollback.commit_id)
        ledger.promotions.end_rollback(promotion, done=done)


def refresh_landed(repository: Repository, ledger: Ledger) -> None:
    """Record a landing that git has just made. This alone is safe while the command that lands it holds the lock."""
    for promotion in ledger.promotions.in_state(PromotionState.PREPARED):
        if promotion.decided_by and has_landed(repository, promotion):
            ledger.promotions.decide(promotion, PromotionState.LANDED, promotion.decided_by, promotion.note)


def has_landed(repository: Repository, promotion: Promotion) -> bool:
    return repository.contains(f"refs/heads/{promotion.ref}", promotion.landed_commit)


def _refresh_prepared(repository: Repository, ledger: Ledger, promotion: Promotion) -> None:
    promotions, tip = ledger.promotions, repository.tip(promotion.ref)
    if has_landed(repository, promotion):
        note = promotion.note if promotion.decided_by else "merged outside seatrial"
        promotions.decide(promotion, PromotionState.LANDED, promotion.decided_by, note)
    elif tip and (copy := _copy_on_ref(repository, ledger, promotion, tip)):
        # Its proof and its rollback read the commit, which the ref does not keep from being collected.
        repository.run("update-ref", f"refs/seatrial/landed/{promotion.id}", promotion.commit_id)
        with ledger.transaction():
            promotions.save(replace(promotion, landed_as=copy))
            promotions.decide(
                promotion, PromotionState.LANDED, None, f"merged outside seatrial, as {copy[:7]}"
            )
    elif why := (tip and _incumbent_change(repository, promotion, tip)) or _contradiction(
        repository, ledger, promotion
    ):
        promotions.decide(promotion, PromotionState.STALE, None, why)


def _copy_on_ref(repository: Repository, ledger: Ledger, promotion: Promotion, tip: str) -> str | None:
    """Return the commit that the promotion became by a squash or a rebase, unless that is another promotion's."""
    if not repository.commit_of(promotion.commit_id) or not repository.commit_of(promotion.base):
        return None
    copy = first_with_change(repository, promotion.base, promotion.commit_id, tip)
    landed = (each for each in ledger.promotions.all() if each.state is not PromotionState.PREPARED)
    return copy if copy and all(each.landed_commit != copy for each in landed) else None


def _contradiction(repository: Repository, ledger: Ledger, promotion: Promotion) -> str | None:
    if barring := barring_promotion(repository, ledger, promotion):
        return f"its content was {barring.state} in promotion {barring.id}"
    if ledger.evidence.is_overturned(promotion.confirmation):
        return "a later confirmation did not show its gain"
    if ledger.evidence.is_set_aside(promotion.confirmation):
        return "its results have since been found not to repeat or to be out of date, or a host to disagree"
    return None


def _incumbent_change(repository: Repository, promotion: Promotion, tip: str) -> str | None:
    """Describe how the incumbent changed since the promotion's base, if it did. An undone change counts too."""
    if promotion.merges and not promotion.merges.file and repository.contains(tip, promotion.merges.tip):
        return f"{promotion.ref} already has {promotion.merges.name}"
    if not (paths := [f":(literal){path}" for path in promotion.watched]):
        return None
    commits = repository.maybe("log", "--format=%h", f"{promotion.base}..{tip}", "--", *paths)
    # After an amend or a rebase, commits that only repeat the old history change nothing.
    if commits and repository.contains(tip, promotion.base):
        return f"the incumbent changed in {commits.split()[-1]}"
    at = repository.object_at
    if any(at(tip, path) != at(promotion.base, path) for path in promotion.watched):
        return f"the incumbent is another at {tip[:7]}"
    return None
