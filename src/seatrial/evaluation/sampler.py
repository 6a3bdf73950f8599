"""Measures candidates against the incumbent so that nothing but the candidate differs between the two sides.

While replays show that scores repeat, the unit is the seed. Once one does not, the unit is a block, and the hosts'
differences are compared. Either finding raises `Remeasure`, and the comparison starts again under the new conditions.
"""

import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from statistics import fmean
from typing import TypeVar

import numpy as np

from seatrial.config.settings import CensusTable
from seatrial.evaluation.blocks import BlockEvaluator
from seatrial.evaluation.census import CensusEvaluator
from seatrial.evaluation.measure import measure
from seatrial.evaluation.replay import find_mismatch
from seatrial.evaluation.set_replay import find_set_mismatch
from seatrial.formats.wording import some
from seatrial.model.census import Breakdowns, Conditions, Confirmation, Fault, Sample
from seatrial.scheduler.run import Run
from seatrial.verdicts.blocks import LEAST_BLOCKS, BlockLayout, unit_means
from seatrial.verdicts.census import summarise
from seatrial.verdicts.guards import Guards, Limit, judge_breakdowns
from seatrial.verdicts.host_agreement import FALSE_ALARM, doubt_of_gain, odd_hosts, outvoted
from seatrial.verdicts.paired import Floats
from seatrial.verdicts.rule import Rule

log = logging.getLogger(__name__)


_R = TypeVar("_R")


class Remeasure(Exception):
    """The ledger has new conditions for the command, under which the scores so far do not count."""


def with_conditions(run: Run, evaluator: CensusEvaluator, compare: Callable[[Rule, Conditions], _R]) -> _R:
    """Return what `compare` finds under the command's known conditions. It is called again whenever they change."""
    while True:
        conditions = run.ledger.conditions.get(evaluator.command_key)
        rule = replace(evaluator.rule, in_blocks=conditions.repeats is False)
        with suppress(Remeasure):
            return compare(rule, conditions)


