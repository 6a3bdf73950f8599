"""Connections to the testbed under an ssh config of a test's own."""

import contextlib
import itertools
import subprocess
from pathlib import Path

from seatrial.hosts.connection import Connection, Process
from seatrial.hosts.ssh import SshConnection
from tests.support.testbed import Testbed


class Client(contextlib.ExitStack):
    """Closes the connections that it made."""

    def __init__(self, testbed: Testbed, folder: Path) -> None:
        super().__init__()
        self._testbed, self._folder, self._numbers = testbed, folder, itertools.count()

    def connect(self, alias: str = "h1", *lines: str, key: bool = True) -> SshConnection:
        """`lines` win over the testbed's config. With `key` false, the testbed's key is left out."""
        usual = self._testbed.ssh_config.read_text().splitlines()
        config = self._folder / f"config{next(self._numbers)}"
        config.write_text("\n".join([*lines, *(line for line in usual if key or "IdentityFile" not in line)]))
        connection = SshConnection(alias, config)
        self.callback(connection.close)
        return connection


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
