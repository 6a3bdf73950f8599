"""The question "is it no worse than this?", on a whole set and on seeds."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.stats import beta, binom

from seatrial.census.methods import confirm
from seatrial.census.summed_losses import summed_losses
from seatrial.errors import BadInput
from seatrial.model.census import exit_code_of
from seatrial.model.effect import Effect
from seatrial.model.formula import Formula
from seatrial.model.margin import Margin
from seatrial.model.promotion import Promotion, PromotionState, Proof
from seatrial.verdicts.intervals import dirichlet_bound
from seatrial.verdicts.question import Question
from seatrial.verdicts.rule import Rule
from seatrial.verdicts.scores import PairedScores
from seatrial.verdicts.whole_set import judge_set


def flips(items, fixed, broken, **labels):
    baseline = np.arange(items) % 2.0
    candidate = baseline.copy()
    candidate[: 2 * fixed : 2], candidate[1 : 2 * broken : 2] = 1, 0
    return PairedScores.of(candidate, baseline, **labels)


def noisy(count, gain, sd=1.0, seed=0):
    random = np.random.default_rng(seed)
    baseline, noise = random.normal(100, 10, count), random.normal(0, sd, count)
    return PairedScores.of(baseline + gain + noise - noise.mean(), baseline)


def on_set(scores, margin, **question):
    return judge_set(scores, Question(alpha=0.025, margin=Margin.parse(margin), **question)).answer


def on_seeds(scores, margin, **rule):
    return confirm(Rule(margin=Margin.parse(margin), **rule), 1, lambda seeds: scores[:seeds])


@pytest.mark.parametrize(("broken", "items"), [(0, 1), (0, 300), (1, 300), (3, 10), (40, 5000)])
@pytest.mark.parametrize("tail", [0.025, 1e-4])
def test_the_bound_is_clopper_and_pearsons_or_just_beyond_it(broken, items, tail):
    exact = beta.ppf(1 - tail, broken + 1, items - broken)
    assert exact <= -dirichlet_bound(-1.0 * (np.arange(items) < broken), 1, tail) <= 1.01 * exact


def test_one_broken_item_of_300_allows_a_loss_of_0_018():
    answer = on_set(flips(300, 0, 1), 0.01)
    assert (answer.verdict, answer.low) == ("not-shown", pytest.approx(-0.0184, abs=1e-4))
    assert on_set(flips(300, 0, 1), 0.019).verdict == "not-worse"


@pytest.mark.parametrize(("items", "margin"), [(100, 0.05), (300, 0.02), (1000, 0.01)])
def test_a_loss_of_exactly_the_margin_passes_no_more_often_than_alpha(items, margin):
    passing = [count for count in range(25) if on_set(flips(items, 0, count), margin).verdict != "not-shown"]
    assert 0 < binom.pmf([count for count in passing if count < items * margin], items, margin).sum() <= 0.025


@pytest.mark.parametrize(
    ("fixed", "broken", "verdict"),
    [(60, 20, "better"), (10, 10, "not-worse"), (0, 9, "not-worse"), (20, 35, "not-shown"), (5, 35, "worse")],
)
def test_the_verdict_and_its_interval_agree_with_the_margin(fixed, broken, verdict):
    answer = on_set(flips(1000, fixed, broken), 0.02)
    assert (answer.verdict, answer.low > -0.02) == (verdict, verdict in ("better", "not-worse"))


def test_the_worst_verdict_gives_the_exit_code():
    passing = ["better", "not-worse", "identical"]
    codes = [
        exit_code_of([*passing, *more]) for more in ([], ["not-shown"], ["not-shown", "worse"], ["vetoed"])
    ]
    assert codes == [0, 4, 1, 1]


def test_a_percentage_is_of_the_baseline_whichever_way_the_score_runs():
    scores = noisy(300, -0.5)
    assert on_set(scores, "1%").margin == pytest.approx(scores.baseline.mean() / 100)
    assert [on_set(scores, margin).verdict for margin in ("2%", "0.25%")] == ["not-worse", "worse"]
    slower = PairedScores.of(scores.baseline, scores.candidate, lower_is_better=True)
    assert [on_set(slower, margin).verdict for margin in ("2%", "0.25%")] == ["not-worse", "worse"]


@pytest.mark.parametrize("level", [0.8, 80])
def test_a_small_change_of_a_few_items_does_not_rule_out_that_one_falls_to_zero(level):
    baseline = level * np.linspace(0.9, 1.1, 100)
    scores = PairedScores.of(baseline - level / 5000 * (np.arange(100) < 6), baseline)
    assert [on_set(scores, margin).verdict for margin in ("2%", "4%")] == ["not-shown", "not-worse"]


@pytest.mark.parametrize("level", [0.8, 8, 80])
def test_a_jitter_of_every_item_does_not_rule_out_that_one_falls_to_zero(level):
    baseline = level * np.linspace(0.9, 1.1, 100)
    scores = PairedScores.of(baseline + level / 10**4 * np.sin(np.arange(100) + 1), baseline)
    answer = on_set(scores, "2%")
    assert (answer.verdict, answer.low) == ("not-shown", pytest.approx((0.025**0.01 - 1) * level, rel=0.01))
    assert on_set(scores, "4%").verdict == "not-worse"


@pytest.mark.parametrize(("level", "rows"), [(1200, 20), (50, 800)])
def test_throughputs_and_many_scores_are_shown_to_be_within_a_small_margin(level, rows):
    scores = level * np.random.default_rng(0).lognormal(0, 0.002, (2, rows))
    assert on_set(PairedScores.of(*scores), "0.4%").verdict == "not-worse"


@pytest.mark.parametrize("blocks", [20, 200])
def test_times_that_jitter_are_shown_to_be_within_a_small_margin(blocks):
    times = np.random.default_rng(0).lognormal(0, 0.01, (2, blocks))
    assert on_set(PairedScores.of(*times, lower_is_better=True), "2%").verdict == "not-worse"


def test_a_stated_range_bounds_the_loss_that_may_be_unseen():
    assert on_set(noisy(100, 0), 2).verdict == "not-worse"
    assert on_set(noisy(100, 0), 2, least_difference=-200).verdict == "not-shown"


def test_few_clusters_cannot_show_what_their_items_would():
    scores = flips(1000, 1, 1)
    assert on_set(scores, 0.02).verdict == "not-worse"
    assert on_set(scores.in_clusters(np.arange(1000) // 100), 0.02).verdict == "not-shown"


def test_the_baselines_failures_cannot_hide_a_loss():
    failed = [item % 2 == 0 and item < 80 for item in range(1000)]
    assert on_set(flips(1000, 40, 40), 0.02).verdict == "not-worse"
    answer = on_set(flips(1000, 40, 40, baseline_failed=failed), 0.02)
    assert answer.verdict == "not-shown" and "40 failed rows" in answer.doubt


def test_a_large_group_cannot_hide_the_loss_of_a_small_one():
    scores = flips(4000, 0, 20, groups=["small" if item < 50 else "large" for item in range(4000)])
    assert on_set(scores, 0.02).verdict == "not-shown"
    assert on_set(replace(scores, average="items"), 0.02).verdict == "not-worse"
    assert on_set(replace(scores, average="groups"), 0.02).verdict == "worse"


def test_equal_scores_are_not_worse_only_if_another_number_shows_that_the_candidate_was_read():
    answers = [on_set(flips(500, 0, 0, metrics={"ms": noisy(500, gain)}), 0.02) for gain in (0, -50)]
    assert [answer.verdict for answer in answers] == ["identical", "not-worse"]


@pytest.mark.parametrize(
    ("gain", "verdict", "seeds"),
    [(3, "better", 200), (0, "not-worse", 400), (-3, "not-shown", 800), (-67, "worse", 100)],
)
def test_a_confirmation_goes_on_until_it_has_a_verdict_on_the_margin(gain, verdict, seeds):
    answer = on_seeds(
        noisy(800, gain + 0.3, sd=3), 3, looks=(100, 200, 400, 800) if gain != 3 else (100, 200)
    )
    assert (answer.verdict, answer.seeds) == (verdict, seeds)


def test_one_score_for_every_seed_is_held_against_the_margin_as_it_is():
    scores = replace(PairedScores.of([2.09] * 800, [2.1] * 800), units=np.zeros(800), period=1)
    assert [on_seeds(scores, margin).verdict for margin in ("1%", "0.1%")] == ["not-worse", "worse"]


@pytest.mark.parametrize("given", [0, -0.01, "nan", "inf", "", "%", "2 points", "1,5", True])
def test_a_margin_must_be_a_positive_number_or_percentage(given):
    with pytest.raises(BadInput, match="a number over 0"):
        Margin.parse(given)


def test_a_proof_shows_a_loss_only_beyond_the_margin():
    proofs = [Proof(range(9), 0, Effect(-2, 0.1, -2.2, -1.8, 9, margin=each)) for each in (None, 1, 3)]
    assert [proof.shows_loss for proof in proofs] == [True, True, False]


@pytest.mark.parametrize(
    ("earlier", "gain", "total"),
    [
        ([], -0.9, None),
        ([-0.4], -0.4, None),
        ([5, -0.4, -0.4], -0.4, 1.2),
        ([-0.9, 0.8], -0.4, None),
        ([-2], 0, None),
    ],
)
def test_losses_add_up_from_the_best_that_the_ref_has_been(earlier, gain, total):
    fields = "", PromotionState.LANDED, "", "", "", "main", "", "", (), None, "", 0
    landed = [Promotion(*fields, decided_at=place, claimed=each) for place, each in enumerate(earlier)]
    said = summed_losses(landed, "main", gain, 1)
    assert f"add up to {total}," in said if total else said is None
    assert summed_losses(landed, "other", gain, 1) is None


def test_the_unseen_loss_is_that_of_the_largest_cluster():
    scores = PairedScores.of(np.arange(495) > 0, np.ones(495))[::-1]
    alike, unlike = np.arange(495) * 2 // 5, np.repeat(np.arange(200), [60] * 5 + [1] * 195)
    assert [on_set(scores.in_clusters(each), 0.03).verdict for each in (alike, unlike)] == [
        "not-worse",
        "not-shown",
    ]


def test_the_unseen_loss_of_a_formula_is_that_of_its_heaviest_row():
    def verdict(words):
        sides = ({"errors": words // 10 + more, "words": words} for more in (np.arange(300) == 299, 0))
        return on_set(
            PairedScores.of_formula(Formula.parse("errors / words"), *sides, lower_is_better=True), 0.02
        ).verdict

    assert [verdict(np.repeat([long, 10], [5, 295])) for long in (10, 2000)] == ["not-worse", "not-shown"]


def test_an_error_share_has_the_bound_of_its_accuracy():
    errors = np.random.default_rng(0).binomial(20, 0.05, (2, 300)) / 20
    bounds = [
        on_set(each, 0.02).low
        for each in (PairedScores.of(*errors, lower_is_better=True), PairedScores.of(*1 - errors))
    ]
    assert bounds[0] == pytest.approx(bounds[1])


def test_a_margin_that_would_accept_any_loss_or_none_is_refused():
    with pytest.raises(BadInput, match="For 2 points give"):
        on_set(flips(1000, 0, 30), 2)
    with pytest.raises(BadInput, match="in the score's units"):
        on_set(PairedScores.of(np.arange(99) == 0, np.zeros(99), lower_is_better=True), "2%")


def test_a_sets_p_is_never_zero():
    assert judge_set(PairedScores.of([1] * 5000, [0] * 5000), Question()).p == 1e-300
