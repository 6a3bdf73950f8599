"""Stopping the worker leaves its work resumable."""

import json
import os
import shlex
import signal
import subprocess
from datetime import UTC, datetime, timedelta

import pytest

from tests.support.testbed import wait_until


@pytest.fixture
def held(sandbox):
    """The job `work` notes each start in `starts`, and lasts until the returned file is removed."""
    (gate := sandbox.world / "gate").touch()
    command = f"echo start >>{sandbox.world}/starts; while [ -e {gate} ]; do sleep 0.1; done"
    sandbox.config["jobs"] = {"work": {"command": command}}
    yield gate
    gate.unlink(missing_ok=True)


def started(sandbox):
    wait_until((sandbox.world / "starts").exists, "the job", 180)
    (run,) = sandbox.ledger.runs.unfinished()
    return run


def follow_advice(sandbox, stdout):
    (advice,) = [line.partition("To go on with it:")[2] for line in stdout.splitlines() if "To go on" in line]
    return sandbox.run(*shlex.split(advice)[1:])


def ends_with_its_first_job(sandbox, run):
    wait_until(lambda: sandbox.ledger.results.find(run.id), "the result", 120)
    return (sandbox.ledger.jobs.counts(run.id).failed, (sandbox.world / "starts").read_text()) == (
        0,
        "start\n",
    )


def test_downs_advice_finishes_a_detached_run_with_the_job_that_it_had_started(sandbox, held):
    waiting = sandbox.start("wait", sandbox.json("run", "work", "--detach")["run"])
    run, said = started(sandbox), sandbox.down().stdout
    assert "seatrial down" in waiting.finish(3).stderr
    assert sandbox.ledger.runs.get(run.id).state == "interrupted"
    held.unlink()
    follow_advice(sandbox, said)
    assert ends_with_its_first_job(sandbox, run)


def test_downs_advice_finishes_a_deployed_run_with_the_job_that_it_had_started(sandbox, held):
    sandbox.run("up")
    flow_run = sandbox.api.deploy("run", job="work")
    run, said = started(sandbox), sandbox.down().stdout
    sandbox.api.reaches(flow_run, "Stopped")
    assert sandbox.ledger.runs.get(run.id).state == "interrupted"
    follow_advice(sandbox, said)
    held.unlink()
    assert ends_with_its_first_job(sandbox, run)


def test_up_submits_again_the_runs_that_waited_at_down_unless_they_were_cancelled(sandbox, held):
    sandbox.run("up")
    due = (datetime.now(UTC) + timedelta(7)).replace(microsecond=0)
    for item in ("cancelled", "kept"):
        state = {"type": "SCHEDULED", "state_details": {"scheduled_time": due.isoformat()}}
        body = {"parameters": {"job": "work", "items": [item]}, "state": state}
        sandbox.api.request(f"/deployments/{sandbox.api.deployments()['run']['id']}/create_flow_run", body)
    sandbox.down()
    sandbox.run("cancel", sandbox.json("status")["runs"][0]["id"])
    sandbox.run("up")
    ours = {"deployment_id": {"any_": [sandbox.api.deployments()["run"]["id"]]}}
    (again,) = sandbox.api.request("/flow_runs/filter", {"flow_runs": ours})
    assert again["parameters"]["items"] == ["kept"]
    assert datetime.fromisoformat(again["next_scheduled_start_time"]) == due


def stop_unit(sandbox):
    (unit,) = sandbox.world.glob(".config/systemd/user/*.service")
    keys = dict(line.split("=", 1) for line in unit.read_text().splitlines() if "=" in line)
    subprocess.run(shlex.split(keys["ExecStop"]), env=sandbox.env, check=True)


def terminate_worker(sandbox):
    os.killpg(json.loads((sandbox.root / ".seatrial/worker.json").read_text())["pid"], signal.SIGTERM)


@pytest.mark.parametrize("stop", [stop_unit, terminate_worker])
def test_up_resumes_a_deployed_run_whose_worker_was_stopped(sandbox, held, stop):
    sandbox.run("up", "--systemd")
    flow_run, run = sandbox.api.deploy("run", job="work"), started(sandbox)
    stop(sandbox)
    sandbox.wait_for_exit(flow_run)
    sandbox.run("up")
    held.unlink()
    assert ends_with_its_first_job(sandbox, run)


def test_a_cancel_in_the_ui_still_ends_a_deployed_run(sandbox, held):
    sandbox.run("up")
    flow_run, run = sandbox.api.deploy("run", job="work"), started(sandbox)
    sandbox.api.request(f"/flow_runs/{flow_run}/set_state", {"state": {"type": "CANCELLING"}})
    sandbox.wait_for_exit(flow_run)
    assert (sandbox.ledger.runs.get(run.id).state, sandbox.ledger.jobs.running()) == ("cancelled", [])
