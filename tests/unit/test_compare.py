"""`seatrial compare` on plain result files, and on the logs of lm-evaluation-harness and Inspect."""

import json
import sys
import tracemalloc

import numpy as np
import pytest
from scipy.stats import binomtest, ttest_rel

from seatrial.cli import main
from seatrial.result_files.compare import compare_saved
from seatrial.result_files.readers.fields import Fields
from seatrial.result_files.readers.inspect_logs import zipfile

BASE = [0] * 250 + [1] * 250
NEW = [1] * 40 + [0] * 230 + [1] * 230  # it fixes 40 and breaks 20


@pytest.fixture
def compare(tmp_path, monkeypatch, capsys):
    """Runs the command in a folder that is no project. It gives the last candidate's JSON, or the error."""
    monkeypatch.chdir(tmp_path)

    def run(*words, code=0):
        monkeypatch.setattr(sys, "argv", ["seatrial", "compare", *map(str, words), "--json"])
        with pytest.raises(SystemExit) as ended:
            sys.exit(main())
        printed = json.loads(capsys.readouterr().out)
        assert ended.value.code == code, printed
        return printed["error"] if code else list(printed["compare"].values())[-1]

    return run


@pytest.fixture
def save(tmp_path):
    def write(name, rows):
        (path := tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(rows if isinstance(rows, str) else "".join(json.dumps(row) + "\n" for row in rows))
        return name

    return write


def plain(scores, **more):
    return [{"item": f"q-{number}", "score": score, **more} for number, score in enumerate(scores)]


def is_the_known_gain(found):
    figures = found["verdict"], found["effect"], found["items"], round(found["p"], 5)
    return figures == ("better", pytest.approx(0.04), 500, 0.01349)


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


def test_a_score_that_sounds_like_a_cost_needs_its_direction(compare, save):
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
        (plain(NEW) + plain([1]), "1 id on more than one row, first on line 501: q-0."),
        (plain([None, *NEW[1:]]), "no score for 1 item: q-0."),
        (plain([float("nan"), *NEW[1:]]), "no score for 1 item: q-0."),
        ([{"id": 1, "acc": 1, "f1": 0.5}], "could be the score. Choose with --score: 'acc', 'f1'."),
        ([{"id": 1, "doc_id": 2, "score": 1}], "could be the id. Choose with --item: 'id', 'doc_id'."),
        ("score\n1\n0\n", "rows never pair by position"),
        ('{"item": "q-0", "score": 1}\n{"item": "q-1", "sco', "line 2"),
        ("", "it has no rows"),
    ],
)
def test_files_that_cannot_be_paired_get_no_verdict_and_the_cause(compare, save, rows, message):
    assert message in compare(save("base.jsonl", plain(BASE)), save("new", rows), code=2)


@pytest.mark.parametrize("name", ["is_wrong", "numMistakes", "sec_per_item", "Score (ms)"])
def test_other_names_of_costs_need_a_direction_too(compare, save, name):
    files = [
        save(file, [{"id": number, name: score} for number, score in enumerate(scores)])
        for file, scores in (("base", BASE), ("new", NEW))
    ]
    assert "Add --lower-is-better" in compare(*files, "--score", name, code=2)


def test_an_id_with_another_question_gets_no_verdict_but_other_spacing_does(compare, save):
    base = save("base", plain(BASE, question="What is\n2 + 2?"))
    changed = save("changed", plain(NEW, question="What is\n2 - 2?"))
    assert "differ in the question of 500 items" in compare(base, changed, code=2)
    rows = "".join(f'q-{number},"What is\r\n2 + 2? ",{score}\r\n' for number, score in enumerate(NEW))
    assert is_the_known_gain(compare(base, save("new.csv", "item,Question,score\r\n" + rows)))


def test_rows_with_an_error_are_counted_in_a_note(tmp_path, save):
    rows = plain(BASE, error=None)
    for row in rows[:30]:
        row["error"] = "timeout"
    files = (
        save("base", rows),
        save("new", plain(NEW, error="None")),
        save("measured", plain(NEW, error="0.5")),
    )
    base, *others = (str(tmp_path / file) for file in files)
    (note,) = compare_saved(base, others, Fields()).notes
    assert note.startswith(f"{base} has an error on 30 items, such as timeout.")


def test_shares_against_percentages_are_no_gain(compare, save):
    found = compare(save("base", plain(BASE)), save("new", plain(100 * score for score in BASE)))
    assert (found["verdict"], "percentages" in found["doubt"]) == ("not-shown", True)


def test_the_text_of_rows_is_not_kept(compare, save):
    base, new = save("base", plain(BASE)), save("new", plain(NEW, answer="word " * 20_000))  # 50 MB
    compare(base, base)  # so that imports do not count
    tracemalloc.start()
    try:
        assert is_the_known_gain(compare(base, new))
        assert tracemalloc.get_traced_memory()[1] < 15 * 10**6
    finally:
        tracemalloc.stop()


