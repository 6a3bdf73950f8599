import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from seatrial.census.methods import ScoreSource, confirm, fixed, halving
from seatrial.errors import BadInput, HostLost, Unfinished
from seatrial.model.census import CensusDecision, CensusVerdict, Confirmation
from seatrial.verdicts.confirmation import tail_of_read
from seatrial.verdicts.paired import (
    Floats,
    ScoreValues,
    hall_t,
    moments,
    paired_t,
    subtract,
    t_bar,
)
from seatrial.verdicts.rule import Rule
from seatrial.verdicts.scores import PairedScores
from tests.support.confirming import confirm_on, judge_reads

BETTER, NOT_SHOWN, IDENTICAL = CensusVerdict.BETTER, CensusVerdict.NOT_SHOWN, CensusVerdict.IDENTICAL
Method = Callable[[Sequence[str], ScoreSource, Rule], CensusDecision]
both_methods = pytest.mark.parametrize("method", [halving, fixed])
DEFAULT = Rule()
HALVES = Rule(sizes=(12, 24, 48, 96, 192), drops_early=False)  # as when a user has set `sizes`


def around(mean: float, seeds: int) -> Floats:
    """Scores of mean + 1 and mean - 1, half of each in no order: no skew, and t = mean * sqrt(seeds - 1)."""
    signs = np.random.default_rng(0).choice([-1.0, 1.0], (seeds + 1) // 2)
    return mean + np.outer(signs, [1, -1]).ravel()[:seeds]


def with_t(t: float, seeds: int) -> Floats:
    return around(t / math.sqrt(seeds - 1), seeds)


def looks(*ts: float, rule: Rule = DEFAULT, attempt: int = 1) -> tuple[CensusVerdict, int]:
    """The verdict, and the seeds it took, when the looks see these values of t."""
    t_at = dict(zip(rule.looks, ts, strict=False))
    confirmation = confirm_on(rule, lambda seeds: with_t(t_at[seeds], seeds), attempt)
    return confirmation.verdict, confirmation.seeds


@dataclass
class ScriptedBench:
    """Each file beats the incumbent by its gain, and by `held_out` in confirmation if that is given."""

    gains: dict[str, float]
    held_out: dict[str, float] = field(default_factory=dict)
    crashes_at: dict[str, int] = field(default_factory=dict)
    crashes_in_confirmation: Sequence[str] = ()
    screened: list[tuple[int, int]] = field(default_factory=list)
    blocks: list[tuple[str, int]] = field(default_factory=list)

    def screen(self, files: Sequence[str], seeds: int) -> dict[str, ScoreValues]:
        self.screened.append((len(files), seeds))
        running = [file for file in files if seeds < self.crashes_at.get(file, math.inf)]
        return {file: around(10 + self.gains[file], seeds).tolist() for file in running}

    def baseline(self, seeds: int) -> ScoreValues:
        return [10.0] * seeds

    def confirm(self, finalist: str, rule: Rule) -> Confirmation | None:
        self.blocks.append((finalist, rule.stops[-1]))
        if finalist in self.crashes_in_confirmation:
            return None
        return confirm_on(
            rule, lambda seeds: around(self.held_out.get(finalist, self.gains[finalist]), seeds), 1
        )

    def run(self, method: Method, rule: Rule = DEFAULT) -> CensusDecision:
        return method(list(self.gains), self, rule)


def ladder(count: int) -> dict[str, float]:
    return {f"{rung:03}": 1.0 + rung for rung in range(count)}


@settings(derandomize=True, deadline=None, max_examples=30)
@given(st.integers(0, 2**32), st.integers(3, 800), st.sampled_from([1e-200, 1.0, 1e200]))
def test_the_statistics_equal_scipys_in_any_unit(seed: int, seeds: int, unit: float) -> None:
    sample = 1.3 - np.random.default_rng(seed).exponential(size=seeds)
    gain = moments(sample * unit)
    assert paired_t(gain, 0.1 * unit) == pytest.approx(stats.ttest_1samp(sample, 0.1).statistic)
    assert gain.skew == pytest.approx(stats.skew(sample))
    assert t_bar(0.0005 / 3, seeds) == pytest.approx(stats.t.isf(0.0005 / 3, seeds - 1))


@settings(derandomize=True)
@given(st.floats(-1e6, 1e6), st.floats(-14, 14))
def test_halls_correction_only_ever_tightens(t: float, skew: float) -> None:
    assert hall_t(t, skew, 200) <= t
    assert hall_t(t, abs(skew), 200) == t


def test_halls_correction_matches_a_case_worked_by_hand() -> None:
    assert hall_t(3, -2, 400) == pytest.approx(3 - 0.3 + 0.01 - 1 / 60)


def test_rare_large_losses_hold_back_a_gain_that_plain_t_would_pass() -> None:
    differences = np.r_[np.full(198, 1.0), -20.0, -20.0]
    rule = Rule(looks=(200,))
    assert paired_t(moments(differences), 0) > t_bar(rule.alpha, 200)
    assert confirm_on(rule, lambda seeds: differences, 1).verdict is NOT_SHOWN


@pytest.mark.parametrize(
    ("count", "screened"),
    [
        (1, []),
        (2, [(2, 192)]),
        (3, [(3, 96), (2, 192)]),
        (8, [(8, 48), (4, 96), (2, 192)]),
        (42, [(42, 12), (21, 24), (11, 48), (6, 96), (3, 192)]),
        (200, [(200, 12), (100, 24), (50, 48), (25, 96), (13, 192)]),
    ],
)
def test_halving_keeps_the_better_half_and_confirms_only_the_best(
    count: int, screened: list[tuple[int, int]]
) -> None:
    bench = ScriptedBench(ladder(count))
    census = bench.run(halving, HALVES)
    assert bench.screened == screened
    assert bench.blocks == [(max(bench.gains), 800)]
    assert (census.finalist, census.verdict) == (max(bench.gains), BETTER)
    assert all(list(each.means) == sorted(each.means, reverse=True) for each in census.rounds)


@both_methods
@settings(derandomize=True, max_examples=20, deadline=None)
@given(order=st.permutations("abcdeb"))
def test_ties_go_by_content_hash_whatever_the_order(method: Method, order: list[str]) -> None:
    bench = ScriptedBench({"a": 0.5, "b": 2, "c": 2, "d": 2, "e": 1})
    census = method(order, bench, DEFAULT)
    assert census.finalist == "b"
    assert census == bench.run(method)


@both_methods
def test_the_effect_comes_from_the_confirmation_seeds_alone(method: Method) -> None:
    confirmation = ScriptedBench({"a": 9, "b": 0}, held_out={"a": 1}).run(method).confirmations["a"]
    interval = stats.ttest_1samp(around(1, confirmation.seeds), 0).confidence_interval()
    assert confirmation.effect == pytest.approx(1)
    assert confirmation.stderr == pytest.approx(stats.sem(around(1, confirmation.seeds)))
    assert (confirmation.low, confirmation.high) == pytest.approx((interval.low, interval.high))


@both_methods
def test_a_minimum_gain_moves_the_test_and_not_the_effect(method: Method) -> None:
    bench = ScriptedBench({"a": 5}, held_out={"a": 1})
    passed, failed = bench.run(method, Rule(min_gain=0.5)), bench.run(method, Rule(min_gain=0.99))
    assert (passed.verdict, failed.verdict) == (BETTER, NOT_SHOWN)
    assert [census.confirmations["a"].effect for census in (passed, failed)] == pytest.approx([1, 1])


@pytest.mark.parametrize(
    ("ts", "outcome"),
    [
        ((-0.01,), (NOT_SHOWN, 100)),
        ((0.01, 0.49), (NOT_SHOWN, 200)),
        ((0.01, 0.51, 1.49), (NOT_SHOWN, 400)),
        ((0.01, 0.51, 1.51, 3.5), (NOT_SHOWN, 800)),
        ((0.01, 0.51, 1.51, 3.7), (BETTER, 800)),
        ((50, 50), (BETTER, 200)),
    ],
)
def test_confirmation_stops_at_the_first_look_that_decides(
    ts: tuple[float, ...], outcome: tuple[CensusVerdict, int]
) -> None:
    assert looks(*ts) == outcome


@pytest.mark.parametrize("attempt", [1, 2, 7])
@pytest.mark.parametrize(("at", "deciding"), [((100, 200, 400, 800), 3), ((50, 90), 1), ((60,), 1)])
def test_alpha_is_split_over_the_deciding_looks_and_the_attempt_squared(
    at: tuple[int, ...], deciding: int, attempt: int
) -> None:
    bar = float(stats.t.isf(0.0005 / attempt**2 / deciding, at[-1] - 1))
    early, rule = [2.0] * (len(at) - 1), Rule(looks=at)
    assert looks(*early, bar + 0.001, rule=rule, attempt=attempt) == (BETTER, at[-1])
    assert looks(*early, bar - 0.001, rule=rule, attempt=attempt) == (NOT_SHOWN, at[-1])


def test_looks_after_the_third_keep_the_last_bound_for_giving_up() -> None:
    assert looks(2, 2, 2, 1.49, rule=Rule(looks=(10, 20, 30, 40, 50))) == (NOT_SHOWN, 40)


@pytest.mark.parametrize("judge", [confirm_on, judge_reads])
@pytest.mark.parametrize(
    ("gain", "min_gain", "verdict"),
    [(0.1, 0, BETTER), (-0.1, 0, NOT_SHOWN), (0, 0, IDENTICAL), (0, 1, IDENTICAL), (0.1, 0.1, NOT_SHOWN)],
)
def test_with_no_variance_but_rounding_the_estimate_decides(
    judge: Callable[..., Confirmation], gain: float, min_gain: float, verdict: CensusVerdict
) -> None:
    scores = np.random.default_rng(0).uniform(0, 1000, 800)
    confirmation = judge(Rule(min_gain=min_gain), lambda seeds: (scores + gain - scores)[:seeds], 1)
    assert (confirmation.verdict, confirmation.stderr) == (verdict, 0)


def test_scores_that_differ_by_rounding_alone_are_the_same_score() -> None:
    assert subtract([0.1 + 0.2, 2e-30, 5], [0.3, 1e-30, 0]).tolist() == [0, 1e-30, 5]
    with pytest.raises(ValueError, match="cannot pair"):
        subtract([1, 2], [1])


@both_methods
def test_a_candidate_that_scores_as_the_incumbent_does_is_identical(method: Method) -> None:
    class Twins(ScriptedBench):
        def baseline(self, seeds: int) -> ScoreValues:
            return around(10, seeds)

        def confirm(self, finalist: str, rule: Rule) -> Confirmation:
            return confirm_on(rule, np.zeros, 1)

    assert Twins({"a": -1, "b": 0}).run(method).verdict is IDENTICAL


@both_methods
def test_a_candidate_that_crashes_in_screening_is_out_and_the_rest_go_on(method: Method) -> None:
    census = ScriptedBench(ladder(8), crashes_at={"007": 12}).run(method)
    assert (census.finalist, census.verdict) == ("006", BETTER)


def test_when_a_whole_round_crashes_those_it_had_beaten_come_back() -> None:
    assert (
        ScriptedBench(ladder(4), crashes_at={"003": 192, "002": 192}).run(halving, HALVES).finalist == "001"
    )


@both_methods
def test_when_the_finalist_crashes_the_next_best_is_confirmed(method: Method) -> None:
    census = ScriptedBench(ladder(8), crashes_in_confirmation=["007", "006"]).run(method)
    assert (census.finalist, census.verdict) == ("005", BETTER)
    assert not {"007", "006"} & set(census.confirmations)


@both_methods
def test_with_nobody_left_there_is_no_finalist(method: Method) -> None:
    for bench in (
        ScriptedBench({}),
        ScriptedBench(ladder(3), crashes_at=dict.fromkeys(ladder(3), 1)),
        ScriptedBench(ladder(3), crashes_in_confirmation=list(ladder(3))),
    ):
        census = bench.run(method)
        assert (census.finalist, census.verdict) == (None, NOT_SHOWN)


@both_methods
@pytest.mark.parametrize("stage", ["screening", "confirmation"])
@pytest.mark.parametrize("tail", [[], [1.0, 1.0], [math.nan], [math.inf]])
def test_anything_but_one_finite_score_a_seed_is_refused(
    method: Method, stage: str, tail: list[float]
) -> None:
    def scores(seeds: int, at: str) -> list[float]:
        return [20.0] * (seeds - 1) + (tail if at == stage else [20.0])

    class Lossy(ScriptedBench):
        def screen(self, files: Sequence[str], seeds: int) -> dict[str, ScoreValues]:
            return dict.fromkeys(files, scores(seeds, "screening"))

        def confirm(self, finalist: str, rule: Rule) -> Confirmation:
            return confirm_on(rule, lambda seeds: scores(seeds, "confirmation"), 1)

    with pytest.raises(Unfinished, match="one finite score for each seed"):
        Lossy(ladder(2)).run(method)


@pytest.mark.parametrize("judge", [confirm_on, judge_reads])
def test_a_failure_to_score_reaches_the_caller(judge: Callable[..., Confirmation]) -> None:
    def differences(seeds: int) -> ScoreValues:
        raise HostLost("h1")

    with pytest.raises(HostLost):
        judge(DEFAULT, differences, 1)


def test_fixed_confirms_each_passer_and_takes_the_best_held_out_mean() -> None:
    bench = ScriptedBench({"a": 3, "b": 2, "c": 0.3, "d": 0.2}, held_out={"a": 0, "b": 1, "c": 1.5, "d": 9})
    census = bench.run(fixed)
    assert bench.screened == [(4, 55)]
    assert bench.blocks == [("a", 800), ("b", 800), ("c", 800)]
    assert [confirmation.seeds for confirmation in census.confirmations.values()] == [400, 800, 800]
    assert (census.finalist, census.verdict) == ("c", BETTER)


def test_fixed_has_no_finalist_when_nobody_passes_the_minimum_gain() -> None:
    bench = ScriptedBench({"a": 1, "b": -1})
    census = bench.run(fixed, Rule(min_gain=1))
    assert (census.finalist, census.verdict, bench.blocks) == (None, NOT_SHOWN, [])


@pytest.mark.parametrize(
    ("first", "second", "attempt", "verdict", "seeds"),
    [
        (2.01, 2.01, 1, BETTER, 800),
        (1.99, 9, 1, NOT_SHOWN, 400),
        (9, 1.99, 1, NOT_SHOWN, 800),
        (9, 2.27, 2, NOT_SHOWN, 800),
        (2.29, 2.29, 2, BETTER, 800),
    ],
)
def test_each_fixed_read_must_pass_alone(
    first: float, second: float, attempt: int, verdict: CensusVerdict, seeds: int
) -> None:
    block = np.r_[with_t(first, 400), np.roll(with_t(second, 400), 2)]
    confirmation = judge_reads(DEFAULT, lambda seeds: block[:seeds], attempt)
    assert (confirmation.verdict, confirmation.seeds) == (verdict, seeds)


@pytest.mark.parametrize("attempt", [1, 2, 100])
def test_a_later_attempt_divides_the_tail_of_a_fixed_read(attempt: int) -> None:
    assert tail_of_read(DEFAULT, attempt) == pytest.approx(stats.norm.sf(2) / attempt)


@pytest.mark.parametrize(
    "setting",
    [
        {"sizes": ()},
        {"sizes": (24, 12)},
        {"looks": (1, 10)},
        {"looks": (100, 100)},
        {"alpha": 0},
        {"alpha": math.nan},
        {"min_gain": -1},
    ],
)
def test_a_rule_that_cannot_work_is_refused_by_name(setting: dict[str, Any]) -> None:
    with pytest.raises(BadInput, match=f"census.{next(iter(setting))}"):
        Rule(**setting)


@pytest.mark.parametrize(("chance", "verdict", "most"), [(0.9, "better", 70), (0.3, "not-shown", 800)])
def test_a_clear_win_on_scores_of_0_or_1_stops_early(chance, verdict, most):
    draws = np.random.default_rng(0).random((2, 800))
    scores = PairedScores.of(draws[0] < chance, draws[1] < 0.3)
    answer = confirm(Rule(may_be_right_or_wrong=True), 1, lambda seeds: scores[:seeds])
    assert answer.verdict == verdict and answer.seeds <= most
