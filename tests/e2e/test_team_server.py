"""A team's own server on PostgreSQL, and prefect.yaml with nothing but Prefect's tools."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import httpx
import pytest

from tests.support.docs import TOP, examples
from tests.support.prefect_api import PLAIN_HTTP
from tests.support.requirements import require
from tests.support.testbed import wait_until


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def running(*words, **options):
    process = subprocess.Popen(words, start_new_session=True, **options)
    try:
        yield
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


@pytest.fixture
def server(session_server):
    """The bundled server is never started here, so it needs no database."""
    return session_server


@pytest.fixture
def database():
    tools = next(Path("/usr/lib/postgresql").glob("*/bin"), None)
    require(None if tools else "PostgreSQL is not installed")
    port, who = free_port(), {"user": "nobody"} if os.geteuid() == 0 else {}
    with tempfile.TemporaryDirectory() as folder:
        if who:
            shutil.chown(folder, **who)
        subprocess.run(
            [tools / "initdb", "--no-sync", "-U", "team", "-A", "trust", folder], check=True, cwd="/", **who
        )
        subprocess.run(
            [tools / "pg_ctl", "start", "-D", folder, "-o", f"-F -k '' -h 127.0.0.1 -p {port}"],
            check=True,
            cwd="/",
            **who,
        )
        try:
            yield f"team@127.0.0.1:{port}/postgres"
        finally:
            subprocess.run(
                [tools / "pg_ctl", "stop", "-D", folder, "-m", "immediate"], check=True, cwd="/", **who
            )


def test_prefect_yaml_works_by_itself_on_postgresql_and_registers_what_up_does(sandbox, database, tmp_path):
    sandbox.field(0)
    sandbox.save()
    port = free_port()
    team = {"PREFECT_API_URL": f"http://127.0.0.1:{port}/api", "PREFECT_API_AUTH_STRING": "team:secret"}
    sandbox.env |= {
        **team,
        "DO_NOT_TRACK": "1",
        "SEATRIAL_HOME": str(tmp_path / "unused"),
        "no_proxy": "127.0.0.1",
    }
    env = {**sandbox.env, "PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}

    def api(path, body=None, method="POST"):
        url = team["PREFECT_API_URL"] + path
        return httpx.request(method, url, json=body, auth=("team", "secret"), **PLAIN_HTTP).json()

    def answers(path):
        with suppress(httpx.HTTPError):
            return "id" in api(path, method="GET") if "/work_pools" in path else api(path, method="GET")

    def prefect(*words, **more):
        subprocess.run(["prefect", "--no-prompt", *words], cwd=TOP, env=env | more, check=True)

    sandbox.api.request = api
    with ExitStack() as stack:
        given = {"DATABASE": database, "LOGIN": "team:secret", "PORT": str(port)}
        given["PREFECT_SERVER_REGISTER_BLOCKS_ON_START"] = "false"  # it takes seconds, and no flow uses one
        stack.enter_context(
            running("sh", "-c", examples("docs/operations.md", "sh")[0], env=env | given, cwd=sandbox.world)
        )
        wait_until(lambda: answers("/health"), "the server", 240)
        with running(
            "prefect",
            "worker",
            "start",
            "--pool",
            "seatrial",
            "--type",
            "process",
            env=env,
            cwd=sandbox.world,
        ):
            wait_until(lambda: answers("/work_pools/seatrial"), "the pool", 120)
            prefect("deploy", "--all", SEATRIAL_PROJECT=str(sandbox.root))
            prefect("deployment", "run", "trial/project")
            (run,) = sandbox.api.flow_runs()
            sandbox.api.reaches(run["id"], "Suspended", timeout=240)
            wait_until(sandbox.ledger.runs.dead_flow_runs, "it to save its form, and end")
        assert api("/admin/settings", method="GET")["server"]["analytics_enabled"] is False

        by_hand = sandbox.api.deployments()["trial"]
        stack.callback(sandbox.run, "down")
        assert sandbox.json("up")["url"] == f"http://127.0.0.1:{port}"
        by_up = sandbox.api.deployments()["trial"]
        for deployment in (by_up, by_hand):
            deployment["parameter_openapi_schema"].pop("definitions", None)  # empty, or left out
        same = ("id", "name", "entrypoint", "description", "parameters", "parameter_openapi_schema", "tags")
        same += ("work_pool_name", "work_queue_name", "schedules", "enforce_parameter_schema")
        assert [by_up[key] for key in same] == [by_hand[key] for key in same] and by_up["version"] != by_hand[
            "version"
        ]

        api(f"/flow_runs/{run['id']}/resume", {"run_input": {"decision": "reject", "name": "Day shift"}})
        sandbox.api.reaches(run["id"], "Rejected")
    assert not (tmp_path / "unused").exists()
