"""Connections to the testbed under an ssh config of a test's own."""

import contextlib
import itertools
import re
import shlex
import subprocess
import tempfile
from pathlib import Path

import psutil
import pytest

from seatrial.hosts.connection import Connection, Process
from seatrial.hosts.ssh import SshConnection, read_config
from seatrial.hosts.ssh.config import SILENCE_S
from tests.support.testbed import Testbed, wait_until

by_default = pytest.mark.parametrize("client", ["paramiko"], indirect=True)


class Client(contextlib.ExitStack):
    """Closes the connections that it made."""

    def __init__(self, testbed: Testbed, folder: Path) -> None:
        super().__init__()
        self._testbed, self._folder, self._numbers = testbed, folder, itertools.count()
        self.silence_s = SILENCE_S

    def connect(self, alias: str = "h1", *lines: str, key: bool = True, **options) -> SshConnection:
        """`lines` win over the testbed's config. With `key` false, the testbed's key is left out."""
        usual = self._testbed.ssh_config.read_text().splitlines()
        usual.append("Host *\nKexAlgorithms -sntrup761*")  # it is most of the cost of a login by OpenSSH
        config = self._folder / f"config{next(self._numbers)}"
        config.write_text("\n".join([*lines, *(line for line in usual if key or "IdentityFile" not in line)]))
        connection = SshConnection(read_config(alias, config, self.silence_s), **options)
        self.callback(connection.close)
        return connection


class UsersMaster(contextlib.ExitStack):
    """The user's own ControlMaster to h1, named in the testbed's ssh config. It is not yet running."""

    def __init__(self, testbed: Testbed, *lines: str) -> None:
        super().__init__()
        self._testbed, self._ssh = testbed, ["ssh", "-F", str(testbed.ssh_config)]
        self.socket = Path(self.enter_context(tempfile.TemporaryDirectory(dir="/tmp"))) / "h1"
        with testbed.ssh_config.open("a") as config:
            config.writelines(
                f"{line}\n" for line in ("Host h1", f"ControlPath {self.socket.parent}/%n", *lines)
            )
        self.callback(self.kill)

    def start(self, message: str | None = None) -> None:
        """Start it, by the command in `message` if there is one, and then have h1 refuse the key."""
        command = (
            shlex.split(re.findall("run `(ssh .*?)`", message)[0]) if message else [*self._ssh, "-fNM", "h1"]
        )
        self._testbed.restore_key("h1")
        quiet = subprocess.DEVNULL
        subprocess.run(command, stdin=quiet, stdout=quiet, stderr=quiet, check=True)
        self._testbed.remove_key("h1")

    @property
    def pid(self) -> int | None:
        said = subprocess.run([*self._ssh, "-O", "check", "h1"], capture_output=True, text=True).stderr
        return int(found[1]) if (found := re.search(r"pid=(\d+)", said)) else None

    def kill(self) -> None:
        """SIGKILL, which leaves its socket behind."""
        if pid := self.pid:
            psutil.Process(pid).kill()
            wait_until(lambda: not self.pid, "the master to die")


def know_every_name(testbed: Testbed) -> None:
    """Trust the testbed's keys under any name and port. A host that is not in known_hosts goes to OpenSSH."""
    testbed.known_hosts.write_text("".join(f"* {testbed.host_key(h).read_text()}" for h in testbed.hosts))


def own_masters() -> list[psutil.Process]:
    """The `ssh` processes that this process has started and not yet waited for."""
    return [child for child in psutil.Process().children() if child.name() == "ssh"]


def output(process: Process) -> bytes:
    return b"".join(iter(lambda: process.read(1 << 20), b""))


def run(connection: Connection, command: str = "hostname") -> str:
    process = connection.start(command)
    text = output(process).decode().strip()
    assert process.wait() == 0, process.stderr()
    return text


def certify(public_key: Path, authority: Path, *options: str) -> Path:
    subprocess.run(["ssh-keygen", "-q", "-s", authority, "-I", "test", *options, public_key], check=True)
    return public_key.with_name(f"{public_key.stem}-cert.pub")
