"""A census whose command leaves the logs of a suite."""

import json
import math
import shutil

import pytest

from tests.support import tool_logs

HARNESS = {"item": "task,doc_id", "score": ["exact_match,strict-match", "acc"], "cluster": "passage"}
FLAGS = ["--score", "exact_match,strict-match", "--score", "acc", "--cluster", "passage"]


def suite(sandbox, tool, old, new, **census):
    shutil.copy(tool_logs.__file__, sandbox.root)
    sandbox.write("items.txt", "\n".join(f"{task}/{n}" for task in old for n in range(len(old[task]))))
    sandbox.write("policy.txt", json.dumps(old))
    sandbox.commit("Add a suite")
    sandbox.write("candidates/new", json.dumps(new))
    del sandbox.config["build"], sandbox.config["families"]
    sandbox.config["census"] = {"command": f"python3 tool_logs.py {tool}", "items": "items.txt", **census}


def right(count, total, yes=1, no=0):
    return [yes] * count + [no] * (total - count)


@pytest.mark.parametrize("tool", ["harness", "inspect"])
def test_a_census_gives_the_figures_that_compare_gives_for_the_same_logs(sandbox, tool):
    if tool == "harness":
        old = {"names": right(40, 120), "capitals": right(10, 20), "sums": right(4, 40)}
        new = {"names": right(50, 120), "capitals": right(17, 20), "sums": right(25, 40)}
    else:
        old = {"names": right(40, 120, "CC", "II"), "sums": [[None, None], *right(4, 59, "CI", "II")]}
        new = {"names": right(70, 120, "CC", "II"), "sums": [*right(30, 59, "CC", "II"), [None, None]]}
    suite(sandbox, tool, old, new, fields=HARNESS if tool == "harness" else {})
    for name, model in (("old", old), ("new", new)):
        getattr(tool_logs, f"write_{tool}")(sandbox.world / name, tool_logs.numbered(model))
    paths = [str(sandbox.world / name) for name in ("old", "new")]
    (saved,) = sandbox.json("compare", *paths, *(FLAGS if tool == "harness" else []))["compare"].values()
    found = sandbox.json("census")["census"]
    assert (found["verdict"], found["units"], found["repeats"]) == ("better", 90, True)
    for name in ("verdict", "effect", "low", "high", "p", "units"):
        assert found[name] == pytest.approx(saved[name]), name
    assert sorted(found["fixed_items"]) == sorted(saved["fixed_items"])
    assert found["groups"].keys() == old.keys()


def test_the_harness_s_perplexity_is_judged_on_its_sums(sandbox):
    # It does better on each of the short documents, and worse on the long ones, which have most of the words.
    old = {"text": [[-20 - n % 3, 5] if n % 4 else [-800 - n, 200] for n in range(80)]}
    new = {"text": [[-10 - n % 5, 5] if n % 4 else [-900 - n, 200] for n in range(80)]}
    suite(sandbox, "harness", old, new, lower_is_better=True)
    before, after = (
        math.exp(-sum(pair[0] for pair in model["text"]) / sum(pair[1] for pair in model["text"]))
        for model in (old, new)
    )
    found = sandbox.json("census")["census"]
    assert (found["verdict"] != "better", found["repeats"]) == (True, True)
    assert found["effect"] == pytest.approx(before - after) and after > before


def test_stored_scores_give_no_verdict_against_the_direction_of_the_logs(sandbox):
    suite(sandbox, "inspect", {"names": right(70, 80, "C", "I")}, {"names": right(10, 80, "C", "I")})
    assert sandbox.json("census")["census"]["effect"] == pytest.approx(-0.75)
    sandbox.config["census"]["lower_is_better"] = True
    assert "Set `lower_is_better = false`" in sandbox.run("census", code=2).stderr
