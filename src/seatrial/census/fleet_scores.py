"""The scores of a real census: read from the ledger, and measured on the fleet where it has none."""

import logging
import threading
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from importlib import import_module

import numpy as np

from seatrial.census import standing
from seatrial.census.guard_blocks import with_guards_in_blocks
from seatrial.census.methods import confirm
from seatrial.census.probe import LEAST_PROBED
from seatrial.census.sampler import Sampler
from seatrial.census.score_evaluator import CensusEvaluator
from seatrial.model.census import Breakdowns, Conditions, Confirmation, ConfirmationAttempt, Fault
from seatrial.model.fingerprint import fingerprint
from seatrial.scheduler.run import Run
from seatrial.system import locks
from seatrial.verdicts.error_budget import SEEDS_PATIENCE, share_of
from seatrial.verdicts.guards import judge_breakdowns, with_vetoes
from seatrial.verdicts.paired import ScoreValues
from seatrial.verdicts.rare_losses import stands_out
from seatrial.verdicts.rule import Rule
from seatrial.verdicts.scores import PairedScores

log = logging.getLogger(__name__)


_LAUNCH_S = 0.3  # by then a wave of jobs is on its way


class _Crashed(Exception):
    """The finalist failed to run during its confirmation."""


@dataclass(frozen=True)
class Confirmed:
    """A finalist's confirmation, with what the result says beside its figures."""

    attempt: ConfirmationAttempt
    breakdowns: Breakdowns
    scores: PairedScores
    reruns: int


