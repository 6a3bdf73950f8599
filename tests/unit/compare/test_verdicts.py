"""The verdicts of `seatrial compare`."""

import numpy as np
import pytest
from scipy.stats import binomtest, ttest_rel

import seatrial
from tests.support.result_files import BASE, NEW, changed, is_the_known_gain, plain


def test_40_fixed_and_20_broken_of_500_is_better_in_any_order_of_rows(compare, save):
    base, new = save("base.jsonl", plain(BASE)), save("new.jsonl", plain(map(bool, NEW))[::-1])
    found = compare(base, new)
    assert is_the_known_gain(found)
    assert found["p"] == pytest.approx(binomtest(40, 60).pvalue)
    assert found["broken_items"] == [f"q-{number}" for number in range(250, 270)]
    assert compare(new, base)["verdict"] == compare(base, new, "--lower-is-better")["verdict"] == "worse"
    assert compare(base, base)["verdict"] == "identical"


def test_more_candidates_raise_the_bar(compare, save):
    base, new = save("base.jsonl", plain(BASE)), save("new.jsonl", plain(NEW))
    rivals = [save(f"rival-{number}.jsonl", plain(BASE)) for number in range(3)]
    found = compare(base, *rivals, new)
    assert (found["verdict"], found["level"]) == ("not-shown", 0.0125)


def test_a_score_that_is_no_plain_gain_needs_its_direction(compare, save):
    before, after = [3 + number % 7 for number in range(60)], [2.5 + number % 6 for number in range(60)]
    files = [
        save(name, [{"id": number, "loss": loss} for number, loss in enumerate(losses)])
        for name, losses in (("before.jsonl", before), ("after.jsonl", after))
    ]
    for order in (files, files[::-1]):
        assert "Add --lower-is-better" in compare(*order, "--score", "loss", code=2)
    found = compare(*files, "--score", "loss", "--lower-is-better")
    assert (found["verdict"], found["p"]) == ("better", pytest.approx(ttest_rel(before, after).pvalue))


@pytest.mark.parametrize(
    "name", ["is_wrong", "numMistakes", "sec_per_item", "Score (ms)", "makespan", "error_score"]
)
def test_other_names_of_costs_need_a_direction_too(compare, save, name):
    files = [
        save(file, [{"id": number, name: score} for number, score in enumerate(scores)])
        for file, scores in (("base", BASE), ("new", NEW))
    ]
    assert "Add --lower-is-better" in compare(*files, "--score", name, code=2)


def test_shares_against_percentages_are_no_gain(compare, save):
    found = compare(save("base", plain(BASE)), save("new", plain(100 * score for score in BASE)))
    assert (found["verdict"], "percentages" in found["doubt"]) == ("not-shown", True)


@pytest.mark.parametrize("cut", [lambda score: float(np.float32(score)), lambda score: round(score, 4)])
def test_scores_that_were_only_rounded_are_identical(compare, save, cut):
    scores = [(0, 1 / 3, 1)[number % 3] for number in range(450)]
    files = save("exact.jsonl", plain(scores)), save("cut.jsonl", plain(map(cut, scores)))
    assert compare(*files)["verdict"] == compare(*files[::-1])["verdict"] == "identical"


@pytest.mark.parametrize(
    ("broken", "margin", "verdict", "code"),
    [
        (0, "0.01", "identical", 0),
        (1, "0.03", "not-worse", 0),
        (1, "6%", "not-worse", 0),
        (1, "0.005", "not-shown", 4),
        (30, "0.03", "worse", 1),
    ],
)
def test_a_margin_sets_the_exit_code(compare, save, broken, margin, verdict, code):
    new = save("new", plain(BASE[: 500 - broken] + [0] * broken))
    assert compare(save("base", plain(BASE)), new, "--margin", margin, code=code)["verdict"] == verdict


def test_the_worst_candidate_sets_the_exit_code(compare, save):
    files = save("base", plain(BASE)), save("bad", plain([0] * 500)), save("new", plain(NEW))
    assert compare(*files, "--margin", "0.01", code=1)["verdict"] == "better"


@pytest.mark.parametrize(
    ("base", "new"),
    [
        (plain([None] * 400 + BASE[400:]), plain([0] * 400 + BASE[400:])),
        (plain(BASE), changed(plain([1, *BASE[1:]]), range(1, 40), error="crash")),
        (plain(BASE), plain(100 * score for score in BASE)),
    ],
    ids=["the baseline has few scores", "the candidate fails more", "percentages"],
)
def test_a_doubt_denies_a_margin_too(compare, save, base, new):
    assert compare(save("base", base), save("new", new), "--margin", "0.05", code=4)["doubt"]


def test_a_result_opens_with_its_verdict_and_a_percentage():
    verdict, gain, *_ = repr(seatrial.compare(BASE, NEW)).splitlines()
    assert (verdict, "+8.0%" in gain) == ("candidate is better than baseline: 0.54 against 0.5.", True)


def test_p_is_never_zero():
    found = seatrial.compare([0] * 5000, [1] * 5000)
    assert (found.p, "p < 1e-300" in repr(found)) == (1e-300, True)


@pytest.mark.parametrize("failure", [{"score": 0, "error": "401"}, {"score": None}])
@pytest.mark.parametrize(("failed", "verdict"), [(295, "not-shown"), (5, "identical")])
def test_a_margin_must_be_shown_on_the_rows_that_did_not_fail_on_both_sides(failure, failed, verdict):
    rows = [{"id": at, **(failure if at < failed else {"score": 1})} for at in range(300)]
    found = seatrial.compare(rows, rows, margin=0.02)
    assert (found.verdict, f"baseline's {failed} failed rows" in repr(found)) == (verdict, failed > 5)


@pytest.mark.parametrize("margin", [0.02, "2%"])
@pytest.mark.parametrize("right", [0, 1])
def test_an_error_on_every_row_shows_no_margin(margin, right):
    found = seatrial.compare(
        plain([0] * 300, error="401"), plain([right] + [0] * 299, error="401"), margin=margin
    )
    assert (found.verdict, "300 failed rows" in repr(found)) == ("not-shown", True)
