"""What `status` and `show` advise about a promotion or a candidate. A command that would be refused is left out."""

import os
import shlex
from pathlib import Path

from seatrial.census.barred import barring_promotion
from seatrial.config.project import Project
from seatrial.errors import Unfinished
from seatrial.git.merging import Conflict, merged_tree
from seatrial.git.repository import Repository
from seatrial.ledger.ledger import Ledger
from seatrial.model.promotion import Promotion, PromotionState
from seatrial.promotion.advice import OVERRIDE, REBASE, stale
from seatrial.promotion.branch import amended_advice, is_amended
from seatrial.promotion.promoter import Promoter
from seatrial.promotion.rollback import revertible_tip
from seatrial.request.promotion_specs import copy_of


def advice(project: Project, ledger: Ledger, promotion: Promotion) -> str:
    """Return how the promotion stands, with its gain, and the command that a person may want next."""
    repository, promoter = Repository(project.root), Promoter(project, ledger)
    name = f"Promotion {promotion.id} of {promotion.candidate} ({promotion.claimed:+.4g})"
    match promotion.state:
        case PromotionState.LANDED:
            return f"{name} has landed. {_undoing(repository, ledger, promotion)}"
        case PromotionState.STALE if hindrance := _hindrance(project, ledger, promotion):
            return f"{name} is stale: {promotion.note}. {hindrance}"
        case PromotionState.STALE:
            return stale(promotion, promoter.better_than(promotion))
        case PromotionState.REJECTED | PromotionState.ROLLED_BACK:
            return f"{name} is {promotion.state}, and trials leave that content out."
    if queued := [each.id for each in ledger.queue.unended() if each.approves == promotion.id]:
        return f"{name} is approved in run {queued[0]}. `seatrial wait {queued[0]}` gives the outcome."
    if is_amended(repository, promotion):
        return f"{name} cannot land. {amended_advice(promotion)}"
    if hindrance := _branch_hindrance(repository, promotion, promotion.parents[-1]):
        return f"{name} cannot land. {hindrance}"
    obstacles = promoter.obstacles(promotion)
    if gates := ", ".join(promoter.unpassed_gates(promotion)):
        obstacles[f"Its gate has not passed: {gates}."] = (
            OVERRIDE if promoter.has_failed_gate(promotion) else REBASE
        )
    command = f"seatrial approve {promotion.id}{''.join(dict.fromkeys(obstacles.values()))}"
    return " ".join([f"{promotion.candidate} ({promotion.claimed:+.4g}) waits for `{command}`.", *obstacles])


def trial_of_file(project: Project, name: str, digest: str) -> str | None:
    """Return the command that measures the file, or the state folder's copy if it is gone."""
    copy = project.state_dir / "files" / digest / Path(name).name
    if project.host_path(name) or project.path(name).exists():
        return shlex.join(["seatrial", "trial", name])
    return shlex.join(["seatrial", "trial", os.path.relpath(copy, project.root)]) if copy.exists() else None


def _undoing(repository: Repository, ledger: Ledger, promotion: Promotion) -> str:
    try:
        tip = revertible_tip(promotion, repository, ledger)
    except Unfinished as error:
        return str(error)
    written, edited = (set(repository.changed(promotion.commit_id, each)) for each in (promotion.base, tip))
    if written & edited:
        return "What it wrote has been edited since."
    return f"`seatrial rollback {promotion.id}` undoes it."


def _hindrance(project: Project, ledger: Ledger, promotion: Promotion) -> str | None:
    """Say why a stale promotion cannot be measured again, if so."""
    repository, branch = Repository(project.root), promotion.merges
    if barring_promotion(repository, ledger, promotion):
        return "Trials leave that content out."
    try:
        copy_of(promotion, project)
    except Unfinished as error:
        return str(error)
    moved_to = repository.tip(branch.name) if branch else None
    return _branch_hindrance(repository, promotion, moved_to or promotion.parents[-1])


def _branch_hindrance(repository: Repository, promotion: Promotion, commit: str) -> str | None:
    """Say why the ref cannot take the promotion, with the commit of its code branch if it has one."""
    if (tip := repository.tip(promotion.ref)) is None:
        return f"The branch {promotion.ref} is gone."
    if not promotion.merges:
        return None
    if not repository.commit_of(commit) or repository.contains(tip, commit):
        return f"{promotion.merges.name} has nothing left to land."
    try:
        merged_tree(repository, tip, commit)
    except Conflict:
        return (
            f"Merge {promotion.ref} into {promotion.merges.name}, which conflicts with it, and measure that."
        )
    return None
