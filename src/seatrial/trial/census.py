"""The census step: the methods of `verdicts`, fed with scores from the fleet."""

import logging
import threading
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from importlib import import_module

from seatrial.evaluation.evaluator import CensusEvaluator, rule_of
from seatrial.evaluation.measure import measure
from seatrial.model.census import (
    Breakdowns,
    CensusVerdict,
    Confirmation,
    ConfirmationAttempt,
    Fault,
    ScreeningRound,
)
from seatrial.model.fingerprint import fingerprint
from seatrial.model.results import CensusResult, FamiliesResult
from seatrial.promotion.promoter import Promoter
from seatrial.scheduler.run import Run, step
from seatrial.scheduler.spec import RunKind
from seatrial.system import locks
from seatrial.verdicts import census as methods
from seatrial.verdicts import paired

log = logging.getLogger(__name__)

_LAUNCH_S = 0.3  # by then a wave of jobs is on its way


@step("census")
def census(run: Run, floors: FamiliesResult | None = None) -> CensusResult | None:
    """Compare the candidates that hold their floors with the incumbent. Return None if there are none."""
    table, names = run.project.census, _eligible_candidates(run, floors)
    same = names.pop(run.spec.baseline.id, None)
    if not names:
        return CensusResult(table.method, CensusVerdict.IDENTICAL, same, None, 0) if same else None
    source = FleetScores(run)
    method = methods.halving if table.method == "halving" else methods.fixed
    found = method(list(names), source, source.rule)
    return CensusResult(
        table.method,
        found.verdict,
        names[found.finalist] if found.finalist else None,
        source.attempts[found.finalist] if found.finalist else None,
        source.evaluations,
        tuple(source.named(round_, names) for round_ in found.rounds),
        {name: source.faults[c.id] for name, c in run.spec.candidates.items() if c.id in source.faults},
        source.breakdowns.get(found.finalist or "", Breakdowns()),
        source.means.get(found.finalist or "", ()),
        table.lower_is_better,
    )


@step("confirmation")
def confirmation(run: Run, name: str) -> CensusResult:
    """Confirm one candidate against the incumbent, without screening."""
    source, file = FleetScores(run), run.spec.candidates[name].id
    if run.project.census.method == "halving":
        answer = source.confirm(file, source.rule.looks[-1], partial(methods.judge_looks, source.rule))
    else:
        answer = source.confirm(file, 2 * methods.FIXED_READ, partial(methods.judge_reads, source.rule))
    verdict = answer.verdict if answer else CensusVerdict.NOT_SHOWN
    return CensusResult(
        run.project.census.method,
        verdict,
        name,
        source.attempts.get(file),
        source.evaluations,
        breakdowns=source.breakdowns.get(file, Breakdowns()),
    )


def _eligible_candidates(run: Run, floors: FamiliesResult | None) -> dict[str, str]:
    """Map each distinct candidate id to its first path, leaving out what was rejected or rolled back."""
    Promoter(run.project, run.ledger).promotions()
    barred = run.ledger.promotions.barred() if run.spec.kind is not RunKind.CENSUS else {}
    names: dict[str, str] = {}
    for name in sorted(floors.holding if floors else run.spec.candidates):
        file = run.spec.candidates[name].id
        if promotion := barred.get(file):
            how = "rolled it back" if promotion.rollback else "rejected it"
            who = (promotion.rollback or promotion).decided_by
            log.info("%s is left out: %s %s in promotion %s.", name, who, how, promotion.id)
        else:
            names.setdefault(file, name)
    return names


class _Crashed(Exception):
    """The finalist failed to run during its confirmation."""


