"""Lists runs, queued ones too, each with its outcome."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace

from seatrial.display import wording
from seatrial.display.parts import Cell, Part, Table, Tone, toned
from seatrial.ledger.ledger import Ledger
from seatrial.ledger.runs import RunRecord, RunState
from seatrial.model.census import worst_of
from seatrial.model.families import FamilyVerdict
from seatrial.model.json_forms import Json, picked, timestamp
from seatrial.model.promotion import Promotion, best_first
from seatrial.model.results import Result
from seatrial.model.runs import SubmittedRun
from seatrial.report.headline import headline

_COMMANDS = {"gate": "gate run", "proof": "approve", "rebase": "approve --rebase", "round": "search"}


@dataclass(frozen=True)
class RunSummary:
    """`id` is the one that people were given, and `run` the one that did the work, if any has begun."""

    id: str
    kind: str
    state: str
    command: str
    queued_at: float | None = None
    started_at: float | None = None
    ended_at: float | None = None
    error: str | None = None
    run: str | None = None
    result: Result | None = None
    failed_jobs: int = 0
    promotion: Promotion | None = None

    @property
    def given_at(self) -> float:
        return self.queued_at or self.started_at or 0

    @property
    def seconds(self) -> float | None:
        end = time.time() if self.state == RunState.RUNNING else self.ended_at
        return end - self.started_at if end and self.started_at else None

    @property
    def failures(self) -> int:
        """The candidates or items that failed, or with no result the jobs."""
        if (result := self.result) is None:
            return self.failed_jobs
        return len(result.named_job.failed if result.named_job else result.faults)

    @property
    def verdict(self) -> str | None:
        return verdict_of(self.result) if self.result else None

    def as_json(self) -> Json:
        times = picked(self, "queued_at", "started_at", "ended_at")
        return {
            **picked(self, "id", "kind", "state", "command", "verdict", "seconds", "failures", "error"),
            **{name: moment and timestamp(moment) for name, moment in times.items()},
            "summary": self.result and headline(self.result).text,
            "promotion": self.promotion and self.promotion.as_json(),
        }


def verdict_of(result: Result) -> str | None:
    if result.gate and (result.gate.exit_code or not result.census):
        return result.gate.verdict
    if result.time:
        return worst_of(each.verdict for each in result.time.values())
    if result.census:
        return result.census.outcome
    if result.families:
        found = {each.verdict for each in result.families.candidates.values()}
        failing = FamilyVerdict.UNDER, FamilyVerdict.NOT_SHOWN, FamilyVerdict.ERROR
        return next((each for each in failing if each in found), "holds")
    return None


def summaries(
    ledger: Ledger, submitted: Sequence[SubmittedRun] = (), limit: int | None = None
) -> list[RunSummary]:
    """Return the latest runs, the newest first."""
    recorded = [_of_record(ledger, each, with_lists=False) for each in ledger.runs.listed(limit)]
    return sorted([*recorded, *map(of_submitted, submitted)], key=lambda each: -each.given_at)[:limit]


def summary_of(ledger: Ledger, run: str) -> RunSummary:
    return _of_record(ledger, ledger.runs.get(run))


def of_submitted(run: SubmittedRun) -> RunSummary:
    return RunSummary(run.id, run.kind, RunState.QUEUED, _usual_command(run.kind), run.queued_at)


def runs_table(runs: Sequence[RunSummary], title: str = "Runs, the newest first") -> Part:
    if not runs:
        return Cell("Nothing has run yet.")
    rows = [
        (
            each.id,
            wording.when(each.given_at),
            wording.label(each.command.removeprefix("seatrial "), 60),
            toned(each.state),
            "" if each.seconds is None else wording.duration(each.seconds),
            toned(each.verdict or ""),
            Cell(str(each.failures or ""), Tone.BAD),
            f"{made.id} {made.state} {made.claimed:+.4g}" if (made := each.promotion) else "",
        )
        for each in runs
    ]
    headings = ("run", "when", "command", "state", "took", "verdict", "failures", "promotion")
    return Table(title, headings, rows, "`seatrial show RUN` tells more.")


def _usual_command(kind: str) -> str:
    return f"seatrial {_COMMANDS.get(kind, kind)}"


def _of_record(ledger: Ledger, run: RunRecord, *, with_lists: bool = True) -> RunSummary:
    command = run.command or _usual_command(run.kind)
    summary = RunSummary(run.id, run.kind, run.state, command, run.queued_at, None, run.ended_at, run.error)
    if run.work_run is None:
        return summary
    work = ledger.runs.get(run.continues) if run.continues else run
    if run.in_queue:
        state = RunState.RUNNING if ledger.queue.has_process(run.id) else RunState.QUEUED
        summary = replace(summary, state=state, ended_at=None, error=None)
    elif run.state is RunState.INTERRUPTED or not run.error:
        # The same command may have resumed the work since.
        summary = replace(summary, state=work.state, ended_at=work.ended_at, error=work.error or run.error)
    result = ledger.results.find(work.id, with_lists=with_lists) if summary.state == RunState.DONE else None
    if result and result.named_job and result.named_job.failed:
        summary = replace(summary, state=RunState.FAILED)
    failed_jobs = ledger.jobs.counts(work.id).failed
    made = {each.promotion for each in ledger.rounds.ended(work.id)} if work.kind == "search" else set()
    found = best_first(map(ledger.promotions.get, filter(None, made)))
    summary = replace(summary, promotion=found[0] if found else result.promotion if result else None)
    return replace(summary, started_at=work.started_at, run=work.id, result=result, failed_jobs=failed_jobs)
