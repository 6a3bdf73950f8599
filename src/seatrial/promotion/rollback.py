"""Rolls a promotion back with a new commit. As in landing, every step may be repeated."""

import time
from pathlib import PurePosixPath

from seatrial.config.project import Project
from seatrial.errors import Unfinished
from seatrial.git.checkout import checkout
from seatrial.git.fast_forward import fast_forward
from seatrial.git.repository import GitFailed, Repository
from seatrial.ledger.ledger import Ledger
from seatrial.model.promotion import Promotion, PromotionState, Rollback
from seatrial.promotion.messages import rollback_message
from seatrial.promotion.promoter import Promoter


def roll_back(project: Project, ledger: Ledger, name: str, by: str | None, note: str | None) -> Promotion:
    promoter, repository = Promoter(project, ledger), Repository(project.root)
    with promoter.locked() as lock:
        promotion = ledger.promotions.get(name)
        if promotion.state is not PromotionState.ROLLED_BACK:
            tip = revertible_tip(promotion, repository, ledger)
            tree = _tree_without(promotion, repository, tip)
            made = repository.commit(tree, [tip], rollback_message(promotion, note))
            # Record the rollback as begun. `Promoter.locked` marks it done once the ref has the commit.
            rollback = Rollback(made, by or promoter.person(), time.time(), note)
            ledger.promotions.begin_rollback(promotion, rollback)
            try:
                fast_forward(repository, promotion.ref, tip, made, lock)
            except GitFailed as error:
                raise Unfinished(f"Promotion {promotion.id} is not rolled back. {error}") from None
    promotion = promoter.get(name)
    promoter.push(promotion)
    return promotion


def revertible_tip(promotion: Promotion, repository: Repository, ledger: Ledger) -> str:
    if promotion.state is not PromotionState.LANDED:
        raise Unfinished(
            f"Promotion {promotion.id} is {promotion.state}, and only a landed one can be rolled back."
        )
    tip = repository.tip(promotion.ref)
    if tip is None or not repository.contains(tip, promotion.landed_commit):
        raise Unfinished(
            f"{promotion.ref} no longer contains promotion {promotion.id}, so there is nothing to revert."
        )
    later = [
        other.id
        for other in ledger.promotions.in_state(PromotionState.LANDED)
        if other.ref == promotion.ref and repository.contains(other.base, promotion.landed_commit)
    ]
    if later:
        raise Unfinished(
            f"Promotion {later[-1]} was measured on top of {promotion.id}. Run `seatrial rollback {later[-1]}` first."
        )
    return tip


def _tree_without(promotion: Promotion, repository: Repository, tip: str) -> str:
    written, edited = (set(repository.changed(promotion.commit_id, each)) for each in (promotion.base, tip))
    folders = {str(folder) for path in edited for folder in PurePosixPath(path).parents}
    with checkout(repository, tip) as copy:
        if written.isdisjoint(edited | folders):
            # A patch would hold a whole model in memory.
            copy.take_changes(promotion.commit_id, promotion.base)
            return copy.tree()
        options = ("--patch", "--binary", "--full-index", "--no-textconv", "--no-ext-diff")
        patch = repository.run("diff-tree", *options, promotion.commit_id, promotion.base) + "\n"
        try:
            copy.patch(patch)
        except GitFailed as error:
            raise Unfinished(
                f"What promotion {promotion.id} wrote has been edited since, so it cannot simply be reverted. "
                f"Undo those edits on {promotion.ref}, and try again.\n{error}"
            ) from None
        return copy.tree()
