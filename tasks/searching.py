"""A search's own record. Its rounds are runs of their own, so this one has no fleet."""

import contextvars
import logging
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import astuple

from httpx import HTTPError
from prefect import get_run_logger
from prefect.exceptions import CancelledRun

from seatrial import locks
from seatrial.config.project import Project
from seatrial.content import fingerprint
from seatrial.errors import Cancelled, GaveUp, SeatrialError, Unfinished
from seatrial.fleet.sharing import BACKGROUND
from seatrial.ledger.jobs import JobCounts
from seatrial.ledger.ledger import Ledger
from seatrial.question import Kind
from seatrial.report.gathering import gather
from seatrial.results import Result, SearchResult
from seatrial.search.budget import Budget
from seatrial.tasks.api import Api, impatient_api
from seatrial.tasks.artifacts import Artifacts
from seatrial.tasks.entry import PRIORITY, this_flow_run
from seatrial.tasks.remains import state_of
from seatrial.tasks.run import cancelled_by_signals, ending_of, speak_up

log = logging.getLogger(__name__)

_LOOK_S = 1.0
_REST_S = 5.0
_MOST_FAILURES = 10  # in a row, with rests that add up to nearly three hours


class Search:
    def __init__(self, project: Project, ledger: Ledger, search: str, budget: Budget) -> None:
        self.id, self._project, self._ledger, self._budget = search, project, ledger, budget
        self._began = time.monotonic() - ledger.rounds.seconds(search)
        self._flow_run = str(this_flow_run().id)
        self._stopped_by, self._failures = "", 0
        self._closing = threading.Event()
        self._artifacts = Artifacts(self._flow_run)
        self.interrupted = False  # a signal handler may set it, since that takes no lock
        self._thread = threading.Thread(
            target=contextvars.copy_context().run, args=(self._watch,), daemon=True
        )
        self._thread.start()

    def goes_on(self, project: Project) -> bool:
        check_search(self._ledger, self.id)
        self._ledger.runs.clear_own_flow_runs(but=self._flow_run)
        fresh, spent = [round_.fresh for round_ in self._ledger.rounds.ended(self.id)], self._spent()
        self._stopped_by = (
            self._budget.stopped_by(project.search, fresh, spent.seconds, spent.evaluations) or ""
        )
        used = {"rounds": spent.rounds, "time": spent.seconds, "evaluations": spent.evaluations}
        share = max(
            (used[name] / most for name, most in self._budget.limits(project.search).items()), default=0
        )
        self._artifacts.tell(
            min(100, 100 * share), f"{spent.rounds:,} rounds, {len(spent.promotions):,} promotions"
        )
        return not self._stopped_by

    @property
    def is_over(self) -> bool:
        return bool(self._stopped_by)

    def say(self, text: str) -> None:
        log.info("%s", text)
        get_run_logger().info("%s", text)

    @contextmanager
    def outlasting(self) -> Iterator[None]:
        """A retired round ends only itself. Once a round has worked, a failure may be a slip that is soon mended."""
        ended = len(self._ledger.rounds.ended(self.id))
        try:
            yield
            self._failures = 0
        except CancelledRun as why:
            if len(self._ledger.rounds.ended(self.id)) == ended:
                raise
            self.say(str(why))
        except Cancelled:
            raise
        except SeatrialError as why:
            waits_for_hosts = isinstance(why, GaveUp)
            self._failures += not waits_for_hosts
            if (
                self._project.settings.project.give_up_after_s
                if waits_for_hosts
                else not ended or self._failures > _MOST_FAILURES
            ):
                raise
            rest_s = _REST_S * 2**self._failures
            cause = str(why).removesuffix(" The same command resumes the run.")
            self.say(f"{cause}\nThe search tries again in {rest_s:g} s.")
            deadline = time.monotonic() + rest_s
            while time.monotonic() < deadline:
                check_search(self._ledger, self.id)
                time.sleep(_LOOK_S)

    def result(self) -> Result:
        """Call it after the search has closed."""
        spent, runs = (
            self._spent(),
            [round_.run for round_ in self._ledger.rounds.ended(self.id) if round_.run],
        )
        counts = (astuple(self._ledger.jobs.counts(run)) for run in (self.id, *runs))
        jobs = JobCounts(*map(sum, zip(*counts, strict=True)))
        result = Result(
            self.id, "", jobs, search=spent, promotion=spent.promotions[-1] if spent.promotions else None
        )
        self._ledger.results.save(result)
        self._artifacts.show(gather(self._project, self._ledger, self.id, "", result))
        return result

    def close(self, error: BaseException | None) -> None:
        self._closing.set()
        self._thread.join()
        self._ledger.runs.end(self.id, ending_of(error), str(error) if error else None)
        self._artifacts.finish(done=error is None)
        if error:
            self._artifacts.show(None)

    def _spent(self) -> SearchResult:
        rounds = self._ledger.rounds.ended(self.id)
        promotions = [
            self._ledger.promotions.get(name) for name in dict.fromkeys(r.promotion for r in rounds) if name
        ]
        arms = 1 if self._project.census.differences else 2
        proofs = sum(arms * len(promotion.proof.seeds) for promotion in promotions if promotion.proof)
        evaluations = proofs + sum(round_.evaluations for round_ in rounds)
        return SearchResult(
            len(rounds), evaluations, time.monotonic() - self._began, self._stopped_by, tuple(promotions)
        )

    def _watch(self) -> None:
        with impatient_api() as api:
            while not self._closing.wait(_LOOK_S):
                self._ledger.rounds.set_seconds(self.id, time.monotonic() - self._began)
                if self.interrupted or self._is_cancelled_in_prefect(api):
                    self._ledger.runs.request_cancel(self.id)

    def _is_cancelled_in_prefect(self, api: Api) -> bool:
        with suppress(HTTPError):
            return state_of(api, self._flow_run) in ("CANCELLING", "CANCELLED")
        return False


def check_search(ledger: Ledger, search: str) -> None:
    if ledger.runs.cancel_requested(search):
        raise Cancelled(
            "The search was cancelled. What it measured is kept, and the next one takes up its round."
        )


@contextmanager
def open_search(project: Project, budget: Budget) -> Iterator[Search]:
    """Resume the unfinished search with what it has spent, or begin one."""
    ledger, key = Ledger(project.state_dir), fingerprint(Kind.SEARCH)

    def refuse() -> None:
        raise Unfinished("A search is already running in this project. `seatrial status` shows it.")

    speak_up()
    with ExitStack() as stack:
        stack.enter_context(locks.hold(ledger.runs.question_lock(key), on_wait=refuse))
        name = (resumed := ledger.runs.resumable(key)) or ledger.runs.new_id()
        stack.enter_context(locks.hold(ledger.runs.life_lock(name)))
        ledger.runs.begin(name, Kind.SEARCH, key, "", {})
        ledger.runs.add_flow_run(str(this_flow_run().id), name)
        search = Search(project, ledger, name, budget)
        search.say(f"{'Resuming' if resumed else 'Starting'} search {name}.")
        stack.enter_context(cancelled_by_signals(search))
        stack.callback(PRIORITY.reset, PRIORITY.set(BACKGROUND))
        try:
            yield search
        except BaseException as error:
            search.close(error)
            raise
        search.close(None)
