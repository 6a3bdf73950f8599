"""The bundled Prefect server."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from datetime import UTC, datetime, timedelta

import httpx
import psutil

from seatrial.deployments.server.bundled import Server
from seatrial.deployments.server.history import forget_runs
from tests.support.sandbox import Sandbox
from tests.support.testbed import wait_until


def processes_of(server):
    found = psutil.process_iter(["cmdline", "cwd"])
    return [
        p
        for p in found
        if "seatrial.deployments.server.serve" in (p.info["cmdline"] or ())
        and p.info["cwd"] == str(server.home)
    ]


def test_simultaneous_commands_share_one_private_server_that_stops_when_nobody_needs_it(tmp_path):
    server = Server(tmp_path / "home")
    first, second = Sandbox(tmp_path, server, "first"), Sandbox(tmp_path, server, "second")
    profile = first.world / ".prefect/profiles.toml"
    profile.parent.mkdir()
    profile.write_text('active = "mine"\n[profiles.mine]\nPREFECT_API_URL = "http://127.0.0.1:9/api"\n')
    first.config["build"]["command"] = "! env | grep PREFECT_"
    gate = second.gate()
    try:
        commands = first.start("build", PREFECT_PROFILE="mine"), second.start("build")
        commands[0].finish()
        commands[1].until(second.trace.calls)

        (process,) = processes_of(server)
        assert {c.laddr.ip for c in process.net_connections() if c.status == psutil.CONN_LISTEN} == {
            "127.0.0.1"
        }
        assert httpx.post(f"{server.url}/api/flows/filter", trust_env=False).status_code == 401
        assert server.login_file.stat().st_mode & 0o077 == 0
        assert first.api.request("/admin/settings", method="GET")["server"]["analytics_enabled"] is False
        assert list(profile.parent.iterdir()) == [profile]
        assert str(second.root) in first.run("down").stdout and server.running

        gate.unlink()
        commands[1].finish()
        first.run("down")
        wait_until(lambda: not processes_of(server), "the server's end")

        with server.used_by(first.root):
            server.start(idle_s=0.5)
            server.wait_until_ready()
            assert [run["state_type"] for run in first.api.flow_runs()] == ["COMPLETED"]
            own = first.api.request("/flows/", {"name": "train"})["id"]  # a user's flow, which is kept
            for state in ("RUNNING", "COMPLETED"):
                body = {"flow_id": own, "idempotency_key": "once"}
                run = first.api.request("/flow_runs/", body)["id"]
                first.api.request(f"/flow_runs/{run}/set_state", {"state": {"type": state}, "force": True})
            now = datetime.now(UTC)
            assert (forget_runs(server, now - timedelta(1)), forget_runs(server, now)) == (0, 2)
            assert first.api.request("/task_runs/count", {}) == 0 and first.json("status")["runs"]
        wait_until(lambda: not server.running, "the idle server's end")
    finally:
        second.close()
        server.stop()


def test_a_request_that_finds_the_database_busy_waits_its_turn(sandbox):
    sandbox.server.wait_until_ready()
    flow = sandbox.api.request("/flows/", {"name": "waits-its-turn"})["id"]
    first, second = (sandbox.api.request("/flow_runs/", {"flow_id": flow})["id"] for _ in range(2))
    with ThreadPoolExecutor() as pool:
        with closing(sqlite3.connect(sandbox.server.home / "prefect/prefect.db", timeout=60)) as writer:
            writer.execute("BEGIN IMMEDIATE")
            # Each reads and then writes, which SQLite refuses at once while another writes.
            asked = [
                pool.submit(sandbox.api.request, f"/flow_runs/{first}", method="DELETE"),
                pool.submit(
                    sandbox.api.request, "/flow_runs/bulk_delete", {"flow_runs": {"id": {"any_": [second]}}}
                ),
            ]
            assert not wait(asked, timeout=1).done
        assert asked[0].result().status_code == 204 and asked[1].result() == {"deleted": [second]}


def test_prefect_api_url_names_another_server(unforked, tmp_path):
    sandbox = unforked
    sandbox.server.start()
    sandbox.server.wait_until_ready()
    named = {k: v for k, v in sandbox.server.client_env().items() if k.startswith("PREFECT_API")}
    sandbox.run("build", SEATRIAL_HOME=str(tmp_path / "unused"), **named)
    assert len(sandbox.api.flow_runs()) == 1 and not (tmp_path / "unused").exists()

    named["PREFECT_API_AUTH_STRING"] = "wrong:password"
    assert "401" in sandbox.json("build", code=3, **named)["error"]
