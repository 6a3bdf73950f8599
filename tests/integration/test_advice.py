"""One best promotion waits, and every command that `status` and `show` advise works."""

import re
import shlex

import pytest

from seatrial.model.promotion import PromotionState


@pytest.fixture
def small(sandbox):
    del sandbox.config["families"]
    return sandbox.on_one_lane()


def prepared(sandbox, number, gain, *flags):
    return sandbox.json("trial", sandbox.candidate(number, gain=gain), *flags)["promotion"]["id"]


def listed(sandbox):
    return [(each["id"], each["state"]) for each in sandbox.json("promotions")["promotions"]]


def follow(sandbox, *words):
    """Run each command that this one prints, and return their verbs."""
    said = " ".join(sandbox.run(*words).stdout.split())
    commands = [shlex.split(each) for each in dict.fromkeys(re.findall(r"`seatrial ([^`]+)`", said))]
    # A run's first line quotes the command that began it.
    commands = commands[said.startswith("Run ") :]
    commands = [each for each in commands if each[-1] not in ("RUN", "ID")]
    for command in commands:
        sandbox.run(*command)
    return [command[0] for command in commands]


def test_a_search_leaves_only_its_best_promotion_in_one_row(small):
    gains = "set -- 8 24 16; shift $((SEATRIAL_ROUND - 1))"
    small.config["search"] = {"propose": f'{gains}; echo "id=$1 gain=$1" >"$SEATRIAL_OUT/w"'}
    found = small.json("search", "--rounds", 3)
    made = found["search"]["promotions"]
    assert [(each["candidate"][-3], each["state"]) for each in made] == [
        ("2", "prepared"),
        ("3", "stale"),
        ("1", "stale"),
    ]
    assert small.git("branch", "--list", "seatrial/*").split() == [made[0]["branch"]]
    (row,) = small.json("runs")["runs"]
    assert row["promotion"] == found["promotion"] == made[0]
    assert [each["kind"] for each in small.json("show", row["id"])["runs"]] == ["search", *["round"] * 3]
    assert follow(small, "show", made[1]["id"]) == ["show"]
    assert follow(small, "status") == ["approve"]


def test_a_replaced_promotion_returns_by_its_id_once_the_better_is_rejected(small):
    weak, strong = prepared(small, 1, 8), prepared(small, 2, 16)
    assert listed(small) == [(strong, "prepared"), (weak, "stale")]
    (small.root / "candidates/c01.txt").unlink()
    small.run("reject", strong)
    assert follow(small, "show", strong) == []
    assert follow(small, "status") == ["trial"]
    assert follow(small, "status") == ["approve"]
    assert small.git("show", "main:policy.txt").startswith("id=1 ")


def test_a_gain_under_other_rules_replaces_nothing(small):
    plain, other = prepared(small, 1, 8), prepared(small, 2, 16, "--set", "census.alpha=0.01")
    assert listed(small) == [(other, "prepared"), (plain, "prepared")]
    assert follow(small, "show", other) == ["approve"]


def test_what_is_advised_for_a_landed_promotion_works(small):
    first = prepared(small, 1, 8)
    small.write("notes.txt", "x")
    small.commit("Move the ref")
    assert follow(small, "status") == ["approve"]
    small.run("approve", second := prepared(small, 2, 16))
    assert follow(small, "show", first) == ["rollback"]
    assert listed(small) == [(first, "landed"), (second, "rolled-back")]
    small.write("policy.txt", "id=7 gain=1\n")
    small.commit("Edit what landed")
    assert follow(small, "show", first) == []


def test_what_is_advised_for_an_unfinished_run_works(small):
    name = small.candidate(1)
    queued = small.json("census", "--detach")["run"]
    assert follow(small, "status") == ["wait"]
    assert follow(small, "show", queued) == []
    gate = small.gate(when='[ "$kind" = census ]')
    command, calls = small.start("census", small.candidate(2)), len(small.trace.calls("census"))
    command.until(lambda: len(small.trace.calls("census")) > calls)
    command.kill()
    assert follow(small, "status") == ["cancel"]
    gate.unlink()
    (small.root / name).unlink()
    assert follow(small, "show", name) == ["trial"]


def test_standing_intake_says_once_why_it_skips_a_file(small):
    small.write("candidates/same.txt", (small.root / "policy.txt").read_text())
    small.candidate(1)
    said = small.run("search", "--rounds", 1).stderr
    assert said.count("skips candidates/same.txt: it is the same as the incumbent") == 1
    small.candidate(2)
    said = small.run("search", "--rounds", 1).stderr
    assert said.count("skips candidates/c01.txt: a search has measured its content") == 1


def test_a_detached_approval_and_rollback_give_their_results_to_wait(small):
    name = prepared(small, 1, 8)
    small.write("notes.txt", "x")
    small.commit("Move the ref")
    assert "--rebase" in small.json("approve", name, "--detach", code=3)["error"]
    assert not small.ledger.queue.unended()
    proving = {"SEATRIAL_PROMOTION__PROOF_SEEDS": "20"}
    run = small.json("approve", name, "--rebase", "--by", "Ann", "--detach", **proving)["run"]
    prepared(small, 2, 16)  # a better one does not overtake an approval
    assert (name, "prepared") in listed(small)
    found = small.json("wait", run)
    landed = found["promotion"]
    assert (landed["state"], landed["decided_by"], landed["proof"]["seeds"]) == ("landed", "Ann", 20)
    assert found["census"]["verdict"] == "better"
    assert [each["kind"] for each in small.json("show", run)["runs"]] == ["approve", "rebase", "proof"]
    run = small.json("rollback", name, "--detach")["run"]
    assert small.json("wait", run)["promotion"]["state"] == "rolled-back"
    small.run("approve", name, "--detach", code=3)


def test_a_larger_gain_replaces_another_only_once_it_has_passed_its_gate(sandbox, libraries):
    sandbox.gates(libraries, prove_swap=False)
    sandbox.commit("Add the workload")
    sandbox.config["promotion"]["gate"] = ["allreduce"]
    sandbox.hook(
        """[ -z "$SEATRIAL_ARM" ] || { . "$SEATRIAL_CANDIDATE"
        echo "{\\"point\\": \\"p\\", \\"value\\": $((id == 2 ? 50 : 100))}"; exit; }"""
    )
    weak = prepared(sandbox, 1, 8)
    slow = sandbox.json("trial", sandbox.candidate(2, gain=24), code=1)["promotion"]["id"]
    assert listed(sandbox) == [(slow, "prepared"), (weak, "prepared")]
    strong = prepared(sandbox, 3, 16)
    assert listed(sandbox) == [(slow, "prepared"), (strong, "prepared"), (weak, "stale")]
    assert "--override" in sandbox.json("approve", slow, "--detach", code=3)["error"]
    assert follow(sandbox, "show", slow) == ["approve"]


def test_a_stale_branch_is_measured_again_by_its_id_after_it_was_deleted(small):
    small.git("checkout", "--quiet", "-b", "idea")
    small.write("policy.txt", "id=1 gain=16\n")
    small.commit("Try an idea")
    small.git("checkout", "--quiet", "main")
    name = small.json("trial", "--branch", "idea")["promotion"]["id"]
    small.git("branch", "-D", "idea")
    small.ledger.promotions.decide(small.ledger.promotions.get(name), PromotionState.STALE, None, "so")
    again = small.json("wait", small.json("trial", name, "--detach")["run"])["promotion"]
    assert (again["state"], again["merges"]["name"]) == ("prepared", "idea")
