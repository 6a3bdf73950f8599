"""`method = "whole-set"`: every model on a fixed list of items, in one load each."""

import shutil
from collections import Counter
from pathlib import Path

import pytest
from scipy.stats import binomtest

from seatrial.model.census import LoadTime

IDS = [f"q-{number}" for number in range(500)]


@pytest.fixture
def models(sandbox):
    shutil.copy(Path(__file__).parents[1] / "support/score_items.sh", sandbox.root)
    sandbox.write("items.txt", "\n".join(IDS))
    sandbox.commit("Add a test set")
    del sandbox.config["build"]
    env = sandbox.config.pop("families")["env"]
    sandbox.config["census"] = {"command": "sh score_items.sh", "items": "items.txt", "env": env}
    sandbox.config["hosts"]["local"] = {"lanes": 6, "cores": 24}
    return sandbox


def model(sandbox, number, fix, harm, start=0):
    sandbox.write(name := f"candidates/m{number}", f"id={number} fix={fix} harm={harm} from={start}\n")
    return name


def field(sandbox):
    for number in range(2, 6):
        model(sandbox, number, 30, 30, 50 * number)
    return model(sandbox, 1, 45, 20)


def loads(sandbox):
    """(host, model, items) of each load since the last look."""
    (file := sandbox.world / "loads").touch()
    lines = [line.split() for line in file.read_text().splitlines()]
    file.unlink()
    return [(host, int(number), int(count)) for host, number, count in lines]


def test_a_model_that_fixes_45_and_breaks_20_wins_among_four_nulls_in_ten_loads_and_lands(models):
    winner = field(models)
    plan = models.json("trial", "--dry-run")["plan"]["whole_set"]
    assert (plan["loads"], plan["detectable"]["gain"]) == (10, pytest.approx(0.05, abs=0.001))

    ran = models.run("trial", "--json")
    found = ran.json["census"]
    assert "On 500 items, a true gain of 0.05 is shown 80% of the time" in ran.stderr
    assert (found["verdict"], found["finalist"], found["effect"]) == ("better", winner, pytest.approx(0.05))
    assert found["p"] == pytest.approx(binomtest(45, 65).pvalue)
    assert (found["fixed_items"], found["broken_items"]) == (IDS[0:90:2], IDS[1:40:2])
    assert {name: (each["fixed"], each["broken"]) for name, each in found["groups"].items()} == {
        "easy": (20, 20),
        "hard": (25, 0),
    }
    assert (found["repeats"], found["unit"], found["units"]) == (True, "item", 500)
    assert Counter(each[1:] for each in loads(models)) == Counter(
        [*((n, 500) for n in range(6)), (0, 20), (0, 20), (0, 50), (1, 50)]
    )

    again = models.run("trial").stdout
    assert f"{winner} is better than the incumbent: +0.05" in again
    assert f"{winner} fixed 45 items, and broke 20." in again
    landed = models.run("approve", ran.json["promotion"]["id"], SEATRIAL_PROMOTION__PROOF_SEEDS="400")
    assert "It has no proof" in landed.stdout
    assert "Measured on all 500 items in items.txt" in models.git("log", "-1")
    assert (models.root / "policy.txt").read_text() == (models.root / winner).read_text()
    assert [count for _, _, count in loads(models)] == [50, 50]


def test_runs_with_the_same_answer_share_its_stored_lists_of_items(models):
    model(models, 1, 45, 20)
    first, second = (models.json("census") for _ in range(2))
    assert len(models.ledger.query("SELECT 1 FROM lists")) == 1
    assert not models.ledger.query("SELECT 1 FROM results WHERE instr(result, 'q-88')")
    for found in (first, second):
        assert models.json("show", found["run"])["result"]["census"]["fixed_items"] == IDS[0:90:2]


