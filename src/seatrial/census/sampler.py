"""Measures candidates against the incumbent so that nothing but the candidate differs between the two sides.

While replays show that scores repeat, the unit is the seed. Once one does not, the unit is a block, and the hosts'
differences are compared. Stored scores that a replay does not bear out are set aside for a new generation.
Each finding raises `Remeasure`, and the comparison starts again under the new conditions.
"""

import logging
import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NoReturn, TypeVar

import numpy as np

from seatrial.census.block_replay import find_block_mismatch
from seatrial.census.blocks import LEAST_NODES, BlockEvaluator
from seatrial.census.measure import measure
from seatrial.census.probe import find_probe_mismatch
from seatrial.census.replay import Mismatch, find_mismatch, has_stored
from seatrial.census.score_evaluator import CensusEvaluator
from seatrial.census.set_replay import find_set_mismatch
from seatrial.display.wording import jitter, out_of_date, some
from seatrial.model.census import Conditions, Fault, Sampling
from seatrial.model.items import Indexes, span_of
from seatrial.scheduler.run import Run
from seatrial.verdicts.blocks import LEAST_BLOCKS, BlockLayout
from seatrial.verdicts.host_agreement import FALSE_ALARM, disagreement, outvoted
from seatrial.verdicts.paired import Floats
from seatrial.verdicts.rule import Rule
from seatrial.verdicts.scores import PairedScores

log = logging.getLogger(__name__)

_R = TypeVar("_R")


class Remeasure(Exception):
    """The ledger has new conditions for the command, under which the scores so far do not count."""


def with_conditions(run: Run, evaluator: CensusEvaluator, compare: Callable[[Rule, Conditions], _R]) -> _R:
    """Return what `compare` finds under the command's known conditions. It is called again whenever they change."""
    while True:
        conditions = run.ledger.conditions.get(evaluator.command_key)
        with suppress(Remeasure):
            return compare(rule_under(evaluator.rule, conditions), conditions)


def rule_under(rule: Rule, conditions: Conditions) -> Rule:
    """Return the rule with whatever does not repeat judged in blocks."""
    if conditions.repeats is False:
        return replace(rule, in_blocks=True)
    return replace(rule, guards=replace(rule.guards, in_blocks=frozenset(conditions.jitters)))


def evaluator_for(
    base: CensusEvaluator, seeds: Indexes, layout: BlockLayout | None, conditions: Conditions
) -> CensusEvaluator:
    """Return the command with the key under which these conditions store its scores."""
    base = base.in_generation(conditions.generation)
    return BlockEvaluator(base, seeds, layout, conditions.left_out) if layout else base


