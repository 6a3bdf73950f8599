"""Finds out in one wave, before anything is screened, whether the hosts give the incumbent the same scores."""

from seatrial.census.evaluator import PlannedCall
from seatrial.census.measure import run_until_planned
from seatrial.census.replay import Mismatch, first_mismatch, replay_afresh, replay_name
from seatrial.census.score_evaluator import CensusEvaluator
from seatrial.model.fingerprint import fingerprint
from seatrial.model.items import ItemRange
from seatrial.model.jobs import Job
from seatrial.scheduler.run import Run

LEAST_PROBED = 100  # evaluations in a first round. A smaller one is itself little to lose.


class _Probe(CensusEvaluator):
    """Each job has a record of its own, so several can play the same seeds at once."""

    def __init__(self, base: CensusEvaluator, key: str) -> None:
        vars(self).update(vars(base), key=key, whole_ranges=True)

    def record_key(self, candidate: str) -> str:
        return fingerprint(self.key, candidate)

    def calls(self, job: Job, parallel: int) -> list[PlannedCall]:
        return [PlannedCall(each, (str(job.id),)) for each in job.ranges]


def find_probe_mismatch(run: Run, evaluator: CensusEvaluator, seeds: range) -> Mismatch | None:
    """Play the incumbent's first seeds in several lanes at once. Return a score on which two differ, or else None."""
    scores, incumbent = max(2, run.project.pace.replayed_scores), evaluator.incumbent.id
    calls = min(scores, max(2, run.fleet.count_lanes(evaluator.need)))
    call = ItemRange.of((incumbent,), seeds := seeds[: scores // calls])

    def replay(key: str) -> Mismatch | None:
        probe = _Probe(evaluator, key)

        def plan() -> list[tuple[str, list[ItemRange]]]:
            return [] if run.ledger.jobs.of_steps(run.id, key) else [(replay_name(None), [call])] * calls

        run_until_planned(run, probe, probe.work, "replay", seeds, plan)
        jobs = run.ledger.jobs.of_steps(run.id, key)
        records = (evaluator.with_key(probe.record_key(str(job.id))) for job in jobs)
        played = [each for each in records if not each.missing(incumbent, seeds)]
        found = (first_mismatch(run, played[0], each, [call], seeds) for each in played[1:])
        return next(filter(None, found), None)

    return replay_afresh(run, evaluator.key, replay, "probe")
