"""Candidates that lie on hosts, on real sshd, and candidates that are still being written."""

import os
import shutil
import subprocess
import threading
from contextlib import contextmanager

import pytest

from seatrial.ledger.files import content_hash
from tests.support.testbed import wait_until

WEIGHTS = 300_000


def checkpoint(folder, number, gain=0, weights=WEIGHTS):
    folder.mkdir(parents=True)
    (folder / "values").write_text(f"id={number} gain={gain}\n")
    (folder / "weights.bin").write_bytes(os.urandom(weights))
    return folder


def on_h1(sandbox, testbed, hosts=("h1",), nulls=1, weights=WEIGHTS):
    """Null checkpoints and a winner, `ckpt/step-1`, which is returned."""
    sandbox.on(testbed, hosts, candidates=["h1:ckpt/step-*"], exclude=["optimizer.pt"])
    del sandbox.config["families"]
    for number in range(2, nulls + 2):
        checkpoint(testbed.home("h1") / f"ckpt/step-{number}", number)
    return checkpoint(testbed.home("h1") / "ckpt/step-1", 1, gain=8, weights=weights)


def copies(folder):
    """The copies of weights under a folder. Links are none."""
    return [path for path in folder.rglob("weights.bin") if not path.is_symlink()]


def state_of(folder):
    return {path: (path.stat().st_ctime_ns, path.stat().st_mode) for path in folder.rglob("*")}


def with_tools(testbed, host, without=(), **scripts):
    """Give the host's logins a PATH with these scripts, and without those tools."""
    tools = testbed.home(host) / "tools"
    tools.mkdir()
    for name, text in scripts.items():
        (tools / name).write_text(f"#!/bin/sh\n{text}\n")
        (tools / name).chmod(0o755)
    for name in set(os.listdir("/usr/bin")) - {*without, *scripts}:  # noqa: PTH208
        (tools / name).symlink_to(f"/usr/bin/{name}")
    testbed.configure(host, "SetEnv PATH=/run/home/tools")


@contextmanager
def appending_to(file):
    """A writer that opens the file for each write, so that only its changes give it away."""
    done = threading.Event()

    def write():
        while not done.wait(0.05):
            with file.open("ab") as stream:
                stream.write(b"x")

    (thread := threading.Thread(target=write)).start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def test_five_checkpoints_are_judged_where_they_lie_and_only_the_winner_moves(sandbox, testbed):
    winner, home = on_h1(sandbox, testbed, nulls=4), testbed.home("h1")
    expected = content_hash(winner)
    (winner / "optimizer.pt").write_text("large")
    before = state_of(home / "ckpt")
    sandbox.config["project"]["store"] = str(sandbox.world / "store")
    sandbox.config["promotion"]["check"] = 'test -f "$SEATRIAL_INCUMBENT/weights.bin"'
    sandbox.hook('[ ! -d "$SEATRIAL_CANDIDATE" ] || (cd "$SEATRIAL_CANDIDATE"; ls >>"$WORLD/seen"; : >.lock)')

    plan = sandbox.json("trial", "--dry-run")["plan"]["bytes_to_move"]
    size = WEIGHTS + len("id=1 gain=8\n")
    assert plan == {
        "to_hosts": len("id=0 gain=0\n"),
        "between_hosts": 0,
        "to_be_hashed": 0,
        "if_it_pays": 0,
        "if_promoted": size,
    }
    promotion = sandbox.json("trial")["promotion"]
    assert promotion["candidate"] == "h1:ckpt/step-1"
    proved = sandbox.json("approve", promotion["id"], SEATRIAL_PROMOTION__PROOF_SEEDS="20")["promotion"]

    assert proved["proof"]["low"] > 0
    assert content_hash(sandbox.world / "store" / expected / "step-1") == expected
    assert copies(sandbox.root) == [sandbox.root / ".seatrial/files" / expected / "step-1/weights.bin"]
    assert set((sandbox.world / "seen").read_text().split()) == {"values", "weights.bin"}
    assert sandbox.json("census")["census"]["verdict"] == "not-shown"
    assert copies(home / ".cache") == []
    sandbox.run("rollback", promotion["id"])
    assert (sandbox.root / "policy.txt").read_text() == "id=0 gain=0\n"

    # Links that have long been unused are cleared, and what they point to is left as it was.
    links = list(home.glob(".cache/seatrial/hosts/*/files/links-*"))
    for folder in links:
        os.utime(folder / "seal", (0, 0))
    sandbox.run("build")
    assert links and not any(folder.exists() for folder in links)
    assert state_of(home / "ckpt") == before


