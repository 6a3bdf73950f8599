"""The race of a whole set: which models are scored on which items. `verdicts/race.py` says who goes on."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence

from seatrial.model.items import Indexes
from seatrial.verdicts.question import Question
from seatrial.verdicts.race import survivors
from seatrial.verdicts.scores import PairedScores

Measure = Callable[[Sequence[str], Indexes], Mapping[str, PairedScores]]
"""Returns the scores of these models on these items. One that failed to run is left out."""
Winner = Callable[[Mapping[str, Indexes]], str | None]
"""Returns the model that the census accepts, if any, when the models have been scored on these items."""


def race(
    models: Iterable[str],
    looks: Sequence[Indexes],
    measure: Measure,
    question: Question,
    winner: Winner,
) -> dict[str, Indexes]:
    """Return the items on which each model that ran was scored. At least one of them has all.

    If the best of those is not the winner, as after a veto, the ones that it had beaten get another chance.
    """
    scored: dict[str, Indexes] = {}
    remaining, finished, everything = set(models), set[str](), looks[-1]

    def measured(running: Sequence[str], items: Indexes) -> Mapping[str, PairedScores]:
        scores = measure(running, items) if running else {}
        for each in running:
            scored[each] = max(scored.get(each, ()), items, key=len)
            if each not in scores:
                remaining.discard(each)
                del scored[each]
        return scores

    while remaining:
        running, before = sorted(remaining), len(remaining)
        for items in looks[:-1]:
            if (finished or len(running) > 1) and (scores := measured(running, items)):
                leader = [] if finished else [max(scores, key=lambda each: scores[each].effect.effect)]
                running = survivors(scores, len(items) / len(everything), question) or leader
        scores = measured([each for each in running if each in remaining], everything)
        finished |= scores.keys()
        chosen = winner(scored) if scores else None
        least = scores[chosen].effect.effect if chosen and chosen in scores else -math.inf
        failing = {each for each, own in scores.items() if own.effect.effect > least}
        remaining -= failing
        if (scores and not failing) or len(remaining) == before:
            break
    return scored
