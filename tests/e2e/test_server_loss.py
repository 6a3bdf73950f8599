"""Runs whose Prefect server dies."""

import signal
import time

from tests.support.scenarios import CENSUS, held_at, held_in_phase_2
from tests.support.testbed import wait_until


def test_a_server_that_is_killed_is_started_again_and_no_slot_leaks(testbed, sandbox, undisturbed):
    sandbox.on(testbed, ["h1", "h2"]).field()
    command, gate = held_at(sandbox, CENSUS, "census")
    # A lease that is granted as the server dies is freed only when it expires.
    command.until(lambda: len(sandbox.trace.calls("census")) == 4, "every lease to be held")
    with sandbox.server_away():
        command.says("The Prefect server does not answer")
    command.says("The Prefect server is back")
    gate.unlink()
    assert (command.finish().json["census"], sandbox.api.slots_taken(testbed)) == (undisturbed, [0, 0])


def test_work_goes_on_while_the_server_is_away_for_100_seconds(testbed, sandbox, undisturbed):
    sandbox.on(testbed, ["h1", "h2"]).field()
    command, gate = held_at(sandbox, CENSUS, "census")
    command.until(lambda: len(sandbox.trace.calls("census")) == 4, "every lease to be held")
    with sandbox.server_away():
        back_at = time.monotonic() + 100  # longer than a lease
        gate.unlink()
        command.until(lambda: sandbox.ledger.runs.latest(1)[0].state == "done", "the work to be done")
        command.until(lambda: time.monotonic() > back_at, "the outage to end", 120)
    assert command.finish().json["census"] == undisturbed
    assert sandbox.api.flow_runs()[0]["state_type"] == "COMPLETED"
    wait_until(lambda: sandbox.api.slots_taken(testbed) == [0, 0], "the slots to be free")


def test_a_cancelled_gate_gives_its_allocation_back_without_waiting_for_the_server(
    cluster, sandbox, libraries
):
    command, _ = held_in_phase_2(sandbox.with_cluster(cluster).gates(libraries, nodes=2))
    assert len(cluster.queue()) == 1
    with sandbox.server_away():  # so the command cannot end
        for sign in (signal.SIGINT, signal.SIGTERM):  # as a CI runner does
            command.process.send_signal(sign)
        command.until(lambda: not cluster.queue(), "an empty queue")
    command.finish(3)
