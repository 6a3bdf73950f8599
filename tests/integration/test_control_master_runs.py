"""Named jobs on a host that only the user's live ControlMaster reaches, as after a one-time code."""

import pytest

from tests.support.ssh_client import UsersMaster
from tests.support.testbed import wait_until

COMMAND = 'echo "$SEATRIAL_ITEM" >>"$WORLD/started"; while [ -e "$WORLD/hold" ]; do sleep 0.05; done'


@pytest.fixture
def master(testbed):
    with UsersMaster(testbed) as master:
        master.start()
        yield master


@pytest.fixture
def project(testbed, sandbox):
    for table in ("build", "families", "census"):
        del sandbox.config[table]
    del sandbox.config["project"]["incumbent"]
    sandbox.config["jobs"] = {"work": {"command": COMMAND, "env": {"WORLD": str(sandbox.world)}}}
    return sandbox.on(testbed, ["h1"])


def test_a_named_job_runs_on_a_host_whose_key_was_removed_after_its_master_started(testbed, project, master):
    pid = master.pid
    result = project.json("run", "work", "a", "b", "c")
    assert [(item["state"], item["host"]) for item in result["items"]] == [("done", "h1")] * 3
    assert pid and master.pid == pid
    wait_until(lambda: not testbed.processes("h1"), "the run's commands to end")


def test_when_the_master_goes_the_run_names_the_command_and_goes_on_when_it_is_back(project, master):
    hold, started = project.world / "hold", project.world / "started"
    hold.touch()
    command = project.start("run", "work", "a", "b", "c", "--json")
    command.until(started.exists, "a job to start")
    master.kill()
    command.says("h1 is away")
    master.start(command.stderr)
    command.says("h1 is back")
    hold.unlink()
    result = command.finish().json
    assert [item["state"] for item in result["items"]] == ["done"] * 3
    assert (sorted(started.read_text().split()), result["jobs"]["requeued"]) == (["a", "b", "c"], 0)
