"""The `RunSpec` that measures a promotion's candidate again: for `approve --rebase`, and for its proof."""

import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from seatrial.config.project import FILE_NAME, Project
from seatrial.display import wording
from seatrial.errors import Cancelled, GaveUp, MissingSecret, SeatrialError, Unfinished
from seatrial.git.merging import Conflict
from seatrial.git.repository import Repository
from seatrial.git.rules import with_rules_of
from seatrial.git.source import Source
from seatrial.ledger.files import is_kept, kept_copy
from seatrial.ledger.ledger import Ledger
from seatrial.model.content import Content
from seatrial.model.promotion import Promotion, PromotionState, Proof
from seatrial.model.request import Arguments, Pins
from seatrial.promotion.advice import measure_again
from seatrial.request.branches import branch_candidate, with_file
from seatrial.request.candidates import also_on_holder, known_checkpoints
from seatrial.request.specs import make_spec
from seatrial.scheduler.spec import RunKind, RunSpec


def rebase_spec(project: Project, name: str) -> tuple[RunSpec, Promotion]:
    """Return a promotion, and the spec that measures its candidate on its ref as that is now."""
    promotions = Ledger(project.state_dir).promotions
    promotion = promotions.get(name)
    spec = make_spec(RunKind.REBASE, project, ref=promotion.ref, branches=_branch_names(promotion))
    try:
        return _with_candidate(spec, promotion, copy_of(promotion, project)), promotion
    except Conflict as conflict:
        why = f"it conflicts with {promotion.ref} in {wording.some(conflict.paths, 20)}"
        promotions.decide(promotion, PromotionState.STALE, None, why)
        way_on = f"Merge {promotion.ref} into the branch, and then run `{measure_again(promotion)}`."
        raise Unfinished(f"Promotion {promotion.id} is stale: {why}. {way_on}") from None


def trial_of_promotion(project: Project, arguments: Arguments) -> tuple[Arguments, Pins]:
    """Return what `trial ID` measures: the state folder's copy of a file, and a branch as it is now or last was."""
    promotion = Ledger(project.state_dir).promotions.get(arguments.promotion)
    copy, branch = copy_of(promotion, project), promotion.merges
    files = {promotion.content_path: copy.hash} if copy else {}
    tips = {branch.name: Repository(project.root).tip(branch.name) or branch.tip} if branch else {}
    named = replace(arguments, candidates=list(files), branches=list(tips))
    return named, Pins(promotion.ref, None, files, tips)


def proof_spec(project: Project, name: str) -> tuple[RunSpec, Promotion]:
    """Return a promotion, and the spec that measures what it landed on the commit that it was prepared on."""
    ledger = Ledger(project.state_dir)
    promotion = ledger.promotions.get(name)
    with recording_failed_proof(ledger, name):
        if (
            promotion.merges
            and Repository(project.root).locate(FILE_NAME) in promotion.merges.scoring_changes
        ):
            project = with_rules_of(project, promotion.base)  # and not under those that it brought itself
        spec = make_spec(
            RunKind.PROOF,
            project,
            ref=promotion.ref,
            commit=promotion.base,
            branches=_branch_names(promotion),
        )
        if promotion.merges or project.settings.promotion.apply:
            promoted = copy_of(promotion, project)
        else:
            promoted = Source.of(project, promotion.commit_id).content(spec.incumbent_path)
        return _with_candidate(spec, promotion, promoted), promotion


@contextmanager
def recording_failed_proof(ledger: Ledger, name: str) -> Iterator[None]:
    """Store an error with the promotion's proof, if it would otherwise recur before every later trial."""
    try:
        yield
    except (Cancelled, GaveUp, MissingSecret):
        raise
    except SeatrialError as error:
        landed = ledger.promotions.get(name)
        ledger.promotions.save_proof(landed, replace(landed.proof or Proof(range(0), 0), error=str(error)))
        raise


def _branch_names(promotion: Promotion) -> list[str]:
    return [promotion.merges.name] if promotion.merges else []


def _with_candidate(spec: RunSpec, promotion: Promotion, file: Content | None) -> RunSpec:
    path = promotion.content_path
    file = file and also_on_holder(file, known_checkpoints(spec.project, path))
    if promotion.merges is None:
        assert file
        return spec.with_files({path: file})
    # The commit that was approved, wherever the branch points now.
    candidate = branch_candidate(spec, promotion.merges.name, promotion.merges.tip)
    return replace(
        spec, candidates={promotion.candidate: with_file(candidate, path, file) if file else candidate}
    )


def copy_of(promotion: Promotion, project: Project) -> Content | None:
    """Return the state folder's copy of the promoted file, or None for a branch alone."""
    if (digest := promotion.content_hash) is None:
        return None
    path = promotion.content_path
    kept = kept_copy(digest, Path(path).name, project.state_dir)
    if not kept.path.exists() and (fetched := project.host_path(path)):
        kept = kept_copy(digest, Path(fetched.path).name, project.state_dir)
    if not is_kept(kept):
        trial = shlex.join(["seatrial", "trial", *promotion.trial_arguments])
        way_on = f" Run `{trial}`." if project.host_path(path) or project.path(path).exists() else ""
        raise Unfinished(f"The copy of {path} at {kept.path} is gone or damaged.{way_on}")
    return kept
