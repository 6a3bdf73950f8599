"""What a verdict does in place of assuming: recurring seeds, clusters, failures, groups, guards and rare losses."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import binomtest

from bench.census_rates import simulate_rare_losses
from seatrial.census.methods import confirm
from seatrial.model.failures import flag_values, marks_of, telling_marks
from seatrial.verdicts.error_budget import SEEDS_PATIENCE, budget_after, share_of
from seatrial.verdicts.guards import judge_breakdowns, with_vetoes
from seatrial.verdicts.intervals import lower_bound
from seatrial.verdicts.paired import subtract
from seatrial.verdicts.periods import with_period
from seatrial.verdicts.question import Guards, Limit, Question
from seatrial.verdicts.rule import Rule
from seatrial.verdicts.scores import PairedScores
from seatrial.verdicts.whole_set import judge_set

SET = Question(alpha=0.025)


def normal(mean, count=800, seed=0):
    return np.random.default_rng(seed).normal(mean, 1, count)


def on_seeds(scores, **rule):
    return confirm(Rule(**rule), 1, lambda seeds: with_period(scores[:seeds]))


def changes(fixed, broken, items):
    """Right-or-wrong scores. The other items are right on both sides."""
    rest = [1] * (items - fixed - broken)
    return PairedScores.of([1] * fixed + [0] * broken + rest, [0] * fixed + [1] * broken + rest)


@pytest.mark.parametrize("maps", [2, 30, 150])
def test_seeds_that_recur_are_as_many_units_as_their_period(maps):
    scores = with_period(PairedScores.of(np.resize(normal(1, maps), 200), np.resize(normal(0, maps, 1), 200)))
    assert (scores.period, len(scores.unit_gains)) == (maps, maps)


def test_winning_17_of_30_maps_is_no_gain():
    base = np.resize(normal(50, 30), 800)
    found = on_seeds(PairedScores.of(base + np.resize([1] * 17 + [-1] * 13, 800), base))
    assert (found.verdict, found.seeds) == ("not-shown", 200)


@settings(max_examples=50)
@given(st.integers(0, 2**32), st.sampled_from([0.5, 0.9, 0.99]))
def test_independent_right_or_wrong_scores_have_no_period(seed, share):
    ours, theirs = np.random.default_rng(seed).random((2, 400)) < share
    assert with_period(PairedScores.of(ours, theirs)).period == 0


@pytest.mark.parametrize("method", ["halving", "fixed"])
@pytest.mark.parametrize(("min_gain", "verdict"), [(0, "not-shown"), (0.5, "better"), (2, "not-shown")])
def test_one_number_for_every_seed_is_judged_by_min_gain_alone(method, min_gain, verdict):
    found = on_seeds(PairedScores.of([8] * 800, [7] * 800), min_gain=min_gain, method=method)
    assert found.verdict == verdict and (min_gain or "census.min_gain" in found.doubt)


def test_a_cluster_is_one_unit_and_weighs_as_much_as_its_items():
    scores = PairedScores.of([1] * 40 + [0] * 60, [0] * 100).in_clusters([0] * 40 + [1, 2, 3] * 20)
    found = judge_set(scores, SET)
    assert (found.answer.verdict, found.answer.effect, round(found.p, 2)) == ("not-shown", 0.4, 0.39)


def test_a_few_clusters_that_gain_alike_show_no_gain_on_seeds():
    found = confirm(
        Rule(), 1, lambda n: PairedScores.of(normal(0, n) + 1, normal(0, n)).in_clusters([0, 1] * (n // 2))
    )
    assert found.verdict == "not-shown" and found.doubt.startswith("2 clusters are too few to show a gain.")


@pytest.mark.parametrize(
    "row",
    [
        *({"error": 429}, {"Error": "timeout"}, {"status": "503"}, {"response": " "}, {"prediction": ""}),
        *(
            {"finish_reason": "length"},
            {"status": "429 Too Many Requests"},
            {"status": "OOM"},
            {"exit_code": 139},
        ),
        *({"meta": {"error": "RateLimitError"}}, {"timeout": 1}, {"failed": True}, {"ok": "false"}),
    ],
)
def test_a_failed_row_is_known(row):
    assert marks_of(row)


def test_a_mark_tells_unless_it_is_on_every_row_or_restates_the_score():
    limited, wrong = {"output": None, "error": "429"}, {"output": None, "failed": True}
    rows = [(0, marks_of(wrong)), (1, marks_of({"output": None}))]
    assert telling_marks(rows) == set()
    assert telling_marks([*rows, (0, marks_of(limited))]) == {"error", "failed?"}


def test_flags_are_read_as_people_print_them():
    row = {"correct": "False", "status": "FAILED", "exit_code": 0, "accuracy": 0.4, "steps": 1}
    assert flag_values(row) == {"correct": 0, "status_is_ok": 0, "exit_code_is_ok": 1}


@pytest.mark.parametrize(
    ("maps", "noise"),
    [
        (np.arange(800) % 20, 0.01),
        (np.random.default_rng(0).integers(0, 20, 800), 0),
        (np.arange(800) // 40, 0.01),
        (np.arange(800) // 10 % 20, 0),
    ],
)
@pytest.mark.parametrize(("gain", "verdict"), [(0.4, "not-shown"), (1.8, "better")])
def test_seeds_that_share_a_scenario_with_no_exact_period_count_once(maps, noise, gain, verdict):
    by_map = normal(0, 20, 1)
    baseline = normal(0, 20, 2)[maps]
    candidate = baseline + (by_map - by_map.mean() + gain)[maps] + noise * normal(0, seed=3)
    assert on_seeds(PairedScores.of(candidate, baseline)).verdict == verdict


def test_a_near_period_does_not_hide_the_true_one():
    """The gains nearly recur at 13 seeds, and each of those 13 places gains."""
    gains = np.where(np.arange(800) * 7 % 30 < 19, 1, -1)
    assert "repeat 30 scenarios" in on_seeds(PairedScores.of(normal(0) + gains, normal(0))).doubt


def test_sides_that_alternate_and_both_gain_show_a_gain():
    assert (
        on_seeds(PairedScores.of(normal(0) + np.resize([2, 20], 800), normal(0, seed=1))).verdict == "better"
    )


def test_differences_decide_early_only_within_a_range():
    scores = PairedScores.of(normal(3))
    assert on_seeds(scores, knows_level=False).seeds == 800
    assert on_seeds(scores, knows_level=False, least_difference=-10).seeds < 100


def test_losses_that_a_round_score_could_hide_are_no_rounding():
    assert (subtract(1 - 1 / np.resize([300, 600, 700], 500), np.ones(500)) < 0).all()


@pytest.mark.parametrize(
    "row", [{"error": 0.3}, {"error": None}, {"errors": []}, {"errors": 404}, {"status": "failed"}]
)
def test_a_measure_or_a_wrong_answer_is_no_failed_row(row):
    assert not marks_of(row)


@pytest.mark.parametrize(
    ("mark", "best", "tells"),
    [
        ("output", 1, False),
        ("finish_reason", 1, False),
        ("output", 0, True),
        ("error", 1, True),
        ("status", 1, True),
    ],
)
def test_a_mark_on_every_row_is_a_failure_unless_it_may_be_meant(mark, best, tells):
    assert bool(telling_marks([(0, [mark]), (best, [mark])])) == tells


@pytest.mark.parametrize(("fixed", "verdict"), [(0, "not-shown"), (30, "better")])
def test_a_gain_must_hold_without_the_baselines_failed_rows(fixed, verdict):
    scores = changes(40 + fixed, 0, 200)
    failed = PairedScores.of(scores.candidate, scores.baseline, baseline_failed=[True] * 40 + [False] * 160)
    assert judge_set(failed, SET).answer.verdict == verdict


@pytest.mark.parametrize(("failures", "verdict"), [(1, "better"), (60, "not-shown")])
def test_the_candidates_failed_rows_count_at_the_worst_score(failures, verdict):
    failed = [True] * failures + [False] * (200 - failures)
    seconds = np.where(failed, 0.1, normal(9.5, 200))
    scores = PairedScores.of(seconds, normal(10, 200, 1), lower_is_better=True, failed=failed)
    assert judge_set(scores, SET).answer.verdict == verdict


@pytest.mark.parametrize(
    ("name", "ours", "guard", "vetoed"),
    [
        ("correct", 0, None, True),
        ("timed_out", 1, None, True),
        ("cached", 0, None, False),
        ("correct", 0, 1, False),
    ],
)
def test_a_candidate_that_plainly_fails_more_often_is_vetoed(name, ours, guard, vetoed):
    flag = PairedScores.of([ours] * 20 + [1 - ours] * 180, [1 - ours] * 200)
    guards = Guards(metrics={name: Limit(guard)} if guard else {})
    assert judge_breakdowns(PairedScores.of(normal(1, 200), metrics={name: flag}), guards).is_broken == vetoed


@pytest.mark.parametrize(("average", "verdict"), [(None, "not-shown"), ("items", "better")])
def test_a_large_group_cannot_hide_a_loss_over_groups(average, verdict):
    gains = [1] * 200 + [0] * 760 + [-1, 0] * 20
    scores = PairedScores.of(gains, groups=["large"] * 960 + ["a"] * 20 + ["b"] * 20)
    found = judge_set(replace(scores, average=average), SET).answer
    assert (found.verdict, found.effect) == (verdict, pytest.approx(0.18))
    assert judge_set(replace(scores, average="groups"), SET).worse


@pytest.mark.parametrize(
    ("fixed", "broken", "items", "holds"), [(10, 25, 500, False), (0, 0, 500, True), (0, 0, 100, False)]
)
def test_a_guard_must_be_shown_to_hold(fixed, broken, items, holds):
    scores = PairedScores.of(normal(1, items), metrics={"acc": changes(fixed, broken, items)})
    found = judge_breakdowns(scores, Guards(metrics={"acc": Limit(0.01)}))
    assert not found.vetoes if holds else "could show a margin of" in found.vetoes[0]


def test_the_margin_that_a_veto_names_would_hold():
    scores = PairedScores.of(normal(1, 500), metrics={"acc": changes(10, 25, 500)})
    named = judge_breakdowns(scores, Guards(metrics={"acc": Limit(0.01)})).vetoes[0].split()[-1].rstrip(")")
    assert not judge_breakdowns(scores, Guards(metrics={"acc": Limit(float(named))})).vetoes


def test_a_confirmation_measures_on_until_its_guard_is_settled():
    scores = PairedScores.of(
        normal(5), metrics={"ms": PairedScores.of(np.resize([1, -1], 800) * (1 + normal(0) / 99))}
    )
    seeds = [
        on_seeds(scores, guards=Guards(metrics={"ms": Limit(margin, True)})).seeds
        for margin in (1, 0.11, 0.01)
    ]
    assert seeds == [200, 400, 800]


def test_a_broken_guard_is_the_verdict_when_the_score_is_level():
    scores = PairedScores.of(np.zeros(200), metrics={"ms": PairedScores.of(normal(9, 200))})
    breakdowns = judge_breakdowns(scores, Guards(metrics={"ms": Limit(1, True)}))
    assert with_vetoes(judge_set(scores, SET).answer, breakdowns).verdict == "vetoed"


def test_one_broken_item_of_300_allows_a_loss_of_0_018():
    assert lower_bound(changes(0, 1, 300), 0.025) == pytest.approx(-0.0184, abs=1e-4)


@pytest.mark.parametrize(
    ("ours", "theirs", "is_rounding"),
    [
        (np.linspace(0.9951, 0.998, 500).round(6), np.ones(500), False),
        (np.full(500, 0.996), np.ones(500), False),
        (np.resize([0, 0.33, 1], 500), np.resize([0, 1 / 3, 1], 500), True),
        (normal(5, 500).round(3), normal(5, 500), True),
    ],
)
def test_changes_of_one_sign_are_no_rounding(ours, theirs, is_rounding):
    assert subtract(ours, theirs).any() != is_rounding


@pytest.mark.parametrize(("level", "candidates"), [(100, 1), (0, 8)])
def test_rare_large_losses_promote_no_null_by_default(level, candidates):
    assert simulate_rare_losses(Rule(), 0, 150, np.random.default_rng(0), level, candidates).promotions <= 2


@pytest.mark.parametrize(
    ("level", "worst_loss", "seeds"), [(0, 0, 200), (100, 0, 800), (0, 100, 800), (-50, 0, 400)]
)
def test_a_loss_that_could_cancel_the_gain_keeps_the_confirmation_going(level, worst_loss, seeds):
    found = on_seeds(PairedScores.of(normal(level + 1.1), np.full(800, level)), worst_loss=worst_loss)
    assert (found.verdict, found.seeds) == ("better", seeds)


def test_a_loss_seen_in_screening_bounds_the_last_look_too():
    found = on_seeds(PairedScores.of(normal(1)), worst_loss=1000)
    assert found.verdict == "not-shown" and "It has lost 1e+03" in found.doubt and found.low <= 0


def test_any_number_of_questions_spends_under_the_stated_bound():
    spent = sum(0.0005 * share_of(question, SEEDS_PATIENCE) for question in range(1, 1001))
    budget = budget_after(1000, 0.0005, SEEDS_PATIENCE)
    assert share_of(1, SEEDS_PATIENCE) == 1 and budget.bound < 0.01
    assert budget.left == pytest.approx(budget.bound - spent)


@given(st.integers(0, 40), st.integers(0, 40), st.sampled_from([0.025, 0.001]))
def test_a_sets_interval_excludes_zero_only_beside_a_verdict(fixed, broken, alpha):
    found = judge_set(changes(fixed, broken, 300), Question(alpha=alpha))
    assert (found.answer.low > 0, found.answer.high < 0) == (found.answer.verdict == "better", found.worse)
    assert found.answer.confidence is not None
    assert not fixed + broken or found.p == pytest.approx(binomtest(fixed, fixed + broken).pvalue)


@given(st.integers(0, 2**32), st.floats(0, 0.2), st.sampled_from(["halving", "fixed"]))
def test_a_confirmations_interval_is_over_zero_only_when_it_is_better(seed, gain, method):
    found = on_seeds(PairedScores.of(normal(gain, seed=seed)), method=method)
    assert (found.low > 0) == (found.verdict == "better")
