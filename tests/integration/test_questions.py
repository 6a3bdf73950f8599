"""A margin and a formula, from the census to the landing."""

import shutil
from pathlib import Path

import pytest

# Long items have most of the words. `long` and `short` are the errors that a model adds to each kind.
WORD_ERRORS = """long=0 short=0; . "$SEATRIAL_CANDIDATE"
for seed in $SEATRIAL_SEEDS; do
    if [ $((seed % 4)) = 0 ]; then words=100 more=$long; else words=4 more=$short; fi
    noise=$((seed / 4 * (seed % 1009) % 997 % 3))
    echo "{\\"seed\\": $seed, \\"errors\\": $((words / 4 + noise + more)), \\"words\\": $((words + seed % 101 / 50))}"
done"""


@pytest.fixture
def models(sandbox):
    shutil.copy(Path(__file__).parents[1] / "support/score_items.sh", sandbox.root)
    sandbox.write("items.txt", "\n".join(f"q-{number}" for number in range(1000)))
    sandbox.on_one_lane().commit("Add a test set")
    del sandbox.config["build"]
    env = sandbox.config.pop("families")["env"]
    sandbox.config["census"] = {
        "command": "sh score_items.sh",
        "items": "items.txt",
        "env": env,
        "margin": 0.02,
    }
    return sandbox


def test_a_model_as_accurate_and_twice_as_fast_lands_and_one_that_loses_3_points_does_not(models):
    timed = 'ms=20; . "$SEATRIAL_CANDIDATE"; sh score_items.sh | sed "s/}/, \\"ms\\": $ms}/"'
    guards = {"metrics": {"ms": {"margin": 1, "lower_is_better": True}}}
    models.config["census"] |= {"command": timed, "guards": guards}
    lossy = models.json("trial", models.write("candidates/int4", "id=1 fix=5 harm=35 ms=10\n"), code=1)
    assert (lossy["census"]["verdict"], lossy["census"]["percent"], lossy["promotion"]) == (
        "worse",
        pytest.approx(-6),
        None,
    )
    unclear = models.json("trial", models.write("candidates/int6", "id=2 fix=50 harm=60\n"), code=4)
    assert (unclear["census"]["verdict"], unclear["promotion"]) == ("not-shown", None)

    said = models.run("trial", models.write("candidates/int8", "id=3 fix=4 harm=4 ms=10\n")).stdout
    assert said.startswith("candidates/int8 is not worse than the incumbent by the margin of 0.02")
    (promotion,) = models.json("promotions")["promotions"]
    models.run("approve", promotion["id"])
    assert "id=3" in (models.root / "policy.txt").read_text()
    assert "Verdict: not-worse, with a margin of 0.02" in models.git("log", "-1")
    assert [run["verdict"] for run in models.json("runs")["runs"]] == ["not-worse", "not-shown", "worse"]


def test_auto_mode_stops_where_the_losses_add_up_to_more_than_the_margin(models):
    models.config["promotion"]["mode"] = "auto"
    trials = [
        models.json("trial", models.write(f"candidates/m{step}", f"id={step} from=100 harm={8 * step}\n"))
        for step in (1, 2, 3)
    ]
    assert [each["promotion"]["state"] for each in trials] == ["landed", "landed", "prepared"]
    assert "the losses add up to 0.024" in trials[2]["census"]["notes"][0]
    assert "add up to 0.024" in " ".join(models.run("promotions").stdout.split())
    assert models.json("approve", trials[2]["promotion"]["id"])["promotion"]["state"] == "landed"


def test_a_proof_of_a_loss_within_the_margin_rolls_nothing_back(sandbox):
    sandbox.on_one_lane().config["census"]["margin"] = 6
    sandbox.config["promotion"]["mode"] = "auto"
    candidate = sandbox.write("candidates/smaller", "id=0 gain=-1\n")
    promotion = sandbox.json("trial", candidate, SEATRIAL_PROMOTION__PROOF_SEEDS="60")["promotion"]
    assert (promotion["state"], promotion["verdict"], promotion["margin"]) == ("landed", "not-worse", 6)
    assert promotion["proof"]["high"] < 0 and not promotion["proof"]["loss"]


def test_with_no_margin_a_loss_reads_worse_and_exits_0(sandbox):
    found = sandbox.on_one_lane().json("census", sandbox.write("candidates/slow", "id=1 gain=-20\n"))[
        "census"
    ]
    assert (found["verdict"], found["worse"]) == ("not-shown", True)
    assert sandbox.json("runs")["runs"][0]["verdict"] == "worse"
    assert "candidates/slow is worse than the incumbent" in Path(sandbox.json("report")["path"]).read_text()


def test_a_formula_picks_the_model_with_the_best_rate_over_all_words(sandbox):
    sandbox.write("errors.sh", WORD_ERRORS)
    sandbox.on_one_lane().commit("Count errors")
    del sandbox.config["families"]
    sandbox.config["census"] |= {"command": "sh errors.sh", "formula": "errors / words", "looks": [200]}
    sandbox.write("candidates/good-on-short", "short=-1 long=8\n")
    sandbox.write("candidates/good-on-long", "short=1 long=-15\n")
    found = sandbox.json("trial")["census"]
    assert (found["verdict"], found["finalist"]) == ("better", "candidates/good-on-long")
    assert found["effect"] == pytest.approx(12 / 114, abs=0.003)


@pytest.mark.parametrize(
    ("keys", "cure"),
    [
        ({"formula": "nll / tokens"}, "lower_is_better"),
        ({"formula": "tp /"}, "cannot be read"),
        ({"formula": "tp / n", "score_range": [0, 1]}, "Remove score_range"),
        ({"margin": "2%", "differences": True}, "in the score's units"),
        ({"margin": 1, "method": "fixed"}, "halving"),
        ({"margin": -1}, "over 0"),
    ],
)
def test_a_question_that_cannot_be_asked_is_refused_with_its_cure(sandbox, keys, cure):
    sandbox.config["census"] |= keys
    assert cure in sandbox.json("census", "--dry-run", code=2)["error"]
