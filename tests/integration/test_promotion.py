"""Preparing, approving and rejecting."""

import shutil

import pytest

from tests.support.requirements import require
from tests.support.testbed import wait_until


def prepare(sandbox, *words):
    sandbox.on_one_lane().field(0)
    return sandbox.json("trial", *words)["promotion"]


def states(sandbox):
    return [promotion["state"] for promotion in sandbox.json("promotions")["promotions"]]


def test_approve_refuses_to_overwrite_edits_then_lands_once_and_records_who(sandbox):
    remote = sandbox.world / "remote.git"
    sandbox.git("clone", "--bare", ".", remote)
    sandbox.git("remote", "add", "origin", remote)
    sandbox.config["promotion"]["check"] = "grep gain=8 policy.txt && touch scribble"
    sandbox.write("notes.md", "mine, and staged")
    sandbox.git("add", "notes.md")
    before = sandbox.git("rev-parse", "main")
    promotion = prepare(sandbox, "--committed")
    assert sandbox.git("diff", "--name-only", "main", promotion["branch"]) == "policy.txt"
    message = sandbox.git("log", "-1", "--format=%B", promotion["branch"])
    assert "95% interval" in message and "duel: 90/100" in message and "Check passed" in message

    sandbox.write("policy.txt", "my edit")
    assert "policy.txt" in sandbox.run("approve", promotion["id"], code=3).stderr
    assert (sandbox.root / "policy.txt").read_text() == "my edit"
    assert sandbox.json("promotions")["promotions"] == [promotion]

    sandbox.git("checkout", "policy.txt")
    landed = sandbox.json("approve", promotion["id"])["promotion"]
    assert (landed["state"], landed["decided_by"]) == ("landed", "Tester <tester@localhost>")
    assert sandbox.json("approve", promotion["id"], "--by", "another")["promotion"] == landed
    assert sandbox.git("rev-parse", "main") == promotion["commit"]
    assert sandbox.git("status", "--porcelain") == "A  notes.md"
    assert sandbox.git("-C", remote, "rev-parse", "main") == before

    sandbox.run("approve", promotion["id"], "--set", "promotion.push=origin")
    assert sandbox.git("-C", remote, "rev-parse", "main") == promotion["commit"]
    assert "has landed" in sandbox.run("reject", promotion["id"], code=3).stderr


def test_a_ref_that_is_not_checked_out_moves_without_the_working_tree(sandbox):
    sandbox.config["project"]["ref"] = "main"
    sandbox.git("switch", "--create", "topic")
    promotion = prepare(sandbox)
    sandbox.run("approve", promotion["id"])
    assert sandbox.git("rev-parse", "main") == promotion["commit"]
    assert (sandbox.root / "policy.txt").read_text() == "id=0 gain=0\n"


def test_a_change_of_the_incumbent_makes_it_stale_even_when_undone(sandbox):
    sandbox.config["build"]["inputs"] = ["evaluate.sh"]
    promotion = prepare(sandbox)
    sandbox.write("policy.txt", "id=5 gain=1\n")
    sandbox.git("revert", "--no-edit", sandbox.commit("Tune by hand"))
    assert "stale" in sandbox.run("approve", promotion["id"], "--rebase", code=3).stderr
    again = sandbox.json("trial")
    assert again["census"]["attempt"] == 2
    assert states(sandbox) == ["prepared", "stale"]


def test_a_moved_ref_is_named_and_rebase_only_replays_and_checks_when_the_build_is_the_same(sandbox):
    sandbox.config["build"]["inputs"] = ["evaluate.sh"]
    sandbox.config["promotion"]["check"] = f"ls >>{sandbox.world}/checked"
    promotion = prepare(sandbox)
    sandbox.write("notes.md", "")
    moved = sandbox.commit("Add the notes")
    measured = sandbox.trace.measured("census") + sandbox.trace.measured("families")

    assert f"{moved[:7]} Add the notes" in sandbox.run("approve", promotion["id"], code=3).stderr
    assert sandbox.json("approve", promotion["id"], "--rebase")["promotion"]["state"] == "landed"
    assert sandbox.git("rev-parse", "main^") == moved
    assert "notes.md" in (sandbox.world / "checked").read_text()
    assert sandbox.trace.measured("census") + sandbox.trace.measured("families") == measured


