"""A killed controller, a server that is away, and runs that are told to stop."""

import signal
import time

import pytest

from tests.support.testbed import wait_until

STEPS = {
    "build": '[ "$kind" = build ]',
    "families": '[ "$kind" = families ]',
    "screening": '[ "$kind" = census ]',
    "confirmation": "confirming",
    "check": '[ "$kind" = check ]',
}


def held_at(sandbox, when, *words):
    """A command whose jobs wait, at the first calls for which `when` holds, until the gate is removed."""
    gate, held = sandbox.gate(), sandbox.world / "held"
    held.unlink(missing_ok=True)
    sandbox.hook(f'if {when}; then touch "$WORLD/held"; hold gate; fi')
    command = sandbox.start(*words, "--json")
    command.until(held.exists, "a job to be held")
    return command, gate


def taken(sandbox, testbed, hosts=("h1", "h2")):
    return [sandbox.limit(testbed.address(host))["active_slots"] for host in hosts]


@pytest.mark.parametrize("finished", [False, True], ids=["adopting", "collecting"])
def test_a_controller_that_is_killed_at_every_step_resumes_and_reruns_nothing(
    testbed, sandbox, undisturbed, finished
):
    sandbox.on(testbed, ["h1", "h2"]).field()
    sandbox.config["promotion"] = {"check": "sh evaluate.sh check", "env": {"WORLD": str(sandbox.world)}}
    for number, when in enumerate(STEPS.values()):
        (sandbox.world / f"gate{number}").touch()
        with (sandbox.world / "hook").open("a") as hook:
            hook.write(f'if {when}; then touch "$WORLD/held{number}"; hold gate{number}; fi\n')
    for number in range(len(STEPS) + 1):
        if finished and number:
            (sandbox.world / f"gate{number - 1}").unlink()
            wait_until(lambda: not sandbox.running(), "the orphans to finish")
        command = sandbox.start("trial", "--json")
        if number and not finished:
            command.says("Resuming run")
            (sandbox.world / f"gate{number - 1}").unlink()
        if number < len(STEPS):
            command.until((sandbox.world / f"held{number}").exists, f"step {number}")
            command.kill()
            assert sandbox.json("status")["runs"][-1]["state"] == "interrupted"
    result = command.finish().json
    assert (result["census"], result["promotion"]["state"]) == (undisturbed, "prepared")
    assert (result["jobs"]["failed"], result["jobs"]["requeued"], sandbox.repeats()) == (0, 0, set())
    (check,) = sandbox.calls("check")
    assert sorted(call.host for call in sandbox.calls("build") if call.attempt != check.attempt) == [
        "h1",
        "h2",
    ]
    assert max(sandbox.most_jobs_at_once().values()) <= 2
    assert [run["state_type"] for run in sandbox.flow_runs()] == ["CRASHED"] * len(STEPS) + ["COMPLETED"]
    assert taken(sandbox, testbed) == [0, 0]


def test_a_dead_controllers_leases_are_freed_at_once_and_its_jobs_still_fill_their_lanes(testbed, sandbox):
    sandbox.on(testbed, ["h1"], lanes=1).field()
    dead, gate = held_at(sandbox, STEPS["screening"], "census")
    dead.kill()
    (flow_run,) = (run["id"] for run in sandbox.flow_runs())
    assert sandbox.ledger.runs.leases(flow_run) == sandbox.server.leases_of(flow_run) != []

    command = sandbox.start("families", "--json")
    command.until(lambda: sandbox.flow_runs()[0]["state_type"] == "CRASHED")
    assert not sandbox.ledger.runs.leases(flow_run)
    command.says("Waiting for jobs of another run to leave the lanes of h1")
    assert not sandbox.calls("families")
    drain = sandbox.start("hosts", "drain", "h1")
    command.says("to be resumed")
    assert drain.process.poll() is None
    gate.unlink()
    drain.finish()
    assert not sandbox.running()
    sandbox.run("hosts", "resume", "h1")
    command.finish()
    assert sandbox.most_jobs_at_once() == {"h1": 1}