@pytest.mark.parametrize("tools", ["coreutils", "shasum", "none", "busybox"])
def test_a_host_hashes_odd_names_as_this_machine_does(sandbox, testbed, tools):
    sandbox.on(testbed, ["h1"])
    name = "it's $(touch ran) `a` \\ ü;"
    folder = checkpoint(testbed.home("h1") / f"{name}1", 1)
    for odd in ("-n", "two\nlines\n", "a|b *", "deep/er/\\x", ".hidden", ".git/config"):
        (folder / odd).parent.mkdir(parents=True, exist_ok=True)
        (folder / odd).write_text(odd)
    (folder / "-n").chmod(0o755)
    (folder / "empty").mkdir()
    (folder / "nothing").touch()
    (folder / "link").symlink_to("deep")
    if tools == "busybox":
        names = ("stat", "find", "tar", "sha256sum", "readlink")
        with_tools(testbed, "h1", **{name: f'exec /usr/bin/busybox {name} "$@"' for name in names})
    elif tools != "coreutils":
        with_tools(testbed, "h1", ["sha256sum", *["shasum"] * (tools == "none")])

    if tools == "none":
        assert "kB to this machine to be hashed" in sandbox.run("families", f"h1:{name}1", "--dry-run").stdout
    found = sandbox.json("families", f"h1:{name}*")["families"]
    assert {name: each["verdict"] for name, each in found.items()} == {f"h1:{name}1": "holds"}
    assert (content_hash(folder),) in sandbox.ledger.select("SELECT file FROM shares")[1]
    assert not (testbed.home("h1") / "ran").exists()


def test_only_files_that_changed_are_hashed_again(sandbox, testbed):
    winner, log = on_h1(sandbox, testbed), sandbox.world / "hashed"
    with_tools(testbed, "h1", sha256sum=f'echo >>{log}; exec /usr/bin/sha256sum "$@"')
    sandbox.run("census", "--dry-run")
    assert not log.exists()
    sandbox.run("census", "--seeds", "2")
    assert len(log.read_text()) == 4
    old = (winner / "values").stat()
    (winner / "values").write_text("id=1 gain=5\n")
    os.utime(winner / "values", ns=(old.st_atime_ns, old.st_mtime_ns))
    sandbox.run("census", "--seeds", "2")
    assert len(log.read_text()) == 5


def test_a_single_file_lands_in_git_after_a_rebase(sandbox, testbed):
    sandbox.on(testbed, ["h1"])
    (testbed.home("h1") / "best.txt").write_text("id=1 gain=8\n")
    promotion = sandbox.json("trial", "h1:~/best.txt")["promotion"]
    (testbed.home("h1") / "best.txt").unlink()
    sandbox.write("notes", "later")
    sandbox.commit("Move the ref")
    sandbox.run("approve", promotion["id"], "--rebase")
    assert (sandbox.root / "policy.txt").read_text() == "id=1 gain=8\n"


def test_a_checkpoint_moves_to_the_host_that_can_run_the_command(sandbox, testbed):
    winner = on_h1(sandbox, testbed, ["h1", "h2"], nulls=0)
    (winner / "optimizer.pt").write_text("large")
    sandbox.config["hosts"]["h2"]["tags"] = sandbox.config["census"]["needs"] = ["big"]
    assert "300.0 kB between hosts" in sandbox.run("census", "--dry-run").stdout
    assert sandbox.json("census")["census"]["verdict"] == "better"
    (copy,) = copies(testbed.home("h2"))
    assert content_hash(copy.parent) == content_hash(winner, exclude=["optimizer.pt"])
    assert copies(sandbox.root) == []


def test_each_holder_measures_its_own_checkpoints(sandbox, testbed):
    sandbox.on(testbed, ["h1", "h2"], lanes=4, candidates=["h1:step-*", "h2:/run/home/**/step-*"])
    for number, place in enumerate(("step-a", "step-b", "step-c"), 1):
        checkpoint(testbed.home("h1") / place, number)
    checkpoint(testbed.home("h2") / "runs/one/step-a", 4)
    sandbox.run("families")
    assert {call.id: call.host for call in sandbox.trace.calls("families") if call.id != "0"} == {
        **dict.fromkeys("123", "h1"),
        "4": "h2",
    }


