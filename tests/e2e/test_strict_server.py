"""A team's server with CSRF protection and small pages, behind a proxy that limits requests."""

import itertools
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
import pytest

from seatrial.deployments.plain_client import PlainClient
from seatrial.deployments.server.bundled import Server
from tests.support.prefect_api import PLAIN_HTTP
from tests.support.servers import give_database

PAGE = 3


@pytest.fixture(scope="module")
def strict(tmp_path_factory, database_template):
    server = Server(tmp_path_factory.mktemp("strict"))
    (server.home / "prefect").mkdir()
    settings = f"[server.api]\ncsrf_protection_enabled = true\ndefault_limit = {PAGE}\n"
    (server.home / "prefect.toml").write_text(settings)
    give_database(server, database_template)
    server.wait_until_ready()
    with PlainClient.of_bundled(server, 60) as api:
        assert api.post("/flows/filter").status_code == 403
        with pytest.raises(httpx.HTTPStatusError, match="422"):
            api.call("POST", "/flows/filter", {"limit": PAGE + 1})
    yield server
    server.stop()


@pytest.fixture
def server(session_server):
    """The bundled server is never started here, so it needs no database."""
    return session_server


@pytest.fixture
def team(sandbox, strict):
    """The project reaches the server through a proxy, which answers 429 to every other request for a list."""
    lists, client = itertools.count(), httpx.Client(base_url=strict.url, **PLAIN_HTTP)

    class Proxy(BaseHTTPRequestHandler):
        def do_GET(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            if self.path.endswith("/filter") and next(lists) % 2:
                answer = httpx.Response(429)
            else:
                answer = client.request(self.command, self.path, content=body, headers=dict(self.headers))
            self.send_response(answer.status_code)
            self.send_header("Retry-After", "0")
            self.end_headers()
            self.wfile.write(answer.content)

        do_POST = do_PATCH = do_DELETE = do_GET

    with client, ThreadingHTTPServer(("127.0.0.1", 0), Proxy) as proxy:
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        sandbox.env |= strict.client_env() | {"PREFECT_API_URL": f"http://127.0.0.1:{proxy.server_port}/api"}
        yield sandbox
        proxy.shutdown()


def test_cancel_reaches_the_submitted_runs_of_every_page(team, strict):
    with PlainClient.of_bundled(strict, 60) as api:
        flow = api.call("POST", "/flows/", {"name": "trial"})["id"]
        body = {
            "name": "team",
            "flow_id": flow,
            "tags": ["seatrial"],
            "entrypoint": "seatrial.flows.trial.trial",
        }
        deployment = api.call("POST", "/deployments/", body | {"parameters": {"project": str(team.root)}})[
            "id"
        ]
        runs = [
            api.call("POST", f"/deployments/{deployment}/create_flow_run", {}) for _ in range(2 * PAGE + 1)
        ]
        assert len(team.json("cancel")["cancelled"]) == len(runs)
        assert {api.call("GET", f"/flow_runs/{run['id']}")["state_type"] for run in runs} == {"CANCELLED"}


def test_a_run_does_not_take_a_limit_on_requests_for_an_outage(team):
    assert "does not answer" not in team.run("build").stderr


def test_status_says_when_the_server_refuses_its_login(team):
    assert "401" in team.run("status", PREFECT_API_AUTH_STRING="team:wrong").stderr
