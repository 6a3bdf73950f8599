"""What counts as evidence: failures, repeats, clusters and groups."""

import pytest
from scipy.stats import ttest_rel

import seatrial
from tests.support.result_files import BASE, NEW, SUITE, asked, changed, is_the_known_gain, plain


@pytest.mark.parametrize(
    "failure", [{"error": "timeout"}, {"error": {"status": 429}}, {"score": None}, {"response": ""}]
)
def test_the_baselines_failures_make_no_gain(compare, save, failure):
    base = save("base", changed(plain(BASE, error=None), range(30), **failure))
    found = compare(base, save("new", plain(NEW, error="None")))
    assert (found["verdict"], found["baseline_failed"], found["failed"]) == ("not-shown", 30, 0)
    assert found["low"] <= 0 <= found["high"]


def test_the_candidates_failures_count_at_the_worst_score(compare, save):
    base = save("base", plain(BASE))
    assert is_the_known_gain(compare(base, save("one", changed(plain(NEW), [100], score=float("nan")))))
    assert is_the_known_gain(compare(base, save("measured", plain(NEW, error="0.5"))))
    assert compare(base, save("five", changed(plain(NEW), range(5), error="crash")))["verdict"] == "not-shown"


@pytest.mark.parametrize("fault", [{"correct": False}, {"wrong": True}, {"error": "crash"}])
def test_a_candidate_that_plainly_fails_more_often_is_not_better(compare, save, fault):
    base = save("base", plain([number % 7 for number in range(200)], correct=True))
    rows = plain([5 + number % 9 for number in range(200)], correct=True)
    assert compare(base, save("sound", rows))["verdict"] == "better"
    found = compare(base, save("new", changed(rows, range(20), **fault)))
    assert (found["verdict"], "plainly" in found["doubt"]) == ("not-shown", True)


def repeated(scores, field="epoch"):
    return [row | {field: number} for number in range(5) for row in plain(scores)]


FEW_BASE, FEW_NEW = [1] * 10 + [0] * 10, [0] + [1] * 13 + [0] * 6  # 4 fixed and 1 broken


@pytest.mark.parametrize("field", ["epoch", "sample", "seed", "run_id"])
def test_repeats_are_averaged_even_if_their_number_is_named_as_part_of_the_id(compare, save, field):
    files = save("base", repeated(FEW_BASE, field)), save("new", repeated(FEW_NEW, field))
    for found in (compare(*files), compare(*files, "--item", f"item,{field}")):
        assert (found["verdict"], found["p"], found["units"]) == ("not-shown", pytest.approx(0.375), 20)


def test_failed_repeats_make_no_gain(compare, save):
    base = save("base", changed(repeated([1] * 20), range(20), score=0, error="HTTP 429"))
    found = compare(base, save("new", repeated([1] * 20)))
    assert (found["verdict"], "failed rows" in found["doubt"]) == ("not-shown", True)
    assert compare(base, base)["verdict"] == "identical"


def under_own_ids(scores, field):
    rows = enumerate(repeated(scores))
    return [row | {"item": number, field: row["item"]} for number, row in rows]


@pytest.mark.parametrize("field", ["question", "prompt", "question_id"])
def test_items_that_share_a_question_are_one_unit(compare, save, field):
    found = compare(save("base", under_own_ids(FEW_BASE, field)), save("new", under_own_ids(FEW_NEW, field)))
    assert (found["verdict"], found["items"], found["unit"], found["units"]) == (
        "not-shown",
        100,
        "cluster",
        20,
    )
    assert found["p"] == pytest.approx(ttest_rel(FEW_NEW, FEW_BASE).pvalue)


def test_epochs_under_ids_of_their_own_need_a_cluster(compare, save):
    files = save("base", under_own_ids(FEW_BASE, "story")), save("new", under_own_ids(FEW_NEW, "story"))
    assert "Choose with --cluster" in compare(*files, code=2)
    assert compare(*files, "--cluster", "story")["units"] == 20
    assert "no field named 'tale'" in compare(*files, "--cluster", "tale", code=2)


def test_one_question_is_one_unit_until_a_cluster_tells_its_items_apart(compare, save):
    files = (
        save("base", asked(plain(BASE), "What is shown?")),
        save("new", asked(plain(NEW), "What is shown?")),
    )
    assert "--cluster" in compare(*files)["doubt"]
    assert is_the_known_gain(compare(*files, "--cluster", "item"))


def test_one_number_on_every_row_is_one_observation(compare, save):
    found = compare(save("base", plain([0.71] * 50)), save("new", plain([0.72] * 50)))
    assert (found["verdict"], found["units"], found["low"]) == ("not-shown", 1, None)
    assert compare(save("base", plain([0] * 50)), save("new", plain([1] * 50)))["verdict"] == "better"


@pytest.mark.parametrize("field", ["group", "task"])
def test_a_gain_that_is_a_loss_over_groups_needs_an_average(compare, save, field):
    files = [
        save(
            f"side-{side}",
            [
                {"id": f"{task}{number}", field: task, "score": number < counts[side]}
                for task, counts in SUITE.items()
                for number in range(counts[0])
            ],
        )
        for side in (1, 2)
    ]
    assert "--average items" in compare(*files)["doubt"]
    assert compare(*files, "--average", "items")["verdict"] == "better"
    found = compare(*files, "--average", "groups")
    assert (found["verdict"], found["effect"]) == ("worse", pytest.approx(-0.8 / 3))


@pytest.mark.parametrize(("real_losses", "by_failures"), [(0, True), (30, False)])
def test_a_loss_that_rests_on_failed_calls_says_so(compare, save, real_losses, by_failures):
    rows = changed(plain(BASE), range(300, 300 + real_losses), score=0)
    new = save("new", changed(rows, range(400, 430), score=0, error="HTTP 429"))
    found = compare(save("base", plain(BASE)), new)
    assert (found["verdict"], found["loses_by_failures"]) == ("worse", by_failures)


@pytest.mark.parametrize("field", ["instruction", "task_id"])
def test_items_that_a_fields_name_joined_are_parted_by_the_printed_cure(field):
    sides = [
        [{"id": at, field: f"kind {at % 4}", "score": score} for at, score in enumerate(scores)]
        for scores in (BASE, NEW)
    ]
    assert 'add cluster="item"' in repr(seatrial.compare(*sides, item="id"))
    assert is_the_known_gain(seatrial.compare(*sides, item="id", cluster="item").as_json())


def test_a_cluster_may_be_a_list(compare, save):
    sides = (
        save(name, [row | {"sources": ["wiki", number // 10]} for number, row in enumerate(plain(scores))])
        for name, scores in (("base", BASE), ("new", NEW))
    )
    assert compare(*sides, "--cluster", "sources")["units"] == 50