@pytest.mark.parametrize("change", ['echo "id=2 gain=50" >~/ckpt/step-2/values', "rm -rf ~/ckpt/step-2"])
def test_a_checkpoint_that_changes_is_left_out_and_the_others_are_judged(sandbox, testbed, change):
    on_h1(sandbox, testbed)
    old = content_hash(testbed.home("h1") / "ckpt/step-2")
    sandbox.hook(f'[ "$id" != 2 ] || {{ {change}; . "$SEATRIAL_CANDIDATE/values"; }}')
    result = sandbox.json("census")
    assert result["census"]["finalist"] == "h1:ckpt/step-1"
    assert result["left_out"] == {"h1:ckpt/step-2": "it changed or was removed after it was hashed"}
    assert (old,) not in sandbox.ledger.select("SELECT file FROM scores UNION SELECT file FROM faults")[1]


def test_a_finalist_that_changes_in_its_confirmation_gives_way_to_the_next(sandbox, testbed):
    families = sandbox.config["families"]
    on_h1(sandbox, testbed, nulls=0)
    checkpoint(testbed.home("h1") / "ckpt/step-2", 2, gain=30)
    sandbox.config["families"] = families
    sandbox.hook('if confirming && [ "$id" = 2 ]; then : >~/ckpt/step-2/late-shard; fi')
    result = sandbox.json("trial")
    assert (result["promotion"]["candidate"], list(result["left_out"])) == (
        "h1:ckpt/step-1",
        ["h1:ckpt/step-2"],
    )


def test_the_controllers_copy_takes_over_when_the_incumbents_twin_changes(sandbox, testbed):
    sandbox.on(testbed, ["h1"])
    (testbed.home("h1") / "twin").write_text("id=0 gain=0\n")
    sandbox.hook('[ "$kind" = build ] || { echo "id=0 held=1" >~/twin; . "$SEATRIAL_CANDIDATE"; }')
    assert sandbox.json("families", "h1:twin")["incumbent"]["shares"]["duel"]["held"] == 90


def test_a_winner_that_changes_while_it_is_fetched_is_not_promoted(sandbox, testbed):
    on_h1(sandbox, testbed, nulls=0)
    damage = "printf damaged | dd of=$1 conv=notrunc"
    with_tools(testbed, "h1", cat=f'case $1 in */weights.bin) {damage};; esac; exec /usr/bin/cat "$@"')
    assert "h1:ckpt/step-1 changed or was removed" in sandbox.run("trial", code=3).stderr
    assert sandbox.ledger.promotions.all() == []
    assert copies(sandbox.root) == []


def test_bytes_that_arrive_wrong_are_not_measured(sandbox, testbed):
    on_h1(sandbox, testbed, ["h1", "h2"], nulls=0)
    sandbox.config["hosts"]["h2"]["tags"] = sandbox.config["census"]["needs"] = ["big"]
    with_tools(testbed, "h1", cat='case $1 in */values) exec tr 8 9 <"$1";; esac; exec /usr/bin/cat "$@"')
    sandbox.run("census", code=3)
    assert "1" not in {call.id for call in sandbox.trace.calls()}


@pytest.mark.parametrize("lost", ["link", "controller"])
def test_a_fetch_goes_on_from_where_it_was_cut(sandbox, testbed, lost):
    winner = on_h1(sandbox, testbed, nulls=0, weights=3 << 20)
    stall = "head -c 2500000 $1; exec sleep 600"
    with_tools(testbed, "h1", cat=f'case $1 in */weights.bin) {stall};; esac; exec /usr/bin/cat "$@"')
    command = sandbox.start("trial")
    command.until(lambda: any(copy.stat().st_size for copy in copies(sandbox.root)), "the first bytes")
    if lost == "controller":
        command.kill()
        command = sandbox.start("trial")
    else:
        testbed.hang_up("h1")
    command.finish(timeout=60)
    (copy,) = copies(sandbox.root)
    assert content_hash(copy.parent) == content_hash(winner)
    assert not sandbox.trace.repeats()


