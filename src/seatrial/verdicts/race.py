"""Racing a whole set: which items each look has, and which models go on. It chooses, and is no evidence of a gain."""

import math
from collections.abc import Mapping

import numpy as np

from seatrial.model.census import LoadTime
from seatrial.model.items import Indexes
from seatrial.verdicts.paired import Floats, z_bar
from seatrial.verdicts.question import Question
from seatrial.verdicts.scores import PairedScores

LOOKS = (0.05, 0.12, 0.26, 0.52)  # shares of the set
LEAST_MODELS = 3
LEAST_UNITS = 40  # at a look
_BEHIND_LEADER, _UNDER_BAR = 2.5, 2.1  # standard errors
_RIVALS_SHARE = 0.3  # of the items that are left, which a model other than the finalist is expected to score
_LEAST_PASS_S = 0.5  # a shorter one cannot be told from the noise of its load


def expected_in_race(models: int, items: int) -> int:
    """Return how many evaluations a race of these models is expected to take, with so many items left."""
    return round(items * (1 + _RIVALS_SHARE * (models - 1))) if models else 0


def race_pays(models: int, items: int, time: LoadTime | None) -> bool:
    """Return whether the items that a race saves take twice as long as the loads that it adds.

    It is taken to add one load of each model but the finalist, and a few of the finalist.
    """
    if time is None or items * time.item_s < _LEAST_PASS_S:
        return False
    saved = models * items - expected_in_race(models, items)
    return saved * time.item_s > 2 * (models - 1 + len(LOOKS)) * time.load_s


def looks_of(incumbent: PairedScores, seed: int) -> list[Indexes]:
    """Return the items up to each look, the last of which has all. They are drawn within groups, by whole clusters.

    Each look has the same share of every group, or where groups weigh alike the same number.
    """
    random, units = np.random.default_rng(seed), incumbent.unit_places
    sizes, groups = np.bincount(units), incumbent.group_places[np.unique(units, return_index=True)[1]]
    turns = np.empty(len(sizes))
    for group in np.unique(groups):
        count = int((own := groups == group).sum())
        turns[own] = (random.permutation(count) + random.random()) / (
            1 if incumbent.groups_weigh_alike else count
        )
    places = np.argsort(np.argsort(turns))[units]
    counts = {max(LEAST_UNITS, round(share * len(sizes))) for share in LOOKS}
    stops = [*sorted(count for count in counts if count <= LOOKS[-1] * len(sizes) + 1), len(sizes)]
    return [np.flatnonzero(places < stop).tolist() for stop in stops]


def survivors(scores: Mapping[str, PairedScores], share: float, question: Question) -> list[str]:
    """Return those that may still catch the leader and reach the bar, best first, after this `share` of the set."""
    ranked = sorted(scores, key=lambda each: (-scores[each].effect.effect, each))
    leader = scores[ranked[0]]
    # An item that has not been seen may change by as much as scores can differ.
    spread = 0 if leader.baseline is None else np.ptp(leader.baseline)
    seen = (np.abs(own.weighted_gains).max() for own in scores.values())
    units, largest = leader.unit_places, max(abs(question.least_difference or spread), *seen)
    # What is known of the whole set's mean grows faster than the sample, unless some groups are far behind.
    unknown = 1 if leader.groups_weigh_alike else math.sqrt(1 - share)

    def stderr(gains: Floats) -> float:
        """It counts one more change each way, since a few items may happen to have none."""
        scatter = np.bincount(units, gains - gains.mean())
        return math.sqrt(scatter @ scatter + 2 * largest**2) / len(gains)

    def may_win(own: PairedScores) -> bool:
        behind, noise = leader.weighted_gains - own.weighted_gains, stderr(own.weighted_gains)
        least = question.least_accepted(question.margin.at(own.means[-1]) if question.margin else None)
        bar = least + z_bar(question.alpha) * noise * math.sqrt(share)
        may_catch_up = behind.mean() <= _BEHIND_LEADER * unknown * stderr(behind)
        return bool(may_catch_up and bar - own.effect.effect <= _UNDER_BAR * unknown * noise)

    return [each for each in ranked if may_win(scores[each])]
