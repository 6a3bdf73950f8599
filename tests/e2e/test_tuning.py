"""A queued search that tunes, on sshd hosts."""

import json
import os
import signal

from tests.support.hill import GAIN, on_a_hill, played, true_gain
from tests.support.testbed import wait_until


def test_a_queued_search_outlives_a_host_and_its_worker_with_most_of_the_gain(sandbox, testbed):
    weights, matter, noise, budget = 8, 3, 1, 900
    on_a_hill(sandbox, weights, matter, noise, on_hosts=True).on(
        testbed, ["h1", "h2"], lanes=1, lost_after_s=2
    )
    run = sandbox.json("search", "--evaluations", budget, "--detach")["run"]
    wait_until(lambda: len(played(sandbox)) > budget / 8, "the first probes", 500)
    testbed.crash("h2")
    wait_until(lambda: len(played(sandbox)) > budget / 3, "more probes", 500)
    os.killpg(json.loads((sandbox.root / ".seatrial/worker.json").read_text())["pid"], signal.SIGKILL)

    found = sandbox.json("wait", run)["search"]
    (waiting,) = (each for each in found["promotions"] if each["state"] == "prepared")
    sandbox.run("approve", waiting["id"])
    assert true_gain(sandbox.git("show", "main:policy.txt"), matter) > 0.7 * GAIN
    assert found["evaluations"] <= budget
    assert not list(testbed.home("h1").glob("**/files/*/tree/probes"))
