"""A call that fails now and then: its rows are kept, the rest is asked for again, and both sides are counted."""

import shutil
from pathlib import Path

import pytest

# It passes on the real lines, but fails at each ID-SEED in $WORLD/always, and once at each in $WORLD/once.
FLAKY = """
if [ -z "${INNER:-}" ]; then
    [ -f score_items.sh ] && script=score_items.sh || script=evaluate.sh
    INNER=1 sh $script census | while read -r line; do
        seed=${line#*: } seed=${seed%%%%,*} seed=${seed#?q-} seed=${seed%%\\"}
        [ $seed -lt 1073741824 ] && seed=$((seed %% 536870912)) || seed=confirming
        if [ -e "$WORLD/always/$id-$seed" ] || { [ -e "$WORLD/once/$id-$seed" ] && rm "$WORLD/once/$id-$seed"; }; then
            echo "%s" >&2
            %s
        fi
        echo "$line"
    done
    exit
fi
"""
LIMITED = "Error code: 429"
WAYS = pytest.mark.parametrize("way", ["exit 1", "continue"], ids=["dies", "skips"])


def fail(sandbox, way, failures, *, how_often="once", message=LIMITED):
    (folder := sandbox.world / how_often).mkdir(exist_ok=True)
    for number, seed in failures:
        (folder / f"{number}-{seed}").touch()
    sandbox.hook(FLAKY % (message, way))


@pytest.fixture
def models(sandbox):
    shutil.copy(Path(__file__).parents[1] / "support/score_items.sh", sandbox.root)
    sandbox.write("items.txt", "\n".join(f"q-{number}" for number in range(1000)))
    sandbox.commit("Add a test set")
    env = sandbox.config.pop("families")["env"]
    sandbox.config["census"] = {"command": "sh score_items.sh", "items": "items.txt", "env": env}
    for number, fixed in enumerate((60, 3, 2, 1), 1):
        sandbox.write(f"candidates/m{number}", f"id={number} fix={fixed}\n")
    return sandbox


@WAYS
def test_one_failure_in_a_thousand_items_puts_no_model_out(models, way):
    fail(models, way, [(0, 703), (0, 887), (1, 999), (2, 40), (3, 500), (4, 3)])
    done = models.run("census", "--json")
    found = done.json["census"]
    assert (found["verdict"], found["finalist"], found["errors"]) == ("better", "candidates/m1", {})
    assert found["effect"] == pytest.approx(0.06) and "set aside" not in done.stderr
    assert "A call failed at 1 item for the finalist and 2 for the incumbent." in str(found["notes"])


@WAYS
def test_a_model_that_fails_plainly_more_often_is_vetoed_in_later_runs_too(models, way):
    fail(models, way, [(1, item) for item in range(5, 1000, 120)], message="out of memory")
    for flags in ((), ("--again",)):
        found = models.json("census", "candidates/m1", *flags)["census"]
        assert found["verdict"] == "vetoed" and "its calls fail more often" in str(found["vetoed"])
    allowed = "census.guards.metrics.call_failed={margin=0.05, lower_is_better=true}"
    assert models.json("census", "candidates/m1", "--set", allowed)["census"]["verdict"] == "better"


@WAYS
def test_a_model_that_always_fails_on_one_item_is_out(models, way):
    fail(models, way, [(1, 600)], how_often="always", message="cannot parse the answer")
    found = models.json("census", "candidates/m1", "candidates/m2")["census"]
    assert found["finalist"] == "candidates/m2"
    assert "cannot parse the answer" in models.run("logs", found["errors"]["candidates/m1"]["job"]).stdout


@WAYS
def test_failures_on_seeds_change_no_figure(sandbox, other, way):
    for each in (sandbox, other):
        each.field(2)
    fail(sandbox, way, [(1, 0), (2, 1), (0, "confirming"), (1, "confirming")], message="lost the connection")
    done, calm = sandbox.run("census", "--json"), other.json("census")["census"]
    found, figures = done.json["census"], ("verdict", "finalist", "effect", "stderr", "errors")
    assert [found[name] for name in figures] == [calm[name] for name in figures]
    assert "set aside" not in done.stderr and not list((sandbox.world / "once").iterdir())


@WAYS
def test_a_block_keeps_the_seeds_that_both_sides_gave(sandbox, way):
    sandbox.config["census"]["looks"] = [40]
    sandbox.hook(noise := "gain=$gain.$$")
    sandbox.run("census", sandbox.candidate(2))
    winner = sandbox.candidate(1, gain=8)
    fail(sandbox, way, [(1, "confirming"), (0, "confirming"), (1, 5)])
    sandbox.hook((sandbox.world / "hook").read_text() + noise)
    found = sandbox.json("census", winner)["census"]
    assert (found["finalist"], found["verdict"], found["unit"]) == (winner, "better", "block")
    assert "A call failed at 1 seed for the finalist and 1 for the incumbent." in str(found["notes"])


@pytest.mark.parametrize("crash", ["exit 135", "echo Segmentation fault >&2; exit 1"], ids=["signal", "log"])
def test_a_model_that_crashes_twice_where_the_incumbent_never_does_is_vetoed(models, crash):
    fail(models, crash, [(1, 130), (1, 260)], message="")
    found = models.json("census", "candidates/m1")["census"]
    assert found["verdict"] == "vetoed" and "it crashed 2 times" in str(found["vetoed"])


def sizes_of_calls(sandbox, number):
    calls = map(str.split, (sandbox.world / "loads").read_text().splitlines())
    return [int(count) for _, own, count in calls if own == str(number)]


def test_a_command_that_prints_at_its_end_keeps_the_size_of_call_that_worked(models):
    models.hook('[ "${count:-0}" -lt 90 ] || exit 1')
    done = models.run("census", "candidates/m1", "--json")
    assert done.json["census"]["verdict"] == "better" and "set aside" not in done.stderr
    sizes = sizes_of_calls(models, 1)
    assert sizes[:4] == [1000, 1000, 250, 63] and set(sizes[4:19]) == {62, 63}


def test_a_model_that_always_fails_is_out_in_a_few_loads(models):
    models.hook('[ "$id" != 1 ] || exit 1')
    assert list(models.json("census", "candidates/m1")["census"]["errors"]) == ["candidates/m1"]
    assert sizes_of_calls(models, 1) == [1000, 1000, 250, 63, 16, 4]
