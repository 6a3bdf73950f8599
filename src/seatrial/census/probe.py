"""Finds out in one wave, before the scores that would not count, whether a few scores repeat."""

from seatrial.census.measure import PlannedJob, run_until_planned
from seatrial.census.replay import Mismatch, first_mismatch, replay_name
from seatrial.census.score_evaluator import CensusEvaluator
from seatrial.model.fingerprint import fingerprint
from seatrial.model.items import Indexes, ItemRange
from seatrial.scheduler.run import Run

LEAST_PROBED = 100  # evaluations in a first round. A smaller one is itself little to lose.
_LEAST_SET = 128
_PROBED_ITEMS = (16, 200)  # the least and the most


def count_probed(items: int) -> int:
    """Return how many items of a whole set each of the two calls has: a 25th, or none if the set is small."""
    least, most = _PROBED_ITEMS
    return min(most, max(least, items // 25)) if items >= _LEAST_SET else 0


def find_probe_mismatch(run: Run, evaluator: CensusEvaluator, side: str) -> Mismatch | None:
    """Make the same small call in several lanes at once. Return a score on which two differ, or else None."""
    probe, (calls, seeds) = _probe_of(run, evaluator), _calls(run, evaluator)
    call = ItemRange.of((side,), seeds)

    def plan() -> list[PlannedJob]:
        return [] if run.ledger.jobs.of_steps(run.id, probe.key) else [(replay_name(None), [call])] * calls

    run_until_planned(run, probe, probe.work, "probe", seeds, plan)
    played, _ = probe_records(run, evaluator, side)
    found = (first_mismatch(run, played[0], each, [call], evaluator.screening) for each in played[1:])
    return next(filter(None, found), None)


def probe_records(run: Run, evaluator: CensusEvaluator, side: str) -> tuple[list[CensusEvaluator], Indexes]:
    """Return the command under the key of each call of this run's probe that gave all its scores, and their seeds."""
    probe = _probe_of(run, evaluator)
    jobs = run.ledger.jobs.of_steps(run.id, probe.key)
    seeds = jobs[0].ranges[0].indexes if jobs else ()
    records = (evaluator.with_key(probe.record_key(str(job.id))) for job in jobs)
    return [each for each in records if not each.missing(side, seeds)], seeds


def _probe_of(run: Run, evaluator: CensusEvaluator) -> CensusEvaluator:
    probe = evaluator.with_key(fingerprint(evaluator.key, "probe", run.id))
    probe.whole_ranges = probe.records_each_job = True
    return probe


def _calls(run: Run, evaluator: CensusEvaluator) -> tuple[int, Indexes]:
    """Return the number of calls, and the seeds of each."""
    seeds = evaluator.screening
    if evaluator.loads_once:
        count = count_probed(len(seeds))
        return 2, seeds[:: len(seeds) // count if evaluator.items.is_named else 1][:count]
    scores = max(2, run.project.pace.replayed_scores)
    calls = min(scores, max(2, run.fleet.count_lanes(evaluator.need)))
    return calls, seeds[: scores // calls]