def test_five_checkpoints_on_a_host_take_ten_loads_and_a_new_token_takes_only_replays(
    testbed, models, tmp_path
):
    models.on(testbed, ["h1"], lanes=6, candidates=["h1:ckpt/step-*"], exclude=["optimizer.pt"])
    models.config["project"] |= {"incumbent": "model", "store": str(tmp_path / "store")}
    models.config["census"]["secrets"] = ["HF_TOKEN"]
    models.hook('[ "${HF_TOKEN%-*}" = hf-token ] || exit 9')
    for number, values in enumerate(["", "fix=45 harm=20", *(f"fix=30 harm=30 from={n}00" for n in "1234")]):
        folder = testbed.home("h1") / f"ckpt/step-{number}" if number else tmp_path / "first"
        folder.mkdir(parents=True)
        (folder / "values").write_text(f"id={number} {values}\n")
        (folder / "optimizer.pt").write_text("state")
    models.run("store", tmp_path / "first")
    models.commit("Add the first model")

    first = models.json("trial", HF_TOKEN="hf-token-first")
    found = first["census"]
    assert (found["verdict"], found["finalist"], found["items"]) == ("better", "h1:ckpt/step-1", 500)
    assert (found["effect"], len(loads(models))) == (pytest.approx(0.05), 10)

    again = models.json("trial", HF_TOKEN="hf-token-second")
    assert (again["promotion"]["id"], len(loads(models))) == (first["promotion"]["id"], 2)
    models.run("approve", first["promotion"]["id"], HF_TOKEN="hf-token-second")
    landed = Path(models.run("store").stdout.strip())
    assert {file.name: file.read_text() for file in landed.iterdir()} == {"values": "id=1 fix=45 harm=20\n"}


def test_neither_fewer_rivals_nor_one_question_at_a_time_lowers_the_bar(models):
    marginal = model(models, 1, 38, 20)  # p = 0.025
    rivals = [model(models, number, 30, 30, 50 * number) for number in (2, 3)]
    assert models.json("census")["census"]["verdict"] == "not-shown"
    assert models.json("census", marginal)["census"]["verdict"] == "not-shown"

    shutil.rmtree(models.root / ".seatrial")
    models.json("census", rivals[0])
    found = models.json("census", marginal)["census"]
    assert (found["verdict"], found["earlier_tests"], found["candidates"][marginal]["level"]) == (
        "not-shown",
        1,
        0.0125,
    )

    shutil.rmtree(models.root / ".seatrial")
    models.json("census", "--seeds", 500)
    assert models.json("census", marginal)["census"]["verdict"] == "not-shown"

    shutil.rmtree(models.root / ".seatrial")
    assert models.json("census", marginal)["census"]["verdict"] == "better"


def test_an_edited_or_reordered_list_reuses_no_wrong_score_and_is_still_the_same_set(models):
    name = model(models, 1, 45, 20)
    first = models.json("trial")
    models.write("items.txt", "\ufeff" + "\r\n".join(IDS[::-1]) + "\r\n\r\n")
    assert "has other commands or rules" in models.run("approve", first["promotion"]["id"], code=3).stderr
    found = models.json("census")["census"]
    assert (found["fixed_items"], found["candidates"]) == (IDS[88::-2], first["census"]["candidates"])

    models.write("items.txt", "\n".join(IDS[40:]))
    found = models.json("census")["census"]
    assert (found["items"], found["fixed"], found["broken"]) == (460, 25, 0)
    assert found["candidates"][name]["level"] == 0.05 / 4
    assert ("q-40", 0) in models.ledger.select("SELECT item, seed FROM scores")[1]


def test_a_veto_gives_the_runner_up_its_turn_and_a_crash_only_puts_its_model_out(models):
    models.config["census"]["guards"] = {"group_margin": 0.1}
    models.write(
        "candidates/m1", "id=1 fix=250 harm=20 spare=40\n"
    )  # it gains most, and fails every easy item
    models.hook('[ "$id" != 3 ] || exit 7')
    sound, crashed = model(models, 2, 40, 0, 100), model(models, 3, 0, 0)
    found = models.json("census")["census"]
    assert (found["verdict"], found["finalist"]) == ("better", sound)
    assert (list(found["vetoed"]), list(found["errors"])) == (["candidates/m1"], [crashed])


def test_scores_that_depend_on_the_batch_still_take_few_loads(models):
    model(models, 1, 45, 20)
    models.hook("shift=0.0001$((count + 1))")
    found = models.json("census")["census"]
    assert (found["verdict"], found["repeats"], len(loads(models))) == ("better", True, 8)
    assert models.ledger.select("SELECT * FROM load_times")[1] == []


