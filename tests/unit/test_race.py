"""The race of a whole set, on scores that are known beforehand."""

import itertools
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from seatrial.census.race import race
from seatrial.model.census import LoadTime
from seatrial.model.margin import Margin
from seatrial.verdicts.question import Question
from seatrial.verdicts.race import looks_of, race_pays
from seatrial.verdicts.scores import PairedScores

ITEMS = 2000
BASELINE = np.arange(ITEMS) % 2.0
LOOKS = looks_of(PairedScores.of(BASELINE, BASELINE), 0)


def model(fixed, broken, start=0):
    scores = BASELINE.copy()
    scores[start : start + 2 * fixed : 2], scores[start + 1 : start + 2 * broken : 2] = 1, 0
    return PairedScores.of(scores, BASELINE)


def finishers(models, *, vetoed=(), crashes_at=None, **question):
    def measure(running, items):
        sound = [name for name in running if len(items) < (crashes_at or {}).get(name, ITEMS + 1)]
        return {name: models[name][np.array(items)] for name in sound}

    def winner(scored):
        whole = [name for name, items in scored.items() if len(items) == ITEMS and name not in vetoed]
        passing = [name for name in whole if models[name].effect.low > (-0.05 if "margin" in question else 0)]
        return max(passing, key=lambda name: models[name].effect.effect, default=None)

    scored = race(models, LOOKS, measure, Question(alpha=0.005, **question), winner)
    return {name for name, items in scored.items() if len(items) == ITEMS}


def test_a_gain_at_the_end_of_a_sorted_list_is_not_dropped():
    assert finishers({"late": model(400, 0, 1200), "early": model(60, 0), "worse": model(0, 300)}) == {"late"}


@pytest.mark.parametrize(("spread", "question"), [(1, {}), (0, {"least_difference": -1})])
def test_a_gain_in_a_few_items_that_the_first_look_lacks_is_not_dropped(spread, question):
    baseline, few = spread * BASELINE, np.zeros(ITEMS)
    few[[item for item in LOOKS[1] if item not in LOOKS[0]][:20]] = 0.8
    models = {
        "few": PairedScores.of(baseline + few, baseline),
        "even": PairedScores.of(baseline + 0.002, baseline),
    }
    assert "few" in finishers(models, **question)


def test_one_model_is_scored_on_every_item_although_none_can_reach_the_bar():
    assert finishers({"bad": model(0, 200), "worse": model(0, 900)}) == {"bad"}


@pytest.mark.parametrize("mishap", [{"vetoed": {"best"}}, {"crashes_at": {"best": ITEMS}}])
def test_a_dropped_model_returns_if_the_one_that_beat_it_is_out(mishap):
    models = {"best": model(900, 0), "second": model(200, 0), "bad": model(0, 300)}
    assert finishers(models) == {"best"}
    assert finishers(models, **mishap) - {"best"} == {"second"}


def test_with_a_margin_the_bar_is_the_margin():
    models = {"best": model(900, 0), "level": model(5, 15), "bad": model(0, 600)}
    assert finishers(models, vetoed={"best"}, margin=Margin(0.05)) == {"best", "level"}


def test_each_look_has_its_share_of_every_group_in_whole_clusters():
    groups = np.repeat(["large", "small"], [1600, 400])
    scores = PairedScores.of(BASELINE, BASELINE, groups=groups).in_clusters(np.arange(ITEMS) // 2)
    looks = looks_of(scores, 7)
    assert looks == looks_of(scores, 7) and looks[-1] == list(range(ITEMS))
    for items, later in itertools.pairwise(looks):
        assert set(items) < set(later) and {item ^ 1 for item in items} == set(items)
        assert Counter(groups[items])["small"] == pytest.approx(len(items) / 5, abs=2)
    first = looks_of(replace(scores, average="groups"), 7)[0]
    assert Counter(groups[first])["small"] == len(first) / 2


@pytest.mark.parametrize(
    ("models", "time", "pays"),
    [
        (20, LoadTime(30, 0.5), True),
        (20, LoadTime(300, 0.5), False),
        (3, LoadTime(90, 0.5), False),
        (20, None, False),
    ],
)
def test_a_race_pays_only_where_items_take_longer_than_loads(models, time, pays):
    assert race_pays(models, 1000, time) is pays
