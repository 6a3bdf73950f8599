"""The promotion step: a checked commit on a branch of its own, which waits for a person."""

import math
import time
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from seatrial import progress
from seatrial.content import Content, fingerprint
from seatrial.errors import Unfinished
from seatrial.fleet.builds import Checking
from seatrial.fleet.runner import FAILS_AFTER_LOSSES
from seatrial.ledger.jobs import JobState
from seatrial.ledger.promotions import Promotion, PromotionState
from seatrial.measures import Scores
from seatrial.promotion import preparing
from seatrial.promotion.landing import Landing
from seatrial.promotion.source import Source
from seatrial.report.evidence import commit_message, evidence
from seatrial.results import CensusResult, FamiliesResult
from seatrial.tasks.build import Builder
from seatrial.tasks.job import job_task, task_name
from seatrial.tasks.measuring import measure
from seatrial.tasks.run import Run
from seatrial.tasks.step import step
from seatrial.verdicts.outcomes import CensusVerdict
from seatrial.verdicts.seeds import SCREENING

RESCORED_SEEDS = 8


@step("promotion")
def prepare(run: Run, floors: FamiliesResult | None, found: CensusResult | None) -> Promotion | None:
    """Only a finalist that was shown to be better. Asking again gives the promotion that already waits."""
    if found is None or found.finalist is None or found.block is None:
        return None
    question, candidate = run.question, run.question.candidates[found.finalist]
    landing = Landing(run.project, run.ledger)
    with landing.turn():
        for waiting in run.ledger.promotions.in_state(PromotionState.PREPARED):
            if (waiting.file, waiting.ref) != (candidate.hash, question.source.ref):
                continue
            if waiting.confirmation == found.block.id:
                return waiting
            run.ledger.promotions.decide(
                waiting, PromotionState.STALE, None, "it has been measured again since"
            )
    if found.verdict is not CensusVerdict.BETTER:
        return None
    draft = Promotion(
        id=fingerprint(found.block.id)[:8],
        state=PromotionState.PREPARED,
        candidate=found.finalist,
        file=candidate.hash,
        confirmation=found.block.id,
        ref=question.source.ref,
        base="",
        commit_id="",
        watched=(),
        build="",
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


def _commit(run: Run, draft: Promotion) -> Promotion:
    question, table = run.question, run.project.settings.promotion
    source, candidate = question.source, question.candidates[draft.candidate]
    prepared = Source(run.project, source.repository, source.ref, preparing.stage(question, candidate))
    proofs = []
    if table.check:
        _check(run, prepared)
        proofs.append(f"Check passed: {table.check}")
    if table.apply:
        proofs.append(_rescore(run, prepared, candidate))
    # Without a named incumbent, the values in use are wherever `apply` writes.
    written = (
        []
        if run.project.settings.project.incumbent
        else source.repository.changed(source.commit, prepared.commit)
    )
    draft = replace(
        draft, base=source.commit, build=source.build.identity, watched=(*question.watched, *written)
    )
    with Landing(run.project, run.ledger).turn():
        earlier = [promotion for promotion in run.ledger.promotions.all() if promotion.id == draft.id]
        if earlier and earlier[0].state is not PromotionState.PREPARED:
            return earlier[0]  # someone decided while it was being checked
        made = preparing.commit(question, prepared.commit, draft.branch, commit_message(draft, proofs))
        run.ledger.promotions.save(replace(draft, commit_id=made))
    return run.ledger.promotions.get(draft.id)


def _check(run: Run, prepared: Source) -> None:
    question, settings, jobs = run.question, run.project.settings, run.ledger.jobs
    named = settings.project.defaults or settings.project.incumbent or ""
    work = Checking(prepared.build, question.source.build, settings.build, settings.promotion, named)
    step_key = f"check {prepared.commit}"
    job = next(iter(jobs.of_step(run.id, step_key)), None) or jobs.add(run.id, step_key, "check")
    if job.state is JobState.OPEN:
        progress.report("check", 0, 1)
        job_task(task_name(job), run.fleet, partial(_attempt_check, run, work, job.id))
        run.fleet.check()
        progress.report("check", 1, 1)
    if (job := jobs.get(job.id)).state is not JobState.DONE:
        raise Unfinished(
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


def _rescore(run: Run, prepared: Source, candidate: Content) -> str:
    """Show that what `apply` made is the program that was measured."""
    seeds = SCREENING[:RESCORED_SEEDS]
    applied = prepared.content(run.question.incumbent_path)

    def scores(source: Source, file: Content, label: str) -> list[float]:
        # The candidate is the incumbent on both builds, so a command that prints differences is asked the same.
        key = fingerprint(run.id, prepared.commit, label)
        how = Scores(run.question, [file], source.build).apart(key, candidate)
        if source.build.key != run.question.source.build.key:
            Builder(run, source.build, how.need, on_one=True)
        measure(run, how, label, [(file.hash,)], seeds)
        if fault := how.fault(file.hash, seeds):
            raise Unfinished(f"Nothing was prepared, because after promotion.apply {fault.message}")
        return how.scores(file.hash, seeds)

    measured = scores(run.question.source, candidate, "rescore the candidate")
    now = scores(prepared, applied, "rescore the prepared build")
    if _alike(measured, now):
        return f"After apply, {len(seeds)} seeds score on this commit as they did for the candidate."
    if not _alike(measured, scores(run.question.source, candidate, "repeat the candidate")):
        return "After apply, this commit could not be compared with the candidate: its scores do not repeat."
    seed, was, is_now = next(
        row for row in zip(seeds, measured, now, strict=True) if not _alike(row[1:2], row[2:])
    )
    sign = -1 if run.project.census.lower_is_better else 1
    raise Unfinished(
        "Nothing was prepared, because promotion.apply did not make the program that was measured: "
        f"on seed {seed} the candidate scores {sign * was:g}, and the prepared commit {sign * is_now:g}. "
        "Mend apply, and see that build.inputs covers what it writes."
    )


def _alike(first: Sequence[float], second: Sequence[float]) -> bool:
    """Hosts may round differently."""
    return all(math.isclose(a, b, rel_tol=1e-6, abs_tol=1e-9) for a, b in zip(first, second, strict=True))