@pytest.mark.parametrize(("change", "state"), [("", "landed"), ("gain=0", "stale"), ("held=5", "stale")])
def test_rebase_on_a_changed_build_must_earn_the_promotion_again(sandbox, change, state):
    promotion = prepare(sandbox)
    shutil.rmtree(sandbox.root / "candidates")
    text = (sandbox.root / "evaluate.sh").read_text()
    sandbox.write("evaluate.sh", text.replace("case $kind in", f"{change}\ncase $kind in"))
    moved = sandbox.commit("Change the game")
    sandbox.run("approve", promotion["id"], "--rebase", code=0 if state == "landed" else 3)
    assert states(sandbox) == [state]
    assert sandbox.git("rev-parse", "main^" if state == "landed" else "main") == moved
    assert len(sandbox.trace.measured("families")) == 4
    assert state == "stale" or "attempt 2" in sandbox.git("log", "-1")


def test_reject_is_remembered_by_content_and_the_runner_up_gets_its_turn(sandbox):
    runner_up = sandbox.candidate(7, gain=4)
    promotion = prepare(sandbox)
    sandbox.run("reject", promotion["id"], "--note", "looks odd")
    (sandbox.root / promotion["candidate"]).rename(sandbox.root / "candidates/renamed.txt")
    assert "rejected" in sandbox.run("approve", promotion["id"], code=3).stderr
    assert sandbox.json("trial")["promotion"]["candidate"] == runner_up


def test_a_failed_check_prepares_nothing_and_keeps_the_measurements(sandbox):
    sandbox.field(0)
    failed = sandbox.json("trial", "--set", "promotion.check=echo 3 tests failed; exit 1", code=3)
    assert "3 tests failed" in failed["error"] and failed["jobs"]["failed"] == 1
    assert states(sandbox) == [] and sandbox.git("branch", "--list", "seatrial/*") == ""
    assert sandbox.json("trial")["promotion"]["state"] == "prepared"
    assert not sandbox.trace.repeats()


def test_apply_must_make_the_program_that_was_measured(sandbox):
    text = (sandbox.root / "evaluate.sh").read_text()
    sandbox.write("evaluate.sh", text.replace("held=90\n", "held=90\n. ./policy.txt\n", 1))
    sandbox.write("empty.txt", "")
    sandbox.commit("Keep the values in the source")
    sandbox.config["project"]["defaults"] = "empty.txt"
    sandbox.field(0)

    sandbox.config["promotion"]["apply"] = 'sed s/gain=8/gain=7/ "$SEATRIAL_CANDIDATE" >policy.txt'
    assert "did not make the program that was measured" in sandbox.json("trial", code=3)["error"]
    assert states(sandbox) == []

    sandbox.config["promotion"]["apply"] = 'cat "$SEATRIAL_CANDIDATE" >>policy.txt'
    promotion = sandbox.json("trial")["promotion"]
    assert "8 seeds score on this commit as they did" in sandbox.git("log", "-1", promotion["branch"])
    assert sandbox.git("status", "--porcelain") == ""


