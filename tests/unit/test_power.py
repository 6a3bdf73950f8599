"""The most that a census can cost, and the gain that it can detect."""

import numpy as np
import pytest

from seatrial.census.plan import longest_plan
from seatrial.verdicts.power import detectable_gain
from seatrial.verdicts.rule import Rule
from tests.support.confirming import confirm_on


def test_the_longest_plan_is_the_documented_one():
    plan = longest_plan(42, Rule(), differences=False)
    assert [each.candidates for each in plan.rounds] == [42, 27, 18, 12, 8, 5, 3, 2]
    rounds, sprints = 12 * (42 + 27 + 18 + 12) + 24 * (8 + 5) + 48 * (3 + 2), 4 * (48 - 24) + 4 * (72 - 36)
    assert plan.screening_evaluations == rounds + sprints
    plan = longest_plan(42, Rule(sizes=(12, 24, 48, 96, 192), drops_early=False), differences=False)
    assert [each.candidates for each in plan.rounds] == [42, 21, 11, 6, 3]
    assert (plan.screening_evaluations, plan.confirmation_evaluations) == (1596, 1600)
    plan = longest_plan(42, Rule(method="fixed"), differences=False)
    assert (plan.screening_evaluations, plan.confirmation_evaluations) == (43 * 55, 42 * 1600)


@pytest.mark.parametrize(
    ("rule", "attempt"),
    [(Rule(), 1), (Rule(looks=(50, 100), min_gain=1), 3), (Rule(method="fixed"), 2)],
)
def test_the_detectable_gain_is_confirmed_four_times_in_five(rule, attempt):
    blocks = np.random.default_rng(0).normal(detectable_gain(rule, 5, attempt), 5, (2000, 800))
    verdicts = [
        confirm_on(rule, lambda seeds, block=block: block[:seeds], attempt).verdict for block in blocks
    ]
    assert verdicts.count("better") / len(verdicts) == pytest.approx(0.8, abs=0.035)
