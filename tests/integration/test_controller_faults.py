"""Faults on the controller's side: changed copies, interrupted landings, a removed or copied state folder, hooks."""

import os
import shlex
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager

import pytest
import tomli_w

from seatrial.system import locks
from tests.support.requirements import require
from tests.support.scenarios import CENSUS, held_at, job, started
from tests.support.testbed import unavailable

SEATRIAL = shlex.join([sys.executable, "-m", "seatrial"])


@pytest.fixture
def sandbox(sandbox):
    return sandbox.on_one_lane()


def prepared(sandbox, padding=0):
    winner = sandbox.field(0)
    with (sandbox.root / winner).open("a") as file:
        file.write("#" * padding)
    return sandbox.json("trial")["promotion"]["id"], (sandbox.root / winner).read_text()


def git_hook(sandbox, name, text):
    sandbox.write(f".git/hooks/{name}", f"#!/bin/sh\n{text}\n").chmod(0o755)


@contextmanager
def mounted(folder, *arguments):
    require(unavailable())
    subprocess.run(["mount", *arguments, folder], check=True)
    try:
        yield
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)


@pytest.mark.parametrize("times", ["once", "always"])
def test_scores_of_a_copy_that_its_command_changed_do_not_count(sandbox, times):
    sandbox.candidate(1, gain=-10)
    again = 'mkdir "$WORLD/once"' if times == "once" else "true"
    sandbox.hook(
        f'if {CENSUS} && [ $id = 1 ] && {again}; then echo "id=1 gain=10" >"$SEATRIAL_CANDIDATE"; gain=10; fi'
    )
    result = sandbox.json("trial", code=0 if times == "once" else 3)
    assert not sandbox.ledger.promotions.all()
    assert (
        result["census"]["effect"] < -5
        if times == "once"
        else "changed its copy of c01.txt" in result["error"]
    )


def test_a_kept_copy_that_was_emptied_is_never_promoted(sandbox):
    winner = sandbox.field(0)
    command, gate = held_at(sandbox, '[ "$kind" = census ]', "trial")
    (copy,) = sandbox.root.glob(".seatrial/files/*/c01.txt")
    copy.write_text("")
    gate.unlink()
    assert "has changed" in command.finish(3).json["error"]
    sandbox.run("approve", sandbox.json("trial")["promotion"]["id"])
    assert (sandbox.root / "policy.txt").read_text() == (sandbox.root / winner).read_text()


def test_ctrl_c_during_a_landing_leaves_it_whole(sandbox):
    name, text = prepared(sandbox)
    sandbox.write(".git/info/attributes", "policy.txt filter=slow")
    slow = f"touch {sandbox.world}/writing; while [ ! -e {sandbox.world}/go ]; do sleep 0.05; done; cat"
    sandbox.git("config", "filter.slow.smudge", slow)
    command = sandbox.start("approve", name)
    command.until((sandbox.world / "writing").exists)
    command.process.send_signal(signal.SIGINT)
    command.says("Letting git finish")
    (sandbox.world / "go").touch()
    command.finish(3)
    assert (sandbox.root / "policy.txt").read_text() == text and not sandbox.git("status", "--porcelain")
    assert sandbox.json("approve", name)["promotion"]["state"] == "landed"


def test_a_full_disk_during_a_landing_undoes_it_and_the_same_command_finishes_it(sandbox):
    moved = sandbox.root.rename(sandbox.world / "moved")
    sandbox.root.mkdir()
    with mounted(sandbox.root, "-t", "tmpfs", "-o", "size=24m", "tmpfs"):
        shutil.copytree(moved, sandbox.root, dirs_exist_ok=True)
        sandbox.write("seatrial.toml", tomli_w.dumps(sandbox.config))
        sandbox.config = None
        name, text = prepared(sandbox, padding=3 << 20)
        room = shutil.disk_usage(sandbox.root).free
        (filler := sandbox.root / "candidates/.filler").write_bytes(bytes(room - (1 << 20)))
        said = sandbox.run("approve", name, code=3).stderr
        assert str(sandbox.root) in said and "Commit" not in said
        assert (sandbox.root / "policy.txt").read_text() == "id=0 gain=0\n" and not sandbox.git(
            "status", "--porcelain"
        )
        filler.write_bytes(bytes(shutil.disk_usage(sandbox.root).free + filler.stat().st_size - 8192))
        assert str(sandbox.root / ".seatrial") in sandbox.run("trial", "--again", code=3).stderr
        filler.unlink()
        sandbox.run("approve", name)
        assert (sandbox.root / "policy.txt").read_text() == text


