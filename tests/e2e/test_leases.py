"""Prefect's concurrency limits, through which runs share hosts."""

import signal

import pytest

from seatrial.scheduler.sharing import BACKGROUND
from tests.support.scenarios import (
    CENSUS,
    HOLD_STEP_7,
    gate,
    gets_work,
    held_at,
    held_training,
    job,
    long_run,
    started,
    works_without,
)
from tests.support.testbed import wait_until


def interrupt(command):
    command.process.send_signal(signal.SIGINT)
    command.finish(3)


def test_a_limit_that_is_edited_in_prefect_never_oversubscribes_or_leaks(testbed, sandbox):
    command, _ = long_run(sandbox.on(testbed, ["h1", "h2"]), candidates=400)
    address = testbed.address("h1")
    path = f"/v2/concurrency_limits/seatrial-{address}"
    gets_work(command, sandbox, "h1")

    sandbox.api.request(path, {"limit": 0}, "PATCH")
    command.until(lambda: sandbox.api.limit(address)["active_slots"] == 0, "the leases to be given back")
    assert works_without(command, sandbox, idle="h1", busy="h2")
    sandbox.api.request(path, {"limit": 50}, "PATCH")
    command.until(lambda: sandbox.api.limit(address)["active_slots"] == 2)
    sandbox.api.request(path, {"active": False}, "PATCH")
    command.until(lambda: sandbox.api.limit(address)["active"])
    sandbox.api.request(path, method="DELETE")
    command.until(
        lambda: (
            path.split("/")[-1]
            in {row["name"] for row in sandbox.api.request("/v2/concurrency_limits/filter")}
        )
    )
    gets_work(command, sandbox, "h1")
    interrupt(command)
    assert sandbox.trace.most_jobs_at_once() == {"h1": 2, "h2": 2}
    assert sandbox.api.limit(address)["active_slots"] == 0


@pytest.mark.parametrize("lanes", [1, 4])
def test_two_runs_share_a_host_and_neither_starves(testbed, sandbox, other, lanes):
    for table in ("build", "families"):
        other.config[table]["env"] = sandbox.config[table]["env"]  # one trace for both
    first, _ = long_run(sandbox.on(testbed, ["h1"], lanes), candidates=150 * lanes)
    gets_work(first, sandbox, "h1")
    for number in range(1001, 1001 + 3 * lanes):
        other.candidate(number)
    other.config["families"]["batch"] = 1
    other.on(testbed, ["h1"], lanes).run("families")
    assert first.process.poll() is None
    order = [int(call.id) > 1000 for call in sandbox.trace.calls("families") if call.id != "0"]
    assert False in order[order.index(True) : len(order) - order[::-1].index(True)]
    assert sandbox.trace.most_jobs_at_once() == {"h1": lanes}
    interrupt(first)
    assert sandbox.api.slots_taken(testbed) == [0]


def test_a_persons_run_gets_the_next_free_lane_ahead_of_background_work(sandbox):
    job(sandbox, 'hold "$SEATRIAL_ITEM"')
    sandbox.config["hosts"]["local"]["lanes"] = 1
    held, last = gate(sandbox, "first"), gate(sandbox, "second")
    background = sandbox.start("run", "work", "first", "--priority", BACKGROUND, "second")
    background.until(lambda: started(sandbox))
    # Either may have come first, and the other must now wait for all of the person's items.
    held, last = (held, last) if started(sandbox) == ["first"] else (last, held)
    person = sandbox.start("run", "work", "a", "b")
    person.until(
        lambda: any(n["priority"] == 0 and n["lanes"].endswith(":0:1") for n in sandbox.api.notices())
    )
    # A run reads the others' notices before it posts its own, and posts at least every few seconds.
    for _ in range(2):
        beat = _beat(sandbox)
        person.until(lambda beat=beat: _beat(sandbox) > beat, "the background run to have read that")
    held.unlink()
    background.until(lambda: len(started(sandbox)) == 4)
    assert sorted(started(sandbox)[1:3]) == ["a", "b"]
    last.unlink()
    person.finish(), background.finish()


def _beat(sandbox):
    return max(notice["beat"] for notice in sandbox.api.notices() if notice["priority"] == BACKGROUND)


def test_further_workers_are_yielded_to_a_waiting_run_and_taken_back(testbed, sandbox, other, weights):
    sandbox.on(testbed, ["h1"], lanes=4).trains(options={"hook": HOLD_STEP_7})
    command, hold = held_training(sandbox, ready=lambda: len(sandbox.trace.toy_calls("Rollout")) == 3)
    other.on(testbed, ["h1"], lanes=4).field()
    other.run("families")
    command.until(lambda: len(sandbox.trace.toy_calls("Rollout")) > 3, "a worker to come back")
    hold.unlink()
    assert command.finish().json["train"]["weights_sha256"] == weights
    assert len(sandbox.trace.toy_calls("Trainer")) == 1


def test_two_trainings_on_two_lanes_do_not_deadlock(testbed, sandbox, other, weights):
    for project in (sandbox, other):
        project.on(testbed, ["h1", "h2"], lanes=1).trains(workers=1)
    for command in [project.start("train", "--json") for project in (sandbox, other)]:
        assert command.finish().json["train"]["weights_sha256"] == weights


def test_the_run_that_resumes_a_killed_one_frees_its_leases_and_marks_it_crashed(
    testbed, sandbox, undisturbed
):
    sandbox.on(testbed, ["h1"], lanes=1).field()
    dead, hold = held_at(sandbox, CENSUS, "census")
    dead.kill()
    (flow_run,) = (run["id"] for run in sandbox.api.flow_runs())
    (lease,) = sandbox.ledger.runs.leases(flow_run)
    stored = sandbox.server.home / f"prefect/concurrency_leases/{lease}.json"
    assert flow_run in stored.read_text()  # which is how a lease that the ledger missed is found

    command = sandbox.start("census", "--json")
    command.until(lambda: sandbox.api.flow_runs()[0]["state_type"] == "CRASHED")
    assert not sandbox.ledger.runs.leases(flow_run) and not stored.exists()
    hold.unlink()
    assert (command.finish().json["census"], sandbox.trace.repeats()) == (undisturbed, set())
    assert [run["state_type"] for run in sandbox.api.flow_runs()] == ["CRASHED", "COMPLETED"]
    assert (sandbox.trace.most_jobs_at_once(), sandbox.api.slots_taken(testbed)) == ({"h1": 1}, [0])


@pytest.mark.parametrize(
    ("how", "state"), [("ctrl-c", "CANCELLED"), ("the UI", "CANCELLED"), ("cancel after a kill", "CRASHED")]
)
def test_cancelling_ends_the_flow_run_stops_its_jobs_and_frees_its_leases(testbed, sandbox, how, state):
    sandbox.on(testbed, ["h1"]).field()
    command, _ = held_at(sandbox, CENSUS, "census")
    command.until(lambda: len(sandbox.trace.calls("census")) == 2, "every lease to be held")
    if how == "ctrl-c":
        command.process.send_signal(signal.SIGINT)
    elif how == "the UI":
        sandbox.api.request(
            f"/flow_runs/{sandbox.api.flow_runs()[0]['id']}/set_state", {"state": {"type": "CANCELLING"}}
        )
    else:
        command.kill()
        sandbox.run("cancel")
    if state == "CANCELLED":
        assert "cancelled" in command.finish(3).json["error"]
    assert (sandbox.api.flow_runs()[0]["state_type"], sandbox.api.slots_taken(testbed)) == (state, [0])
    wait_until(lambda: not testbed.processes("h1"), "the jobs to stop")
