"""Today's code takes over from the first release's own, with that one's server, worker and jobs still running."""

import json
import os
import sqlite3
from contextlib import closing

import pytest

from seatrial.deployments.server.bundled import Server
from seatrial.system import locks
from seatrial.system.processes import runs_module
from tests.support import first_release
from tests.support.forking_sandbox import ForkingSandbox
from tests.support.sandbox import Sandbox
from tests.support.servers import give_database

pytestmark = pytest.mark.skipif(
    not first_release.is_in_history(), reason="this clone lacks the first release"
)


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


def test_a_killed_trial_resumes_a_prepared_promotion_lands_and_down_stops_the_old_server(project, tmp_path):
    path = os.pathsep.join([str(first_release.unpack(tmp_path / "release")), project.env["PYTHONPATH"]])

    def old(*words):
        return Sandbox.start(project, *words, PYTHONPATH=path)  # a fork would have today's modules

    promoted, interrupted = project.candidate(1, gain=8), project.candidate(2, gain=6)
    promotion = old("trial", promoted, "--json").finish().json["promotion"]["id"]
    old("up").finish()
    hold = project.gate(when="confirming && [ $id = 2 ]")
    trial = old("trial", interrupted)
    trial.until(lambda: any(call.id == "2" and call.first >= 2**30 for call in project.trace.running()))
    trial.kill()
    with closing(sqlite3.connect(project.root / ".seatrial/ledger.db")) as ledger:  # which migrates nothing
        assert ledger.execute("PRAGMA user_version").fetchone() == (1,)
        (killed,) = ledger.execute("SELECT id FROM runs WHERE state = 'running'").fetchone()
    server, worker = project.server.home / "server.json", project.root / ".seatrial/locks/worker"
    assert runs_module(json.loads(server.read_text())["pid"], "seatrial.server.serve") and locks.is_held(
        worker
    )

    hold.unlink()
    resumed = project.json("trial", interrupted)
    assert resumed["run"] == killed
    assert resumed["census"]["verdict"] == "better"
    assert resumed["census"]["effect"] == pytest.approx(6, abs=2)
    assert project.trace.repeats() == set()

    project.run("approve", promotion)
    assert project.git("show", "main:policy.txt") == "id=1 gain=8 held=90"

    assert not (project.server.home / "machines").exists(), "a second server was started"
    assert "The Prefect server has stopped." in project.run("down").stdout
    assert not project.server.running and not locks.is_held(worker)