def test_a_file_that_a_killed_landing_cut_short_is_finished_and_an_edit_is_not_touched(sandbox):
    name, text = prepared(sandbox)
    for edit in ("mine", "", text[:6]):
        sandbox.write("policy.txt", edit)
        assert "Commit or stash" in sandbox.run("approve", name, code=3).stderr
        assert (sandbox.root / "policy.txt").read_text() == edit
    sandbox.git("checkout", "policy.txt")
    sandbox.write(".git/info/attributes", "policy.txt filter=cut")
    power_cut = (
        f"until [ -s {sandbox.world}/pid ]; do sleep 0.05; done; kill -9 $(cat {sandbox.world}/pid) $PPID"
    )
    sandbox.git("config", "filter.cut.smudge", power_cut)
    command = sandbox.start("approve", name)
    (sandbox.world / "pid").write_text(str(command.process.pid))
    assert command.process.wait() == -signal.SIGKILL
    sandbox.write(".git/info/attributes", "")
    sandbox.write("policy.txt", text[:6])
    (sandbox.root / ".git/index.lock").unlink()  # as git advises
    sandbox.run("approve", name)
    assert (sandbox.root / "policy.txt").read_text() == text


def test_a_hook_may_read_promotions_and_leave_a_process_behind(sandbox):
    name, _ = prepared(sandbox)
    (gate := sandbox.world / "gate").touch()
    git_hook(
        sandbox,
        "post-merge",
        f"{SEATRIAL} promotions >{sandbox.world}/seen\nwhile [ -e {gate} ]; do sleep 0.1; done &",
    )
    sandbox.run("approve", name)
    assert "landed" in (sandbox.world / "seen").read_text() and not locks.is_held(
        sandbox.ledger.lock_dir / "promotions"
    )
    gate.unlink()


def test_a_wait_for_a_lock_says_who_holds_it(sandbox):
    with locks.hold(sandbox.ledger.lock_dir / "promotions"):
        command = sandbox.start("promotions")
        command.says(f"held by process {os.getpid()} on ")
    command.finish()


def test_after_git_clean_a_rejection_stands_no_branch_is_moved_and_the_backup_is_offered(sandbox):
    name, _ = prepared(sandbox)
    sandbox.git("switch", f"seatrial/{name}")
    sandbox.write("notes.md", "mine")
    mine = sandbox.commit("Add my notes")
    sandbox.git("switch", "main")
    sandbox.run("reject", name)
    sandbox.git("clean", "-xfd", ".seatrial")
    outcome = sandbox.run("trial", "--json")
    assert outcome.json["promotion"] is None and "`seatrial ledger restore`" in outcome.stderr
    sandbox.run("ledger", "restore")
    assert [each["state"] for each in sandbox.json("promotions")["promotions"]] == ["rejected"]

    shutil.rmtree(sandbox.root / ".seatrial")
    shutil.rmtree(sandbox.root / ".git/seatrial")
    assert (
        sandbox.json("trial")["promotion"]["id"] != name
        and sandbox.git("rev-parse", f"seatrial/{name}") == mine
    )


def test_cleaning_during_a_run_ends_it_and_the_project_goes_on(sandbox, undisturbed):
    sandbox.field()
    command, gate = held_at(sandbox, CENSUS, "trial")
    sandbox.git("clean", "-xfd", ".seatrial")
    assert "was removed during the run" in command.finish(3).stderr
    gate.unlink()
    assert sandbox.json("trial")["census"] == undisturbed and not sandbox.git("status", "--porcelain")


