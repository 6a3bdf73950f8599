"""How a script and its input reach a host's `sh`, whichever shell that is."""

import os
import shutil
import subprocess
from types import SimpleNamespace

import pytest

from seatrial.hosts import shell
from seatrial.hosts.local import LocalConnection
from tests.support.requirements import require


@pytest.fixture(autouse=True, params=["sh", "bash", "busybox", "zsh"])
def sh(request, tmp_path, monkeypatch):
    require(None if (program := shutil.which(request.param)) else f"{request.param} is not installed")
    (tmp_path / "sh").symlink_to(program)
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    monkeypatch.chdir(tmp_path)


def test_a_script_has_no_arguments_and_gets_all_of_its_input():
    data = bytes(range(256)) * 100
    with shell.session(LocalConnection(), 'echo "$# it\'s"\nhead -c 25600') as session:
        session.write(data)
        assert (session.stdout.read(), session.status()) == (b"0 it's\n" + data, 0)


def test_input_that_a_script_leaves_unread_is_not_run(tmp_path):
    with shell.session(LocalConnection(), "read -r line; (exit 4)") as session:
        session.write(b"first\n" + b"echo >ran\n" * 2000)
        assert session.status() == 4
    assert not (tmp_path / "ran").exists()


def test_a_script_that_is_cut_short_anywhere_runs_no_part_of_itself(tmp_path):
    commands, sent = [], bytearray()
    process = SimpleNamespace(write=sent.extend, close=lambda: None)
    connection = SimpleNamespace(start=lambda command: commands.append(command) or process)
    with shell.session(connection, "echo >ran\necho 'a'\n"):
        pass

    def runs(text):
        subprocess.run(["/bin/sh", "-c", *commands], input=text, capture_output=True)
        return (tmp_path / "ran").exists()

    assert not any(runs(sent[:end]) for end in range(sent.index(b"ran"), len(sent.rstrip())))
    assert runs(sent)