@pytest.mark.parametrize("rewritten", [False, True])
def test_a_resumed_run_keeps_jobs_only_if_their_checkpoint_was_not_touched(sandbox, testbed, rewritten):
    winner = on_h1(sandbox, testbed, nulls=0)
    sandbox.config["families"] = {**sandbox.config["build"], "command": "sh evaluate.sh families"}
    sandbox.config["families"]["floors"] = {"duel": 0.75}
    gate = sandbox.gate(when='[ "$id" = 1 ]')
    command = sandbox.start("families")
    command.until(lambda: any(call.id == "1" for call in sandbox.trace.running()), "the checkpoint's call")
    command.kill()
    if rewritten:
        (winner / "values").write_text((winner / "values").read_text())
    gate.unlink()
    assert "Resuming" in sandbox.run("families").stderr
    assert [call.id for call in sandbox.trace.measured("families")].count("1") == 1 + rewritten


def test_checkpoints_that_are_still_being_written_wait_for_the_next_run(sandbox, testbed):
    sandbox.on(testbed, ["h1"], candidates=["h1:*-ckpt", "*-ckpt"], exclude=["*.log"])
    sandbox.env["TEST_QUIET_S"] = "2"
    home = testbed.home("h1")
    for number, folder in enumerate((home, sandbox.root)):
        for index, name in enumerate(("done", "growing", "open")):
            checkpoint(folder / f"{name}-ckpt", 1 + 3 * number + index, weights=1)
    hold = "exec 3>>open-ckpt/weights.bin 4>>done-ckpt/train.log; : >held; read -r _"
    with (
        subprocess.Popen(["ssh", "-F", testbed.ssh_config, "h1", hold], stdin=subprocess.PIPE),
        (sandbox.root / "open-ckpt/weights.bin").open("ab"),
        appending_to(home / "growing-ckpt/weights.bin"),
        appending_to(sandbox.root / "growing-ckpt/weights.bin"),
    ):
        wait_until((home / "held").exists)
        outcome = sandbox.run("families", "--json")
    assert set(outcome.json["families"]) == {"done-ckpt", "h1:done-ckpt"}
    assert "h1:growing-ckpt is left for the next run: it is still being written." in outcome.stderr
    for name in ("open-ckpt", "h1:open-ckpt"):
        assert "weights.bin open for writing" in outcome.json["left_out"][name]


def test_a_checkpoint_that_changes_while_it_is_hashed_is_not_ready(sandbox, testbed):
    on_h1(sandbox, testbed, nulls=0)
    with_tools(testbed, "h1", sha256sum="/usr/bin/sha256sum; echo >>~/ckpt/step-1/values")
    assert "h1:ckpt/step-1: it is still being written" in sandbox.run("census", code=3).stderr


def test_local_names_with_a_colon_and_local_exclusions(sandbox):
    sandbox.config["project"] |= {"candidates": ["local:*"], "exclude": ["*.pt"]}
    folder = checkpoint(sandbox.root / "local:best", 1, gain=8)
    (folder / "optimizer.pt").write_text("large")
    assert list(sandbox.json("families")["families"]) == ["local:best"]
    promotion = sandbox.json("trial", "local:best")["promotion"]["id"]
    sandbox.run("approve", promotion)
    assert {path.name for path in (sandbox.root / "policy.txt").iterdir()} == {"values", "weights.bin"}
    sandbox.run("rollback", promotion)
    assert (sandbox.root / "policy.txt").read_text() == "id=0 gain=0\n"


def test_names_that_lead_nowhere_are_explained(sandbox, testbed):
    winner = on_h1(sandbox, testbed, nulls=0)
    assert "h9 is not a host in" in sandbox.run("census", "h9:ckpt", code=2).stderr
    assert "h1:ckpt/x* matches nothing on h1" in sandbox.run("census", "h1:ckpt/x*", code=2).stderr
    assert "has no name of its own" in sandbox.run("census", "h1:", code=2).stderr
    (winner / "gone").symlink_to("nowhere")
    assert "step-1/gone is a link to nothing" in sandbox.run("census", code=2).stderr
    shutil.rmtree(winner)
    assert "there are no candidates: h1:ckpt/step-* matches" in sandbox.run("census", code=2).stderr
    testbed.remove_key("h1")
    assert "h1 holds candidates, and cannot be reached" in sandbox.run("census", code=3).stderr
