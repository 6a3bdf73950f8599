"""A census command's crashes, failed rows, clusters and recurring seeds, from its lines to the verdict."""

import pytest

NOISE = "$((s * 7919 % 1009))"


def prints(sandbox, fields, before=":"):
    """Each census line has these fields, as shell text of `$s` and `$gain`. The candidate's gain is 1."""
    sandbox.on_one_lane().candidate(1, gain=1, name="candidates/a.txt")
    line = '{"seed": $s, ' + fields + "}"
    quoted = line.replace('"', '\\"')
    sandbox.hook(
        f'[ $kind != census ] || {{ for s in $SEATRIAL_SEEDS; do {before}; echo "{quoted}"; done; exit; }}'
    )
    return sandbox


def census(sandbox, **options):
    return sandbox.json("census", **options)["census"]


@pytest.mark.parametrize(
    "crash", ["sh -c 'kill -SEGV $$' | cat", "printf 'Traceback (most recent call last):\\nKeyError\\n' >&2"]
)
def test_a_crash_behind_a_pipe_is_the_candidates_error(sandbox, crash):
    found = census(prints(sandbox, f'"score": $((gain * 9 + {NOISE}))', f"[ $gain = 0 ] || {crash}"))
    assert found["verdict"] == "not-shown" and "shows a crash" in found["errors"]["candidates/a.txt"]["error"]


def test_an_error_behind_a_pipe_is_the_candidates_error(sandbox):
    sandbox.config["census"]["command"] += " | cat"
    failing = "[ $gain = 0 ] || echo 'error: cannot load it' >&2"
    found = census(prints(sandbox, f'"score": $((gain * 9 + {NOISE}))', failing))
    assert "cannot load it" in found["errors"]["candidates/a.txt"]["error"]


def test_a_traceback_that_the_incumbent_prints_too_is_no_crash(sandbox):
    logged = "printf 'Traceback (most recent call last):\\nKeyError\\n' >&2"
    assert census(prints(sandbox, f'"score": $((gain * 9 + {NOISE}))', logged))["verdict"] == "better"


def test_the_incumbents_rate_limits_are_no_gain(sandbox):
    limited = f'score={NOISE} error=null; [ $gain$((s % 2)) != 00 ] || score=0 error=\\"429\\ Too\\ Many\\"'
    found = census(prints(sandbox, '"score": $score, "error": $error', limited))
    assert found["verdict"] == "not-shown" and "without the baseline's 50 failed rows" in found["doubt"]


@pytest.mark.parametrize(
    ("field", "good", "bad"),
    [("correct", "true", "false"), ("correct", "true", "null"), ("status", '\\"ok\\"', '\\"FAILED\\"')],
)
def test_a_higher_score_with_wrong_answers_is_not_promoted(sandbox, field, good, bad):
    truth = f"[ $gain = 0 ] && right={good} || right={bad}; [ $((s % 50)) != 0 ] || right=null"
    result = prints(sandbox, f'"score": $((gain * 9 + {NOISE})), "{field}": $right', truth).json("trial")
    assert (result["census"]["verdict"], result["promotion"]) == ("vetoed", None)


def test_a_stored_gain_whose_answers_have_become_wrong_is_not_promoted(sandbox):
    truth = 'right=true; [ $gain = 0 ] || [ ! -e "$WORLD/wrong" ] || right=false'
    prints(sandbox, f'"score": $((gain * 9 + {NOISE})), "correct": $right', truth)
    assert census(sandbox)["verdict"] == "better"
    (sandbox.world / "wrong").touch()
    assert census(sandbox)["verdict"] == "vetoed"


@pytest.mark.parametrize("field", ["passage", "question", "question_id", "prompt"])
def test_lines_of_one_cluster_are_one_unit(sandbox, field):
    sandbox.config["census"]["fields"] = {"cluster": field} if field == "passage" else {}
    found = census(prints(sandbox, f'"score": $((gain * (s % 4 == 0) + {NOISE})), "{field}": "p$((s % 4))"'))
    assert (found["verdict"], found["unit"], found["units"]) == ("not-shown", "cluster", 4)


@pytest.mark.parametrize(("prompt", "fields"), [("one", {}), ("p$((s % 4))", {"cluster": "seed"})])
def test_a_prompt_joins_no_lines_if_all_have_it_or_the_user_says_so(sandbox, prompt, fields):
    sandbox.config["census"]["fields"] = fields
    found = census(
        prints(sandbox, f'"score": $((gain * 9 + {NOISE})), "prompt": "{prompt}", "task": "t$((s % 2))"')
    )
    assert (found["verdict"], found["unit"], set(found["groups"])) == ("better", "seed", {"t0", "t1"})


def test_thirty_maps_are_thirty_units(sandbox):
    found = census(prints(sandbox, '"score": $((s % 30 * 7 + gain * (s % 30 < 17 ? 1 : -1)))'))
    assert (found["verdict"], found["units"]) == ("not-shown", 30)


def test_one_number_for_every_seed_needs_min_gain(sandbox):
    assert "census.min_gain" in census(prints(sandbox, '"score": $((7 + gain))'))["doubt"]
    sandbox.config["census"]["min_gain"] = 0.5
    assert census(sandbox)["verdict"] == "better"


@pytest.mark.parametrize("table", [{}, {"method": "whole-set", "items": 100}])
def test_questions_share_one_bound_until_a_landing(sandbox, table):
    sandbox.on_one_lane().config["census"] |= table
    first = sandbox.json("census", sandbox.candidate(2))["census"]["error_budget"]
    trial = sandbox.json("trial", sandbox.candidate(1, gain=8))
    second = trial["census"]["error_budget"]
    assert second["questions"] == 2 and second["left"] < first["left"] < first["bound"] == second["bound"]
    sandbox.run("approve", trial["promotion"]["id"])
    assert sandbox.json("census", sandbox.candidate(3))["census"]["error_budget"] == first
