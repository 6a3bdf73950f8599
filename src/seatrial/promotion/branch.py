"""A promotion's own branch, `seatrial/ID`. It is moved or deleted only while its tip is a commit that we made.

A second ref moves with it in one transaction, and so proves that even if a kill comes before the ledger is written.
"""

from collections.abc import Collection
from dataclasses import replace

from seatrial.errors import NotPrepared
from seatrial.git.repository import Repository, git
from seatrial.ledger.ledger import Ledger
from seatrial.model.fingerprint import fingerprint
from seatrial.model.promotion import Promotion, PromotionState

_MADE = "refs/seatrial/promotions/"


def with_free_branch(
    repository: Repository, tree: str, draft: Promotion, known: Collection[str]
) -> Promotion:
    """Return the promotion under an id that is `known` to the ledger, or whose branch holds nobody's work."""
    while draft.id not in known and (tip := repository.tip(draft.branch)):
        # A crash between the branch and the ledger leaves the very commit that is wanted.
        parents = repository.run("rev-parse", f"{tip}^@").split()
        is_same = (repository.tree_of(tip), parents) == (repository.tree_of(tree), list(draft.parents))
        if is_same and not is_amended(repository, draft):
            break
        draft = replace(draft, id=fingerprint(draft.id)[:8])
    return draft


def is_amended(repository: Repository, promotion: Promotion) -> bool:
    """Return whether the branch has a commit of someone else's."""
    tip = repository.tip(promotion.branch)
    return tip not in (None, promotion.commit_id) and tip != repository.commit_of(_MADE + promotion.id)


def commit_to_branch(repository: Repository, tree: str, promotion: Promotion, message: str) -> str:
    tip = repository.tip(promotion.branch)
    if is_amended(repository, promotion):
        raise NotPrepared(amended_advice(promotion))
    folder = repository.checkout_of(promotion.branch)
    if tip and folder and repository.tree_of(tip) != repository.tree_of(tree):
        raise NotPrepared(
            f"The branch {promotion.branch} is checked out in {folder}. Switch to another there, and try again."
        )
    made = repository.commit(tree, promotion.parents, message)
    moves = f"update refs/heads/{promotion.branch} {made} {tip or ''}\nupdate {_MADE}{promotion.id} {made}\n"
    git(repository.top, "update-ref", "--stdin", stdin=moves)
    return made


def amended_advice(promotion: Promotion) -> str:
    return (
        f"The branch {promotion.branch} has commits that were not measured or checked. Keep them with "
        f"`git branch --move {promotion.branch} NAME`, run this again, and merge them afterwards."
    )


def clear_dead_branches(repository: Repository, ledger: Ledger) -> None:
    """Delete the branches of decided promotions. One that is checked out, or has other commits, stays."""
    refs = repository.run("for-each-ref", "--format=%(refname)", "refs/heads/seatrial/", _MADE).split()
    for promotion in ledger.promotions.all() if refs else ():
        if promotion.state is PromotionState.PREPARED:
            continue
        if f"refs/heads/{promotion.branch}" in refs and not is_amended(repository, promotion):
            repository.maybe("branch", "--delete", "--force", promotion.branch)
        # Later branches are compared with a rejected one, so its commits stay.
        is_needed = promotion.merges and promotion.state is PromotionState.REJECTED
        if _MADE + promotion.id in refs and not is_needed and not repository.tip(promotion.branch):
            repository.maybe("update-ref", "-d", _MADE + promotion.id)
