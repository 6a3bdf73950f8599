from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import binomtest

from seatrial.model.families import FamilyVerdict
from seatrial.verdicts.floors import judge_floors, judge_share

counts = st.integers(1, 5000).flatmap(lambda runs: st.tuples(st.integers(0, runs), st.just(runs)))


@pytest.mark.parametrize(
    ("held", "runs", "floor"), [(56, 70, 0.8), (7, 100, 0.07), (55, 100, 0.55), (9, 9, 1)]
)
def test_a_share_exactly_at_its_floor_holds_and_one_run_fewer_does_not(
    held: int, runs: int, floor: float
) -> None:
    assert judge_share("duel", held, runs, floor).holds
    assert not judge_share("duel", held - 1, runs, floor).holds


@settings(derandomize=True, deadline=None)
@given(counts, st.integers(0, 1000))
def test_holding_agrees_with_exact_arithmetic(count: tuple[int, int], thousandths: int) -> None:
    share = judge_share("duel", *count, thousandths / 1000)
    assert share.holds == (Fraction(*count) >= Fraction(thousandths, 1000))


@settings(derandomize=True, deadline=None, max_examples=50)
@given(counts)
def test_the_interval_is_the_exact_binomial_one(count: tuple[int, int]) -> None:
    share, expected = judge_share("duel", *count, None), binomtest(*count).proportion_ci()
    assert (share.low, share.high) == pytest.approx((expected.low, expected.high), abs=1e-9)


@pytest.mark.parametrize(
    ("held", "holds", "marginal"),
    [(360, True, False), (325, True, True), (315, False, True), (280, False, False)],
)
def test_a_share_is_marginal_on_either_side_of_a_near_floor(held: int, holds: bool, marginal: bool) -> None:
    share = judge_share("duel", held, 400, 0.8)
    assert (share.holds, share.marginal) == (holds, marginal)


@pytest.mark.parametrize("floor", [None, 0.0])
def test_a_family_with_no_floor_holds_and_is_never_marginal(floor: float | None) -> None:
    share = judge_share("duel", 0, 10, floor)
    assert share.holds and not share.marginal


@pytest.mark.parametrize(("held", "runs"), [(0, 0), (-1, 5), (6, 5)])
def test_impossible_counts_are_refused(held: int, runs: int) -> None:
    with pytest.raises(ValueError, match="duel"):
        judge_share("duel", held, runs, 0.5)


def test_one_family_under_its_floor_stops_the_candidate() -> None:
    good, bad = judge_share("duel", 9, 10, 0.8), judge_share("siege", 7, 10, 0.8)
    assert judge_floors([good, good]) is FamilyVerdict.HOLDS
    assert judge_floors(iter([good, bad, good])) is FamilyVerdict.UNDER


def test_reporting_no_family_is_an_error() -> None:
    assert judge_floors([]) is FamilyVerdict.ERROR
