"""Reading and pairing plain CSV and JSON."""

import tracemalloc

import pandas as pd
import pytest

from tests.support.result_files import BASE, NEW, asked, changed, harness, is_the_known_gain, plain


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("item,score\n", "q-{0},{1}\n"),
        ("\ufeffResults of May\r\n\r\nItem ; Score (acc)\r\n", "q-{0} ; {1},00\r\n"),
        ("\tquestion_id\tanswer\tcorrect\n", '{0}\tq-{0}\t"one\ntwo"\t{2}\n'),
    ],
)
def test_csv_is_read_as_people_save_it(compare, save, header, row):
    text = header + "".join(row.format(number, score, bool(score)) for number, score in enumerate(NEW))
    assert is_the_known_gain(compare(save("base.jsonl", plain(BASE)), save("new.csv", text)))


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (plain(NEW)[2:], "They share 498. Only base.jsonl has 2 items: q-0, q-1."),
        (plain(["many", *NEW[1:]]), "line 1: score is 'many', which is not a number"),
        (plain([None] * 500), "no item has a score"),
        (plain(NEW, model="a") + plain(NEW, model="b"), "Keep one model in each file"),
        (plain(NEW, task="a") + plain(NEW, task="b"), "add --item task,item"),
        ([{"id": 1, "acc": 1, "f1": 0.5}], "could be the score. Choose with --score: 'acc', 'f1'."),
        ([{"id": 1, "doc_id": 2, "score": 1}], "could be the id. Choose with --item: 'id', 'doc_id'."),
        ("score\n1\n0\n", "rows never pair by position"),
        ('{"item": "q-0", "score": 1}\n{"item": "q-1", "sco', "line 2"),
        ("", "it has no rows"),
    ],
)
def test_files_that_cannot_be_paired_get_no_verdict_and_the_cause(compare, save, rows, message):
    assert message in compare(save("base.jsonl", plain(BASE)), save("new", rows), code=2)


def test_an_id_with_another_question_gets_no_verdict_but_other_spacing_does(compare, save):
    base = save("base", asked(plain(BASE), "What is\n2 + {}?"))
    changed = save("changed", asked(plain(NEW), "What is\n2 - {}?"))
    assert "differ in the question of 500 items" in compare(base, changed, code=2)
    rows = "".join(f'q-{number},"What is\r\n2 + {number}? ",{score}\r\n' for number, score in enumerate(NEW))
    assert is_the_known_gain(compare(base, save("new.csv", "item,Question,score\r\n" + rows)))


def test_another_answer_key_gets_no_verdict(compare, save):
    files = (
        save("base", plain(BASE, target=4)),
        save("new", changed(plain(NEW, target="4.0E+00"), [7], target=5)),
    )
    assert "answer key of 1 item: q-7" in compare(*files, code=2)
    folders = harness(save, "old", BASE, target="a"), harness(save, "other", NEW, target="b")
    assert "answer key of 500 items" in compare(*folders, code=2)


def test_the_text_of_rows_is_not_kept(compare, save):
    base, new = save("base", plain(BASE)), save("new", plain(NEW, answer="word " * 20_000))  # 50 MB
    compare(base, base)  # so that imports do not count
    tracemalloc.start()
    try:
        assert is_the_known_gain(compare(base, new))
        assert tracemalloc.get_traced_memory()[1] < 15 * 10**6
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    "index",
    [range(500), [f"q{n}" for n in range(500)], pd.MultiIndex.from_product([["a", "b"], range(250)])],
)
def test_a_default_to_csv_pairs_by_its_index(compare, save, index):
    base, new = (pd.DataFrame({"label": 3, "correct": scores}, index) for scores in (BASE, NEW))
    assert is_the_known_gain(compare(save("base", base.to_csv()), save("new", new[::-1].to_csv())))


def test_an_index_that_was_reset_after_sorting_does_not_pair(compare, save):
    base, new = (pd.DataFrame(plain(scores)).rename(columns={"item": "name"}) for scores in (BASE, NEW))
    files = save("base", base.to_csv()), save("new", new.sort_values("score", ignore_index=True).to_csv())
    assert "add --item name" in compare(*files, code=2)
    assert is_the_known_gain(compare(*files, "--item", "name"))


@pytest.mark.parametrize(
    "name", ["label", "y_pred", "predicted_class", "gold", "idx", "acc_id", "Unnamed: 0"]
)
def test_a_label_or_an_index_is_never_offered_as_a_score(compare, save, name):
    rows = [{"id": f"q{at}", "nr": at, name: at % 3} for at in range(20)]
    assert "no field holds a score" in compare(save("labels", rows), "labels", code=2)
    timed = save("timed", [row | {"latency": 2.5} for row in rows])
    assert compare(timed, timed, code=2).endswith("Choose with --score: 'latency'.")


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--score", "score", "--score", "f1"], "--score f1 has no effect"),
        (["--score", "typo", "--score", "score"], "--score typo has no effect"),
        (["--group", "note"], "'note' is empty on every row"),
        (["--cluster", "note"], "'note' is empty on every row"),
        (["--average", "groups"], "needs groups"),
    ],
)
def test_a_flag_with_no_effect_is_an_error(compare, save, flags, message):
    files = save("base", plain(BASE, f1=0.5, note="")), save("new", plain(NEW, f1=0.5, note=""))
    assert message in compare(*files, *flags, code=2)
