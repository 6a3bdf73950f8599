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


@pytest.mark.parametrize(
    "name", ["is_wrong", "numMistakes", "sec_per_item", "Score (ms)", "makespan", "error_score"]
)
def test_other_names_of_costs_need_a_direction_too(compare, save, name):
    files = [
        save(file, [{"id": number, name: score} for number, score in enumerate(scores)])
        for file, scores in (("base", BASE), ("new", NEW))
    ]
    assert "Add --lower-is-better" in compare(*files, "--score", name, code=2)


def test_an_id_with_another_question_gets_no_verdict_but_other_spacing_does(compare, save):
    base = save("base", asked(plain(BASE), "What is\n2 + {}?"))
    changed = save("changed", asked(plain(NEW), "What is\n2 - {}?"))
    assert "differ in the question of 500 items" in compare(base, changed, code=2)
    rows = "".join(f'q-{number},"What is\r\n2 + {number}? ",{score}\r\n' for number, score in enumerate(NEW))
    assert is_the_known_gain(compare(base, save("new.csv", "item,Question,score\r\n" + rows)))


def asked(rows, question):
    return [row | {"question": question.format(number)} for number, row in enumerate(rows)]


def changed(rows, places, **fields):
    return [row | fields if number in places else row for number, row in enumerate(rows)]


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
    assert (found["verdict"], "failed repeats" in found["doubt"]) == ("not-shown", True)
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


SUITE = {
    "large": (300, 150, 210),
    "small": (30, 27, 12),
    "tiny": (30, 27, 12),
}  # items, and right on each side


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


def test_another_answer_key_gets_no_verdict(compare, save):
    files = (
        save("base", plain(BASE, target=4)),
        save("new", changed(plain(NEW, target="4.0E+00"), [7], target=5)),
    )
    assert "answer key of 1 item: q-7" in compare(*files, code=2)
    folders = harness(save, "old", BASE, target="a"), harness(save, "other", NEW, target="b")
    assert "answer key of 500 items" in compare(*folders, code=2)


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


TIME = "2026-05-01T10-00-00.000001"


def test_the_harness_states_the_direction_in_a_results_file_of_any_name(compare, save):
    folders = harness(save, "base", BASE), harness(save, "new", NEW)
    totals = {"higher_is_better": {task: {"acc": False} for task in ("arc", "boolq")}}
    save(f"new/org__model/run_{TIME}.json", [totals])
    assert compare(*folders)["verdict"] == "worse"
    save(f"new/org__model/run_{TIME}.json", json.dumps(totals)[:20])
    assert "cannot be read" in compare(*folders, code=2)


def test_the_harnesss_empty_replies_are_failures_and_an_images_address_is_no_other_question(compare, save):
    base = harness(save, "base", BASE, doc={"image": "<Image at 0x7F10>"}, doc_hash="a")
    new = harness(save, "new", NEW, doc={"image": "<Image at 0x7E20>"}, doc_hash="b")
    assert is_the_known_gain(compare(base, new))
    found = compare(harness(save, "empty", BASE, resps=[[""]]), harness(save, "full", NEW))
    assert (found["verdict"], found["baseline_failed"]) == ("not-shown", 500)


@pytest.mark.parametrize("is_stated", [True, False])
@pytest.mark.parametrize(("by_size", "verdict"), [(True, "better"), (False, "worse")])
def test_the_harnesss_own_average_counts(compare, save, is_stated, by_size, verdict):
    for side in (1, 2):
        for task, counts in SUITE.items():
            rows = [{"doc_id": number, "acc": int(number < counts[side])} for number in range(counts[0])]
            save(f"{side}/samples_{task}_{TIME}.jsonl", rows)
        sizes, means = zip(*((counts[0], counts[side] / counts[0]) for counts in SUITE.values()), strict=True)
        stated = {
            "configs": {"all": {"aggregate_metric_list": [{"metric": "acc", "weight_by_size": by_size}]}}
        }
        reported = {"results": {"all": {"acc,none": np.average(means, weights=sizes if by_size else None)}}}
        totals = {"group_subtasks": {"all": list(SUITE)}, **(stated if is_stated else reported)}
        save(f"{side}/results_{TIME}.json", [totals])
    assert compare("1", "2")["verdict"] == verdict


def inspect_log(name, grades, epochs=1, status="success", spec=None, **of_the_last):
    spec = {"task": "quiz", "model": "m", "config": {"epochs": epochs}, **(spec or {})}
    header = {"status": status, "eval": spec}
    samples = [
        {"id": number, "epoch": epoch, "input": f"question {number}", "scores": {"match": {"value": grade}}}
        for number, grade in enumerate(grades)
        for epoch in range(1, epochs + 1)
    ]
    samples = [each | {"target": "a", "metadata": {"passage": each["id"] // 10}} for each in samples]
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
        ({"input": "another"}, "differ in the input or target of 1 item: 3"),
    ],
)
def test_a_failed_log_or_another_question_gets_no_verdict(compare, fault, message):
    base = inspect_log("base.eval", "IIII")
    assert message in compare(base, inspect_log("new.eval", "CCCC", **fault), code=2)


@pytest.mark.parametrize(
    "failure",
    [
        {"error": {"message": "rate limit"}},
        {"limit": {"type": "time", "limit": 60}},
        {"scores": {}},
        {"output": {"completion": ""}},
        {"output": {"choices": [{"message": {"content": "So"}, "stop_reason": "max_tokens"}]}},
    ],
)
def test_a_gain_must_hold_without_the_baselines_failed_sample(compare, failure):
    new = inspect_log("new.eval", "C" * 6)
    assert compare(inspect_log("sound.eval", "I" * 6), new)["verdict"] == "better"
    found = compare(inspect_log("base.eval", "I" * 6, **failure), new)
    assert (found["verdict"], found["baseline_failed"]) == ("not-shown", 1)


def test_a_gain_that_holds_with_an_unscored_sample_at_its_worst_is_better(compare):
    found = compare(inspect_log("base.eval", "I" * 9), inspect_log("new.eval", "C" * 9, scores={}))
    assert (found["verdict"], found["fixed"], found["failed"]) == ("better", 8, 1)


def test_a_cluster_that_the_log_declares_is_one_unit(compare):
    spec = {
        "scorers": [{"name": "match", "metrics": [{"name": "stderr", "options": {"cluster": "passage"}}]}]
    }
    found = compare(
        inspect_log("base.eval", "I" * 40), inspect_log("new.eval", "C" * 10 + "I" * 30, spec=spec)
    )
    assert (found["verdict"], found["units"], round(found["p"], 2)) == ("not-shown", 4, 0.39)


def test_only_a_retry_replaces_an_earlier_log(compare, tmp_path):
    (tmp_path / "new").mkdir()
    inspect_log("new/2026-05-01T10_quiz_a.eval", "CC", status="error", spec={"task_id": "a"})
    inspect_log("new/2026-05-01T11_quiz_a.eval", "C" * 8, spec={"task_id": "a"})
    assert compare(inspect_log("base.eval", "I" * 8), "new")["verdict"] == "better"
    inspect_log("new/2026-05-01T12_quiz_b.eval", "C" * 8, spec={"task_id": "b"})
    assert "more than one run" in compare("base.eval", "new", code=2)


def test_other_limits_are_named(compare):
    base, new = (
        inspect_log(f"{limit}.eval", "CI", spec={"config": {"time_limit": limit}}) for limit in (6, 60)
    )
    assert "config.time_limit (60 against 6)" in compare_saved(base, [new], Fields()).notes[0]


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
