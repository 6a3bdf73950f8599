"""The promotion step: a checked commit on a branch of its own, which waits for a person."""

import time
from dataclasses import replace

from seatrial.errors import Unfinished
from seatrial.git.source import Source
from seatrial.model.census import CensusVerdict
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
    """Only a finalist that was shown to be better. Asking again gives the promotion that already waits."""
    spec = run.spec
    waiting = _retire_superseded(run, floors, found)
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
    """On the ref's new tip, with the new evidence if the build changed. Evidence against it makes it stale."""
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


def _retire_superseded(
    run: Run, floors: FamiliesResult | None, found: CensusResult | None
) -> Promotion | None:
    """End the waiting promotions that this trial has newer word on, and give the one that it bears out."""
    files = run.spec.candidate_ids
    fallen = {files[name] for name in files if floors and name not in floors.holding}
    borne_out = None
    with Promoter(run.project, run.ledger).turn():
        for waiting in run.ledger.promotions.in_state(PromotionState.PREPARED):
            if waiting.ref != run.spec.source.ref:
                continue
            if waiting.file in fallen:
                run.ledger.promotions.decide(
                    waiting, PromotionState.STALE, None, "it no longer holds the floors"
                )
            elif (
                found
                and found.confirmation
                and waiting.confirmation == found.confirmation.id
                and not found.breakdowns.vetoes
            ):
                borne_out = waiting
            elif found and found.finalist and waiting.file == files[found.finalist]:
                run.ledger.promotions.decide(
                    waiting, PromotionState.STALE, None, "it has been measured again"
                )
    return borne_out


def _commit(run: Run, draft: Promotion) -> Promotion:
    spec, table = run.spec, run.project.settings.promotion
    source, candidate = spec.source, spec.candidates[draft.candidate].file
    prepared = Source(run.project, source.repository, source.ref, stage_tree(spec, candidate))
    proofs = []
    if table.check:
        check_commit(run, prepared, candidate)
        proofs.append(f"Check passed: {table.check}")
    if table.apply:
        proofs.append(rescore(run, prepared, candidate, draft))
    # Without a named incumbent, the values in use are wherever `apply` writes.
    written = (
        []
        if run.project.settings.project.incumbent
        else source.repository.changed(source.commit, prepared.commit)
    )
    terms = settings_hash(run.project, source.build.identity)
    draft = replace(
        draft, base=source.commit, terms=terms, gate=table.gate, watched=(*spec.watched, *written)
    )
    landing = Promoter(run.project, run.ledger)
    with landing.turn():
        earlier = [promotion for promotion in run.ledger.promotions.all() if promotion.id == draft.id]
        if earlier and earlier[0].state is not PromotionState.PREPARED:
            return earlier[0]  # someone decided while it was being checked
        if earlier:
            landing.refuse_if_amended(earlier[0])
        made = commit_to_branch(spec, prepared.commit, draft.branch, commit_message(draft, proofs))
        with run.ledger.transaction():
            run.ledger.promotions.save(replace(draft, commit_id=made))
            if not earlier:
                said = (
                    f"{draft.candidate} is prepared as promotion {draft.id}. {draft.evidence.splitlines()[0]}"
                )
                run.ledger.events.add(
                    "promotion.prepared", draft.id, said, run=run.id, candidate=draft.candidate
                )
    return run.ledger.promotions.get(draft.id)
