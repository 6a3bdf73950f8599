"""Finds out whether the census command repeats, by playing a few measured seeds again."""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from seatrial.census.measure import run_until_planned
from seatrial.census.score_evaluator import CensusEvaluator
from seatrial.model.fingerprint import fingerprint
from seatrial.model.items import ItemRange, divide
from seatrial.scheduler.run import Run
from seatrial.verdicts.paired import alike

_REPLAYED_SCORES = 16  # beside one seed for each host


def count_replays(sides: int, hosts: int, *, paired: bool) -> int:
    """Return the most evaluations that `find_mismatch` takes for this many candidates, or sides of a pair."""
    return sides * _seeds_each(sides) + hosts * (sides if paired else 1)


def find_mismatch(
    run: Run, evaluator: CensusEvaluator, groups: Sequence[tuple[str, ...]], seeds: range, *salt: str
) -> str | None:
    """Replay some of the groups' seeds in new processes. Return the first that differs, in words, or else None.

    Every group replays a few evenly spaced seeds, so that no long call goes unchecked. Each host's best result is also
    replayed on the next host, so every host that took part both checks another and is checked.
    """
    again = evaluator.with_key(fingerprint(evaluator.key, "replay", run.id, groups, seeds.stop, *salt))
    best = _best_of_each_host(evaluator, groups, seeds)
    present = {attempt.host for attempt in run.ledger.jobs.attempts_of_run(run.id)}
    checkers = sorted(present & best.keys()) or [""]
    for_hosts = {
        best[host]: next((other for other in checkers if other > host), checkers[0]) for host in sorted(best)
    }
    preferred = for_hosts if len(checkers) > 1 else {}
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
        jobs = [(replay_name(preferred.get(each)), [each]) for each in pinned]
        return jobs + [(replay_name(None), job) for job in divide(rest, lanes)]

    work = replace(again.work, preferred_host=lambda job: preferred.get(job.ranges[0]))
    run_until_planned(run, again, work, "replay", seeds, plan)
    return first_mismatch(evaluator, again, [*spread, *for_hosts], seeds)


def replay_name(host: str | None) -> str:
    return f"replay for {host}" if host else "replay"


def first_mismatch(
    first: CensusEvaluator, again: CensusEvaluator, calls: Sequence[ItemRange], seeds: range
) -> str | None:
    """Return the first way in which the replayed calls differ from their first results, in words."""
    if fault := next(filter(None, (again.fault(call.candidates[0], seeds) for call in calls)), None):
        return f"in a replay, {fault.message}"
    return next((mismatch for call in calls for mismatch in _mismatches(first, again, call)), None)


def _seeds_each(sides: int) -> int:
    return max(1, _REPLAYED_SCORES // sides)


def _best_of_each_host(
    evaluator: CensusEvaluator, groups: Sequence[tuple[str, ...]], seeds: range
) -> dict[str, ItemRange]:
    """Return the group and seed that did best on each host. A host that errs in a candidate's favour shows there."""
    results: list[tuple[float, tuple[str, ...], int, str]] = []
    for group in groups:
        values = (
            evaluator.paired(group[0], seeds).gains if len(group) > 1 else evaluator.scores(group[0], seeds)
        )
        results += zip(values, itertools.repeat(group), seeds, evaluator.hosts(group[0], seeds), strict=False)
    return {host: ItemRange(group, seed) for _, group, seed, host in sorted(results)}


def _mismatches(first: CensusEvaluator, again: CensusEvaluator, replayed: ItemRange) -> Iterator[str]:
    """Compare the scores and the guarded metrics of some seeds with those of their replay."""
    seeds = replayed.indexes
    for side in replayed.candidates:
        for seed, old, new in zip(
            seeds, first.observations(side, seeds), again.observations(side, seeds), strict=True
        ):
            figures = {"score": (old.score, new.score)}
            for name in sorted(first.table.guards.metrics.keys() & old.metrics.keys() & new.metrics.keys()):
                figures[name] = old.metrics[name], new.metrics[name]
            for name, (before, after) in figures.items():
                if before != after and not alike([before], [after]):
                    (old_host,), (new_host,) = (
                        each.hosts(side, range(seed, seed + 1)) for each in (first, again)
                    )
                    where = first.name_of(seed)
                    yield f"the {name} of {where} was {before:.8g} on {old_host}, then {after:.8g} on {new_host}"
