"""Guards on groups and further metrics, and the split of a fixed test set."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from seatrial.verdicts.guards import judge_breakdowns
from seatrial.verdicts.items import LEAST_ITEMS, fit_looks, fit_sizes, split_items
from seatrial.verdicts.question import Guards, Limit
from seatrial.verdicts.scores import PairedScores


def vetoes(random, loss):
    gains = [random.normal(-loss * (seed % 13 == 0), 5) for seed in range(390)]
    scores = PairedScores.of(gains, groups=[f"map {seed % 13}" for seed in range(390)])
    return [why for why in judge_breakdowns(scores, Guards(Limit(0))).vetoes if "is worse by" in why]


def test_over_13_groups_a_harmless_change_is_seldom_called_a_loss():
    random = np.random.default_rng(1)
    assert sum(bool(vetoes(random, 0)) for _ in range(400)) <= 0.05 * 400
    assert sum(any("map 0 " in why for why in vetoes(random, 5)) for _ in range(50)) >= 45


def test_a_guard_that_sees_nothing_vetoes():
    found = judge_breakdowns(PairedScores.of([1] * 10), Guards(Limit(1), {"ms": Limit(1)}))
    assert len(found.vetoes) == 2


@pytest.mark.parametrize(
    ("lower_is_better", "margin", "vetoed"), [(True, 1, True), (True, 3, False), (False, 1, False)]
)
def test_a_guard_minds_its_margin_and_direction(lower_is_better, margin, vetoed):
    ours, theirs = np.arange(9) + 2, np.arange(9)
    metrics = {"ms": PairedScores.of(ours, theirs)}
    scores = PairedScores.of(
        ours, theirs, lower_is_better=lower_is_better, groups=["all"] * 9, metrics=metrics
    )
    found = judge_breakdowns(scores, Guards(Limit(margin), {"ms": Limit(margin, lower_is_better)}))
    assert (found.groups["all"].vetoes, found.metrics["ms"].vetoes, found.metrics["ms"].effect) == (
        vetoed,
        vetoed,
        2,
    )


@given(st.integers(LEAST_ITEMS, 5000))
def test_the_looks_fit_any_test_set(items):
    screening, confirmation = split_items(items)
    assert [*screening, *confirmation] == list(range(items))
    assert fit_sizes((12, 24, 48, 96, 192), items)[-1] == min(192, len(screening))
    assert fit_looks((100, 200, 400, 800), items)[-1] == min(800, len(confirmation))
