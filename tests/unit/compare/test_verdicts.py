"""The verdicts of `seatrial compare`."""

import numpy as np
import pytest
from scipy.stats import binomtest, ttest_rel

from tests.support.result_files import BASE, NEW, is_the_known_gain, plain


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
