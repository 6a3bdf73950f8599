"""Judges the guards on metrics that do not repeat, such as a latency, beside a score that does.

Only a finalist that has passed all else is measured for them: in blocks, until they hold or break.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from seatrial.census.sampler import Sampler
from seatrial.census.score_evaluator import CensusEvaluator
from seatrial.model.census import Breakdowns, Conditions
from seatrial.model.items import Indexes
from seatrial.scheduler.run import Run
from seatrial.verdicts.blocks import BlockLayout
from seatrial.verdicts.guards import judge_breakdowns
from seatrial.verdicts.question import Guards
from seatrial.verdicts.rule import Rule
from seatrial.verdicts.scores import PairedScores

_LEAST_ROWS = 40


def with_guards_in_blocks(
    run: Run,
    evaluator: CensusEvaluator,
    rule: Rule,
    conditions: Conditions,
    seeds: range,
    finalist: str,
    scores: PairedScores,
    found: Breakdowns,
) -> Breakdowns:
    """Add those guards to what was `found` on `scores`, which are the finalist's on the first of the `seeds`."""
    if not rule.guards.in_blocks:
        return found
    looks = list(_looks(rule, seeds))
    limits = {name: rule.guards.metrics[name] for name in rule.guards.in_blocks}
    guards = Guards(None, limits, rule.guards.alpha, len(looks))
    for part, layout, count in looks:
        sampler = Sampler(run, evaluator, part, layout, conditions)
        if fault := sampler.measure(f"guards on {count} {evaluator.table.unit}s", [finalist], count).get(
            finalist
        ):
            return replace(found, vetoes=(*found.vetoes, f"when its guards were measured, {fault.message}"))
        sampler.replay([finalist], count)
        blocks = sampler.scores(finalist, count)
        metrics = {name: own for name, own in blocks.metrics.items() if name in limits}
        blocks = replace(blocks, metrics=metrics, groups=None, failed=None)
        own, rows = judge_breakdowns(blocks, guards), np.array(part[:count]) - seeds.start
        if (
            own.is_broken
            or own.lacks_data
            or not (own.vetoes or _misses_a_loss(blocks, guards, scores, rows))
        ):
            break
    return replace(
        own, groups=found.groups, metrics=found.metrics | own.metrics, vetoes=(*found.vetoes, *own.vetoes)
    )


def count_guard_blocks(rule: Rule, seeds: int) -> tuple[int, int]:
    """Return the most rows, and the most blocks, on which each side is measured for those guards."""
    looks = list(_looks(rule, range(seeds))) if rule.guards.in_blocks else []
    return sum(count for _, _, count in looks), sum(len(layout.blocks(count)) for _, layout, count in looks)


def _looks(rule: Rule, seeds: range) -> Iterator[tuple[Indexes, BlockLayout, int]]:
    """Yield the seeds of each look, their blocks, and how many of them it takes."""
    if rule.method != "whole-set":
        stops = tuple(sorted({min(len(seeds), max(_LEAST_ROWS, len(seeds) // part)) for part in (16, 4, 1)}))
        yield from ((seeds, BlockLayout.for_test(stops), stop) for stop in stops)
        return
    # A set may be sorted, so the first look takes a tenth from each stretch of it.
    whole = BlockLayout.for_set(len(seeds))
    blocks = [block for block in whole.blocks(len(seeds)) if len(block) == whole.size]
    if (size := max(whole.size // 10, _LEAST_ROWS // len(blocks))) < whole.size / 2:
        part = [seeds[position] for block in blocks for position in block[:size]]
        yield part, BlockLayout((len(part),), size), len(part)
    yield seeds, whole, len(seeds)


def _misses_a_loss(blocks: PairedScores, guards: Guards, scores: PairedScores, rows: np.ndarray) -> bool:
    """Return whether a guard no longer holds once it is charged what the other rows of `scores` lose more.

    A host's constant is no part of that, since it touches the rows of one call alike.
    """
    metrics, rows = dict(blocks.metrics), rows[rows < len(scores)]
    for name in metrics.keys() & scores.metrics.keys():
        changes = scores.metrics[name].gains
        more = (max if guards.metrics[name].lower_is_better else min)(
            0, changes.mean() - changes[rows].mean()
        )
        metrics[name] = replace(metrics[name], gains=metrics[name].gains + more)
    return bool(judge_breakdowns(replace(blocks, metrics=metrics), guards).vetoes)