class FleetScores:
    """The `ScoreSource` of a real run. Reads scores from the ledger, and measures missing ones on the fleet."""

    def __init__(self, run: Run) -> None:
        self.rule = rule_of(run.project.census)
        self.faults: dict[str, Fault] = {}
        self.attempts: dict[str, ConfirmationAttempt] = {}
        self.breakdowns: dict[str, Breakdowns] = {}
        self.means: dict[str, tuple[float, ...]] = {}
        self._run = run
        self._evaluator = CensusEvaluator(run.spec, run.spec.candidates.values())
        self._screened: dict[str, int] = {}
        self._confirmed = 0

    @property
    def evaluations(self) -> int:
        """The number of evaluations behind the verdict, whether they were measured now or came from the ledger."""
        return sum(self._screened.values()) + self._confirmed

    def named(self, round_: ScreeningRound, names: Mapping[str, str]) -> ScreeningRound:
        """Return the round with paths in place of ids, and with means as the command prints them."""
        sign = -1 if self._evaluator.table.lower_is_better else 1
        means = {names[file]: sign * mean for file, mean in round_.means.items()}
        return ScreeningRound(round_.seeds, means, tuple(names[file] for file in round_.kept))

    def screen(self, files: Sequence[str], seeds: int) -> dict[str, list[float]]:
        wanted = self._evaluator.screening[:seeds]
        measure(self._run, self._evaluator, f"screen to {seeds} seeds", [(file,) for file in files], wanted)
        scores = {}
        for file in files:
            if fault := self._evaluator.fault(file, wanted):
                self.faults[file] = fault
            else:
                scores[file] = self._evaluator.scores(file, wanted)
                self._screened[file] = max(seeds, self._screened.get(file, 0))
        return scores

    def baseline(self, seeds: int) -> list[float]:
        if self._evaluator.table.differences:
            return [0.0] * seeds
        return self.screen([self._evaluator.incumbent.id], seeds)[self._evaluator.incumbent.id]

    def confirm(self, finalist: str, size: int, judge: methods.Judge) -> Confirmation | None:
        run, evidence = self._run, self._run.ledger.evidence
        terms, incumbent = self._evaluator.rule_key(self._evaluator.table), run.spec.incumbent_hash
        # Another run with other candidates may have come to the same finalist.
        with locks.hold(run.ledger.lock_dir / f"pair-{fingerprint(finalist, incumbent)}"):
            attempt = evidence.block(
                finalist, incumbent, terms, size, run.id, again=run.again, pool=self._evaluator.pool
            )
            if (answer := attempt.answer) is None:
                # The verdict needs scipy, which takes 0.3 s to import. Load it while the hosts work.
                threading.Timer(_LAUNCH_S, import_module, ["scipy.special"]).start()
                try:
                    answer = judge(partial(self._differences, finalist, attempt), attempt.attempt)
                except _Crashed:
                    return None
                evidence.conclude(attempt, answer, run.id)
            elif attempt.run != run.id:
                log.info(
                    "The ledger already has this confirmation. `--again` repeats it, against a higher bar."
                )
        # Judge the guards over every attempt, so that repeating a trial cannot pass one by luck.
        attempts = [attempt] if self._evaluator.pool else evidence.answered(finalist, incumbent, terms)
        samples = [(each.id, each.seeds[: (each.answer or answer).seeds]) for each in attempts]
        self.breakdowns[finalist] = self._evaluator.breakdowns(finalist, samples)
        if answer.verdict is CensusVerdict.BETTER and self.breakdowns[finalist].vetoes:
            answer = replace(answer, verdict=CensusVerdict.VETOED)
        own, seeds = self._evaluator.with_key(attempt.id), attempt.seeds[: answer.seeds]
        self.means[finalist] = tuple(own.mean(arm, seeds) for arm in own.pair(finalist))
        self.attempts[finalist] = replace(attempt, answer=answer)
        self._confirmed += answer.seeds * (1 if self._evaluator.table.differences else 2)
        return answer

    def _differences(self, finalist: str, attempt: ConfirmationAttempt, seeds: int) -> paired.ScoreValues:
        evaluator, wanted = self._evaluator.with_key(attempt.id), attempt.seeds[:seeds]
        measure(self._run, evaluator, f"confirm at {seeds} seeds", [evaluator.pair(finalist)], wanted)
        if fault := evaluator.fault(finalist, wanted):
            self.faults[finalist] = fault
            raise _Crashed
        return evaluator.differences(finalist, wanted)
