"""The logs of Inspect."""

import pytest

from seatrial.result_files.compare import compare_saved
from seatrial.result_files.readers.fields import Fields
from tests.support.result_files import BASE, NEW, inspect_log, is_the_known_gain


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