class FleetScores:
    """The `ScoreSource` of a run. Any method may raise Remeasure."""

    def __init__(self, run: Run, evaluator: CensusEvaluator, rule: Rule, conditions: Conditions) -> None:
        self.rule, self.faults, self.confirmed = rule, dict[str, Fault](), dict[str, Confirmed]()
        self.screening = Sampler(run, evaluator, evaluator.screening, rule.screening_layout, conditions)
        self._run, self._evaluator, self._conditions = run, evaluator, conditions
        self._screened: dict[str, int] = {}
        self._replayed = False
        self._unreplayed: list[tuple[list[str], int]] = []  # a first round's candidates, and its seeds
        # Decisions need scipy, which takes 0.3 s to import. Load it while the hosts work.
        threading.Timer(_LAUNCH_S, import_module, ["scipy.special"]).start()

    @property
    def evaluations(self) -> int:
        """The number that the verdict rests on, measured now or before. Replays are not among them."""
        sides = self._evaluator.table.side_count
        confirmed = sum(each.attempt.answer.seeds for each in self.confirmed.values() if each.attempt.answer)
        shared = max(self._screened.values(), default=0) * (sides - 1) if self.rule.in_blocks else 0
        return sum(self._screened.values()) + shared + confirmed * sides

    def screen(self, files: Sequence[str], seeds: int) -> dict[str, ScoreValues]:
        sampler, first_round = self.screening, not self._screened
        screened = min((self._screened.get(file, 0) for file in files), default=0)
        standing.expect_round(self._run, self.rule, len(files), seeds, screened)
        if probes := first_round and self._is_worth_a_probe(files, seeds):
            sampler.probe(self._evaluator.incumbent.id)
        self.faults |= (faults := sampler.measure(f"screen to {seeds} seeds", files, seeds, paired=False))
        sound = [file for file in files if file not in faults]
        new = [file for file in sound if file not in self._screened]
        if probes and self.rule.method == "halving":
            # The finalist's own replay stands behind a gain, so this wave is needed only if there is none.
            self._unreplayed, self._replayed = [(new, seeds)], True
        elif first_round or any(sampler.has_stored(file, seeds) for file in new):
            sampler.replay(new, seeds, paired=False)
            self._replayed = True
        self._screened |= {file: max(seeds, self._screened.get(file, 0)) for file in sound}
        found = {file: sampler.evaluator.screened(file, seeds, sampler.layout) for file in sound}
        standing.publish_round(self._run, found, self.rule)
        return found

    def baseline(self, seeds: int) -> ScoreValues:
        if self._evaluator.table.differences or self.rule.in_blocks:
            return [0.0] * seeds
        return self.screen([self._evaluator.incumbent.id], seeds)[self._evaluator.incumbent.id]

    def confirm(self, finalist: str, rule: Rule) -> Confirmation | None:
        run, evidence, table = self._run, self._run.ledger.evidence, self._evaluator.table
        pair = finalist, run.spec.incumbent_hash, self._evaluator.rule_key(table)
        # Another run with other candidates may have come to the same finalist.
        with locks.hold(run.ledger.lock_dir / f"pair-{fingerprint(*pair[:2])}"):
            attempt = evidence.reserve_attempt(
                *pair, rule.stops[-1], run.id, self._is_reusable, self._evaluator.pool
            )
            # Every attempt counts, so that repeating a trial cannot get past a guard or a rare loss by luck.
            before = [
                (self._sampler(each), each.answer.seeds)
                for each in evidence.answered(*pair)
                if each.answer and each.id != attempt.id and self._is_current(each)
            ]
            for sampler, seeds in before[-1:]:  # its own run had replayed the one before it
                sampler.replay([finalist], seeds)
            earlier = [sampler.scores(finalist, seeds) for sampler, seeds in before]
            rule = replace(
                rule,
                share=share_of(evidence.count_questions(pair[1], attempt.id), SEEDS_PATIENCE),
                worst_loss=max([0.0, *(-float(each.gains.min()) for each in earlier)]),
            )
            try:
                attempt = self._answer(finalist, attempt, rule)
            except _Crashed:
                return None
        answer, sampler = attempt.answer, self._sampler(attempt)
        assert answer
        scores = sampler.scores(finalist, answer.seeds)
        pooled = scores if self._evaluator.pool else PairedScores.joined([*earlier, scores])
        breakdowns = judge_breakdowns(pooled, rule.guards)
        if with_vetoes(answer, breakdowns).verdict.is_accepted:
            # Every attempt has the blocks of the first, so asking again cannot get past these guards either.
            first = next((each for each in evidence.answered(*pair) if self._is_current(each)), attempt)
            own = self._sampler(first).scores(finalist, (first.answer or answer).seeds)
            evaluator = self._evaluator.with_key(first.id)
            breakdowns = with_guards_in_blocks(
                run, evaluator, rule, self._conditions, first.seeds, finalist, own, breakdowns
            )
        elif self._unreplayed:
            self.screening.replay(*self._unreplayed.pop(), paired=False)
        answer = with_vetoes(answer, breakdowns)
        self.confirmed[finalist] = Confirmed(
            replace(attempt, answer=answer), breakdowns, scores, sampler.reruns(finalist)
        )
        return answer

    def _is_worth_a_probe(self, files: Sequence[str], seeds: int) -> bool:
        is_unknown = self._conditions.repeats is None and len(files) * seeds >= LEAST_PROBED
        return is_unknown and not any(self.screening.has_stored(file, seeds) for file in files)

    def _answer(self, finalist: str, attempt: ConfirmationAttempt, rule: Rule) -> ConfirmationAttempt:
        """Return the attempt with its answer, once a replay has borne that out.

        A stored answer is worked out again from its scores, since the guards or the test may have changed.
        """
        run, sampler, stored = self._run, self._sampler(attempt), attempt.answer
        if stored is None:
            attempt = replace(attempt, run=run.id)
            if attempt.attempt > 1 and not sampler.has_measured():
                log.info(
                    "This is attempt %d to confirm this candidate, so the bar is higher.", attempt.attempt
                )
        elif attempt.run != run.id:
            log.info(
                "The ledger already has this confirmation, so only a sample is replayed. "
                "`--again` repeats it, against a higher bar."
            )
        standing.expect_confirmation(run, rule, 0)
        measure = partial(self._measure, finalist, sampler)
        answer = confirm(rule, attempt.attempt, measure, partial(self._worst_in_screening, finalist))
        run.progress.expect(0)
        sampler.replay([finalist], answer.seeds, claim=rule.claim_of(answer))
        # Format 1 stored answers with no key.
        if stored and attempt.key and (stored.verdict, stored.seeds) == (answer.verdict, answer.seeds):
            return replace(attempt, answer=answer)
        attempt = replace(attempt, answer=answer, key=sampler.evaluator.key)
        run.ledger.evidence.conclude(attempt, self._evaluator.command_key)
        return attempt

    def _worst_in_screening(self, finalist: str, confirmed: PairedScores) -> float:
        """Return the finalist's worst loss in any screening, if it may be worse than the confirmation's, or else 0."""
        sampler, seeds = self.screening, self._evaluator.screening
        stored = self._run.ledger.evidence.scores(sampler.evaluator.record_key(finalist), finalist, seeds)
        if not (count := next((n for n, seed in enumerate(seeds) if seed not in stored), len(seeds))):
            return 0.0
        if confirmed.baseline is not None and not sampler.layout:
            # The incumbent is not screened. It plays those seeds only if one of them stands out.
            own = np.array(sampler.evaluator.scores(finalist, seeds[:count]))
            rivals = [
                sampler.evaluator.scores(file, seeds[:n])
                for file, n in self._screened.items()
                if file != finalist
            ]
            if not stands_out(own, rivals, confirmed):
                return 0.0
            self.baseline(count)
        if finalist not in self._screened:
            sampler.replay([finalist], count, paired=False)
        return max(0.0, -float(sampler.scores(finalist, count).gains.min()))

    def _measure(self, finalist: str, sampler: Sampler, seeds: int) -> PairedScores:
        if faults := sampler.measure(f"confirm at {seeds} seeds", [finalist], seeds):
            self.faults |= faults
            raise _Crashed
        if self._conditions.repeats is None and not self._replayed and sampler.has_measured():
            sampler.replay([finalist], seeds)  # now, so that little is lost if scores do not repeat
            self._replayed = True
        scores = sampler.scores(finalist, seeds)
        standing.publish(self._run, {finalist: scores}, stage="confirmation")
        standing.expect_confirmation(self._run, self.rule, seeds)
        return scores

    def _sampler(self, attempt: ConfirmationAttempt) -> Sampler:
        evaluator, layout = self._evaluator.with_key(attempt.id), self.rule.confirmation_layout
        return Sampler(self._run, evaluator, attempt.seeds, layout, self._conditions)

    def _is_current(self, attempt: ConfirmationAttempt) -> bool:
        """Return whether a finished attempt was measured in the way that today's conditions call for."""
        same = (attempt.key or attempt.id) == self._sampler(attempt).evaluator.key
        return same and not self._run.ledger.evidence.is_set_aside(attempt.id)

    def _is_reusable(self, attempt: ConfirmationAttempt) -> bool:
        """Return whether a finished attempt answers this run, so that no new one is needed."""
        return self._is_current(attempt) and (not self._run.again or attempt.run == self._run.id)
