"""Stored scores and floors after a change outside git. The hook stands for data, packages and variables."""

import pytest

from tests.integration.test_noisy_hosts import PER_PROCESS

NOW_A_LOSS = "[ $id != 1 ] || gain=-8"
# The candidate's nth call of the families command prints the nth of these numbers, and then they start again.
HELD_IN_TURN = """
if [ $kind$id = families1 ]; then
    echo >>"$WORLD/calls"
    held=$(echo {0} | awk -v n=$(wc -l <"$WORLD/calls") '{{ print $((n - 1) % NF + 1) }}')
fi"""


@pytest.fixture
def winner(sandbox):
    return sandbox.on_one_lane().candidate(1, gain=8)


@pytest.fixture
def whole_set(sandbox):
    """200 items. A candidate gets the first `gain` right, and the last 100 unless `broken` lists it."""
    sandbox.write("items.txt", "".join(f"q{n}\n" for n in range(200)))
    sandbox.write(
        "score.sh",
        """. "$SEATRIAL_CANDIDATE"; echo >>"$WORLD/loads"; last=100
        if grep -qsx "$id" "$WORLD/broken"; then last=200; fi
        awk -v g="$gain" -v l=$last '{ n = substr($1, 2) + 0
            printf "{\\"item\\": \\"%s\\", \\"score\\": %d}\\n", $1, (n < g || n >= l) }' "$SEATRIAL_ITEMS_FILE"
        """,
    )
    sandbox.commit("Add a set")
    del sandbox.config["families"]
    env = sandbox.config["census"]["env"]
    sandbox.config["census"] = {"command": "sh score.sh", "items": "items.txt", "env": env}
    return sandbox.on_one_lane()


def test_a_stored_gain_that_has_become_a_loss_is_measured_afresh_by_seed(sandbox, winner):
    assert sandbox.json("census")["census"]["verdict"] == "better"
    sandbox.hook(NOW_A_LOSS)
    outcome = sandbox.run("trial", "--json")
    found = outcome.json["census"]
    assert (found["verdict"], found["unit"], found["attempt"]) == ("not-shown", "seed", 2)
    assert found["error_budget"]["questions"] == 2 and outcome.json["promotion"] is None
    assert "The stored scores no longer hold: the score of seed" in outcome.stderr


def test_stored_screening_scores_do_not_hide_a_new_winner(sandbox, winner):
    other = sandbox.candidate(2)
    sandbox.run("census")
    sandbox.hook("[ $id != 2 ] || gain=20")
    assert sandbox.json("census")["census"]["finalist"] == other


def test_asking_again_costs_only_replays(sandbox, winner):
    sandbox.candidate(2)
    first, measured = sandbox.json("trial"), sandbox.trace.measured()
    again = sandbox.json("trial")
    assert (again["census"], again["promotion"]) == (first["census"], first["promotion"])
    assert sandbox.trace.measured() == measured


def test_a_table_of_stored_scores_is_replayed(sandbox, winner):
    sandbox.run("census", "--seeds", 20)
    sandbox.hook(NOW_A_LOSS)
    table = sandbox.json("census", "--seeds", 20)["comparison"]
    assert table["unit"] == "seed" and table["candidates"][winner]["high"] < 0


def test_a_change_of_the_items_that_did_not_carry_the_gain_is_met(whole_set):
    whole_set.candidate(1, gain=40)
    assert whole_set.json("census")["census"]["verdict"] == "better"
    assert whole_set.json("census")["census"]["verdict"] == "better"
    # Two probes, two passes, and two replays of each side.
    assert len((whole_set.world / "loads").read_text()) == 8
    (whole_set.world / "broken").write_text("1\n")
    found = whole_set.json("trial")["census"]
    assert (found["verdict"], found["unit"], found["effect"]) == ("not-shown", "item", pytest.approx(-0.3))


def test_stored_scores_without_their_clusters_are_measured_afresh(whole_set):
    """The scores stay, and the 40 items that gain turn out to be one question."""
    whole_set.config["census"]["command"] += ' | sh "$WORLD/mark"'
    whole_set.candidate(1, gain=40)
    (whole_set.world / "mark").write_text("cat")
    assert whole_set.json("census")["census"]["verdict"] == "better"
    (whole_set.world / "mark").write_text(
        r"""sed -E 's/"item": ("q[0-9]+")/&, "question": \1/; s/("question": )"q[1-3]?[0-9]"/\1"one"/'"""
    )
    assert whole_set.json("census")["census"]["verdict"] == "not-shown"


def test_stored_blocks_are_kept_until_their_replay_shows_another_gain(sandbox, winner):
    sandbox.hook(PER_PROCESS)
    first = sandbox.json("census")["census"]
    assert (first["verdict"], first["unit"]) == ("better", "block")
    assert sandbox.json("census")["census"] == first
    sandbox.hook(f"{NOW_A_LOSS}\n{PER_PROCESS}")
    found = sandbox.json("census")["census"]
    assert (found["verdict"], found["unit"]) == ("not-shown", "block") and found["high"] < 0


