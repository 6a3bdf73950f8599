"""Finds out whether the census command repeats, by playing a few measured seeds again."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import replace

from seatrial.evaluation.census import CensusEvaluator
from seatrial.evaluation.measure import run_until_planned
from seatrial.model.fingerprint import fingerprint
from seatrial.model.items import ItemRange, divide
from seatrial.scheduler.run import Run
from seatrial.verdicts.paired import alike

_REPLAYED_SCORES = 16  # beside one seed for each host
_FOR = "replay for "


def count_replays(sides: int, hosts: int, *, paired: bool) -> int:
    """Return the most evaluations that `find_mismatch` takes for this many candidates, or sides of a pair."""
    return sides * _seeds_each(sides) + hosts * (sides if paired else 1)


def find_mismatch(
    run: Run, evaluator: CensusEvaluator, groups: Sequence[tuple[str, ...]], seeds: range
) -> str | None:
    """Replay some of the groups' seeds in new processes. Return the first that differs, in words, or else None.

    Every group replays a few evenly spaced seeds, so that no long call goes unchecked. Each host's best result is also
    replayed on the next host, so every host that took part both checks another and is checked.
    """
    again = evaluator.with_key(fingerprint(evaluator.key, "replay", run.id, groups, seeds.stop))
    best = _best_of_each_host(evaluator, groups, seeds)
    present = {attempt.host for attempt in run.ledger.jobs.attempts_of_run(run.id)}
    checkers = sorted(present & best.keys()) or [""]
    for_hosts = {
        best[host]: next((other for other in checkers if other > host), checkers[0]) for host in sorted(best)
    }
    stride = math.ceil(len(seeds) / _seeds_each(sum(map(len, groups))))
    spread = [ItemRange(group, seed) for group in groups for seed in seeds[::stride]]

    def is_missing(call: ItemRange) -> bool:
        return not again.fault(call.candidates[0], seeds) and bool(
            again.missing(call.candidates[0], call.indexes)
        )

    def plan() -> list[tuple[str, list[ItemRange]]]:
        pinned = list(filter(is_missing, for_hosts))
        rest = [call for call in spread if call not in for_hosts and is_missing(call)]
        lanes = max(1, run.fleet.count_lanes(again.need) - len(pinned))
        jobs = [(f"{_FOR}{for_hosts[each]}" if len(checkers) > 1 else "replay", [each]) for each in pinned]
        return jobs + [("replay", job) for job in divide(rest, lanes)]

    work = replace(again.work, preferred_host=lambda job: job.name.partition(_FOR)[2] or None)
    run_until_planned(run, again, work, "replay", seeds, plan)
    if fault := next(filter(None, (again.fault(group[0], seeds) for group in groups)), None):
        return f"in a replay, {fault.message}"
    return next(filter(None, (_compare(evaluator, again, call) for call in (*spread, *for_hosts))), None)


def _seeds_each(sides: int) -> int:
    return max(1, _REPLAYED_SCORES // sides)


def _best_of_each_host(
    evaluator: CensusEvaluator, groups: Sequence[tuple[str, ...]], seeds: range
) -> dict[str, ItemRange]:
    """Return the group and seed that did best on each host. A host that errs in a candidate's favour shows there."""
    results: list[tuple[float, tuple[str, ...], int, str]] = []
    for group in groups:
        values = (
            evaluator.differences(group[0], seeds) if len(group) > 1 else evaluator.scores(group[0], seeds)
        )
        results += zip(values, itertools.repeat(group), seeds, evaluator.hosts(group[0], seeds), strict=False)
    return {host: ItemRange(group, seed) for _, group, seed, host in sorted(results)}


def _compare(first: CensusEvaluator, again: CensusEvaluator, replayed: ItemRange) -> str | None:
    """Compare the scores and the guarded metrics of one seed with those of its replay."""
    seed, seeds = replayed.first, replayed.indexes
    for side in replayed.candidates:
        (old,), (new,) = first.observations(side, seeds), again.observations(side, seeds)
        figures = {"score": (old.score, new.score)}
        for name in sorted(first.table.guards.metrics.keys() & old.metrics.keys() & new.metrics.keys()):
            figures[name] = old.metrics[name], new.metrics[name]
        for name, (before, after) in figures.items():
            if not alike([before], [after]):
                (old_host,), (new_host,) = first.hosts(side, seeds), again.hosts(side, seeds)
                return f"the {name} of seed {seed} was {before:.8g} on {old_host}, then {after:.8g} on {new_host}"
    return None