@pytest.mark.parametrize("pattern", ["ledger.db*", "ledger.db-wal"])
def test_a_run_and_a_wait_for_it_end_when_a_file_of_the_ledger_is_removed(sandbox, pattern):
    sandbox.field(0)
    command, gate = held_at(sandbox, CENSUS, "trial")
    waiting = sandbox.start("wait", sandbox.ledger.runs.latest(1)[0].id)
    waiting.says("Waiting for run")
    for file in sandbox.root.glob(f".seatrial/{pattern}"):
        file.unlink()
    assert all("was removed during the run" in each.finish(3).stderr for each in (waiting, command))
    gate.unlink()
    sandbox.run("ledger", "restore")
    assert sandbox.json("trial")["promotion"]["state"] == "prepared"
    assert len(sandbox.trace.measured("families")) == 2


@pytest.mark.parametrize(
    ("removed", "runs", "kept"),
    [("ledger.db-wal", 1, True), ("../.seatrial", 2, True), ("out ledger.db*", 1, False)],
)
def test_a_restored_named_job_repeats_an_item_only_if_its_output_and_log_are_gone(
    sandbox, removed, runs, kept
):
    sandbox.config["hosts"]["local"]["lanes"] = 2
    job(sandbox, 'touch "$SEATRIAL_OUT/made"; [ "$SEATRIAL_ITEM" = a ] || hold gate')
    (gate := sandbox.world / "gate").touch()
    command = sandbox.start("run", "work", "a", "b")
    command.until(lambda: sorted(started(sandbox)) == ["a", "b"], "both items")
    command.until(
        lambda: sandbox.ledger.query("SELECT 1 FROM items WHERE state = 'done'"), "the first's record"
    )
    subprocess.run(f"rm -r {removed}", shell=True, cwd=sandbox.root / ".seatrial", check=True)
    assert "was removed during the run" in command.finish(3).stderr
    gate.unlink()
    sandbox.run("ledger", "restore")
    outcome = sandbox.run("run", "work", "a", "b", "--json")
    assert [(sandbox.root / item["out"] / "made").exists() for item in outcome.json["items"]] == [kept, True]
    assert ("The output of 1 item is no longer in" in outcome.stderr) == (not kept)
    assert sorted(started(sandbox)) == ["a"] * runs + ["b"]
    assert [item.moves for item in sandbox.ledger.items.of_run(outcome.json["run"])] == [0, 0]


def test_a_run_whose_last_job_ends_just_after_the_removal_is_resumed_and_so_is_the_next(sandbox):
    job(sandbox, f'touch "$SEATRIAL_OUT/made"; rm -r {sandbox.root}/.seatrial')
    for item in ("a", "b"):
        assert "was removed during the run" in sandbox.run("run", "work", item, code=3).stderr
        sandbox.run("ledger", "restore")
        outcome = sandbox.run("run", "work", item, "--json")
        assert "Resuming" in outcome.stderr and "An earlier ledger" not in outcome.stderr
        assert (sandbox.root / outcome.json["items"][0]["out"] / "made").exists()
    assert started(sandbox) == ["a", "b"]


def test_a_trial_resumes_after_git_clean_although_an_earlier_run_left_a_backup(sandbox):
    sandbox.field(0)
    sandbox.run("families")
    sandbox.run("census", sandbox.candidate(2, name="earlier.txt"))
    command, gate = held_at(sandbox, CENSUS, "trial")
    (interrupted,) = sandbox.ledger.runs.latest(1)
    sandbox.git("clean", "-xfd", ".seatrial")
    command.finish(3)
    gate.unlink()
    sandbox.run("ledger", "restore")
    outcome = sandbox.run("trial", "--json")
    assert outcome.json["run"] == interrupted.id and outcome.json["promotion"]["state"] == "prepared"
    assert "An earlier ledger" not in outcome.stderr and sandbox.trace.repeats() == set()