def test_a_project_in_a_subfolder_is_built_with_submodules_lfs_and_export_ignored_files(sandbox, other):
    require(None if shutil.which("git-lfs") else "git-lfs is not installed")
    sandbox.git("lfs", "install", "--local")
    sandbox.git("-c", "protocol.file.allow=always", "submodule", "add", other.root, "vendor")
    sandbox.write(".gitattributes", "*.bin filter=lfs\nkept export-ignore\n")
    sandbox.write("large.bin", "the real content")
    sandbox.write("game/kept", "")
    sandbox.write(
        "game/seatrial.toml", '[build]\ncommand = "ls kept ../vendor/policy.txt && grep real ../large.bin"'
    )
    sandbox.commit("Add all kinds of file")
    assert sandbox.json("build", "--project", "game")["hosts"] == {"local": "built"}

    sandbox.git("lfs", "uninstall", "--local")
    assert "large.bin is stored in Git LFS" in sandbox.json("build", "--project", "game", code=2)["error"]
    shutil.rmtree(sandbox.root / "vendor")
    assert "submodule vendor" in sandbox.json("build", "--project", "game", code=2)["error"]


@pytest.mark.parametrize("moment", ["prepared", "committed"])
def test_an_approve_that_is_killed_lands_exactly_once_when_run_again(sandbox, moment):
    promotion = prepare(sandbox)
    reached, gate = sandbox.world / "reached", sandbox.gate()
    hook = sandbox.write(
        ".git/hooks/reference-transaction",
        f'#!/bin/sh\n[ "$1" = {moment} ] && grep -q refs/heads/main || exit 0\n'
        f"touch {reached}; while [ -e {gate} ]; do sleep 0.05; done\n",
    )
    hook.chmod(0o755)
    killed = sandbox.start("approve", promotion["id"], "--by", "first")
    wait_until(reached.exists)
    killed.kill()
    second = sandbox.start("approve", promotion["id"], "--by", "second", "--json")
    gate.unlink()
    assert second.finish().json["promotion"]["decided_by"] == "first"
    assert sandbox.git("rev-list", "--count", "main") == "2"
    assert sandbox.git("status", "--porcelain") == ""


def test_an_approve_that_died_after_writing_the_file_lands_when_run_again(sandbox):
    promotion = prepare(sandbox)
    shutil.copy(sandbox.root / promotion["candidate"], sandbox.root / "policy.txt")
    assert sandbox.json("approve", promotion["id"])["promotion"]["state"] == "landed"
    assert sandbox.git("status", "--porcelain") == ""


@pytest.mark.parametrize(
    ("table", "key", "value"),
    [
        ("census", "lower_is_better", True),
        ("families", "floors", {"duel": 0.95}),
        ("promotion", "check", "false"),
    ],
)
def test_a_promotion_does_not_outlive_the_rules_that_it_was_earned_under(sandbox, table, key, value):
    promotion, before = prepare(sandbox), sandbox.git("rev-parse", "main")
    sandbox.config[table][key] = value
    assert "other commands or rules" in sandbox.run("approve", promotion["id"], code=3).stderr
    sandbox.run("approve", promotion["id"], "--rebase", code=3)
    assert sandbox.git("rev-parse", "main") == before


def test_a_later_confirmation_that_fails_makes_it_stale(sandbox):
    prepare(sandbox)
    sandbox.hook('[ "$id" != 1 ] || gain=-1')
    sandbox.run("census", "--again")
    assert states(sandbox) == ["stale"]


def test_approve_drops_no_commit_of_the_users_and_never_claims_a_landing_that_was_undone(sandbox):
    promotion = prepare(sandbox)
    sandbox.git("switch", promotion["branch"])
    sandbox.write("changelog", "")
    mine = sandbox.commit("Add a changelog")
    sandbox.git("switch", "main")
    assert "were not measured" in sandbox.run("approve", promotion["id"], code=3).stderr
    sandbox.git("branch", "--move", promotion["branch"], "mine")

    sandbox.git("-c", "sequence.editor=echo break >", "rebase", "--interactive", "HEAD")
    sandbox.run("approve", promotion["id"], code=3)
    sandbox.git("rebase", "--abort")

    sandbox.run("approve", promotion["id"])
    sandbox.git("reset", "--hard", "HEAD^")
    assert "no longer contains" in sandbox.run("approve", promotion["id"], code=3).stderr
    assert sandbox.git("rev-parse", "mine") == mine


