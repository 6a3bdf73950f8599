"""The verdict of `seatrial time`, on simulated times."""

from collections import Counter

import numpy as np
import pytest

from seatrial.model.margin import Margin
from seatrial.verdicts.timing import LOOKS, judge_times, pairs_by, relative_times


def verdict(seed, factor, margin=None, noise=0.02, neighbour=False, hosts=("a",)):
    random = np.random.default_rng(seed)
    load = 1 + neighbour * np.repeat(random.integers(2, size=15), 20) * random.uniform(0.8, 1.2, (2, 300))
    baseline, candidate = load * random.lognormal(0, noise, (2, 300))
    for look in LOOKS:
        pairs = slice(round(300 * look))
        columns = baseline, factor * candidate, np.zeros(300), np.resize(hosts, 300)
        times = relative_times(*(column[pairs] for column in columns))
        if answer := judge_times(times, margin and Margin.parse(margin), 1, is_last=look == 1):
            break
    return answer.verdict, answer.seeds


def verdicts(count, *arguments, **options):
    return Counter(verdict(seed, *arguments, **options)[0] for seed in range(count))


def test_a_neighbour_that_comes_and_goes_makes_hardly_any_false_call():
    assert verdicts(500, 1, noise=0.1, neighbour=True)["not-shown"] >= 493


@pytest.mark.parametrize(("factor", "right"), [(1.05, "worse"), (0.95, "better")])
def test_a_change_of_5_percent_is_found_beside_a_neighbour(factor, right):
    assert verdicts(20, factor, neighbour=True) == {right: 20}


def test_a_change_under_1_percent_ends_early_with_no_call():
    assert verdict(0, 0.997, noise=0.002) == ("not-shown", 30)


@pytest.mark.parametrize(("factor", "right"), [(1, "not-worse"), (1.06, "worse"), (0.9, "better")])
def test_a_margin_decides(factor, right):
    assert verdicts(10, factor, "3%") == {right: 10}


def test_a_loss_of_the_whole_margin_hardly_ever_passes():
    assert verdicts(200, 1.03, "3%")["not-worse"] <= 2


def test_a_candidate_that_is_slow_now_and_then_is_not_better():
    assert "better" not in verdicts(50, np.resize([0.9] * 19 + [5], 300))


def answer_on(candidate, margin=None):
    ones = np.ones(len(candidate))
    times = relative_times(ones, np.array(candidate), 0 * ones, np.resize("a", len(ones)))
    return judge_times(times, margin and Margin.parse(margin), 1, is_last=True)


def test_an_interval_saves_no_more_than_all_of_the_time():
    assert answer_on([0.01, 0.3] * 4).high == 1


def test_a_loss_that_is_not_shown_has_an_interval_that_says_so():
    answer = answer_on([1.1, 1.5] * 4, "2%")
    assert answer.verdict == "not-shown" and answer.low < 0 < answer.high


def test_a_gain_on_one_host_of_two_is_no_gain():
    assert verdict(0, np.tile([0.8, 1], 150), hosts=("a", "b"))[0] == "not-shown"


@pytest.mark.parametrize(
    ("pair_s", "limit_s", "pairs"),
    [(0.1, 0, 350), (20, 0, 40), (20, 60, 8), (0.1, 100, 1000), (1e-4, 0, 20_000)],
)
def test_the_last_look_is_at_the_limit(pair_s, limit_s, pairs):
    assert pairs_by(1, 2, 2 * pair_s, limit_s) == pairs
