"""Scores the candidates of a whole-set census on the fleet: on every item, or in a race where that pays."""

import logging
from collections.abc import Callable, Mapping, Sequence

from seatrial.census.measure import measure
from seatrial.census.race import race
from seatrial.census.sampler import Sampler
from seatrial.census.score_evaluator import CensusEvaluator
from seatrial.census.set_replay import agrees_with_probe
from seatrial.census.standing import publish
from seatrial.model.fingerprint import fingerprint
from seatrial.model.items import Indexes
from seatrial.scheduler.run import Run
from seatrial.verdicts.race import LEAST_MODELS, LEAST_UNITS, looks_of, race_pays
from seatrial.verdicts.rule import Rule
from seatrial.verdicts.scores import PairedScores

log = logging.getLogger(__name__)


def can_race(evaluator: CensusEvaluator, models: int, *, in_blocks: bool) -> bool:
    """Only a list of ids lets one call take any items, and only the incumbent's own lines show their groups."""
    is_large = models >= LEAST_MODELS and len(evaluator.items) >= 5 * LEAST_UNITS
    return is_large and evaluator.items.is_named and not (in_blocks or evaluator.plays_both_sides)


def score_set(
    run: Run, sampler: Sampler, models: Sequence[str], rule: Rule, passes: Callable[[str, PairedScores], bool]
) -> dict[str, Indexes]:
    """Return the items on which each model that ran has been scored. That is all of them, unless a race dropped it."""
    evaluator, items = sampler.evaluator, sampler.evaluator.screening
    if not (can_race(evaluator, len(models), in_blocks=rule.in_blocks) and _is_raced(run, sampler, models)):
        publish(run, {}, sum(_lacking(evaluator, each, items) for each in (*models, evaluator.incumbent.id)))
        faults = sampler.measure_pairs(f"score {len(items)} items", models, len(items))
        return {each: items for each in models if each not in faults}

    def scores_on(running: Sequence[str], part: Indexes) -> Mapping[str, PairedScores]:
        measure(run, evaluator, f"race to {len(part)} items", [(each,) for each in running], part)
        scores = {each: evaluator.paired(each, part) for each in running if not evaluator.fault(each, items)}
        publish(run, scores, (len(items) - len(part)) * (len(scores) + 7) // 8)  # most are dropped soon
        return scores

    log.info("Racing %d candidates: one that cannot win is not scored on the rest of the set.", len(models))
    sampler.measure_pairs(f"score {len(items)} items", [], len(items))
    looks = looks_of(evaluator.paired(evaluator.incumbent.id, items), int(evaluator.items.hash, 16))
    scored = race(models, looks, scores_on, rule, passes)
    return {each: part if evaluator.missing(each, items) else items for each, part in scored.items()}


def _is_raced(run: Run, sampler: Sampler, models: Sequence[str]) -> bool:
    """Decide once for these models, so that a resume goes on as the run began. The incumbent's pass times a load."""
    evaluator, conditions, count = sampler.evaluator, run.ledger.conditions, len(sampler.evaluator.items)
    if (known := conditions.is_raced(question := fingerprint(evaluator.key, sorted(models)))) is not None:
        return known
    if conditions.load_time(evaluator.load_key) is None:
        sampler.measure_pairs(f"score {count} items", [], count)
        agrees_with_probe(run, evaluator)
    pays = race_pays(len(models), count, conditions.load_time(evaluator.load_key))
    conditions.record_race(question, is_raced=pays)
    return pays


def _lacking(evaluator: CensusEvaluator, model: str, items: Indexes) -> int:
    return sum(map(len, evaluator.missing(model, items)))