class Sampler:
    """Methods take a count of seeds, from the start of `seeds`. With a `layout`, they are measured in blocks."""

    def __init__(
        self,
        run: Run,
        base: CensusEvaluator,
        seeds: range,
        layout: BlockLayout | None,
        conditions: Conditions,
    ) -> None:
        self._run, self._seeds, self.layout, self._conditions = run, seeds, layout, conditions
        self.evaluator = BlockEvaluator(base, seeds, layout, conditions.left_out) if layout else base

    def measure(
        self, name: str, candidates: Sequence[str], count: int, *, paired: bool = True
    ) -> dict[str, Fault]:
        """Measure the candidates, and return the faults of those that failed.

        Unless `paired` or in blocks, the incumbent is not measured beside them.
        """
        evaluator, seeds = self.evaluator, self._seeds[:count]
        measure(self._run, evaluator, name, self._groups(candidates, paired=paired), seeds)
        faults = {each: fault for each in candidates if (fault := evaluator.fault(each, seeds))}
        for candidate in sorted(set(candidates) - faults.keys()) if self.layout else ():
            self._leave_out_odd_hosts(self._by_host(candidate, count), FALSE_ALARM / len(candidates))
        return faults

    def replay(self, candidates: Sequence[str], count: int, *, paired: bool = True) -> None:
        """Raise Remeasure unless the candidates' scores repeat. In blocks there is nothing to check.

        Where each call loads a model, only the leader and the incumbent are replayed.
        """
        if self.layout or not candidates:
            return
        if self.evaluator.loads_once:
            leader = max(candidates, key=lambda each: self.differences(each, count).mean())
            evaluator = self.evaluator
            # This saves the two loads that a promotion would need to try that suffix.
            if renamed := self._run.spec.with_landing_suffix(evaluator.candidates[leader].content):
                evaluator = evaluator.with_content(leader, renamed)
            mismatch = find_set_mismatch(self._run, evaluator, leader, self._seeds[:count])
        else:
            groups = self._groups(candidates, paired=paired)
            mismatch = find_mismatch(self._run, self.evaluator, groups, self._seeds[:count])
        self._run.ledger.conditions.record_replay(self.evaluator.command_key, mismatch)
        if mismatch:
            log.warning("Scores do not repeat: %s. Measuring again, with both sides back to back.", mismatch)
            if self.evaluator.loads_once:
                log.warning(
                    "That loads each model about %d times. Seed the command's sampling if you can. "
                    "If its data has changed since an earlier run, set a new census.version.",
                    LEAST_BLOCKS,
                )
            raise Remeasure

    def has_measured(self) -> bool:
        """Return whether this run has started jobs for these scores, rather than finding them all in the ledger."""
        return bool(self._run.ledger.jobs.of_steps(self._run.id, self.evaluator.key))

    def differences(self, candidate: str, count: int) -> Floats:
        return self.evaluator.differences(candidate, self._seeds[:count])

    def gain(self, candidate: str, count: int) -> Confirmation:
        return summarise(self.differences(candidate, count), self.layout)

    def means(self, candidate: str, count: int) -> tuple[float, ...]:
        """Return the mean of each side as the command prints scores, the candidate's first."""
        sides = self.evaluator.sides(candidate)
        lines = (self.evaluator.observations(candidate, self._seeds[:count], side) for side in sides)
        return tuple(fmean(line.score for line in each) for each in lines)

    def disagreement(self, candidate: str, count: int) -> dict[str, float]:
        """Return each host's gain if they disagree with no majority to settle it, or else nothing."""
        by_host = self._by_host(candidate, count) if self.layout else {}
        return {host: float(by_host[host].mean()) for host in sorted(by_host)} if odd_hosts(by_host) else {}

    def doubt(self, candidate: str, count: int, rule: Rule) -> str | None:
        """Return why the hosts do not bear out a gain, if they do not."""
        by_host = self._by_host(candidate, count) if self.layout else {}
        return doubt_of_gain(by_host, rule.min_gain, rule.alpha)

    def reruns(self, candidate: str) -> int:
        """Return how many of the candidate's calls gave no result and ran again. That matters only in blocks."""
        return (
            self._run.ledger.evidence.count_faults(self.evaluator.rerun_key, candidate) if self.layout else 0
        )

    def sample(self, candidate: str, count: int) -> Sample:
        """Return the lines of both sides, for the guards."""
        sides = self.evaluator.sides(candidate)
        ours, *theirs = (self.evaluator.observations(candidate, self._seeds[:count], side) for side in sides)
        return Sample(
            ours, theirs[0] if theirs else None, self.layout.labels(count) if self.layout else range(count)
        )

    def _groups(self, candidates: Sequence[str], *, paired: bool) -> list[tuple[str, ...]]:
        return [self.evaluator.pair(each) if paired or self.layout else (each,) for each in candidates]

    def _by_host(self, candidate: str, count: int) -> dict[str, Floats]:
        """Return the mean difference of each block, by the host that measured it."""
        assert self.layout
        hosts = self.evaluator.hosts(candidate, self._seeds[:count])
        owners = np.array([hosts[block.start] for block in self.layout.blocks(count)])
        means = unit_means(self.differences(candidate, count), self.layout)
        return {host: means[owners == host] for host in map(str, set(owners))}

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


def breakdowns_of(samples: Sequence[Sample], table: CensusTable) -> Breakdowns:
    """Judge the groups and metrics over all of the samples together."""
    guards = Guards(
        None if table.guards.group_margin is None else Limit(table.guards.group_margin),
        {name: Limit(guard.margin, guard.lower_is_better) for name, guard in table.guards.metrics.items()},
        table.guards.alpha,
    )
    ours = [line for sample in samples for line in sample.ours]
    theirs = [line for sample in samples for line in sample.theirs or ()]
    units = [(number, unit) for number, sample in enumerate(samples) for unit in sample.units]
    return judge_breakdowns(ours, theirs or None, guards, lower_is_better=table.lower_is_better, units=units)