def test_a_lucky_process_is_no_gain(models):
    model(models, 1, 0, 0)
    models.hook('[ "$id" = 0 ] || ! mkdir "$WORLD/lucky" 2>/dev/null || shift=0.5')
    found = models.json("trial")
    assert (found["census"]["verdict"], found["census"]["unit"], found["promotion"]) == (
        "identical",
        "block",
        None,
    )
    model(models, 2, 150, 0)
    found = models.json("census")["census"]
    assert (found["verdict"], found["units"], found["effect"]) == ("better", 20, pytest.approx(0.3))


def test_an_outage_during_the_incumbents_pass_is_no_gain(models):
    model(models, 1, 0, 0)
    models.hook('[ "$id $count" != "0 500" ] || ! mkdir "$WORLD/outage" 2>/dev/null || from=302 harm=11')
    assert models.json("census")["census"]["verdict"] == "identical"


def test_a_host_that_flatters_a_few_items_is_caught_by_the_replay_on_another(testbed, models):
    models.on(testbed, ["h1", "h2"], lanes=1)
    model(models, 1, 0, 0, 300)
    models.hook(
        '[ "$id" = 0 ] || { mkdir "$WORLD/first" 2>/dev/null && touch "$WORLD/first/$SEATRIAL_HOST"; }\n'
        '[ "$id" = 0 ] || [ ! -e "$WORLD/first/$SEATRIAL_HOST" ] || fix=12'
    )
    found = models.json("census")["census"]
    assert found["repeats"] is False
    assert found["verdict"] != "better"


def test_a_set_is_split_only_over_idle_lanes_and_when_loading_is_cheap(models):
    model(models, 1, 45, 20)
    models.run("census")
    ((key,),) = models.ledger.select("SELECT command FROM load_times")[1]

    def sizes(numbers, time):
        models.ledger.conditions.record_load_time(key, time)
        loads(models)
        models.run("census", *(model(models, number, 0, number) for number in numbers))
        return sorted(count for _, _, count in loads(models) if count > 50)

    assert sizes([2], LoadTime(load_s=30, item_s=0.1)) == [500]
    assert sizes([3, 4, 5, 6], LoadTime(load_s=10, item_s=0.1)) == [500] * 4
    assert sizes([7], LoadTime(load_s=6, item_s=0.1)) == [125] * 4


def test_a_killed_run_adopts_its_loads(models):
    field(models)
    gate = models.gate(when='[ "$id" = 1 ]')
    command = models.start("census")
    command.until(
        lambda: (models.world / "loads").exists() and " 1 500" in (models.world / "loads").read_text()
    )
    command.kill()
    gate.unlink()
    assert (models.json("census")["census"]["verdict"], len(loads(models))) == ("better", 10)


def test_a_list_of_ids_also_serves_halving_the_doctor_and_a_search(models):
    winner = model(models, 1, 250, 0)
    assert "on two items" in models.run("doctor").stdout
    found = models.json("census", "--set", "census.method=halving")["census"]
    assert (found["verdict"], found["finalist"], found["unit"], found["seeds"]) == (
        "better",
        winner,
        "item",
        100,
    )
    models.config["search"] = {"propose": 'cp candidates/m1 "$SEATRIAL_OUT"', "rounds": 1}
    loads(models)
    assert (len(models.json("search")["search"]["promotions"]), len(loads(models))) == (1, 4)


def test_a_count_of_items_can_be_judged_whole(sandbox):
    sandbox.config["census"] |= {"items": 60, "method": "whole-set"}
    winner = sandbox.field(nulls=1)
    found = sandbox.json("census")["census"]
    assert (found["verdict"], found["finalist"], found["test"]) == ("better", winner, "t")
    assert any("60 items could have missed a large loss on up to 4.9%" in note for note in found["notes"])
    assert sorted(call.count for call in sandbox.trace.calls("census")) == [16, 16, 60, 60, 60]


def test_dropping_the_items_that_a_candidate_broke_does_not_make_it_better(models):
    model(models, 1, 20, 25)
    broken = models.json("census")["census"]["broken_items"]
    models.write("items.txt", "\n".join(item for item in IDS if item not in broken))
    found = models.json("trial")["census"]
    assert (found["verdict"], found["fixed"], found["broken"]) == ("not-shown", 20, 0)
    assert any("has lost 25 items that it broke" in note for note in found["notes"])