def test_a_broken_apply_is_caught_even_when_scores_do_not_repeat(sandbox):
    sandbox.field(0)
    sandbox.hook('[ "$kind" != census ] || id=$$')
    refused = sandbox.json("trial", "--set", "promotion.apply=echo id=1 gain=0 >policy.txt", code=3)
    assert "did not make the program" in refused["error"] and "on 400 seeds" in refused["error"]


def kill_when_moved(sandbox, ref):
    armed = sandbox.write(".git/armed", "")
    hook = f'[ "$1" = committed ] && grep -q {ref} && rm {armed} && kill -9 "$SEATRIAL_HOOK_OF"; exit 0'
    sandbox.write(".git/hooks/reference-transaction", f"#!/bin/sh\n{hook}\n").chmod(0o755)
    return armed


@pytest.mark.parametrize("ref", ["refs/heads/seatrial/", "refs/heads/main"])
def test_a_killed_rebase_lands_once_when_run_again(sandbox, ref):
    sandbox.on_one_lane().field(0)
    name = sandbox.json("trial")["promotion"]["id"]
    sandbox.write("notes", "")
    moved = sandbox.commit("Move main")
    armed = kill_when_moved(sandbox, ref)
    sandbox.run("approve", name, "--rebase", code=None)
    assert not armed.exists()
    sandbox.run("approve", name, "--rebase")
    assert sandbox.git("rev-parse", "main^") == moved
    assert sandbox.git("for-each-ref", "--format=%(refname)") == "refs/heads/main"


@pytest.mark.parametrize("layout", ["separate", "worktree", "submodule"])
def test_a_promotion_lands_in_the_working_tree_wherever_the_git_directory_is(sandbox, other, layout):
    if layout == "separate":
        sandbox.git("init", "--separate-git-dir", sandbox.world / "elsewhere")
    elif layout == "worktree":
        sandbox.git("switch", "--detach")
        sandbox.git("worktree", "add", sandbox.world / "tree", "main")
        sandbox.root = sandbox.world / "tree"
    else:
        other.git("-c", "protocol.file.allow=always", "submodule", "add", sandbox.root, "inner")
        sandbox.root = other.root / "inner"
    sandbox.on_one_lane().field(0)
    name = sandbox.json("trial")["promotion"]["id"]
    sandbox.run("approve", name)
    assert "gain=8" in (sandbox.root / "policy.txt").read_text()
    sandbox.run("rollback", name)
    assert "gain=0" in (sandbox.root / "policy.txt").read_text()


def test_a_failed_landing_keeps_a_file_that_was_saved_meanwhile(sandbox):
    sandbox.on_one_lane().field(0)
    name = sandbox.json("trial")["promotion"]["id"]
    hook = '[ "$1" = prepared ] && grep -q refs/heads/main || exit 0; echo mine >policy.txt; exit 1'
    sandbox.write(".git/hooks/reference-transaction", f"#!/bin/sh\n{hook}\n").chmod(0o755)
    sandbox.run("approve", name, code=3)
    assert (sandbox.root / "policy.txt").read_text() == "mine\n"


def test_a_rebase_that_is_killed_in_its_gate_lands_when_run_again(sandbox, libraries):
    held, reached = sandbox.world / "held", sandbox.world / "reached"
    wait = f"while [ -e {held} ]; do touch {reached}; sleep 0.05; done"
    sandbox.gates(libraries, command=wait + """; echo '{"point": "p", "value": 5}'""").field(0)
    sandbox.config["gate"]["prove_swap"], sandbox.config["promotion"]["gate"] = False, ["allreduce"]
    name = sandbox.json("trial")["promotion"]["id"]
    moved = sandbox.commit("Change the build")
    held.touch()
    killed = sandbox.start("approve", name, "--rebase")
    killed.until(reached.exists)
    killed.kill()
    held.unlink()
    sandbox.run("approve", name, "--rebase")
    assert sandbox.git("rev-parse", "main^") == moved
