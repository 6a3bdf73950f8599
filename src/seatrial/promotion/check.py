"""Runs promotion.check on a prepared commit, in a copy of its own on a host."""

from functools import partial

from seatrial import progress
from seatrial.errors import NotPrepared
from seatrial.git.source import Source
from seatrial.hosts.host import Host
from seatrial.hosts.job_spec import Call, JobSpec, upload_of
from seatrial.hosts.secret_variables import command_exports
from seatrial.model.candidate import Build
from seatrial.model.content import Content
from seatrial.model.jobs import Job, JobState
from seatrial.scheduler.builder import own_source
from seatrial.scheduler.lanes import Need
from seatrial.scheduler.run import Run
from seatrial.scheduler.runner import FAILS_AFTER_LOSSES, Work
from seatrial.scheduler.spec import RunSpec


def check_commit(run: Run, prepared: Source, candidate: Content | None) -> None:
    """Raise NotPrepared unless the check passes."""
    jobs = run.ledger.jobs
    job = jobs.get_or_add(run.id, f"check {prepared.commit}", "check")
    if job.state is JobState.OPEN:
        progress.report("check", 0, 1)
        run.run_job(job, partial(_attempt, run, _check_work(run.spec, prepared.build, candidate), job.id))
        progress.report("check", 1, 1)
    if (job := jobs.get(job.id)).state is not JobState.DONE:
        raise NotPrepared(
            f"Nothing was prepared, because promotion.check {job.error}\n"
            f"`seatrial logs {job.id}` has its output. The measurements are kept."
        )


def _check_work(spec: RunSpec, prepared: Build, candidate: Content | None) -> Work:
    settings = spec.project.settings
    # With a store, the commit holds only a pointer, so the candidate is sent as the incumbent.
    stored = {"SEATRIAL_INCUMBENT": upload_of(candidate)} if candidate and settings.project.store else {}

    def job_spec(job: Job, host: Host, parallel: int) -> JobSpec:
        script = host.script(
            "check",
            prefix=prepared.prefix,
            build=settings.build.command or ":",
            build_env=command_exports(settings.build.env, settings.build.secrets),
            check_env=command_exports({}, settings.promotion.secrets),
            check=settings.promotion.check,
            incumbent="" if stored else settings.project.defaults or settings.project.incumbent or "",
        )
        files = {"SEATRIAL_SOURCE": own_source(prepared.source, job), **stored}
        tables = settings.build, settings.promotion
        return JobSpec(script, settings.promotion, (Call(files=files),), script_tables=tables)

    # A host that has built the measured commit has the tools.
    tags = frozenset((*settings.build.needs, *settings.promotion.needs))
    return Work(
        Need(tags, frozenset([spec.source.build.key])),
        job_spec,
        contents=lambda job: [candidate] if stored else [],
    )


def _attempt(run: Run, work: Work, job_id: int) -> None:
    if (job := run.ledger.jobs.get(job_id)).losses >= FAILS_AFTER_LOSSES:
        run.ledger.jobs.close(job.id, JobState.FAILED, f"lost its host {job.losses} times")
        return
    with run.runner.run(job, work) as output:
        if failure := output.call().failure:
            error = output.call().explain(f"{failure} on {output.attempt.host}")
            run.runner.collect(output, JobState.FAILED, error)
        else:
            run.runner.collect(output)
