"""The steps that a round of a search has beside those of a trial."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from seatrial.census.fleet_scores import FleetScores
from seatrial.census.sampler import with_conditions
from seatrial.census.score_evaluator import CensusEvaluator
from seatrial.config.project import Project
from seatrial.errors import Cancelled
from seatrial.ledger.ledger import Ledger
from seatrial.ledger.rounds import Finding, RoundState
from seatrial.ledger.runs import RunState
from seatrial.model.census import Conditions
from seatrial.model.items import evaluations
from seatrial.model.jobs import JobState
from seatrial.model.promotion import Promotion
from seatrial.model.results import CensusResult, FamiliesResult
from seatrial.promotion.destination import without_unlandable
from seatrial.request.specs import make_spec, with_paths
from seatrial.scheduler.control import cancel_runs
from seatrial.scheduler.protocols import JobExecutor
from seatrial.scheduler.run import Run, step
from seatrial.scheduler.spec import RunKind
from seatrial.search import proposer
from seatrial.search.intake import new_files
from seatrial.search.run import Search, raise_if_cancelled
from seatrial.search.tuning import tuned_candidate
from seatrial.system.threads import every
from seatrial.verdicts.rule import Rule

_POLL_S = 1.0


class ActiveRound:
    """Resumes or proposes a round. `spec` has only the candidates not yet measured under the same settings."""

    def __init__(self, project: Project, search: str, executor: JobExecutor) -> None:
        self._ledger, self._search = Ledger(project.state_dir), search
        record = self._ledger.rounds.unfinished()
        if record and record.run and self._ledger.runs.get(record.run).state is RunState.FAILED:
            self._ledger.rounds.update(record, state=RoundState.RETIRED)  # its commit would fail again
            record = None
        check = partial(raise_if_cancelled, self._ledger, search)
        if record is None:
            propose = partial(proposer.propose, make_spec(RunKind.ROUND, project), search, check)
            record = executor.run("propose", "propose", propose, retried=False)
        self._ledger.rounds.update(record, search=search)
        self._record, self.number = record, record.id
        self.spec = spec = make_spec(RunKind.ROUND, project, ref=record.ref, commit=record.commit_id)
        self._settings_key = spec.key
        self._retire_if_stale()
        if proposer.has_lost_proposals(spec, record):
            write = partial(proposer.write_proposals, spec, record.id, check)
            executor.run("propose", "propose", write, retried=False)
        measured = self._ledger.rounds.measured(self._settings_key)
        self._known = known = {*measured, *self._ledger.promotions.barred(), spec.baseline.id}
        proposed = with_paths(spec, proposer.proposals(self._ledger, record)).candidates
        # A resumed round keeps its candidates, and what has arrived since waits for the next.
        begun = self._ledger.runs.names(record.run) if record.run else None
        arrived = {
            name: file for name, file in new_files(spec).items() if begun is None or file.hash in begun
        }
        proposed |= spec.with_files(arrived).candidates
        fresh = {each.id: name for name, each in reversed(proposed.items()) if each.id not in known}
        self.spec = replace(spec, candidates={name: proposed[name] for name in sorted(fresh.values())})
        self.spec = without_unlandable(self.spec)
        if self._ledger.runs.resumable(self.spec.key) != record.run:
            self._cancel_its_run()  # the settings have changed, so nothing would ever resume it

    @contextmanager
    def followed(self, run: Run) -> Iterator[None]:
        """Attach the run to this round, and stop it if the search is cancelled or the incumbent changes."""
        self._ledger.rounds.update(self._record, run=run.id, fresh=len(self.spec.candidates))

        def check() -> None:
            try:
                raise_if_cancelled(self._ledger, self._search)
                if self._is_stale():
                    raise Cancelled(self._why_retired)
            except Cancelled as why:
                run.fleet.stop(why)

        try:
            with every(_POLL_S, check):
                yield
        except Cancelled:
            if self._is_stale():
                self._end(RoundState.RETIRED)
            raise

    def tune(self, run: Run, search: Search) -> None:
        """Add the tuner's best to the run's candidates, unless it is the incumbent or was judged before."""
        best = tuned_candidate(run, search, self.number)
        new = {name: each for name, each in best.items() if each.id not in self._known}
        run.spec = without_unlandable(replace(run.spec, candidates=run.spec.candidates | new))
        self._ledger.runs.add_entries(run.id, run.spec.candidate_ids)
        self._ledger.rounds.update(self._record, fresh=len(run.spec.candidates))

    def conclude(self, findings: list[Finding], promotion: Promotion | None) -> None:
        with self._ledger.transaction():
            self._ledger.rounds.add_findings(
                self._record, self.spec.incumbent_hash, self._settings_key, findings
            )
            self._ledger.rounds.update(self._record, promotion=promotion and promotion.id)
            self._end(RoundState.DONE)
        proposer.discard(self._ledger, self._record)

    @property
    def _why_retired(self) -> str:
        return f"Round {self.number} is retired, because {self._record.ref} has a new incumbent."

    def _is_stale(self) -> bool:
        repository, ref = self.spec.source.repository, f"refs/heads/{self._record.ref}"
        return any(
            repository.object_at(ref, path) != repository.object_at(self._record.commit_id, path)
            for path in self.spec.watched
        )

    def _retire_if_stale(self) -> None:
        if self._is_stale() or self.spec.project.settings.project.ref != self._record.ref:
            self._cancel_its_run()
            self._end(RoundState.RETIRED)
            raise Cancelled(self._why_retired)

    def _cancel_its_run(self) -> None:
        if self._record.run in {run.id for run in self._ledger.runs.unfinished()}:
            cancel_runs(self.spec.project, self._ledger, self._record.run)

    def _end(self, state: RoundState) -> None:
        run = self._ledger.rounds.get(self.number).run
        done = (job for job in self._ledger.jobs.of_run(run or "") if job.state is JobState.DONE)
        spent = sum(evaluations(job.ranges) for job in done)
        self._ledger.rounds.update(self._record, state=state, evaluations=spent)


@step("findings")
def findings(run: Run, floors: FamiliesResult | None, found: CensusResult | None) -> list[Finding]:
    """Return each candidate's result against the incumbent, for the proposer. Screening alone only ranks them."""
    evaluator = CensusEvaluator(run.spec, run.spec.candidates.values())

    def collect(rule: Rule, conditions: Conditions) -> list[Finding]:
        return _findings(run, FleetScores(run, evaluator, rule, conditions), floors, found)

    return with_conditions(run, evaluator, collect)


