"""Pipes, proxies, long command lines and a damaged server, with a real Prefect server."""

import shlex
import subprocess
import sys

from seatrial.deployments.server.bundled import Server
from tests.support.scenarios import job, started


def test_a_closed_pipe_a_socks_proxy_a_long_list_and_an_empty_record_change_nothing(unforked):
    job(unforked, 'echo "$ALL_PROXY" >"$WORLD/proxy"; [ "${#SEATRIAL_ITEM}" -gt 3 ]')
    unforked.save()
    with unforked.server.used_by(unforked.world):
        unforked.server.wait_until_ready()
        (unforked.server.home / "server.json").write_text("")
        items = [f"{number}{'x' * 30_000}" for number in range(20)]
        (unforked.world / "words").write_text(" ".join([*items, "bad"]))
        command = f"{shlex.quote(sys.executable)} -m seatrial run work $(cat {unforked.world}/words) --json 2>&1 | true"
        env = unforked.env | {"ALL_PROXY": "socks5://127.0.0.1:9"}
        done = subprocess.run(["bash", "-o", "pipefail", "-c", command], cwd=unforked.root, env=env)
    assert (done.returncode, len(unforked.ledger.items.of_run(unforked.ledger.runs.latest(1)[0].id))) == (
        3,
        21,
    )
    assert "bad" in started(unforked) and (unforked.world / "proxy").read_text() == "socks5://127.0.0.1:9\n"


def test_a_damaged_server_database_is_named(unforked, tmp_path):
    server = Server(tmp_path / "damaged")
    (server.home / "prefect").mkdir(parents=True)
    (server.home / "prefect/prefect.db").write_bytes(b"no database" * 1000)
    try:
        assert "prefect.db is damaged" in unforked.run("build", code=3, SEATRIAL_HOME=str(server.home)).stderr
    finally:
        server.stop()
