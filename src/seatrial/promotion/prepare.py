"""The promotion step: a checked commit on a branch of its own, which waits for a person."""

import time
from contextlib import ExitStack
from dataclasses import replace

from seatrial.census.barred import is_candidate_of
from seatrial.errors import BadInput, CheckpointChanged, NotPrepared, Unfinished
from seatrial.git.kept_objects import keep_objects
from seatrial.git.source import Source
from seatrial.model.content import Content
from seatrial.model.fingerprint import fingerprint
from seatrial.model.promotion import Promotion, PromotionState
from seatrial.model.results import CensusResult, FamiliesResult
from seatrial.promotion.branch import commit_to_branch, with_free_branch
from seatrial.promotion.check import check_commit
from seatrial.promotion.commit import stage_tree
from seatrial.promotion.messages import commit_message, evidence
from seatrial.promotion.promoter import Promoter
from seatrial.promotion.read_back import is_as_measured, read_back
from seatrial.promotion.rescore import rescore
from seatrial.promotion.settings_hash import settings_hash
from seatrial.scheduler.run import Run, step


@step("promotion")
def prepare(run: Run, floors: FamiliesResult | None, found: CensusResult | None) -> Promotion | None:
    """Prepare a promotion if the finalist is better or not worse. A repeat returns the one that already waits."""
    waiting = _mark_superseded_stale(run, floors, found)
    if found is None or not found.verdict.is_accepted:
        return None
    promotion = _prepare_finalist(run, floors, found, waiting)
    Promoter(run.project, run.ledger).retire_weaker()
    return run.ledger.promotions.get(promotion.id)


def _prepare_finalist(
    run: Run, floors: FamiliesResult | None, found: CensusResult, waiting: Promotion | None
) -> Promotion:
    assert found.finalist and found.confirmation
    spec, name = run.spec, fingerprint(found.confirmation.id)[:8]
    # A stale promotion never lands, so evidence that still stands gets a new one.
    stale = {each.id: each for each in run.ledger.promotions.in_state(PromotionState.STALE)}
    while name in stale and not waiting:
        if Promoter(run.project, run.ledger).better_than(stale[name]):
            return stale[name]
        name = fingerprint(name)[:8]
    terms = settings_hash(run.project, spec.source.build.identity)
    is_checked = waiting and (waiting.terms.read_back or not waiting.content_hash)
    merges = spec.candidates[found.finalist].branch
    if waiting and is_checked and (waiting.terms, waiting.merges) == (terms, merges):
        return waiting
    draft = Promotion(
        id=waiting.id if waiting else name,
        state=PromotionState.PREPARED,
        candidate=found.finalist,
        file=spec.candidates[found.finalist].id,
        confirmation=found.confirmation.id,
        ref=spec.source.ref,
        base="",
        commit_id="",
        watched=(),
        terms=terms,
        evidence=evidence(spec, floors, found),
        prepared_at=time.time(),
    )
    return _commit(run, draft)


@step("promotion")
def prepare_again(
    run: Run, old: Promotion, floors: FamiliesResult | None, found: CensusResult | None
) -> Promotion:
    """Prepare a promotion again on the ref's tip, with any new evidence. Evidence against it makes it stale."""
    failure = None
    if floors and not floors.holding:
        failure = f"it does not hold the floors at {run.spec.source.commit[:7]}"
    elif found and (fault := found.faults.get(old.candidate)):
        failure = f"at {run.spec.source.commit[:7]}, {fault.message} (`seatrial logs {fault.job}`)"
    elif found and not found.verdict.is_accepted:
        claim = "within the margin" if run.project.census.margin else "better"
        failure = f"it was not shown to be {claim} at {run.spec.source.commit[:7]}"
    if failure:
        run.ledger.promotions.decide(old, PromotionState.STALE, None, failure)
        raise Unfinished(f"Promotion {old.id} has not landed, and is now stale: {failure}.")
    terms, commit = settings_hash(run.project, run.spec.source.build.identity), run.spec.commit
    attempt = found.confirmation if found else None
    if found and attempt and (attempt.id, terms.evidence) != (old.confirmation, old.terms.evidence):
        old = replace(old, confirmation=attempt.id, evidence=evidence(run.spec, floors, found))
    elif old.terms.read_back and (old.base, old.terms) == (commit, terms):
        return old  # it was only replayed
    return _commit(run, old)


def fetch_finalist(run: Run, name: str) -> Content:
    """Return the candidate's content with a copy on this machine, which is fetched if it lies on a host."""
    try:
        return run.runner.checkpoints.fetched(run.spec.candidates[name].file, run.ledger.folder)
    except CheckpointChanged as error:
        raise NotPrepared(f"Nothing was prepared. {error} Run the trial again.") from None


