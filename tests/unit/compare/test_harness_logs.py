"""The logs of lm-evaluation-harness."""

import json

import numpy as np
import pytest

from seatrial.result_files.compare import compare_saved
from seatrial.result_files.readers.fields import Fields
from tests.support.result_files import (
    BASE,
    NEW,
    SUITE,
    TIME,
    harness,
    is_the_known_gain,
)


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


def test_other_prompts_are_named(save, tmp_path):
    for name, scores in {"base": BASE, "new": NEW}.items():
        rows = [{"doc_id": number, "acc": score, "prompt_hash": name} for number, score in enumerate(scores)]
        save(name, rows)
    notes = " ".join(compare_saved(str(tmp_path / "base"), [str(tmp_path / "new")], Fields()).notes)
    assert "has other prompts than" in notes
