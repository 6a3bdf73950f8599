"""Scores the candidates of a whole-set census on the fleet: on every item, or in a race where that pays."""

import logging
from collections.abc import Collection, Mapping, Sequence

from seatrial.census.guard_blocks import count_guard_blocks
from seatrial.census.measure import measure
from seatrial.census.probe import count_probed
from seatrial.census.race import Winner, race
from seatrial.census.sampler import Sampler
from seatrial.census.score_evaluator import CensusEvaluator
from seatrial.census.set_replay import count_replayed, time_load
from seatrial.census.standing import publish
from seatrial.model.census import Conditions
from seatrial.model.fingerprint import fingerprint
from seatrial.model.items import Indexes
from seatrial.scheduler.run import Run
from seatrial.verdicts.race import LEAST_MODELS, LEAST_UNITS, expected_in_race, looks_of, race_pays
from seatrial.verdicts.rule import Rule
from seatrial.verdicts.scores import PairedScores

log = logging.getLogger(__name__)


def can_race(evaluator: CensusEvaluator, models: int, *, in_blocks: bool) -> bool:
    """Only a list of ids lets one call take any items, and only the incumbent's own lines show their groups."""
    is_large = models >= LEAST_MODELS and len(evaluator.items) >= 5 * LEAST_UNITS
    return is_large and evaluator.items.is_named and not (in_blocks or evaluator.plays_both_sides)


def race_key(evaluator: CensusEvaluator, models: Collection[str]) -> str:
    """Return the key under which the ledger has the choice to race these models, or not to."""
    return fingerprint(evaluator.key, sorted(models))


def looks_on(evaluator: CensusEvaluator) -> list[Indexes]:
    return looks_of(
        evaluator.paired(evaluator.incumbent.id, evaluator.screening), int(evaluator.items.hash, 16)
    )


def count_checks(rule: Rule, sides: int, items: int) -> tuple[int, int]:
    """Return the most evaluations, and the most loads, that a finalist's replay and its guards in blocks take."""
    rows, blocks = count_guard_blocks(rule, items)
    return sides * (count_replayed(items) + rows), sides * (1 + blocks)


def score_set(
    run: Run, sampler: Sampler, models: Sequence[str], rule: Rule, conditions: Conditions, winner: Winner
) -> dict[str, Indexes]:
    """Return the items on which each model that ran has been scored. That is all of them, unless a race dropped it."""
    evaluator, items = sampler.evaluator, sampler.evaluator.screening
    checks, _ = count_checks(rule, evaluator.table.side_count, len(items))

    def expect(running: Sequence[str], part: Indexes, more: int = 0) -> None:
        """Expect what these lack of this part of the set, a race over the rest, and the finalist's checks."""
        lacking = sum(len(gap) for each in running for gap in evaluator.missing(each, part))
        run.progress.expect(more + lacking + expected_in_race(len(running), len(items) - len(part)) + checks)

    def scores_on(running: Sequence[str], part: Indexes) -> Mapping[str, PairedScores]:
        expect(running, part)
        measure(run, evaluator, f"race to {len(part)} items", [(each,) for each in running], part)
        scores = {each: evaluator.paired(each, part) for each in running if not evaluator.fault(each, items)}
        publish(run, scores)
        return scores

    side = models[0] if evaluator.plays_both_sides else evaluator.incumbent.id
    probed = count_probed(len(items)) if conditions.repeats is None and evaluator.missing(side, items) else 0
    expect(list(dict.fromkeys([side, *models])), items, 2 * probed)
    if probed:
        sampler.probe(side)
    if not (can_race(evaluator, len(models), in_blocks=rule.in_blocks) and _is_raced(run, sampler, models)):
        faults = sampler.measure_pairs(f"score {len(items)} items", models, len(items))
        return {each: items for each in models if each not in faults}

    log.info("Racing %d candidates: one that cannot win is not scored on the rest of the set.", len(models))
    sampler.measure_pairs(f"score {len(items)} items", [], len(items))
    return race(models, looks_on(evaluator), scores_on, rule, winner)


def _is_raced(run: Run, sampler: Sampler, models: Sequence[str]) -> bool:
    """Decide once for these models, so that a resume goes on as the run began. The incumbent's pass times a load."""
    evaluator, conditions, count = sampler.evaluator, run.ledger.conditions, len(sampler.evaluator.items)
    if (known := conditions.is_raced(question := race_key(evaluator, models))) is not None:
        return known
    if conditions.load_time(evaluator.load_key) is None:
        sampler.measure_pairs(f"score {count} items", [], count)
        time_load(run, evaluator)
    pays = race_pays(len(models), count, conditions.load_time(evaluator.load_key))
    conditions.record_race(question, is_raced=pays)
    return pays
