"""Reads a job's output: from the state folder once it is collected, and from its host while it runs."""

import time
from collections.abc import Iterator
from contextlib import closing
from functools import cached_property
from pathlib import Path

from seatrial.config.project import Project
from seatrial.display.parts import Cell, Part, Table
from seatrial.errors import BadInput, LinkDown
from seatrial.hosts.factory import host_of_attempt
from seatrial.ledger.call_output import Output, read_calls
from seatrial.ledger.ledger import Ledger
from seatrial.ledger.runs import RunState
from seatrial.masking import Masker
from seatrial.model.jobs import Attempt, AttemptState, Job, JobState
from seatrial.model.json_forms import Json

_MOST_BYTES = 1 << 18  # of one log at one look
_FOLLOW_S = 0.5


def jobs_of(ledger: Ledger, run: str | None) -> list[Json]:
    """Return the jobs of the run, or else of the latest."""
    return [
        {
            "id": job.id,
            "name": job.name,
            "state": _state(job, attempts := ledger.jobs.attempts(job.id)),
            "hosts": [attempt.host for attempt in attempts],
            "error": job.error,
        }
        for each in ([run] if run else [latest.id for latest in ledger.runs.latest(1)])
        for job in ledger.jobs.of_run(each)
    ]


def jobs_table(jobs: list[Json], run: str | None) -> Part:
    if not jobs:
        return Cell(f"{f'Run {run}' if run else 'The latest run'} has no jobs.")
    rows = [
        (str(job["id"]), job["name"], job["state"], ", ".join(job["hosts"]), job["error"] or "")
        for job in jobs
    ]
    title = f"Jobs of {f'run {run}' if run else 'the latest run'}"
    return Table(title, ("job", "name", "state", "hosts", "error"), rows, "`seatrial logs JOB` shows one.")


def read(project: Project, ledger: Ledger, job_id: int, *, follow: bool) -> Iterator[str]:
    if (job := ledger.jobs.find(job_id)) is None:
        raise BadInput(f"There is no job {job_id}. `seatrial logs` lists the latest run's jobs.")
    yield f"Job {job.id}, {job.name}: {_state(job, ledger.jobs.attempts(job.id))}\n"
    shown: set[str] = set()
    while True:
        waiting = follow and ledger.jobs.get(job.id).state is JobState.OPEN and _is_live(ledger, job)
        for attempt in ledger.jobs.attempts(job.id):
            if attempt.id not in shown:
                shown.add(attempt.id)
                yield from _AttemptLog(project, ledger, job, attempt).read(follow=follow)
        if not waiting:
            return
        time.sleep(_FOLLOW_S)


class _AttemptLog:
    def __init__(self, project: Project, ledger: Ledger, job: Job, attempt: Attempt) -> None:
        self._project, self._ledger, self._job, self._attempt = project, ledger, job, attempt
        self._seen: dict[str, int] = {}
        self._heading = ""

    @cached_property
    def _titles(self) -> dict[str, str]:
        """What each call measures, by its folder's name. Use it only once a call has started."""
        run, titles = self._job.run, {}
        names = self._ledger.runs.names(run)
        for index, call in enumerate(read_calls(self._ledger.output_of(self._attempt))):
            items = call.items
            if items.candidates:
                seeds = f", seeds {items.first} to {items.indexes[-1]}" if items.first else ""
                titles[str(index)] = names.get(items.candidates[0], "the incumbent") + seeds
            else:
                titles[str(index)] = self._ledger.items.get(run, items.first).text or self._job.name
        if titles or self._job.ranges:
            return titles  # an earlier release recorded no calls, so its calls are shown by number
        return {"0": self._job.name}

    def read(self, *, follow: bool) -> Iterator[str]:
        yield f"Attempt on {self._attempt.host}\n"
        if self._now() is AttemptState.RUNNING:
            yield from self._from_host(follow=follow)
        if self._now() is not AttemptState.RUNNING:
            yield from self._from_folder(self._ledger.output_of(self._attempt))
            yield f"Attempt {self._attempt.state}{f': {self._attempt.note}' if self._attempt.note else ''}\n"

    def _now(self) -> AttemptState:
        attempts = {attempt.id: attempt for attempt in self._ledger.jobs.attempts(self._job.id)}
        if self._attempt.id not in attempts:
            return AttemptState.CANCELLED  # its host had no free slot
        self._attempt = attempts[self._attempt.id]
        return self._attempt.state

    def _from_host(self, *, follow: bool) -> Iterator[str]:
        host = host_of_attempt(self._attempt, self._project)
        with closing(host.connection):
            while True:
                try:
                    for name, data in host.tail(self._attempt, self._seen, _MOST_BYTES).items():
                        yield self._headed(name, data)
                except LinkDown:
                    if not follow:
                        raise
                goes_on = follow and self._now() is AttemptState.RUNNING and _is_live(self._ledger, self._job)
                if not goes_on:
                    return
                time.sleep(_FOLLOW_S)

    def _from_folder(self, folder: Path) -> Iterator[str]:
        if self._attempt.state is AttemptState.COLLECTED and not folder.exists():
            yield "(its log is gone)\n"
        calls = (call.relative_to(folder) for pattern in ("*/", "*/pass-*/") for call in folder.glob(pattern))
        for inside in sorted(calls, key=lambda inside: str(inside).zfill(6)):
            call = folder / inside
            for log in filter(Path.exists, (call / "stdout", call / "stderr")):
                name, size = f"{inside}/{log.name}", log.stat().st_size
                start = max(self._seen.get(name, 0), size - _MOST_BYTES)
                if start > self._seen.get(name, 0):
                    yield self._headed(name, f"(only the end; all of it is in {log})\n".encode())
                with log.open("rb") as file:
                    file.seek(start)
                    yield self._headed(name, file.read())
            if failure := Output(call).failure:
                yield self._headed(f"{inside}/end", f"{failure}\n".encode())

    def _headed(self, name: str, data: bytes) -> str:
        """Decode a log's new bytes, under a heading if the last text came from another log."""
        call, _, stream = name.rpartition("/")
        what = self._titles.get(call, f"call {call}" if call.isdecimal() else call)
        heading = f"\n== {what}: {stream} ==\n" if data and name != self._heading else ""
        self._heading = name if data else self._heading
        text = Masker().mask(data).decode(errors="replace")
        return heading + text.replace("\r\n", "\n").replace("\r", "\n")


def _state(job: Job, attempts: list[Attempt]) -> str:
    if job.state is not JobState.OPEN:
        return job.state
    return "running" if any(attempt.state is AttemptState.RUNNING for attempt in attempts) else "queued"


def _is_live(ledger: Ledger, job: Job) -> bool:
    return ledger.runs.get(job.run).state is RunState.RUNNING
