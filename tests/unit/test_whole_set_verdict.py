"""The paired test on a whole set, against scipy."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binomtest, ttest_1samp

from seatrial.verdicts import whole_set
from seatrial.verdicts.question import Question
from seatrial.verdicts.scores import PairedScores


def judge_set(differences, alpha, **question):
    return whole_set.judge_set(PairedScores.of(differences), Question(alpha=alpha, **question))


def right_or_wrong(fixed, broken, items=500):
    return np.array([1.0] * fixed + [-1.0] * broken + [0.0] * (items - fixed - broken))


@given(st.integers(0, 120), st.integers(1, 120), st.sampled_from([1, 100]))
def test_right_or_wrong_scores_get_mcnemars_exact_test_in_any_unit(fixed, broken, unit):
    found, p = judge_set(unit * right_or_wrong(fixed, broken), 0.025), binomtest(fixed, fixed + broken).pvalue
    assert (found.is_exact, found.p) == (True, pytest.approx(p))
    assert (found.answer.verdict == "better", found.worse) == (
        p <= 0.05 and fixed > broken,
        p <= 0.05 and fixed < broken,
    )


@pytest.mark.parametrize("gain", [-0.3, 0.0, 0.05, 0.3])
def test_other_scores_get_the_paired_t_test(gain):
    differences = np.random.default_rng(1).normal(gain, 1, 300)
    found, reference = judge_set(differences, 0.025), ttest_1samp(differences, 0)
    assert (found.is_exact, found.p) == (False, pytest.approx(reference.pvalue))
    assert (found.answer.low, found.answer.high) == pytest.approx(tuple(reference.confidence_interval()))
    assert (found.answer.verdict == "better", found.worse) == (gain == 0.3, gain == -0.3)


@pytest.mark.parametrize(
    ("differences", "options", "doubt"),
    [
        ([1, 1.1, 0.9, 1.05, 0.95, *[0] * 95], {}, "too few items"),
        ([*np.linspace(0.5, 1.5, 198), -38, -25], {}, "A few large losses"),
        (right_or_wrong(45, 20), {"min_gain": 0.04}, "census.min_gain"),
        (np.linspace(0.5, 1.5, 200), {"least_difference": -1000}, "census.score_range"),
    ],
)
def test_a_small_p_is_no_gain_when_there_is_a_reason_for_doubt(differences, options, doubt):
    found = judge_set(np.array(differences), 0.025, **options)
    assert (found.p < 0.05, found.answer.verdict) == (True, "not-shown")
    assert doubt in found.answer.doubt