@pytest.mark.parametrize("removed", [".seatrial/ledger.db-wal", ".seatrial"])
def test_a_gate_whose_ledger_is_removed_goes_on_from_the_backup(sandbox, libraries, removed):
    gate = sandbox.gates(libraries).gate(when='[ "$SEATRIAL_PHASE" = 2 ]')
    command = sandbox.start("gate", "run")
    command.until(lambda: len(sandbox.trace.passes()) == 2, "the second phase")
    subprocess.run(["rm", "-r", removed], cwd=sandbox.root, check=True)
    assert "was removed during the run" in command.finish(3).stderr
    gate.unlink()
    sandbox.run("ledger", "restore")
    outcome = sandbox.run("gate", "run", "--json")
    assert outcome.json["gate"]["verdict"] == "pass" and "Resuming" in outcome.stderr


def test_a_copy_of_a_project_leaves_the_originals_jobs_alone(sandbox, undisturbed):
    sandbox.field()
    command, gate = held_at(sandbox, CENSUS, "trial")
    subprocess.run(
        ["cp", "-a", sandbox.root, sandbox.world / "copy"], check=False
    )  # a file may vanish meanwhile
    assert sandbox.json("cancel", "--project", sandbox.world / "copy")["cancelled"] == []
    gate.unlink()
    result = command.finish().json
    assert (result["census"], result["jobs"]["requeued"]) == (undisturbed, 0)


def test_ledger_db_alone_is_the_whole_ledger_and_a_read_only_one_can_be_read(sandbox):
    name, _ = prepared(sandbox)
    with closing(sqlite3.connect(shutil.copy(sandbox.root / ".seatrial/ledger.db", sandbox.world))) as copy:
        assert copy.execute("SELECT id FROM promotions").fetchall() == [(name,)]
    with mounted(sandbox.root / ".seatrial", "--bind", "-o", "ro", sandbox.root / ".seatrial"):
        for command in (
            ["status"],
            ["promotions"],
            ["runs"],
            ["ledger"],
            ["report", "--output", sandbox.world / "r"],
        ):
            sandbox.run(*command)
        assert "read-only" in sandbox.run("approve", name, code=2).stderr


def test_a_damaged_ledger_is_named_and_restored(sandbox):
    name, _ = prepared(sandbox)
    for file in sandbox.root.glob(".seatrial/ledger.db-*"):
        file.unlink()
    with (sandbox.root / ".seatrial/ledger.db").open("r+b") as file:
        file.seek(8192)
        file.write(b"\xff" * 100_000)
    assert "`seatrial ledger restore`" in sandbox.run("status", code=2).stderr
    sandbox.run("ledger", "restore")
    sandbox.run("approve", name)


@pytest.mark.parametrize(
    ("hook", "override", "code", "said"),
    [
        (
            """[ $kind != census ] || { echo '{"seed": 0, "score": -1.7e308}'; exit; }""",
            "census.version=2",
            3,
            "the limit is 1e+100",
        ),
        ("", "hosts.local.lanes=1000000000", 2, "10000"),
    ],
    ids=["a huge score", "too many lanes"],
)
def test_what_is_past_a_limit_gets_a_message(sandbox, hook, override, code, said):
    sandbox.field(0)
    sandbox.hook(hook)
    assert said in sandbox.run("census", "--set", override, code=code).stderr


def test_a_name_that_is_not_utf_8_and_an_endless_list_are_refused(sandbox):
    sandbox.candidate(1, name=os.fsdecode(b"candidates/\xff.txt"))
    assert "not UTF-8" in sandbox.run("trial", code=2).stderr
    job(sandbox, "true")
    assert (
        "limit of 1,000,000 items"
        in sandbox.start("run", "work", "--items", "-", stdin="y\n" * 3_000_000).finish(2).stderr
    )


def test_an_emptied_ledger_does_not_replace_its_backup(sandbox):
    name, _ = prepared(sandbox)
    (sandbox.root / ".seatrial/ledger.db").write_bytes(b"")
    assert "seatrial ledger restore" in sandbox.run("promotions").stderr
    sandbox.run("census")
    sandbox.run("ledger", "restore")
    assert [each["id"] for each in sandbox.json("promotions")["promotions"]] == [name]
