"""The last lines that a run's failed jobs printed."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from seatrial.display.parts import Cell, Log, Part, Tone
from seatrial.ledger.call_output import Output
from seatrial.ledger.ledger import Ledger
from seatrial.ledger.runs import RunState
from seatrial.model.jobs import GATE_STEP, AttemptState, JobState
from seatrial.model.results import Result

_MOST_LOGS = 10
_MOST_LINES = 20  # of each stream
_WIDEST = 400


def last_lines(ledger: Ledger, result: Result) -> list[Part]:
    failures = _failures(ledger, result)
    alike: dict[tuple[str, ...], list[tuple[str, int]]] = {}
    for title, job, folder in islice(failures, _MOST_LOGS):
        alike.setdefault(tuple(_tail(folder)), []).append((title, job))
    parts: list[Part] = []
    for lines, ((title, job), *others) in alike.items():
        title += ", and the same in others" if others else ""
        parts.append(Log(title, lines, f"`seatrial logs {job}` has all of it."))
    if next(failures, None):
        parts.append(Cell("`seatrial logs` lists every job, and shows the others that failed.", Tone.BAD))
    return parts


def _failures(ledger: Ledger, result: Result) -> Iterator[tuple[str, int, Path]]:
    """Yield a title, the job's id and the output folder of each call that failed."""
    for name, fault in result.faults.items():
        if fault.log:
            yield f"Last lines of {name} (job {fault.job})", fault.job, ledger.folder / fault.log
    # A job is done although a call of it failed. Without a result to name those, every job is looked at.
    unfinished = ledger.runs.get(result.run).state is not RunState.DONE
    jobs = {job.id: job for job in ledger.jobs.of_run(result.run)}
    for attempt in reversed(ledger.jobs.attempts_of_run(result.run)):
        job = jobs[attempt.job]
        blamed = attempt.state is AttemptState.FAULTY or job.state is JobState.FAILED
        # A gate's verdict has its own last lines.
        if job.step.startswith(GATE_STEP) or not (blamed or unfinished or attempt.state is AttemptState.LOST):
            continue
        calls = [Output(folder) for folder in sorted(ledger.output_of(attempt).glob("[0-9]*/"))]
        failed = [call for call in calls if call.failure and (blamed or not call.was_killed)]
        # A command can also be blamed for what it printed, after ending well.
        for call in failed[:1] or calls[:blamed]:
            yield f"Last lines of job {job.id} ({job.name}) on {attempt.host}", job.id, call.folder


def _tail(folder: Path) -> list[str]:
    output = Output(folder)
    lines = [line[:_WIDEST] for stream in ("stdout", "stderr") for line in output.tail(stream)[-_MOST_LINES:]]
    return lines or ["(it printed nothing)" if folder.exists() else "(its log is gone)"]
