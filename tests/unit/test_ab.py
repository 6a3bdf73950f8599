import math

import numpy as np
import pytest
from scipy import stats

from seatrial.gate.ab_test import ABBA, PAIR_RATIOS, judge_abba, judge_pair, judge_passes
from seatrial.model.gate import GateVerdict, overall

PASS, SLOWER, INCONCLUSIVE, INVALID = GateVerdict
LOOKS = (4, 6, 12, 40)


def phases(*values):
    return [{"p": value} for value in values]


@pytest.mark.parametrize(
    ("baseline", "candidate", "percent", "verdict"),
    [
        ([1460.2], 1417.5, -2.9, PASS),
        ([1699.2], 1582.9, -6.8, SLOWER),
        ([1348.6, 1410.5, 1513.9], 1527.2, 0.9, PASS),
    ],
)
def test_real_pairs_of_identical_builds_come_out_as_measured(baseline, candidate, percent, verdict):
    comparison = judge_pair({"p": max(baseline)}, {"p": candidate}, ratio=PAIR_RATIOS["inference"])
    point = comparison.points["p"]
    assert (round(100 * point.effect, 1), point.low, comparison.verdict) == (percent, None, verdict)


def test_a_pair_at_exactly_the_ratio_passes():
    assert judge_pair({"p": 100}, {"p": 95}, ratio=0.95).verdict is PASS
    assert judge_pair({"p": 100}, {"p": 94.99}, ratio=0.95).verdict is SLOWER


def test_a_positive_effect_is_better_also_when_lower_is_better():
    pair = judge_pair({"p": 100}, {"p": 110}, ratio=0.95, lower_is_better=True)
    abba = judge_abba(phases(100, 110.1, 109.9, 100), lower_is_better=True)
    for comparison in (pair, abba):
        assert comparison.verdict is SLOWER
        assert comparison.points["p"].effect == pytest.approx(-0.1, abs=1e-4)
    assert abba.points["p"].low < -0.1 < abba.points["p"].high


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize(("candidate", "verdict"), [(100, PASS), (98.1, PASS), (98, SLOWER), (150, PASS)])
def test_with_no_variance_the_estimate_decides(look, candidate, verdict):
    assert judge_abba(phases(*(candidate if arm == "B" else 100 for arm in ABBA[:look]))).verdict is verdict


def test_at_four_phases_the_interval_is_students_on_the_logarithms():
    point = judge_abba(phases(100, 99, 100, 101)).points["p"]
    interval = stats.ttest_ind(np.log([99, 100]), np.log([100, 101])).confidence_interval(0.9)
    assert (point.low, point.high) == pytest.approx(np.expm1(interval))
    assert (point.baseline, point.candidate) == pytest.approx((math.sqrt(100 * 101), math.sqrt(99 * 100)))


@pytest.mark.parametrize("look", LOOKS)
def test_a_steady_drift_is_not_taken_for_a_loss(look):
    comparison = judge_abba(phases(*(100 * 0.95**t for t in range(look))))
    assert comparison.points["p"].effect == pytest.approx(0, abs=1e-9)
    assert comparison.verdict is (INCONCLUSIVE if look == 4 else PASS)


@pytest.mark.parametrize("values", [(100, 90, 104, 103), (100, 95, 108, 103)])
def test_noisy_phases_ask_for_more(values):
    assert judge_abba(phases(*values)).verdict is INCONCLUSIVE


def test_the_bound_for_slower_is_split_across_the_points():
    alone = phases(100, 95.2, 94.8, 100.4)
    crowded = [phase | {str(other): 1.0 for other in range(28)} for phase in alone]
    assert (judge_abba(alone).verdict, judge_abba(crowded).verdict) == (SLOWER, INCONCLUSIVE)


def test_a_gain_at_one_point_does_not_hide_a_loss_at_another():
    before, after = {"small": 10, "large": 100}, {"small": 9, "large": 200}
    comparison = judge_abba([before, after, after, before])
    assert (comparison.verdict, comparison.points["large"].verdict) == (SLOWER, PASS)


@pytest.mark.parametrize(
    "bad", [phases(1, 1, 1), phases(1, 0, 1, 1), phases(1, math.nan, 1, 1), [*phases(1, 1, 1), {}], [{}] * 4]
)
def test_incomplete_phases_are_never_judged(bad):
    with pytest.raises(ValueError, match=r"phase|point"):
        judge_abba(bad)


def test_the_worst_verdict_decides_and_each_has_its_exit_code():
    order = [PASS, INCONCLUSIVE, INVALID, SLOWER]
    assert [overall(order[:n]).exit_code for n in (1, 2, 3, 4)] == [0, 4, 3, 1]


@pytest.mark.parametrize(
    ("values", "verdict"),
    [
        ((100, 50, 50, 100), SLOWER),
        ((100, 90, 90, 100), PASS),
        ((100, 30, 110, 60), INCONCLUSIVE),
        ((100, 200, 20, 60, 20, 150, 50, 200, 110, 80), PASS),
        ((100, 48, 52, 104), INCONCLUSIVE),
    ],
)
def test_a_secondary_point_holds_a_gate_up_only_for_a_wide_loss_that_stands_out(values, verdict):
    found = judge_passes([{"main": [100], "rest": [value]} for value in values], secondary={"rest": 0.2})
    assert (found.verdict, found.points["rest"].is_secondary) == (verdict, True)


@pytest.mark.parametrize(("threshold", "verdict"), [(0.02, INCONCLUSIVE), (0.05, PASS)])
def test_a_pass_needs_an_interval_that_rules_out_the_threshold(threshold, verdict):
    point = judge_abba(phases(100, 98.5, 99.5, 101), threshold=threshold).points["p"]
    assert (point.verdict, point.low > -threshold) == (verdict, verdict is PASS)


@pytest.mark.parametrize(("spread", "verdict"), [(1, PASS), (0.3, INCONCLUSIVE)])
def test_earlier_gates_save_phases_unless_this_one_is_noisier(spread, verdict):
    others = [judge_abba(phases(100, 100, 100 + spread, 100 + spread)).points] * 5
    tonight = phases(100, 99.6, 100.6, 101)
    assert judge_abba(tonight).verdict is INCONCLUSIVE
    assert judge_abba(tonight, others=others).verdict is verdict


def test_runs_at_different_levels_pool_to_a_verdict_that_neither_has():
    first, second = phases(100, 99.6, 100.6, 101), phases(200, 199.2, 201.2, 202)
    assert (judge_abba(second).verdict, judge_abba(second, earlier=[first]).verdict) == (INCONCLUSIVE, PASS)


def test_a_rerun_that_disagrees_widens_the_interval():
    assert judge_abba(phases(100, 104, 104, 100), earlier=[phases(100, 94, 94, 100)]).verdict is INCONCLUSIVE
