"""Finds out whether the census command repeats, and stored scores still hold, by playing a few seeds again."""

import itertools
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from seatrial.census.measure import PlannedJob, run_until_planned
from seatrial.census.score_evaluator import CensusEvaluator
from seatrial.ledger.lines import observation
from seatrial.model.census import Observation
from seatrial.model.failures import failing_value
from seatrial.model.fingerprint import fingerprint
from seatrial.model.formula import Formula
from seatrial.model.items import Indexes, ItemRange, consecutive, divide
from seatrial.model.pace import USUAL_PACE, Pace
from seatrial.model.places import host_of
from seatrial.scheduler.run import Run
from seatrial.verdicts.paired import Floats, alike

_SEEDS_IN_A_ROW = 16  # of stored scores, or a tenth if that is more
_LARGEST_GAINS = 4


@dataclass(frozen=True)
class Mismatch:
    """A score that a replay did not repeat. If it `is_stored`, the command may have changed since, and may repeat."""

    text: str
    is_stored: bool
    metric: str | None = None  # if it is only a guarded metric that differs


def count_replays(sides: int, hosts: int, *, paired: bool, pace: Pace = USUAL_PACE) -> int:
    """Return the most evaluations that `find_mismatch` takes for new scores of this many candidates or sides."""
    return sides * _seeds_each(sides, pace) + hosts * (sides if paired else 1)


def count_stored_replays(seeds: int) -> int:
    """Return how many more of a side's scores are replayed if they are stored."""
    return min(seeds, _row_size(seeds) + _LARGEST_GAINS + 1)


