"""The promotion step: a checked commit on a branch of its own, which waits for a person."""

import time
from dataclasses import replace

from seatrial.errors import CheckpointChanged, NotPrepared, Unfinished
from seatrial.git.source import Source
from seatrial.model.census import CensusVerdict
from seatrial.model.content import Content
from seatrial.model.fingerprint import fingerprint
from seatrial.model.promotion import Promotion, PromotionState
from seatrial.model.results import CensusResult, FamiliesResult
from seatrial.promotion.check import check_commit
from seatrial.promotion.commit import commit_to_branch, stage_tree
from seatrial.promotion.messages import commit_message, evidence
from seatrial.promotion.promoter import Promoter
from seatrial.promotion.rescore import rescore
from seatrial.promotion.settings_hash import settings_hash
from seatrial.scheduler.run import Run, step


@step("promotion")
def prepare(run: Run, floors: FamiliesResult | None, found: CensusResult | None) -> Promotion | None:
    """Prepare a promotion if the finalist was shown to be better. A repeat returns the one that already waits."""
    spec = run.spec
    waiting = _mark_superseded_stale(run, floors, found)
    if found is None or found.verdict is not CensusVerdict.BETTER:
        return None
    assert found.finalist and found.confirmation
    terms = settings_hash(run.project, spec.source.build.identity)
    if waiting and waiting.terms == terms:
        return waiting
    draft = Promotion(
        id=waiting.id if waiting else fingerprint(found.confirmation.id)[:8],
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
    elif found and found.verdict is not CensusVerdict.BETTER:
        failure = f"it was not shown to be better at {run.spec.source.commit[:7]}"
    if failure:
        run.ledger.promotions.decide(old, PromotionState.STALE, None, failure)
        raise Unfinished(f"Promotion {old.id} has not landed, and is now stale: {failure}.")
    if found and found.confirmation:
        old = replace(old, confirmation=found.confirmation.id, evidence=evidence(run.spec, floors, found))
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
    files = run.spec.candidate_ids
    under_floors = {files[name] for name in files if floors and name not in floors.holding}
    supported, promotions = None, run.ledger.promotions
    confirmed = found.confirmation if found and not found.breakdowns.vetoes else None
    with Promoter(run.project, run.ledger).turn():
        for waiting in promotions.in_state(PromotionState.PREPARED):
            if waiting.ref != run.spec.source.ref:
                continue
            if waiting.file in under_floors:
                promotions.decide(waiting, PromotionState.STALE, None, "it no longer holds the floors")
            elif confirmed and waiting.confirmation == confirmed.id:
                supported = waiting
            elif found and found.finalist and waiting.file == files[found.finalist]:
                promotions.decide(waiting, PromotionState.STALE, None, "it has been measured again")
    return supported


def _commit(run: Run, draft: Promotion) -> Promotion:
    spec, table = run.spec, run.project.settings.promotion
    source, candidate = spec.source, fetch_finalist(run, draft.candidate)
    prepared = Source(run.project, source.repository, source.ref, stage_tree(spec, candidate))
    checks = []
    if table.check:
        check_commit(run, prepared, candidate)
        checks.append(f"Check passed: {table.check}")
    if table.apply:
        checks.append(rescore(run, prepared, candidate, draft))
    # Without a named incumbent, the values in use are wherever `apply` writes.
    incumbent = run.project.settings.project.incumbent
    written = [] if incumbent else source.repository.changed(source.commit, prepared.commit)
    terms = settings_hash(run.project, source.build.identity)
    watched = (*spec.watched, *written)
    draft = replace(draft, base=source.commit, terms=terms, gate=table.gate, watched=watched)
    promoter = Promoter(run.project, run.ledger)
    with promoter.turn():
        earlier = [promotion for promotion in run.ledger.promotions.all() if promotion.id == draft.id]
        if earlier and earlier[0].state is not PromotionState.PREPARED:
            return earlier[0]  # someone decided while it was being checked
        if earlier:
            promoter.refuse_if_amended(earlier[0])
        made = commit_to_branch(spec, prepared.commit, draft.branch, commit_message(draft, checks))
        with run.ledger.transaction():
            run.ledger.promotions.save(replace(draft, commit_id=made))
            if not earlier:
                effect = draft.evidence.splitlines()[0]
                text = f"{draft.candidate} is prepared as promotion {draft.id}. {effect}"
                run.ledger.events.add(
                    "promotion.prepared", draft.id, text, run=run.id, candidate=draft.candidate
                )
    return run.ledger.promotions.get(draft.id)