class Sampler:
    """Methods take a count of seeds, from the start of `seeds`. With a `layout`, they are measured in blocks."""

    def __init__(
        self,
        run: Run,
        base: CensusEvaluator,
        seeds: Indexes,
        layout: BlockLayout | None,
        conditions: Conditions,
    ) -> None:
        self._run, self._seeds, self.layout, self._conditions = run, seeds, layout, conditions
        self.evaluator = evaluator_for(base, seeds, layout, conditions)
        self._read: dict[tuple[str, int], PairedScores] = {}

    def measure(
        self, name: str, candidates: Sequence[str], count: int, *, paired: bool = True
    ) -> dict[str, Fault]:
        """Measure the candidates, and return the faults of those that failed.

        Unless `paired` or in blocks, the incumbent is not measured beside them.
        """
        evaluator, seeds = self.evaluator, self._seeds[:count]
        for part in self._waves(count):
            measure(self._run, evaluator, name, self._groups(candidates, paired=paired), seeds[:part])
        faults = {each: fault for each in candidates if (fault := evaluator.fault(each, seeds))}
        for candidate in sorted(set(candidates) - faults.keys()) if self.layout else ():
            self._leave_out_odd_hosts(self.scores(candidate, count).by_host(), FALSE_ALARM / len(candidates))
        return faults

    def replay(
        self, candidates: Sequence[str], count: int, *, paired: bool = True, claim: float | None = None
    ) -> None:
        """Raise Remeasure unless a sample of the candidates' scores repeats, or in blocks their stored ones still hold.

        In blocks, and where each call loads a model, only the leader and the incumbent are replayed.
        """
        run, evaluator, seeds = self._run, self.evaluator, self._seeds[:count]
        if not candidates:
            return
        if self.layout:
            assert isinstance(evaluator, BlockEvaluator)
            leader = self._leader(candidates, count)
            mismatch = find_block_mismatch(run, evaluator, leader, seeds, self.layout, claim=claim)
        elif evaluator.loads_once:
            leader = self._leader(candidates, count)
            # This saves the two loads that a promotion would need to try that suffix.
            if renamed := run.spec.with_landing_suffix(evaluator.candidates[leader].content):
                evaluator = evaluator.with_content(leader, renamed)
            mismatch = find_set_mismatch(
                run, evaluator, leader, span_of(seeds), gains=self.scores(leader, count).changes
            )
        else:
            mismatch = find_mismatch(run, evaluator, self._groups(candidates, paired=paired), span_of(seeds))
        if mismatch:
            self._remeasure(mismatch)
        run.ledger.conditions.record_replay(evaluator.command_key, None)

    def probe(self, side: str) -> None:
        """Raise Remeasure unless a few of this side's scores are the same in every lane."""
        if mismatch := find_probe_mismatch(self._run, self.evaluator, side):
            self._remeasure(mismatch)

    def _remeasure(self, mismatch: Mismatch) -> NoReturn:
        """Record what a replay has found, and raise Remeasure."""
        evaluator = self.evaluator
        conditions, command = self._run.ledger.conditions, evaluator.command_key
        if mismatch.is_stored:
            conditions.begin_generation(command, self._conditions.generation + 1, mismatch.text)
            log.warning("%s", out_of_date("scores", mismatch.text))
            raise Remeasure
        conditions.record_replay(command, mismatch.text, mismatch.metric)
        if mismatch.metric:
            log.warning("%s", jitter(mismatch.metric, mismatch.text))
            raise Remeasure
        log.warning("Scores do not repeat: %s. Measuring again, with both sides back to back.", mismatch.text)
        if evaluator.loads_once:
            log.warning(
                "That loads each model about %d times. Seed the command's sampling if you can.", LEAST_BLOCKS
            )
        raise Remeasure

    def has_stored(self, candidate: str, count: int) -> bool:
        return has_stored(self._run, self.evaluator, candidate, self._seeds[:count])

    def has_measured(self) -> bool:
        """Return whether this run has started jobs for these scores, rather than finding them all in the ledger."""
        return bool(self._run.ledger.jobs.of_steps(self._run.id, self.evaluator.key))

    def scores(self, candidate: str, count: int) -> PairedScores:
        """Call it once they are all measured. They are read only once, since stored scores never change."""
        if (candidate, count) not in self._read:
            self._read[candidate, count] = self.evaluator.paired(candidate, self._seeds[:count], self.layout)
        return self._read[candidate, count]

    def measure_pairs(self, name: str, candidates: Sequence[str], count: int) -> dict[str, Fault]:
        """Like `measure`, with one pass of the incumbent for all of the candidates where they can share one."""
        shared = [] if self.layout else self.evaluator.shared_side
        return self.measure(name, list(dict.fromkeys([*shared, *candidates])), count, paired=False)

    def sampling(self, count: int, *scores: PairedScores) -> Sampling:
        """Return how these scores were measured, with what has been learnt of the command meanwhile."""
        conditions = self._conditions
        if conditions.repeats is None and self._run.ledger.conditions.get(self.evaluator.command_key).repeats:
            conditions = replace(conditions, repeats=True)
        gains = next(filter(None, (disagreement(each.by_host()) for each in scores)), {})
        blocks = len(self.layout.blocks(count)) if self.layout else None
        period = max((each.period for each in scores), default=0)
        clusters = max((len(each.unit_gains) for each in scores if each.are_clusters), default=0)
        return Sampling(conditions, count, blocks, gains, self.evaluator.table.unit, period, clusters)

    def reruns(self, candidate: str) -> int:
        """Return how many of the candidate's calls timed out and ran again. That matters only in blocks."""
        return (
            self._run.ledger.evidence.count_faults(self.evaluator.rerun_key, candidate) if self.layout else 0
        )

    def _leader(self, candidates: Sequence[str], count: int) -> str:
        return max(candidates, key=lambda each: self.scores(each, count).weighted_gains.mean())

    def _waves(self, count: int) -> list[int]:
        """Return the counts to measure up to in turn. On a cluster, later blocks keep off the nodes of earlier ones."""
        fleet = self._run.fleet
        if not self.layout or all(
            fleet.hosts[name].is_one_machine for name in fleet.usable_lanes(self.evaluator.need)
        ):
            return [count]
        blocks = self.layout.blocks(count)
        return [blocks[math.ceil(len(blocks) * n / LEAST_NODES) - 1].stop for n in range(1, LEAST_NODES + 1)]

    def _groups(self, candidates: Sequence[str], *, paired: bool) -> list[tuple[str, ...]]:
        return [self.evaluator.pair(each) if paired or self.layout else (each,) for each in candidates]

    def _leave_out_odd_hosts(self, by_host: dict[str, Floats], alpha: float) -> None:
        """Raise Remeasure if a majority of the hosts agree with each other and not with the rest."""
        if not (odd := outvoted(by_host, len(self._conditions.left_out), alpha)):
            return
        agreeing = sorted(by_host.keys() - odd)
        usual = np.concatenate([by_host[host] for host in agreeing]).mean()
        for host in odd:
            finding = f"it measured a gain of {by_host[host].mean():+.3g} where {some(agreeing)} measured {usual:+.3g}"
            self._run.ledger.conditions.leave_out(self.evaluator.command_key, host, finding)
            log.warning("%s disagrees with the other hosts: %s. Measuring again without it.", host, finding)
        raise Remeasure