def _row_size(seeds: int) -> int:
    return min(seeds, max(_SEEDS_IN_A_ROW, seeds // 10))


def replay_afresh(
    run: Run, key: str, replay: Callable[[str], Mismatch | None], *salt: object
) -> Mismatch | None:
    """Call `replay` with a key to measure under. One that began before a resume is finished, and then made again."""
    for number in itertools.count():
        own = fingerprint(key, "replay", run.id, number, *salt)
        is_old = run.ledger.evidence.began_before(run.id, own, run.began_at)
        if (mismatch := replay(own)) or not is_old:
            break
    return mismatch


def find_mismatch(
    run: Run, evaluator: CensusEvaluator, groups: Sequence[tuple[str, ...]], seeds: range, *salt: str
) -> Mismatch | None:
    """Replay some of the groups' seeds in new processes. Return one that differs, or else None.

    Every group replays a few evenly spaced seeds, so that no long call goes unchecked. Each host's best result is also
    replayed on the next host, so every host that took part both checks another and is checked.
    """
    best = _best_of_each_place(evaluator, groups, seeds)
    present = {attempt.host for attempt in run.ledger.jobs.attempts_of_run(run.id)}
    hosts = set(map(host_of, best))
    checkers = sorted(present & hosts or hosts & run.fleet.hosts.keys()) or [""]
    checked = {best[place]: place for place in sorted(best)}
    preferred = {
        call: next((other for other in checkers if other > host_of(place)), checkers[0])
        for call, place in checked.items()
        if len(checkers) > 1
    }
    stride = math.ceil(len(seeds) / _seeds_each(sum(map(len, groups)), run.project.pace))
    more = _of_stored(run, evaluator, groups, seeds)
    spread = [ItemRange(group, seed) for group in groups for seed in seeds[::stride]]
    spread = [
        call
        for call in spread
        if not any(each.candidates == call.candidates and call.first in each.indexes for each in more)
    ]

    def replay(key: str) -> Mismatch | None:
        again = evaluator.with_key(key)

        def plan() -> list[PlannedJob]:
            pinned = [call for call in checked if again.gaps(call, seeds)]
            rest = [
                gap for call in (*spread, *more) if call not in checked for gap in again.gaps(call, seeds)
            ]
            lanes = max(1, run.fleet.count_lanes(again.need) - len(pinned))
            jobs = [(replay_name(preferred.get(each)), [each]) for each in pinned]
            return jobs + [(replay_name(None), job) for job in divide(rest, lanes)]

        work = again.work_away_from(lambda job: [checked[call] for call in job.ranges[:1] if call in checked])
        work = replace(work, preferred_host=lambda job: preferred.get(job.ranges[0]))
        run_until_planned(run, again, work, "replay", seeds, plan)
        return first_mismatch(run, evaluator, again, [*spread, *more, *checked], seeds)

    return replay_afresh(run, evaluator.key, replay, groups, seeds.stop, *salt)


def replay_name(host: str | None) -> str:
    return f"replay for {host}" if host else "replay"


def has_stored(run: Run, evaluator: CensusEvaluator, candidate: str, seeds: Indexes) -> bool:
    """Return whether a score of the candidate on these seeds is from before this command started."""
    return run.ledger.evidence.has_scores_before(
        evaluator.record_key(candidate), candidate, seeds, run.began_at
    )


def first_mismatch(
    run: Run, first: CensusEvaluator, again: CensusEvaluator, calls: Sequence[ItemRange], seeds: range
) -> Mismatch | None:
    """Return a way in which the replayed calls differ from their first results, if possible one of a new score."""
    found: dict[tuple[bool, bool], Mismatch] = {}
    for each in _mismatches(run, first, again, calls, seeds):
        found.setdefault((each.is_stored, each.metric is not None), each)
        if (False, False) in found:
            break
    return found[min(found)] if found else None


def _mismatches(
    run: Run, first: CensusEvaluator, again: CensusEvaluator, calls: Sequence[ItemRange], seeds: range
) -> Iterator[Mismatch]:
    guarded = first.table.guards.metrics.keys() - run.ledger.conditions.get(first.command_key).jitters
    for call in calls:
        if fault := again.fault(call.candidates[0], seeds):
            yield Mismatch(f"in a replay, {fault.message}", has_stored(run, first, call.candidates[0], seeds))
            continue
        for side, seed, old, new in _changed_lines(first, again, call):
            terms = Formula.parse(formula).names if (formula := first.table.formula or old.formula) else ()
            for name, before, after in _differences(old, new, {*guarded, *terms}):
                (old_host,), (new_host,) = first.hosts(side, [seed]), again.hosts(side, [seed])
                what = f"the {name or 'score'} of {first.name_of(seed)}"
                text = f"{what} was {before:.8g} on {old_host}, then {after:.8g} on {new_host}"
                yield Mismatch(text, has_stored(run, first, side, [seed]), None if name in terms else name)
            if _marks(old) != _marks(new) and has_stored(run, first, side, [seed]):
                text = f"the line of {first.name_of(seed)} has another group, cluster, flag or failure"
                yield Mismatch(text, is_stored=True)


def _changed_lines(
    first: CensusEvaluator, again: CensusEvaluator, call: ItemRange
) -> Iterator[tuple[str, int, Observation, Observation]]:
    """Yield the side, the seed and both lines, wherever the replay's line is not the very same."""
    for side in call.candidates:
        old_lines, new_lines = first.lines(side, call.indexes), again.lines(side, call.indexes)
        for seed, old, new in zip(call.indexes, old_lines, new_lines, strict=True):
            if old != new:
                yield side, seed, observation(old), observation(new)


def _marks(line: Observation) -> tuple[object, ...]:
    """Return what a verdict rests on, beside the score and the guarded metrics."""
    bad = {name for name, value in line.metrics.items() if value == failing_value(name)}
    return line.group, line.cluster, line.failed, bad


def _seeds_each(sides: int, pace: Pace) -> int:
    return max(1, pace.replayed_scores // sides)


def _values(evaluator: CensusEvaluator, group: tuple[str, ...], seeds: range) -> Floats:
    """Return a pair's gains, or a lone candidate's scores."""
    return np.array(
        evaluator.paired(group[0], seeds).gains if len(group) > 1 else evaluator.scores(group[0], seeds)
    )


def _of_stored(
    run: Run, evaluator: CensusEvaluator, groups: Sequence[tuple[str, ...]], seeds: range
) -> list[ItemRange]:
    """Return what the leader and the incumbent replay besides, if their scores are stored.

    That is the seeds that carry the gain, the worst, and a row of seeds that is another in each run.
    """
    leader = max(groups, key=lambda group: _values(evaluator, group, seeds).mean())
    order = np.argsort(_values(evaluator, leader, seeds), kind="stable").tolist()
    size = _row_size(len(seeds))
    start = int(fingerprint(run.id), 16) % (len(seeds) - size + 1)
    chosen = {*seeds[start : start + size], *(seeds[n] for n in (order[0], *order[-_LARGEST_GAINS:]))}
    return [
        ItemRange(group, part.start, len(part))
        for group in groups
        if group in (leader, (evaluator.incumbent.id,)) and has_stored(run, evaluator, group[0], seeds)
        for part in consecutive(sorted(chosen))
    ]


def _best_of_each_place(
    evaluator: CensusEvaluator, groups: Sequence[tuple[str, ...]], seeds: range
) -> dict[str, ItemRange]:
    """Return the group and seed that did best in each place. One that errs in a candidate's favour shows there."""
    results: list[tuple[float, tuple[str, ...], int, str]] = []
    for group in groups:
        values, places = _values(evaluator, group, seeds).tolist(), evaluator.hosts(group[0], seeds)
        results += zip(values, itertools.repeat(group), seeds, places, strict=False)
    return {place: ItemRange(group, seed) for _, group, seed, place in sorted(results)}


def _differences(
    old: Observation, new: Observation, deciding: Iterable[str]
) -> Iterator[tuple[str | None, float, float]]:
    """Yield the score, as None, and each deciding metric that a replay did not repeat, with both values."""
    figures: dict[str | None, tuple[float, float]] = {None: (old.score, new.score)}
    for name in sorted(old.metrics.keys() & new.metrics.keys() & {*deciding}):
        figures[name] = old.metrics[name], new.metrics[name]
    for figure, (before, after) in figures.items():
        if before != after and not alike([before], [after]):
            yield figure, before, after
