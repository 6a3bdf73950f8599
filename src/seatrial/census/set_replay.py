"""Finds out whether the census command repeats on a whole test set, in one more load of each side."""

from dataclasses import replace

import numpy as np

from seatrial.census.measure import run_until_planned
from seatrial.census.replay import first_mismatch, replay_name
from seatrial.census.score_evaluator import CensusEvaluator
from seatrial.ledger.evidence import RecordedCall
from seatrial.model.census import LoadTime
from seatrial.model.fingerprint import fingerprint
from seatrial.model.items import ItemRange
from seatrial.scheduler.run import Run

_LEAST_REPLAYED = 16


def count_replayed(items: int) -> int:
    """Return how many items each side replays: a tenth."""
    return min(items, max(_LEAST_REPLAYED, items // 10))


def find_set_mismatch(
    run: Run, evaluator: CensusEvaluator, candidate: str, items: range, *salt: str
) -> str | None:
    """Replay the part of the set where the candidate gained most. Return the first score that differs, or None.

    A model's scores may depend on which items share a batch, which is the same for both sides. So a mismatch counts
    only if the very call that gave the score does not repeat either.
    """
    size = count_replayed(len(items))
    totals = np.cumsum([0, *evaluator.paired(candidate, items).gains])
    first = items[int((totals[size:] - totals[:-size]).argmax())]
    for_sides = [ItemRange((side,), first, size) for side in evaluator.pair(candidate)]
    again = evaluator.with_key(fingerprint(evaluator.key, "replay", candidate, first, size, *salt))
    evidence, conditions = run.ledger.evidence, run.ledger.conditions
    if not _replay(run, evaluator, again, for_sides, items):
        calls = (evidence.calls(each.key, candidate, for_sides[0].indexes)[0] for each in (evaluator, again))
        conditions.record_load_time(evaluator.load_key, _load_time(*calls))
        return None
    conditions.forget_load_time(evaluator.load_key)  # a split could change the scores
    originals = [
        ItemRange(part.candidates, call.items.start, len(call.items))
        for part in for_sides
        for call in evidence.calls(evaluator.key, part.candidates[0], part.indexes)
    ]
    return _replay(run, evaluator, evaluator.with_key(fingerprint(again.key, "whole")), originals, items)


def _replay(
    run: Run, first: CensusEvaluator, again: CensusEvaluator, calls: list[ItemRange], items: range
) -> str | None:
    def plan() -> list[tuple[str, list[ItemRange]]]:
        return [
            (
                replay_name(_other_host(run, first, call, items)),
                [replace(call, first=gap.start, count=len(gap))],
            )
            for call in calls
            if not again.fault(call.candidates[0], items)
            for gap in again.missing(call.candidates[0], call.indexes)
        ]

    work = replace(again.work, preferred_host=lambda job: _other_host(run, first, job.ranges[0], items))
    run_until_planned(run, again, work, "replay", items, plan)
    return first_mismatch(first, again, calls, items)


def _other_host(run: Run, evaluator: CensusEvaluator, call: ItemRange, items: range) -> str | None:
    """Return a host that did not measure the call, best one that took part. A checkpoint moves to no other."""
    (side,), usable = call.candidates, set(run.fleet.usable_lanes(evaluator.need))
    others = usable - set(evaluator.hosts(side, call.indexes))
    took_part = {host for each in evaluator.candidates for host in evaluator.hosts(each, items)}
    content = evaluator.candidates[side].content
    lies_on_host = content and content.copy is None
    return min(others & took_part or (() if lies_on_host else others), default=None)


def _load_time(long: RecordedCall, short: RecordedCall) -> LoadTime | None:
    """Solve seconds = load + items x each for the two calls, if their sizes are far enough apart."""
    if len(long.items) < 2 * len(short.items):
        return None
    each_s = max(0.0, long.seconds - short.seconds) / (len(long.items) - len(short.items))
    return LoadTime(max(0.0, short.seconds - each_s * len(short.items)), each_s)
