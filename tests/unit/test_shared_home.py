import json
import os
import subprocess

from seatrial.deployments.server.bundled import Server
from seatrial.system import locks


def test_another_machines_server_is_neither_used_nor_signalled(tmp_path, monkeypatch):
    monkeypatch.setenv("SEATRIAL_HOME", str(tmp_path))
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as stranger:
        (tmp_path / "server.json").write_text(
            json.dumps({"port": 1, "pid": stranger.pid, "machine": "login2"})
        )
        with locks.hold(tmp_path / "server.lock"):
            assert Server.default().home == tmp_path / "machines" / os.uname().nodename
            assert not Server.default().stop() and stranger.poll() is None
        assert Server.default().home == tmp_path