def _findings(
    run: Run, source: FleetScores, floors: FamiliesResult | None, found: CensusResult | None
) -> list[Finding]:
    files, sampler = run.spec.candidate_ids, source.screening
    screened = {name: each.seeds for each in (found.rounds if found else ()) for name in each.means}
    if whole_set := found.whole_set if found else None:
        screened = {name: whole_set.items for name, each in whole_set.candidates.items() if not each.partial}
    answer = found.confirmation.answer if found and found.confirmation else None
    # With one finalist there was no screening, and a vetoed one is missing from the runner-up's rounds.
    for name in filter(None, (found.finalist, *found.vetoed)) if found else ():
        screened.setdefault(name, source.rule.sizes[0])
    faults = dict(found.faults) if found else {}
    for seeds in set(screened.values()):
        names = [name for name in screened if screened[name] == seeds and name not in faults]
        failed = sampler.measure(
            f"screen to {seeds} seeds", [files[name] for name in names], seeds, paired=False
        )
        faults |= {name: failed[files[name]] for name in names if files[name] in failed}
    if screened and not whole_set:
        source.baseline(max(screened.values()))

    def finding(name: str, file: str) -> Finding:
        if floors and name not in floors.holding:
            return Finding(name, file, floors.candidates[name].verdict)
        if whole_set and (dropped := whole_set.candidates.get(name)) and dropped.partial:
            return Finding(name, file, "screened-out", effect=dropped.effect, seeds=dropped.items or 0)
        if name not in screened or name in faults:
            return Finding(name, file, "error")
        final = answer if found and name == found.finalist else None
        scores = sampler.scores(file, screened[name])
        gain = final or scores.effect
        verdict = final.verdict if final else "vetoed" if found and name in found.vetoed else "screened-out"
        return Finding(name, file, verdict, scores.means[0], gain.effect, gain.stderr, gain.seeds)

    return [finding(name, file) for name, file in files.items()]