def test_a_resumed_run_replays_what_it_had_measured_and_replayed(sandbox, winner):
    hold = sandbox.world / "gate"
    hold.touch()
    sandbox.config["promotion"]["check"] = (
        f"touch {sandbox.world}/checking; while [ -e {hold} ]; do sleep 0.1; done"
    )
    trial = sandbox.start("trial")
    trial.until((sandbox.world / "checking").exists)
    trial.kill()
    hold.unlink()
    sandbox.hook(NOW_A_LOSS)
    outcome = sandbox.run("trial", "--json")
    assert "Resuming" in outcome.stderr
    assert (outcome.json["census"]["verdict"], outcome.json["promotion"]) == ("not-shown", None)


@pytest.mark.parametrize("command", ["census", "families"])
def test_a_waiting_promotion_goes_stale_with_its_results(sandbox, winner, command):
    promotion = sandbox.json("trial")["promotion"]
    sandbox.hook("[ $id != 1 ] || gain=-8 held=50")
    sandbox.start(command).finish(None)
    assert "is stale" in sandbox.json("approve", promotion["id"], code=3)["error"]


@pytest.mark.parametrize("change", [NOW_A_LOSS, "[ $id != 1 ] || held=50"], ids=["scores", "floors"])
def test_a_rebase_on_the_same_build_replays_first(sandbox, winner, change):
    sandbox.config["build"]["inputs"] = ["evaluate.sh"]
    promotion = sandbox.json("trial")["promotion"]
    sandbox.write("notes.txt", "")
    tip = sandbox.commit("Add notes")
    sandbox.hook(change)
    sandbox.run("approve", promotion["id"], "--rebase", code=3)
    assert (sandbox.git("rev-parse", "main"), sandbox.ledger.promotions.get(promotion["id"]).state) == (
        tip,
        "stale",
    )


@pytest.mark.parametrize(("change", "state"), [("", "landed"), (NOW_A_LOSS, "stale")])
def test_auto_mode_replays_a_promotion_that_has_waited(sandbox, winner, change, state):
    promotion = sandbox.json("trial")["promotion"]
    sandbox.config["promotion"]["mode"] = "auto"
    sandbox.hook(change)
    sandbox.run("trial", sandbox.write("candidates/same.txt", "id=0 gain=0\n"))
    assert sandbox.ledger.promotions.get(promotion["id"]).state == state


def test_a_link_in_the_incumbent_is_followed_afresh(sandbox):
    weights = sandbox.world / "weights"
    weights.write_text("id=0 gain=0\n" + "#" * 100_000)
    (sandbox.root / "model").mkdir()
    (sandbox.root / "model/values").symlink_to(weights)
    sandbox.commit("Link the model")
    sandbox.on_one_lane().config["project"]["incumbent"] = "model"
    sandbox.candidate(1, gain=8, name="candidates/one/values")
    promotion = sandbox.json("trial")["promotion"]
    weights.write_text("id=0 gain=20\n" + "#" * 100_000)
    assert "target of a link" in sandbox.json("approve", promotion["id"], code=3)["error"]
    assert sandbox.json("trial")["census"]["high"] < 0


def test_a_commit_that_costs_the_results_is_named_with_build_inputs(sandbox, winner):
    assert "Measuring again" not in sandbox.run("census").stderr
    sandbox.write("notes.txt", "")
    sandbox.commit("Add notes")
    said = sandbox.run("census").stderr
    assert "Measuring again: notes.txt changed" in said and "build.inputs" in said


def test_a_stored_miss_of_a_floor_does_not_keep_a_candidate_out(sandbox, winner):
    sandbox.hook("[ $id != 1 ] || held=50")
    assert sandbox.json("trial")["promotion"] is None
    sandbox.hook("")
    assert sandbox.json("trial")["promotion"]["candidate"] == winner


def test_a_finalist_that_held_its_floor_by_luck_gives_way_to_the_next_best(sandbox):
    lucky, sound = sandbox.on_one_lane().candidate(1, gain=20), sandbox.candidate(2, gain=8)
    sandbox.hook(HELD_IN_TURN.format("90 60 62 58 61"))
    result = sandbox.json("trial")
    assert (result["families"][lucky]["verdict"], result["promotion"]["candidate"]) == ("under", sound)


def test_floors_that_do_not_repeat_can_be_shown_to_hold(sandbox, winner):
    sandbox.hook(HELD_IN_TURN.format("90 92 89 91 93"))
    result = sandbox.json("trial")
    assert (result["families"][winner]["shares"]["duel"]["runs"], result["promotion"]["state"]) == (
        400,
        "prepared",
    )


def test_a_floor_that_was_not_shown_is_not_passed_by_a_lucky_repeat(sandbox, winner):
    sandbox.hook(HELD_IN_TURN.format("76 74 77"))
    outcome = sandbox.run("trial", "--json")
    assert (outcome.json["families"][winner]["verdict"], outcome.json["promotion"]) == ("not-shown", None)
    assert "16 more calls did not show that it holds its floors" in outcome.stderr
    sandbox.hook(HELD_IN_TURN.format("76"))
    assert sandbox.json("trial")["promotion"] is None
