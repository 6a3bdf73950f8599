"""What follows a landing: its proof, a rollback, and a store for what git cannot hold."""

import json
import os
import shutil
from pathlib import Path

PROVING = {"SEATRIAL_PROMOTION__PROOF_SEEDS": "60"}


def test_an_approval_is_proved_on_fresh_seeds_and_a_rolled_back_candidate_never_returns(sandbox):
    winner = sandbox.on_one_lane().field(0)
    sandbox.config["build"]["inputs"] = ["evaluate.sh"]
    name = sandbox.json("trial")["promotion"]["id"]
    assert "only a landed one" in sandbox.json("rollback", name, code=3)["error"]
    confirmed = {seed for call in sandbox.trace.calls("census") for seed in call.seeds}
    has_landed = f"grep -q id=1 {sandbox.root}/policy.txt"
    sandbox.hook(f'[ "$id" != 1 ] || ! {has_landed} || ! mkdir "$WORLD/slipped" || exit 1')  # once
    sandbox.write("unrelated.txt", "x")
    sandbox.commit("Move the branch")
    promotion = sandbox.json("approve", name, "--rebase", **PROVING)["promotion"]
    proof, seeds = promotion["proof"], {seed for call in sandbox.trace.calls("census") for seed in call.seeds}
    assert (proof["seeds"], proof["loss"], len(seeds - confirmed)) == (60, False, 60)
    assert proof["low"] < 8 < proof["high"] and proof["effect"] != promotion["claimed"]
    page = Path(sandbox.json("report")["path"]).read_text()
    assert f"{promotion['claimed']:+.4g}" in page and f"{proof['effect']:+.4g}" in page

    sandbox.write("notes.txt", "x")
    before = sandbox.commit("Add notes")
    sandbox.write("policy.txt", "an edit")
    assert "local edits" in sandbox.json("rollback", name, code=3)["error"]
    assert sandbox.json("promotions")["promotions"][0]["rollback"] is None
    sandbox.git("restore", "policy.txt")
    for _ in range(2):
        assert sandbox.json("rollback", name, "--note", "noisy")["promotion"]["state"] == "rolled-back"
        assert (sandbox.git("rev-parse", "main^"), sandbox.git("status", "--short")) == (before, "")
    assert (sandbox.root / "policy.txt").read_text() == "id=0 gain=0\n"
    shutil.move(sandbox.root / winner, sandbox.root / "candidates/renamed.txt")
    outcome = sandbox.run("trial", "--again", "--json")
    assert outcome.json["promotion"] is None and "rolled it back" in outcome.stderr
    assert "rolled back" in sandbox.json("approve", name, code=3)["error"]


def test_auto_mode_lands_and_rolls_back_when_the_proof_shows_a_loss(sandbox):
    sandbox.on_one_lane().field(0)
    start = sandbox.git("rev-parse", "main")
    sandbox.config["promotion"]["mode"] = "auto"
    # It is good only until it has landed. Then someone edits it, which holds up the rollback.
    landed, policy = sandbox.root / ".git/ORIG_HEAD", sandbox.root / "policy.txt"
    sandbox.hook(f'[ "$id" != 1 ] || [ ! -e "{landed}" ] || {{ gain=-5; echo edit >"{policy}"; }}')
    assert "could not be rolled back" in sandbox.run("trial", **PROVING).stderr
    sandbox.git("restore", "policy.txt")
    assert sandbox.json("trial", **PROVING)["promotion"] is None
    (promotion,) = sandbox.json("promotions")["promotions"]
    assert (promotion["state"], promotion["proof"]["loss"], promotion["decided_by"]) == (
        "rolled-back",
        True,
        "seatrial (auto)",
    )
    assert (sandbox.git("rev-parse", "main^^"), sandbox.git("diff", start, "main")) == (start, "")
    assert [event.subject for event in sandbox.recorded("promotion.rolled-back")] == [promotion["id"]]


def test_an_auto_landing_that_a_local_edit_held_up_lands_at_the_next_trial(sandbox):
    sandbox.on_one_lane().field(0)
    sandbox.config["promotion"]["mode"] = "auto"
    sandbox.write("policy.txt", "an edit")
    held_up = sandbox.run("trial", "--json", "--committed")
    assert held_up.json["promotion"]["state"] == "prepared" and "local edits" in held_up.stderr
    sandbox.git("restore", "policy.txt")
    sandbox.run("trial", sandbox.candidate(2))
    assert sandbox.git("rev-parse", "main") == held_up.json["promotion"]["commit"]


def test_a_merge_by_hand_is_proved_by_the_next_trial_and_rollbacks_go_in_order(sandbox):
    sandbox.on_one_lane().field(0)
    first = sandbox.json("trial")["promotion"]
    sandbox.git("merge", first["branch"])
    second = sandbox.json("trial", sandbox.candidate(2, gain=16), **PROVING)["promotion"]
    assert sandbox.ledger.promotions.get(first["id"]).proof.answer.low > 0
    sandbox.run("approve", second["id"])
    assert f"rollback {second['id']}` first" in sandbox.json("rollback", first["id"], code=3)["error"]
    for promotion in (second, first):
        sandbox.run("rollback", promotion["id"])
    assert sandbox.git("show", "main:policy.txt") == "id=0 gain=0"


def test_with_a_store_git_keeps_only_a_pointer(sandbox):
    def model(name, values):
        sandbox.write(f"{name}/values", values)
        (sandbox.root / name / "weights").write_bytes(os.urandom(3 << 20))
        return sandbox.root / name

    store = sandbox.world / "store"
    sandbox.config["project"] |= {"store": str(store), "incumbent": "model"}
    sandbox.config["promotion"]["check"] = 'grep gain=8 "$SEATRIAL_INCUMBENT/values"'
    sandbox.run("store", model("candidates/first", "id=0 gain=0"))
    shutil.rmtree(sandbox.root / "candidates")
    sandbox.commit("Point to the first model")
    better = model("candidates/better", "id=1 gain=8")
    weights, promotion = (better / "weights").read_bytes(), sandbox.json("trial")["promotion"]
    shutil.rmtree(better)
    assert sandbox.json("approve", promotion["id"], **PROVING)["promotion"]["proof"]["low"] > 0

    pointer, place = json.loads(sandbox.git("show", "main:model")), Path(sandbox.json("store")["path"])
    assert (place, (place / "weights").read_bytes()) == (store / pointer["hash"] / "better", weights)
    assert sum(file.stat().st_size for file in (sandbox.root / ".git/objects").rglob("*/*")) < 1 << 20
    (place / "values").write_text("id=1 gain=99")
    assert "has changed since it was stored" in sandbox.json("trial", sandbox.candidate(5), code=2)["error"]
    shutil.rmtree(place)
    assert f"The store lacks {place}" in sandbox.json("trial", code=2)["error"]
