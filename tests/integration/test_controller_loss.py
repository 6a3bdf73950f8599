"""A killed controller, and runs that are told to stop."""

import signal

import pytest

from tests.support.scenarios import CENSUS, held_at
from tests.support.testbed import wait_until

STEPS = {
    "build": '[ "$kind" = build ]',
    "families": '[ "$kind" = families ]',
    "screening": CENSUS,
    "confirmation": "confirming",
    "check": '[ "$kind" = check ]',
}


@pytest.mark.parametrize("finished", [False, True], ids=["adopting", "collecting"])
def test_a_controller_that_is_killed_at_every_step_resumes_and_reruns_nothing(
    testbed, sandbox, undisturbed, finished
):
    sandbox.on(testbed, ["h1", "h2"]).in_full().field()
    sandbox.config["promotion"] = {"check": "sh evaluate.sh check", "env": {"WORLD": str(sandbox.world)}}
    for number, when in enumerate(STEPS.values()):
        (sandbox.world / f"gate{number}").touch()
        with (sandbox.world / "hook").open("a") as hook:
            hook.write(f'if {when}; then touch "$WORLD/held{number}"; hold gate{number}; fi\n')
    for number in range(len(STEPS) + 1):
        if finished and number:
            (sandbox.world / f"gate{number - 1}").unlink()
            wait_until(lambda: not sandbox.trace.running(), "the orphans to finish")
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
    assert (result["jobs"]["failed"], result["jobs"]["requeued"], sandbox.trace.repeats()) == (0, 0, set())
    (check,) = sandbox.trace.calls("check")
    assert sorted(call.host for call in sandbox.trace.calls("build") if call.attempt != check.attempt) == [
        "h1",
        "h2",
    ]
    assert max(sandbox.trace.most_jobs_at_once().values()) <= 2


def test_the_same_trial_started_twice_is_done_once(sandbox):
    sandbox.field(1)
    first, gate = held_at(sandbox, CENSUS, "trial")
    twin = sandbox.start("trial", "--json")
    twin.says("already running")
    gate.unlink()
    answers = first.finish().json, twin.finish().json
    assert answers[0]["promotion"] == answers[1]["promotion"]
    assert not sandbox.trace.repeats()


def test_cancel_ends_a_waiting_twin_too(sandbox):
    sandbox.field()
    first, _ = held_at(sandbox, CENSUS, "trial")
    twin = sandbox.start("trial")
    twin.says("already running")
    sandbox.run("cancel")
    assert all("cancelled" in command.finish(3).stderr for command in (first, twin))


@pytest.mark.parametrize("how", ["ctrl-c", "seatrial cancel", "seatrial cancel, after a kill"])
def test_cancelling_stops_the_whole_process_group_on_the_host(testbed, sandbox, how):
    sandbox.on(testbed, ["h1", "h2"]).field()
    stubborn = CENSUS + " && { (trap '' TERM; sleep 600) & timeout 600 sleep 600 & true; }"
    command, _ = held_at(sandbox, stubborn, "census")
    if how == "ctrl-c":
        command.process.send_signal(signal.SIGINT)
    else:
        if "kill" in how:
            command.kill()
        assert len(sandbox.json("cancel")["cancelled"]) == 1
    if "kill" not in how:
        assert "cancelled" in command.finish(3).json["error"]
    wait_until(lambda: not testbed.processes("h1") + testbed.processes("h2"), "the processes to be gone")
    jobs = sandbox.json("status")["jobs"]
    assert jobs["cancelled"] > 0 and jobs["failed"] == jobs["running"] == jobs["queued"] == 0


def test_a_time_out_holds_on_the_host_without_the_controller(testbed, sandbox):
    sandbox.on(testbed, ["h1"]).field(0)
    sandbox.config["families"]["timeout_s"] = 3
    sandbox.hook("""[ "$id" != 1 ] || { (trap '' TERM; touch "$WORLD/stubborn"; sleep 600) & wait; }""")
    command = sandbox.start("families")
    command.until((sandbox.world / "stubborn").exists, "a child that ignores SIGTERM")
    command.kill()
    wait_until(lambda: not testbed.processes("h1"), "the time-out")
    assert "ran past timeout_s" in sandbox.json("families")["families"]["candidates/c01.txt"]["error"]


def test_a_dead_controllers_jobs_still_fill_their_lanes_and_a_drain_waits_for_them(testbed, sandbox):
    sandbox.on(testbed, ["h1"], lanes=1).field()
    dead, gate = held_at(sandbox, CENSUS, "census")
    dead.kill()
    command = sandbox.start("families", "--json")
    command.says("Waiting for jobs of another run to leave the lanes of h1")
    assert not sandbox.trace.calls("families")
    drain = sandbox.start("hosts", "drain", "h1")
    command.says("to be resumed")
    assert drain.process.poll() is None
    gate.unlink()
    drain.finish()
    assert not sandbox.trace.running()
    sandbox.run("hosts", "resume", "h1")
    command.finish()
    assert sandbox.trace.most_jobs_at_once() == {"h1": 1}