def test_the_same_trial_started_twice_is_done_once(sandbox):
    sandbox.field()
    first, gate = held_at(sandbox, STEPS["screening"], "trial")
    twin = sandbox.start("trial", "--json")
    twin.says("already running")
    gate.unlink()
    answers = first.finish().json, twin.finish().json
    assert answers[0]["promotion"] == answers[1]["promotion"]
    assert not sandbox.repeats()


def test_cancel_ends_a_waiting_twin_too(sandbox):
    sandbox.field()
    first, _ = held_at(sandbox, STEPS["screening"], "trial")
    twin = sandbox.start("trial")
    twin.says("already running")
    sandbox.run("cancel")
    assert all("cancelled" in command.finish(3).stderr for command in (first, twin))


def test_a_server_that_is_killed_is_started_again_and_no_slot_leaks(testbed, sandbox, undisturbed):
    sandbox.on(testbed, ["h1", "h2"]).field()
    command, gate = held_at(sandbox, STEPS["screening"], "census")
    # A lease that is granted as the server dies is freed only when it expires.
    command.until(lambda: len(sandbox.calls("census")) == 4, "every lease to be held")
    with sandbox.server_away():
        command.says("The Prefect server does not answer")
    command.says("The Prefect server is back")
    gate.unlink()
    assert (command.finish().json["census"], taken(sandbox, testbed)) == (undisturbed, [0, 0])


def test_work_goes_on_while_the_server_is_away_for_100_seconds(testbed, sandbox, undisturbed):
    sandbox.on(testbed, ["h1", "h2"]).field()
    command, gate = held_at(sandbox, STEPS["screening"], "census")
    command.until(lambda: len(sandbox.calls("census")) == 4, "every lease to be held")
    with sandbox.server_away():
        back_at = time.monotonic() + 100  # longer than a lease
        gate.unlink()
        command.until(lambda: sandbox.ledger.runs.latest(1)[0].state == "done", "the work to be done")
        command.until(lambda: time.monotonic() > back_at, "the outage to end", 120)
    assert command.finish().json["census"] == undisturbed
    assert sandbox.flow_runs()[0]["state_type"] == "COMPLETED"
    wait_until(lambda: taken(sandbox, testbed) == [0, 0], "the slots to be free")


@pytest.mark.parametrize("how", ["ctrl-c", "seatrial cancel", "the UI", "seatrial cancel, after a kill"])
def test_cancelling_stops_the_whole_process_group_on_the_host(testbed, sandbox, how):
    sandbox.on(testbed, ["h1", "h2"]).field()
    stubborn = STEPS["screening"] + " && { (trap '' TERM; sleep 600) & timeout 600 sleep 600 & true; }"
    command, _ = held_at(sandbox, stubborn, "census")
    if how == "ctrl-c":
        command.process.send_signal(signal.SIGINT)
    elif how == "the UI":
        sandbox.api(f"/flow_runs/{sandbox.flow_runs()[0]['id']}/set_state", {"state": {"type": "CANCELLING"}})
    else:
        if "kill" in how:
            command.kill()
        assert len(sandbox.json("cancel")["cancelled"]) == 1
    if "kill" not in how:
        assert "cancelled" in command.finish(3).json["error"]
    wait_until(lambda: not testbed.processes("h1") + testbed.processes("h2"), "the processes to be gone", 5)
    assert sandbox.flow_runs()[0]["state_type"] == ("CRASHED" if "kill" in how else "CANCELLED")
    jobs = sandbox.json("status")["jobs"]
    assert jobs["cancelled"] > 0 and jobs["failed"] == jobs["running"] == jobs["queued"] == 0
    assert taken(sandbox, testbed) == [0, 0]


def test_a_time_out_holds_on_the_host_without_the_controller(testbed, sandbox):
    sandbox.on(testbed, ["h1"]).field(0)
    sandbox.config["families"]["timeout_s"] = 3
    command, _ = held_at(sandbox, """[ "$id" = 1 ] && { (trap '' TERM; sleep 600) & true; }""", "families")
    command.kill()
    wait_until(lambda: any("sleep 600" in line for line in testbed.processes("h1")), "the stubborn child")
    wait_until(lambda: not testbed.processes("h1"), "the time-out")
    assert "ran past timeout_s" in sandbox.json("families")["families"]["candidates/c01.txt"]["error"]
