"""Finds out whether scores on a whole set repeat, and stored ones still hold, by scoring a few items again."""

from dataclasses import replace

import numpy as np

from seatrial.census.measure import PlannedJob, next_calls, run_until_planned
from seatrial.census.probe import probe_records
from seatrial.census.replay import Mismatch, first_mismatch, has_stored, replay_afresh, replay_name
from seatrial.census.score_evaluator import CensusEvaluator
from seatrial.ledger.evidence import RecordedCall
from seatrial.model.census import LoadTime
from seatrial.model.fingerprint import fingerprint
from seatrial.model.items import ItemRange, consecutive
from seatrial.model.places import host_of
from seatrial.scheduler.run import Run
from seatrial.verdicts.paired import Floats

_LEAST_REPLAYED = 16
_STRETCHES = 4


def count_replayed(items: int) -> int:
    """Return how many items each side replays: a tenth."""
    return min(items, max(_LEAST_REPLAYED, items // 10))


def time_load(run: Run, evaluator: CensusEvaluator) -> None:
    """Record the load time that the incumbent's pass and its probe show, unless a split would change its scores."""
    side = evaluator.incumbent.id
    probes, items = probe_records(run, evaluator, side)
    if not probes or first_mismatch(
        run, evaluator, probes[0], [ItemRange.of((side,), items)], evaluator.screening
    ):
        return
    long, *short = (run.ledger.evidence.calls(each.key, side, items)[0] for each in (evaluator, *probes))
    run.ledger.conditions.record_load_time(
        evaluator.load_key, _load_time(long, min(short, key=lambda call: call.seconds))
    )


def find_set_mismatch(
    run: Run,
    evaluator: CensusEvaluator,
    candidate: str,
    items: range,
    *salt: str,
    gains: Floats | None = None,
) -> Mismatch | None:
    """Replay a tenth of the set, chiefly where the candidate gained. Return a score that differs, or None.

    A model's scores may depend on which items share a batch, which is the same for both sides. So a mismatch counts
    only if the very call that gave the score does not repeat either.
    """
    sides, evidence, conditions = evaluator.pair(candidate), run.ledger.evidence, run.ledger.conditions
    is_stored = any(has_stored(run, evaluator, side, items) for side in sides)
    gains = evaluator.paired(candidate, items).changes if gains is None else gains
    chosen = [items[n] for n in _sample(run, gains, is_stored=is_stored, is_named=evaluator.items.is_named)]
    parts = [chosen] if evaluator.items.is_named else consecutive(chosen)

    def replay(key: str) -> Mismatch | None:
        again = evaluator.with_key(key)
        calls = [ItemRange.of((side,), part) for side in sides for part in parts]
        mismatch = _replay(run, evaluator, again, calls, items)
        if mismatch and mismatch.metric and not mismatch.is_stored:
            return mismatch  # whatever the cause, blocks can judge that guard
        if not mismatch:
            if len(parts) == 1:
                calls_of = (evidence.calls(each.key, candidate, chosen) for each in (evaluator, again))
                timed = (max(each, key=lambda call: len(call.items)) for each in calls_of)
                conditions.record_load_time(evaluator.load_key, _load_time(*timed))
            return None
        conditions.forget_load_time(evaluator.load_key)  # a split could change the scores
        originals = [
            ItemRange.of((side,), call.items)
            for side in sides
            for call in evidence.calls(evaluator.key, side, chosen)
        ]
        return _replay(run, evaluator, evaluator.with_key(fingerprint(key, "whole")), originals, items)

    return replay_afresh(run, evaluator.key, replay, candidate, chosen, *salt)


def _sample(run: Run, gains: Floats, *, is_stored: bool, is_named: bool) -> list[int]:
    """Return the positions to replay, in order. Noise shows anywhere, but a change may touch only a part of the set."""
    size = count_replayed(len(gains))
    if is_stored and is_named:
        shuffled = np.random.default_rng(int(fingerprint(run.id), 16)).permutation(len(gains))
        gained = shuffled[gains[shuffled] > 0][: size // 2].tolist()
        return sorted(list(dict.fromkeys([*gained, *shuffled[:size].tolist()]))[:size])
    # Items with no list are played in rows.
    stretches = np.array_split(np.arange(len(gains)), min(_STRETCHES, size) if is_stored else 1)
    chosen, size = list[int](), size // len(stretches)
    for stretch in stretches:
        totals = np.cumsum([0, *gains[stretch]])
        first = int((totals[size:] - totals[:-size]).argmax())
        chosen += stretch[first : first + size].tolist()
    return chosen


def _replay(
    run: Run, first: CensusEvaluator, again: CensusEvaluator, calls: list[ItemRange], items: range
) -> Mismatch | None:
    def places(call: ItemRange) -> set[str]:
        return first.places(call.candidates[0], call.indexes)

    def other_host(call: ItemRange) -> str | None:
        return _other_host(run, first, call.candidates[0], places(call), items)

    def plan() -> list[PlannedJob]:
        return [
            (replay_name(other_host(call)), [part])
            for call in calls
            for part in next_calls(run, again, again.gaps(call, items))
        ]

    work = again.work_away_from(lambda job: places(job.ranges[0]))
    work = replace(work, preferred_host=lambda job: other_host(job.ranges[0]))
    run_until_planned(run, again, work, "replay", items, plan)
    return first_mismatch(run, first, again, calls, items)


def _other_host(
    run: Run, evaluator: CensusEvaluator, side: str, places: set[str], items: range
) -> str | None:
    """Return a host that has none of these places, best one that took part. A checkpoint moves to no other."""
    if not (others := set(run.fleet.usable_lanes(evaluator.need)) - set(map(host_of, places))):
        return None
    took_part = {host_of(place) for each in evaluator.candidates for place in evaluator.places(each, items)}
    content = evaluator.candidates[side].content
    lies_on_host = content and content.copy is None
    return min(others & took_part or (() if lies_on_host else others), default=None)


def _load_time(long: RecordedCall, short: RecordedCall) -> LoadTime | None:
    """Solve seconds = load + items x each for the two calls, if their sizes are far enough apart."""
    if len(long.items) < 2 * len(short.items):
        return None
    each_s = max(0.0, long.seconds - short.seconds) / (len(long.items) - len(short.items))
    return LoadTime(max(0.0, short.seconds - each_s * len(short.items)), each_s)
