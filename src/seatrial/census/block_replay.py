"""Finds out whether stored blocks still hold, by playing the first of them again."""

from seatrial.census.blocks import BlockEvaluator
from seatrial.census.measure import measure
from seatrial.census.replay import Mismatch, has_stored, replay_afresh
from seatrial.model.items import Indexes
from seatrial.scheduler.run import Run
from seatrial.verdicts.blocks import BlockLayout, unit_means
from seatrial.verdicts.paired import Floats
from seatrial.verdicts.staleness import FIRST_REPLAYED, differs, shows_gain


def find_block_mismatch(
    run: Run,
    evaluator: BlockEvaluator,
    candidate: str,
    seeds: Indexes,
    layout: BlockLayout,
    *,
    claim: float | None,
) -> Mismatch | None:
    """Return how stored blocks differ from their replay. That goes on until it shows any gain that they `claim`."""
    if not has_stored(run, evaluator, candidate, seeds):
        return None
    blocks = layout.blocks(len(seeds))

    def replay(key: str) -> Mismatch | None:
        again, count = evaluator.with_key(key), FIRST_REPLAYED
        while True:
            part = seeds[: blocks[:count][-1].stop]
            measure(run, again, "replay", [again.pair(candidate)], part)
            if fault := again.fault(candidate, part):
                return Mismatch(f"in a replay, {fault.message}", is_stored=True)
            old, new = (_block_means(each, candidate, part, layout) for each in (evaluator, again))
            moved = [name for name in old if name in new and differs(old[name], new[name])]
            is_last = count >= len(blocks)
            if not moved and (claim is None or shows_gain(new["gain"], claim, is_last=is_last)):
                return None
            if moved or is_last:
                name = next(iter(moved), "gain")
                was = f"the {name} on {len(old[name])} blocks was {old[name].mean():+.3g}"
                return Mismatch(f"{was}, then {new[name].mean():+.3g}", is_stored=True)
            count *= 2

    return replay_afresh(run, evaluator.key, replay, candidate, seeds[-1] + 1)


def _block_means(
    evaluator: BlockEvaluator, candidate: str, seeds: Indexes, layout: BlockLayout
) -> dict[str, Floats]:
    """Return each block's gain, and its change in each guarded metric."""
    scores, guarded = evaluator.paired(candidate, seeds, layout), evaluator.table.guards.metrics
    changes = {f"change in {name}": own.gains for name, own in scores.metrics.items() if name in guarded}
    return {
        name: unit_means(values, layout)
        for name, values in {"gain": scores.weighted_gains, **changes}.items()
    }
