"""After `seatrial down` with the previous release, today's code finishes that one's work."""

import json
import os
import signal
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from seatrial.deployments.server.bundled import Server
from tests.support.forking_sandbox import ForkingSandbox
from tests.support.sandbox import Sandbox
from tests.support.servers import give_database

PREVIOUS_RELEASE = "dd27653"


@pytest.fixture
def old_source(tmp_path):
    """The folder for PYTHONPATH."""
    parts = ("src", "flows", "tasks", "deployments", "prefect.yaml")
    archive = subprocess.run(
        ["git", "archive", PREVIOUS_RELEASE, *parts], cwd=Path(__file__).parents[2], capture_output=True
    )
    if archive.returncode:
        pytest.skip("this clone lacks the previous release")
    (folder := tmp_path / "release").mkdir()
    subprocess.run(["tar", "-xf", "-"], input=archive.stdout, cwd=folder, check=True)
    return folder / "src"


@pytest.fixture
def project(tmp_path, database_template):
    """A project with a server of its own, which does not run yet."""
    server = Server(tmp_path / "home")
    give_database(server, database_template)
    server.stop()
    sandbox = ForkingSandbox(tmp_path, server)
    yield sandbox
    sandbox.close()
    server.stop()


def test_a_trial_that_the_previous_release_was_killed_in_resumes_and_its_queue_runs(project, old_source):
    def old(*words):
        path = os.pathsep.join([str(old_source), project.env["PYTHONPATH"]])
        return Sandbox.start(project, *words, PYTHONPATH=path)  # a fork would have today's modules

    candidate = project.candidate(2, gain=6)
    hold = project.gate(when="confirming && [ $id = 2 ]")
    trial = old("trial", candidate)
    trial.until(lambda: any(call.id == "2" and call.first >= 2**30 for call in project.trace.running()))
    trial.kill()
    old("down").finish()
    # That release's `down` cancels its queue, so only a power cut leaves a run there.
    queued = old("census", project.candidate(3, gain=-6), "--detach", "--json").finish().json["run"]
    os.killpg(json.loads((project.root / ".seatrial/worker.json").read_text())["pid"], signal.SIGKILL)
    project.server.stop()
    with closing(sqlite3.connect(project.root / ".seatrial/ledger.db")) as ledger:  # which migrates nothing
        assert ledger.execute("PRAGMA user_version").fetchone() == (2,)
        (killed,) = ledger.execute("SELECT id FROM runs WHERE kind = 'trial'").fetchone()

    hold.unlink()
    resumed = project.json("trial", candidate)
    assert (resumed["run"], resumed["census"]["verdict"]) == (killed, "better")
    assert resumed["census"]["effect"] == pytest.approx(6, abs=2)
    assert project.trace.repeats() == set()
    assert project.json("wait", queued)["run"] == queued
    project.run("approve", resumed["promotion"]["id"])
    assert project.git("show", "main:policy.txt") == "id=2 gain=6 held=90"
    project.run("down")
