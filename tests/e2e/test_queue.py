"""The queue, with a real worker."""

import json
import os
import shutil
import signal
from pathlib import Path

import pytest

from seatrial import examples
from tests.support.requirements import require
from tests.support.scenarios import files_with, job
from tests.support.testbed import wait_until


def kill_worker(sandbox):
    """With the runs that it started, as a power cut would."""
    os.killpg(json.loads((sandbox.root / ".seatrial/worker.json").read_text())["pid"], signal.SIGKILL)


@pytest.fixture
def tours(sandbox, testbed):
    require(None if shutil.which("cc") else "cc is not installed")
    shutil.copytree(Path(examples.__file__).with_name("branches"), sandbox.root, dirs_exist_ok=True)
    sandbox.write(".gitignore", "/seatrial.toml\n")
    sandbox.commit("Add the program")
    for change in examples.changes_of("branches"):
        sandbox.git("checkout", "--quiet", "-b", change.name)
        shutil.copytree(change, sandbox.root, dirs_exist_ok=True)
        sandbox.commit(f"Try {change.name}")
        sandbox.git("checkout", "--quiet", "main")
    hold = f"touch {sandbox.world}/held; while [ -e {sandbox.world}/gate ]; do sleep 0.2; done"
    sandbox.config = {
        "project": {},
        "build": {"command": "cc -O2 -o tour score.c start.c improve.c -lm"},
        "census": {
            "command": f"{hold}; ./tour $SEATRIAL_SEEDS",
            "lower_is_better": True,
            "secrets": ["TOKEN"],
        },
    }
    sandbox.env["TOKEN"] = "a-token-of-the-test"
    return sandbox.on(testbed, ["h1", "h2"], lanes=1)


def test_three_queued_branches_outlive_their_worker_and_both_winners_land(tours):
    (gate := tours.world / "gate").touch()
    names = ("two-opt", "best-start", "last-start")
    runs = [tours.json("trial", "--branch", name, "--detach")["run"] for name in names]
    wait_until((tours.world / "held").exists, "a job", 180)
    kill_worker(tours)
    gate.unlink()

    assert [tours.json("wait", run)["census"]["verdict"] for run in runs] == ["better", "better", "not-shown"]
    listed = [(each["id"], each["command"], each["verdict"]) for each in tours.json("runs")["runs"]]
    assert listed[0] == (runs[2], "seatrial trial --branch last-start", "not-shown") and len(listed) == 3
    tours.run("approve", "two-opt")
    assert tours.json("approve", "best-start", "--rebase")["census"]["verdict"] == "better"
    assert set(tours.git("branch", "--merged", "main", "--format=%(refname:short)").split()) == {
        "main",
        *names[:2],
    }
    assert not files_with("a-token-of-the-test", tours.root, tours.server.home)


def test_a_submitted_run_is_in_status_and_cancel_at_once_and_a_running_queued_one_can_be_cancelled(sandbox):
    sandbox.field(1)
    sandbox.run("up")
    kill_worker(sandbox)
    flow_run = sandbox.api.deploy("trial")
    (shown,) = sandbox.json("status")["runs"]
    assert (shown["kind"], shown["state"]) == ("trial", "queued")
    assert sandbox.json("cancel", shown["id"])["cancelled"] == [shown["id"]]
    sandbox.api.reaches(flow_run, "Cancelled")

    sandbox.gate(when='[ "$kind" = census ]')
    run = sandbox.json("census", "--detach")["run"]
    assert sandbox.json("status")["worker"] == "up"
    wait_until(lambda: sandbox.trace.running("census"), "a job", 180)
    assert sandbox.json("cancel")["cancelled"] == [run]
    assert "cancelled" in sandbox.json("wait", run, code=3)["error"]
    assert not sandbox.ledger.jobs.running() and not sandbox.ledger.jobs.leftovers()


def test_prefect_holds_no_credential_of_a_queued_run_or_of_an_item(sandbox):
    job(sandbox, 'echo "error: $API_KEY $SEATRIAL_ITEM" >&2; exit 1', env={"API_KEY": "made-up-in-env"})
    queued = sandbox.json("wait", sandbox.json("run", "work", "a", "--detach")["run"], code=3)
    assert queued["items"][0]["error"].endswith("error: *** a")
    sandbox.run("run", "work", "https://me:made-up-in-url@example.invalid", code=3)
    found = files_with("made-up-in", sandbox.root, sandbox.server.home)
    assert found == [str(sandbox.root / "seatrial.toml")]


def test_runs_of_one_worker_each_have_their_callers_variables(sandbox):
    job(sandbox, 'echo "${FIRST-unset} $SETTING" >"$WORLD/$SEATRIAL_ITEM"')
    proxy = {"http_proxy": "socks5://127.0.0.1:9"}  # which must not keep the run from its server
    first = sandbox.json("run", "work", "a", "--detach", FIRST="1", SETTING="made-up-one")["run"]
    second = sandbox.json("run", "work", "b", "--detach", SETTING="made-up-two", **proxy)["run"]
    for run in (first, second):
        sandbox.run("wait", run)
    assert [(sandbox.world / item).read_text() for item in "ab"] == ["1 made-up-one\n", "unset made-up-two\n"]
    assert not files_with("made-up-two", sandbox.root, sandbox.server.home)
