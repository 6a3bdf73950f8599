"""What a census shows on its way."""

import pytest

from tests.support.testbed import wait_until


def progress(sandbox):
    return next((run.snapshot.get("progress", {}) for run in sandbox.ledger.runs.unfinished()), {})


def test_status_wait_and_the_log_give_the_leader_and_what_it_is_set_against(sandbox):
    winner = sandbox.field(2)
    sandbox.in_full()
    gate = sandbox.gate(when="confirming")
    command = sandbox.start("census", "--json")
    command.until(lambda: progress(sandbox).get("step", "").startswith("confirm"), "the confirmation")

    (run,) = sandbox.json("status")["runs"]
    shown = run["progress"]
    assert (shown["leader"], shown["count"], shown["stage"]) == (winner, 24, "census")
    assert shown["against"] in ("candidates/c02.txt", "candidates/c03.txt")
    assert 0 < shown["low"] < shown["effect"] < shown["high"] and shown["eta_s"] > 0 < shown["percent"]
    waiting = sandbox.start("wait", run["id"])
    wait_until(lambda: "not a verdict: c01.txt leads" in waiting.stderr, "a line from `wait`")
    gate.unlink()

    found = command.finish().json["census"]
    assert "against the runner-up" in command.stderr and waiting.finish()
    last = sandbox.ledger.results.find(run["id"]).looks[-1]
    assert (last.runner_up, last.count, last.effect) == (None, 100, pytest.approx(found["effect"]))
    assert sandbox.json("status")["runs"][0]["progress"] is None


def test_a_single_job_has_a_time_left_once_its_command_has_been_timed(sandbox):
    sandbox.config["jobs"] = {"once": {"command": f'while [ -e "{sandbox.world}/gate" ]; do sleep 0.1; done'}}
    sandbox.run("run", "once", "a")
    (gate := sandbox.world / "gate").touch()
    command = sandbox.start("run", "once", "b")
    command.until(lambda: progress(sandbox).get("step") == "once: 0 of 1", "the job")
    assert progress(sandbox)["eta_s"] > 0
    gate.unlink()
    command.finish()
