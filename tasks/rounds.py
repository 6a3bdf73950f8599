"""The steps that a round of a search has beside those of a trial."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from prefect.utilities.annotations import opaque

from seatrial.config.project import Project
from seatrial.errors import Cancelled
from seatrial.fleet.control import cancel_runs
from seatrial.fleet.sizing import evaluations
from seatrial.ledger.jobs import JobState
from seatrial.ledger.ledger import Ledger
from seatrial.ledger.promotions import Promotion
from seatrial.ledger.rounds import Finding, RoundState, SearchRound
from seatrial.ledger.runs import RunState
from seatrial.measures import Scores
from seatrial.question import Kind, Question
from seatrial.results import CensusResult, FamiliesResult
from seatrial.search import proposing
from seatrial.tasks.census import FleetBench
from seatrial.tasks.run import Run
from seatrial.tasks.searching import check_search
from seatrial.tasks.step import step
from seatrial.verdicts.census import summarise

_LOOK_S = 1.0


class Round:
    """`question` has only the candidates that were not measured on the same terms before."""

    def __init__(self, project: Project, search: str) -> None:
        self._ledger, self._search = Ledger(project.state_dir), search
        record = self._ledger.rounds.unfinished()
        if record and record.run and self._ledger.runs.get(record.run).state is RunState.FAILED:
            self._ledger.rounds.update(record, state=RoundState.RETIRED)  # its commit would fail again
            record = None
        if record is None:
            record = _propose(opaque(Question.ask(Kind.ROUND, project)), search)  # type: ignore[arg-type]
        self._ledger.rounds.update(record, search=search)
        self._record, self.number = record, record.id
        self.question = question = Question.ask(Kind.ROUND, project, ref=record.ref, commit=record.commit_id)
        self._terms = question.key
        self._retire_if_stale()
        known = {
            *self._ledger.rounds.measured(self._terms),
            *self._ledger.promotions.barred(),
            question.baseline.hash,
        }
        proposed = question.with_candidates(proposing.proposals(self._ledger, record)).candidates
        fresh = {
            content.hash: name for name, content in reversed(proposed.items()) if content.hash not in known
        }
        self.question = replace(
            question, candidates={name: proposed[name] for name in sorted(fresh.values())}
        )
        if self._ledger.runs.resumable(self.question.key) != record.run:
            self._cancel_its_run()  # the settings have changed, so nothing would ever resume it

    @contextmanager
    def followed(self, run: Run) -> Iterator[None]:
        """Until the search is cancelled or the incumbent changes."""
        self._ledger.rounds.update(self._record, run=run.id, fresh=len(self.question.candidates))
        done = threading.Event()

        def follow() -> None:
            while not done.wait(_LOOK_S):
                try:
                    check_search(self._ledger, self._search)
                    if self._is_stale():
                        raise Cancelled(self._why_retired)
                except Cancelled as why:
                    run.fleet.stop(why)

        (thread := threading.Thread(target=follow, daemon=True)).start()
        try:
            yield
        except Cancelled:
            if self._is_stale():
                self._end(RoundState.RETIRED)
            raise
        finally:
            done.set()
            thread.join()

    def conclude(self, findings: list[Finding], promotion: Promotion | None) -> None:
        with self._ledger.transaction():
            self._ledger.rounds.add_findings(
                self._record, self.question.incumbent_hash, self._terms, findings
            )
            self._ledger.rounds.update(self._record, promotion=promotion and promotion.id)
            self._end(RoundState.DONE)
        proposing.discard(self._ledger, self._record)

    @property
    def _why_retired(self) -> str:
        return f"Round {self.number} is retired, because {self._record.ref} has a new incumbent."

    def _is_stale(self) -> bool:
        repository, ref = self.question.source.repository, f"refs/heads/{self._record.ref}"
        return any(
            repository.object_at(ref, path) != repository.object_at(self._record.commit_id, path)
            for path in self.question.watched
        )

    def _retire_if_stale(self) -> None:
        if self._is_stale() or self.question.project.settings.project.ref != self._record.ref:
            self._cancel_its_run()
            self._end(RoundState.RETIRED)
            raise Cancelled(self._why_retired)

    def _cancel_its_run(self) -> None:
        if self._record.run in {run.id for run in self._ledger.runs.unfinished()}:
            cancel_runs(self.question.project, self._ledger, self._record.run)

    def _end(self, state: RoundState) -> None:
        run = self._ledger.rounds.get(self.number).run
        done = (job for job in self._ledger.jobs.of_run(run or "") if job.state is JobState.DONE)
        spent = sum(evaluations(job.pieces) for job in done)
        self._ledger.rounds.update(self._record, state=state, evaluations=spent)


@step("propose")
def _propose(question: Question, search: str) -> SearchRound:
    return proposing.propose(question, search, partial(check_search, question.ledger, search))


@step("findings")
def findings(run: Run, floors: FamiliesResult | None, found: CensusResult | None) -> list[Finding]:
    """Screening ranks candidates among themselves. The proposer is also told how each stands to the incumbent."""
    how, bench = Scores(run.question, run.question.candidates.values()), FleetBench(run)
    files = {name: content.hash for name, content in run.question.candidates.items()}
    screened = {name: each.seeds for each in (found.rounds if found else ()) for name in each.means}
    answer = found.block.answer if found and found.block else None
    if (
        found
        and found.finalist
        and not screened
        and bench.screen([files[found.finalist]], bench.rule.sizes[0])
    ):
        screened[found.finalist] = bench.rule.sizes[0]
    if screened:
        bench.baseline(max(screened.values()))

    def finding(name: str, file: str) -> Finding:
        if floors and name not in floors.holding:
            return Finding(name, file, floors.candidates[name].verdict)
        if name not in screened or (found and name in found.faults):
            return Finding(name, file, "error")
        seeds = how.screening[: screened[name]]
        final = answer if found and name == found.finalist else None
        gain = final or summarise(how.differences(file, seeds))
        verdict = final.verdict if final else "screened-out"
        return Finding(name, file, verdict, how.mean(file, seeds), gain.effect, gain.stderr, gain.seeds)

    return [finding(name, file) for name, file in files.items()]