def _mark_superseded_stale(
    run: Run, floors: FamiliesResult | None, found: CensusResult | None
) -> Promotion | None:
    """Mark prepared promotions stale if this trial supersedes them. Return the one that it still supports, if any."""
    under_floors = [name for name in run.spec.candidates if floors and name not in floors.holding]
    supported, promotions = None, run.ledger.promotions
    confirmed = found.confirmation if found and not found.breakdowns.vetoes else None
    with Promoter(run.project, run.ledger).locked():
        for waiting in promotions.in_state(PromotionState.PREPARED):
            if waiting.ref != run.spec.source.ref:
                continue
            if any(is_candidate_of(waiting, run.spec, name) for name in under_floors):
                promotions.decide(waiting, PromotionState.STALE, None, "it no longer holds the floors")
            elif confirmed and waiting.confirmation == confirmed.id:
                supported = waiting
            elif found and found.finalist and is_candidate_of(waiting, run.spec, found.finalist):
                promotions.decide(waiting, PromotionState.STALE, None, "it has been measured again")
    return supported


def _checked_tree(run: Run, draft: Promotion) -> tuple[Source, list[str]]:
    """Return what would land, and a line for each check that it has passed."""
    spec, table, checks = run.spec, run.project.settings.promotion, []
    tree, measured = draft.merges.tree if draft.merges else spec.commit, spec.candidates[draft.candidate]
    with ExitStack() as stack:
        try:
            if draft.content_hash:
                measured = replace(measured, content=fetch_finalist(run, draft.candidate))
                tree = stage_tree(spec, tree, draft.content_path, measured.file)
                keep_objects(run.project.root, run.id, [tree])
            prepared, landed = Source(run.project, spec.source.repository, spec.source.ref, tree), None
            if draft.content_hash:
                landed = stack.enter_context(read_back(run.project, prepared, spec.incumbent_path))
        except BadInput as error:
            raise NotPrepared(f"Nothing was prepared. {error}") from None
        if table.check:
            check_commit(run, prepared, measured.content)
            checks.append(f"Check passed: {table.check}")
        if landed and (table.apply or _needs_scores(run, draft, landed)):
            checks.append(rescore(run, prepared, landed, measured, draft))
    return prepared, checks


def _needs_scores(run: Run, draft: Promotion, landed: Content) -> bool:
    """Return whether the candidate lands in another form than it was measured in, and has not been scored so."""
    terms = settings_hash(run.project, run.spec.source.build.identity)
    was_scored = draft.terms.read_back and draft.terms == terms and not draft.merges
    return not was_scored and not is_as_measured(landed, run.ledger, draft)


def _watched(run: Run, draft: Promotion, prepared: Source) -> tuple[str, ...]:
    """Return the paths whose change on the ref makes the promotion stale. A branch alone is confirmed again instead."""
    if not draft.content_hash:
        return ()
    if run.project.settings.project.incumbent:
        return run.spec.watched
    # Without a named incumbent, the values in use are wherever `apply` writes.
    before = draft.merges.tree if draft.merges else run.spec.commit
    return (*run.spec.watched, *prepared.repository.changed(before, prepared.commit))


def _commit(run: Run, draft: Promotion) -> Promotion:
    source, candidate = run.spec.source, run.spec.candidates[draft.candidate]
    draft = replace(draft, base=source.commit, file=candidate.id, merges=candidate.branch)
    prepared, checks = _checked_tree(run, draft)
    terms, gate = settings_hash(run.project, source.build.identity), run.project.settings.promotion.gate
    draft = replace(
        draft, terms=replace(terms, read_back=True), gate=gate, watched=_watched(run, draft, prepared)
    )
    promoter = Promoter(run.project, run.ledger)
    with promoter.locked():
        known = {each.id: each for each in run.ledger.promotions.all()}
        draft = with_free_branch(source.repository, prepared.commit, draft, known)
        earlier = known.get(draft.id)
        if earlier and earlier.state is not PromotionState.PREPARED:
            return earlier  # someone decided while it was being checked
        draft = replace(draft, commit_id=earlier.commit_id if earlier else "")
        made = commit_to_branch(source.repository, prepared.commit, draft, commit_message(draft, checks))
        with run.ledger.transaction():
            run.ledger.promotions.save(replace(draft, commit_id=made))
            if not earlier:
                effect = draft.evidence.splitlines()[0]
                text = f"{draft.candidate} is prepared as promotion {draft.id}. {effect}"
                run.ledger.events.add(
                    "promotion.prepared", draft.id, text, run=run.id, candidate=draft.candidate
                )
    return run.ledger.promotions.get(draft.id)
