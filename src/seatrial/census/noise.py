"""Estimates the noise of the census command's paired differences from what the ledger already has."""

import math
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass

from seatrial.census.score_evaluator import CensusEvaluator
from seatrial.census.set_questions import expected_divisor
from seatrial.config.project import Project
from seatrial.errors import SeatrialError
from seatrial.model.whole_set import SetReach
from seatrial.scheduler.spec import RunSpec
from seatrial.verdicts import paired
from seatrial.verdicts.power import POWER
from seatrial.verdicts.whole_set import USUAL_CHANGE, detectable_gain

RECENT_CONFIRMATIONS = 20
LEAST_SEEDS = 12


@dataclass(frozen=True)
class Noise:
    """The standard deviation of one seed's difference, and the number and origin of the seeds that it is from."""

    sd: float
    seeds: int
    origin: str
    key: str | None = None  # of a confirmation's scores


def known_noise(spec: RunSpec) -> Noise | None:
    return _from_confirmation(spec) or _from_screening(spec)


def detectable_on_set(
    spec: RunSpec, noise: Noise | None, candidates: Collection[str], more: int = 0
) -> SetReach:
    """Return the gain that the whole set can show for each of these candidates, and of `more` new ones."""
    table, items = spec.project.census, spec.project.item_set
    assert items
    level, sd = table.alpha / expected_divisor(spec, items, candidates, more), noise.sd if noise else None
    gain, in_deviations = (detectable_gain(len(items), level, POWER, each) for each in (sd, 1.0))
    # A margin also needs enough items to rule out a rare loss, which is all of a right-or-wrong score.
    gain = max(gain, -math.log(level) / len(items)) if table.margin else gain + table.min_gain
    return SetReach(gain, in_deviations, POWER, level, sd, USUAL_CHANGE, bool(table.margin))


def _from_confirmation(spec: RunSpec) -> Noise | None:
    """Estimate from this command's newest confirmation, even on an earlier commit: each promotion makes a new one."""
    recent, tables = spec.ledger.evidence.recent_noise(RECENT_CONFIRMATIONS), [spec.project.census]
    if recent and (spec.project.overrides or spec.project.rules):
        with suppress(SeatrialError):  # so that `--set census.looks=...` can be tried against the same noise
            tables.append(Project.load(spec.project.root).census)
    for spread in recent:
        with suppress(SeatrialError):  # the commit may be gone
            then = CensusEvaluator(spec.as_of(spread.commit_id, spread.incumbent), ())
            if spread.terms in map(then.rule_key, tables):
                sd = spread.stderr * math.sqrt(spread.seeds)
                return Noise(sd, spread.seeds, f"a confirmation at {spread.commit_id[:7]}", spread.measure)
    return None


def _from_screening(spec: RunSpec) -> Noise | None:
    """Estimate from screening scores. `halving` does not screen the incumbent, so the runner-up may replace it."""
    evaluator, evidence = CensusEvaluator(spec, ()), spec.ledger.evidence
    if (conditions := spec.ledger.conditions.get(evaluator.command_key)).repeats is False:
        return None  # unpaired scores would differ by their hosts too
    evaluator = evaluator.in_generation(conditions.generation)
    leaders = [file for file in evidence.most_scored(evaluator.key, 3) if file != evaluator.incumbent.id]
    ours, *others = [evidence.scores(evaluator.key, file, evaluator.screening) for file in leaders] or [{}]
    if evaluator.table.differences:
        theirs = dict.fromkeys(ours, 0.0)
    else:
        incumbent = evidence.scores(evaluator.key, evaluator.incumbent.id, evaluator.screening)
        theirs = incumbent or next(iter(others), {})
    if len(seeds := ours.keys() & theirs.keys()) < LEAST_SEEDS:
        return None
    gap = paired.moments(paired.subtract([ours[seed] for seed in seeds], [theirs[seed] for seed in seeds]))
    return None if gap.all_zero else Noise(gap.stderr * math.sqrt(gap.count), gap.count, "screening")
