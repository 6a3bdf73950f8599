"""A search's own record and budget. Its rounds are runs of their own, so it has no fleet."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import astuple

from seatrial.census.plan import most_evaluations_of_proof
from seatrial.config.project import Project
from seatrial.errors import Cancelled, GaveUp, SeatrialError, Unfinished
from seatrial.ledger.ledger import Ledger
from seatrial.ledger.table import from_row
from seatrial.model.fingerprint import fingerprint
from seatrial.model.items import evaluations
from seatrial.model.jobs import JobCounts, JobState
from seatrial.model.promotion import best_first
from seatrial.model.results import Result, SearchResult, Tuning
from seatrial.request.request import Request
from seatrial.request.specs import make_spec
from seatrial.scheduler.run import cancelled_by_signals, end_run, lock_run
from seatrial.scheduler.spec import RunKind
from seatrial.search.budget import Budget
from seatrial.search.intake import new_files
from seatrial.system.threads import every

log = logging.getLogger(__name__)


_POLL_S = 1.0
_INTAKE_S = 2.0
_HOST_INTAKE_S = 20.0  # each look logs in to the hosts
_BACKOFF_S = 5.0
_MOST_FAILURES = 10  # in a row, with waits that add up to nearly three hours


class Search:
    """A running search. `on_round` gets the percentage of the budget that is spent, and a line of progress."""

    def __init__(
        self, project: Project, ledger: Ledger, search: str, budget: Budget, note: Callable[[str], None]
    ) -> None:
        self.id, self._project, self._ledger, self.budget, self._note = search, project, ledger, budget, note
        self.stopped_by = ""  # the limit that ended it
        self.interrupted = False
        self.on_round: Callable[[float, str], None] = lambda percent, text: None
        self.on_result: Callable[[Result], None] = lambda result: None
        self._began = time.monotonic() - ledger.rounds.seconds(search)
        self._failures = 0

    def has_budget(self, project: Project) -> bool:
        """Return whether another round may begin. Sets `stopped_by` if not."""
        raise_if_cancelled(self._ledger, self.id)
        fresh, spent = [round_.fresh for round_ in self._ledger.rounds.ended(self.id)], self.spent()
        self.stopped_by = (
            self.budget.stopped_by(project.search, fresh, spent.seconds, spent.evaluations) or ""
        )
        # What the tuner's last trial has left of the budget is used only if that trial failed.
        trial = self._ledger.tunings.last_trial(self.id)
        if trial and trial.data.get("budget") == self.budget_key(project):
            goes_on = trial.has_failed and self.budget.allows_trial(project, spent.evaluations)
            self.stopped_by = self.stopped_by or ("" if goes_on else trial.data["stopped_by"])
        used = {"rounds": spent.rounds, "time": spent.seconds, "evaluations": spent.evaluations}
        shares = (used[name] / most for name, most in self.budget.limits(project.search).items())
        text = f"{spent.rounds:,} rounds, {len(spent.promotions):,} promotions"
        self.on_round(min(100, 100 * max(shares, default=0)), text)
        return not self.stopped_by

    def budget_key(self, project: Project) -> str:
        """A round that was the last of one budget may be finished under another."""
        return fingerprint(self.id, self.budget.limits(project.search))

    def wait_for_work(self, load: Callable[[], Project]) -> bool:
        """Return True when a round can begin, or False once the budget is spent. Only an intake waits."""
        has_said = False
        while self.has_budget(project := load()):
            if (
                project.search.propose
                or project.search.tune
                or self._ledger.rounds.unfinished()
                or new_files(make_spec(RunKind.ROUND, project))
            ):
                return True
            if not has_said:
                self.say("Waiting for new candidates.")
                has_said = True
            self._sleep(_HOST_INTAKE_S if project.candidates_on_hosts() else _INTAKE_S)
        return False

    def say(self, text: str) -> None:
        """Write a line to the terminal, and to the log of the search's flow run."""
        log.info("%s", text)
        self._note(text)

    @contextmanager
    def surviving_failures(self) -> Iterator[None]:
        """Suppress a retired round's error. Once a round has ended, also suppress failures, and wait to retry."""
        ended = len(self._ledger.rounds.ended(self.id))
        try:
            yield
            self._failures = 0
        except Cancelled as why:
            if len(self._ledger.rounds.ended(self.id)) == ended:
                raise
            self.say(str(why))
        except GaveUp as why:
            if self._project.settings.project.give_up_after_s:
                raise
            self._back_off(why)
        except SeatrialError as why:
            self._failures += 1
            if not ended or self._failures > _MOST_FAILURES:
                raise
            self._back_off(why)

    def result(self) -> Result:
        """Store and return the result. Call it after the search has ended."""
        spent, rounds = self.spent(), self._ledger.rounds.ended(self.id)
        runs = (self.id, *(round_.run for round_ in rounds if round_.run))
        counts = (astuple(self._ledger.jobs.counts(run)) for run in runs)
        jobs = JobCounts(*map(sum, zip(*counts, strict=True)))
        best = next(iter(best_first(spent.promotions)), None)
        self._ledger.results.save(result := Result(self.id, "", jobs, search=spent, promotion=best))
        self.on_result(result)
        return result

    def tick(self) -> None:
        """Record the time spent, and turn a signal into a request to cancel."""
        self._ledger.rounds.set_seconds(self.id, time.monotonic() - self._began)
        if self.interrupted:
            self._ledger.runs.request_cancel(self.id)

    def _back_off(self, why: SeatrialError) -> None:
        self._ledger.refuse_if_gone()
        wait_s = _BACKOFF_S * 2**self._failures
        cause = why.cause if isinstance(why, GaveUp) else why  # the search itself resumes it
        self.say(f"{cause}\nThe search tries again in {wait_s:g} s.")
        self._sleep(wait_s)

    def _sleep(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            raise_if_cancelled(self._ledger, self.id)
            self._ledger.refuse_if_gone()  # since `seatrial cancel` could no longer reach this search
            time.sleep(_POLL_S)

    def spent(self) -> SearchResult:
        """Return what the ended rounds have spent and found."""
        rounds = self._ledger.rounds.ended(self.id)
        names = filter(None, dict.fromkeys(round_.promotion for round_ in rounds))
        promotions = tuple(map(self._ledger.promotions.get, names))
        proved = (each.proof.seeds for each in promotions if each.proof)
        proofs = sum(most_evaluations_of_proof(self._project, len(seeds)) for seeds in proved)
        rebases = {
            run for each in promotions for run in self._ledger.evidence.rebases(each.file, each.prepared_at)
        }
        done = (job for run in rebases for job in self._ledger.jobs.of_run(run) if job.state is JobState.DONE)
        spent = proofs + sum(evaluations(job.ranges) for job in done)
        spent += sum(round_.evaluations for round_ in rounds)
        trial, seconds = self._ledger.tunings.last_trial(self.id), time.monotonic() - self._began
        tuning = from_row(Tuning, trial.data["tuning"]) if trial else None
        return SearchResult(len(rounds), spent, seconds, self.stopped_by, promotions, tuning)


def raise_if_cancelled(ledger: Ledger, search: str) -> None:
    if ledger.runs.cancel_requested(search):
        raise Cancelled(
            "The search was cancelled. What it measured is kept, and the next one takes up its round."
        )


@contextmanager
def start_search(request: Request, note: Callable[[str], None]) -> Iterator[Search]:
    """Resume the unfinished search with what it has spent, or begin one. `note` gets a copy of what it says."""
    ledger, caller, key = request.spec.ledger, request.caller, fingerprint(RunKind.SEARCH)

    def refuse() -> None:
        raise Unfinished("A search is already running in this project. `seatrial status` shows it.")

    with lock_run(ledger, key, refuse, caller.run_id) as (name, resumed), ExitStack() as stack:
        ledger.runs.begin(name, RunKind.SEARCH, key, "", {}, caller)
        search = Search(request.project, ledger, name, Budget.of(request.arguments), note)
        search.say(f"{'Resuming' if resumed else 'Starting'} search {name}.")
        if overrun := search.budget.overrun(request.project):
            search.say(overrun)
        stack.enter_context(cancelled_by_signals(search, caller))
        stack.push(lambda _, error, __: end_run(ledger, name, error))
        stack.enter_context(every(_POLL_S, search.tick))
        yield search