def harness(save, folder, scores, filters=("none",), **more):
    """Two tasks of 250 documents, as lm-evaluation-harness writes them."""
    for task, own in (("arc", scores[:250]), ("boolq", scores[250:])):
        rows = [
            {
                "doc_id": number,
                "doc": {"question": f"{task} {number}"},
                "resps": [["-1.5", "False"]],
                "filter": name,
                "metrics": ["acc"],
                "doc_hash": f"{task}{number}",
                "acc": score if name == filters[0] else 0.0,
                **more,
            }
            for name in filters
            for number, score in enumerate(own)
        ]
        rows = [{key: value for key, value in row.items() if value is not None} for row in rows]
        save(f"{folder}/org__model/samples_{task}_2026-05-01T10-00-00.000001.jsonl", rows)
    return folder


@pytest.mark.parametrize("more", [{}, {"metrics": None}, {"metrics": ["acc", "f1"], "f1": [1, 0]}])
def test_folders_of_the_harness_pair_by_task_and_document(compare, save, more):
    found = compare(harness(save, "base", BASE, **more), harness(save, "new", NEW, **more))
    assert is_the_known_gain(found)
    assert {name: (each["fixed"], each["broken"]) for name, each in found["groups"].items()} == {
        "arc": (40, 0),
        "boolq": (0, 20),
    }


def test_a_document_with_two_filters_counts_once(compare, save):
    filters = "strict", "flexible"
    folders = harness(save, "base", BASE, filters), harness(save, "new", NEW, filters)
    assert "'acc,strict', 'acc,flexible'" in compare(*folders, code=2)
    assert is_the_known_gain(compare(*folders, "--score", "acc,strict"))


def test_other_questions_and_pairs_of_values_are_refused(compare, save):
    base = harness(save, "base", BASE)
    assert "doc_hash of 500 items" in compare(base, harness(save, "other", NEW, doc_hash="x"), code=2)
    assert "cannot be averaged" in compare(base, harness(save, "pairs", NEW, acc=[-3.5, 7]), code=2)


def inspect_log(name, grades, epochs=1, status="success", **of_the_last):
    header = {"status": status, "eval": {"task": "quiz", "model": name, "config": {"epochs": epochs}}}
    samples = [
        {"id": number, "epoch": epoch, "input": f"question {number}", "scores": {"match": {"value": grade}}}
        for number, grade in enumerate(grades)
        for epoch in range(1, epochs + 1)
    ]
    samples[-1] |= of_the_last
    with zipfile.ZipFile(name, "w", zipfile.ZIP_ZSTANDARD) as archive:
        archive.writestr("header.json", json.dumps(header))
        for sample in samples:
            archive.writestr(f"samples/{sample['id']}_epoch_{sample['epoch']}.json", json.dumps(sample))
    return name


def test_an_items_epochs_are_one_unit(compare):
    base = inspect_log("base.eval", ["IC"[score] for score in BASE], epochs=3)
    assert is_the_known_gain(compare(base, inspect_log("new.eval", ["NC"[score] for score in NEW], epochs=3)))
    assert compare(base, inspect_log("partly.eval", "P" * 500))["mean"] == 0.5


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ({"status": "error"}, "its status is 'error'"),
        ({"error": {"message": "rate limit"}}, "1 item failed: 3 (rate limit)"),
        ({"scores": {}}, "no score from match for 1 item: 3"),
        ({"input": "another"}, "differ in the input or target of 1 item: 3"),
    ],
)
def test_a_failed_log_or_sample_gets_no_verdict(compare, fault, message):
    base = inspect_log("base.eval", "IIII")
    assert message in compare(base, inspect_log("new.eval", "CCCC", **fault), code=2)


@pytest.mark.parametrize("cut", [lambda score: float(np.float32(score)), lambda score: round(score, 4)])
def test_scores_that_were_only_rounded_are_identical(compare, save, cut):
    scores = [(0, 1 / 3, 1)[number % 3] for number in range(450)]
    files = save("exact.jsonl", plain(scores)), save("cut.jsonl", plain(map(cut, scores)))
    assert compare(*files)["verdict"] == compare(*files[::-1])["verdict"] == "identical"


def test_other_prompts_are_named(save, tmp_path):
    for name, scores in {"base": BASE, "new": NEW}.items():
        rows = [{"doc_id": number, "acc": score, "prompt_hash": name} for number, score in enumerate(scores)]
        save(name, rows)
    notes = " ".join(compare_saved(str(tmp_path / "base"), [str(tmp_path / "new")], Fields()).notes)
    assert "has other prompts than" in notes
