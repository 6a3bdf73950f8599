"""The promotion step: a checked commit on a branch of its own, which waits for a person."""

import time
from dataclasses import replace
from functools import partial

from seatrial import progress
from seatrial.content import Content, fingerprint
from seatrial.errors import NotPrepared, Unfinished
from seatrial.fleet.builds import Checking
from seatrial.fleet.runner import FAILS_AFTER_LOSSES
from seatrial.ledger.jobs import JobState
from seatrial.ledger.promotions import Promotion, PromotionState
from seatrial.promotion import preparing
from seatrial.promotion.landing import Landing
from seatrial.promotion.source import Source
from seatrial.promotion.terms import terms_of
from seatrial.report.evidence import commit_message, evidence
from seatrial.results import CensusResult, FamiliesResult
from seatrial.tasks.job import job_task, task_name
from seatrial.tasks.rescoring import rescore
from seatrial.tasks.run import Run
from seatrial.tasks.step import step
from seatrial.verdicts.outcomes import CensusVerdict


@step("promotion")
def prepare(run: Run, floors: FamiliesResult | None, found: CensusResult | None) -> Promotion | None:
    """Only a finalist that was shown to be better. Asking again gives the promotion that already waits."""
    question = run.question
    waiting = _retire_superseded(run, floors, found)
    if found is None or found.verdict is not CensusVerdict.BETTER:
        return None
    assert found.finalist and found.block
    terms = terms_of(run.project, question.source.build.identity)
    if waiting and waiting.terms == terms:
        return waiting
    draft = Promotion(
        id=waiting.id if waiting else fingerprint(found.block.id)[:8],
        state=PromotionState.PREPARED,
        candidate=found.finalist,
        file=question.candidates[found.finalist].hash,
        confirmation=found.block.id,
        ref=question.source.ref,
        base="",
        commit_id="",
        watched=(),
        terms=terms,
        evidence=evidence(question, floors, found),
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
        failure = f"it does not hold the floors at {run.question.source.commit[:7]}"
    elif found and found.verdict is not CensusVerdict.BETTER:
        failure = f"it was not shown to be better at {run.question.source.commit[:7]}"
    if failure:
        run.ledger.promotions.decide(old, PromotionState.STALE, None, failure)
        raise Unfinished(f"Promotion {old.id} has not landed, and is now stale: {failure}.")
    if found and found.block:
        old = replace(old, confirmation=found.block.id, evidence=evidence(run.question, floors, found))
    return _commit(run, old)


def _retire_superseded(
    run: Run, floors: FamiliesResult | None, found: CensusResult | None
) -> Promotion | None:
    """End the waiting promotions that this trial has newer word on, and give the one that it bears out."""
    files = {name: content.hash for name, content in run.question.candidates.items()}
    fallen = {files[name] for name in files if floors and name not in floors.holding}
    borne_out = None
    with Landing(run.project, run.ledger).turn():
        for waiting in run.ledger.promotions.in_state(PromotionState.PREPARED):
            if waiting.ref != run.question.source.ref:
                continue
            if waiting.file in fallen:
                run.ledger.promotions.decide(
                    waiting, PromotionState.STALE, None, "it no longer holds the floors"
                )
            elif found and found.block and waiting.confirmation == found.block.id and not found.sides.vetoes:
                borne_out = waiting
            elif found and found.finalist and waiting.file == files[found.finalist]:
                run.ledger.promotions.decide(
                    waiting, PromotionState.STALE, None, "it has been measured again"
                )
    return borne_out


def _commit(run: Run, draft: Promotion) -> Promotion:
    question, table = run.question, run.project.settings.promotion
    source, candidate = question.source, question.candidates[draft.candidate]
    prepared = Source(run.project, source.repository, source.ref, preparing.stage(question, candidate))
    proofs = []
    if table.check:
        _check(run, prepared, candidate)
        proofs.append(f"Check passed: {table.check}")
    if table.apply:
        proofs.append(rescore(run, prepared, candidate, draft))
    # Without a named incumbent, the values in use are wherever `apply` writes.
    written = (
        []
        if run.project.settings.project.incumbent
        else source.repository.changed(source.commit, prepared.commit)
    )
    terms = terms_of(run.project, source.build.identity)
    draft = replace(
        draft, base=source.commit, terms=terms, gate=table.gate, watched=(*question.watched, *written)
    )
    landing = Landing(run.project, run.ledger)
    with landing.turn():
        earlier = [promotion for promotion in run.ledger.promotions.all() if promotion.id == draft.id]
        if earlier and earlier[0].state is not PromotionState.PREPARED:
            return earlier[0]  # someone decided while it was being checked
        if earlier:
            landing.refuse_if_amended(earlier[0])
        made = preparing.commit(question, prepared.commit, draft.branch, commit_message(draft, proofs))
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


def _check(run: Run, prepared: Source, candidate: Content) -> None:
    question, settings, jobs = run.question, run.project.settings, run.ledger.jobs
    named = settings.project.defaults or settings.project.incumbent or ""
    stored = candidate if settings.project.store else None
    work = Checking(prepared.build, question.source.build, settings.build, settings.promotion, named, stored)
    step_key = f"check {prepared.commit}"
    job = next(iter(jobs.of_step(run.id, step_key)), None) or jobs.add(run.id, step_key, "check")
    if job.state is JobState.OPEN:
        progress.report("check", 0, 1)
        job_task(task_name(job), run.fleet, partial(_attempt_check, run, work, job.id))
        run.fleet.check()
        progress.report("check", 1, 1)
    if (job := jobs.get(job.id)).state is not JobState.DONE:
        raise NotPrepared(
            f"Nothing was prepared, because promotion.check {job.error}\n"
            f"`seatrial logs {job.id}` has its output. The measurements are kept."
        )


def _attempt_check(run: Run, work: Checking, job_id: int) -> None:
    if (job := run.ledger.jobs.get(job_id)).losses >= FAILS_AFTER_LOSSES:
        run.ledger.jobs.close(job.id, JobState.FAILED, f"lost its host {job.losses} times")
        return
    with run.runner.attempt(job, work) as delivery:
        if failure := delivery.output().failure:
            run.runner.collect(
                delivery, JobState.FAILED, delivery.output().explain(f"{failure} on {delivery.attempt.host}")
            )
        else:
            run.runner.collect(delivery)
