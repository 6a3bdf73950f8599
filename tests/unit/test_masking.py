"""Masking of secrets: by the host's script, under several shells and with or without perl, and in fetched files."""

import json
import os
import shutil
import subprocess
from urllib.parse import quote

import pytest
from seatrial.system.masking import mask_files, mask_text

from seatrial.hosts import shell
from seatrial.hosts.secret_variables import carried_variables, command_exports
from tests.support.requirements import require
from tests.support.testbed import wait_until

TOKEN = 'hf_it\'s "$(a)" *\\x/é'
KEY = "-----BEGIN KEY-----\nMIIEvQIBADANBgkq\nab==\n-----END KEY-----\n"


@pytest.fixture(params=["sh", "sh, no perl", "bash, no perl", "busybox sh"])
def start(request, tmp_path, monkeypatch):
    """Starts a command under mask.sh, with its logs in `stdout` and `stderr`."""
    words, _, no_perl = request.param.partition(",")
    program, *arguments = words.split()
    require(None if shutil.which(program) else f"{program} is not installed")
    monkeypatch.setenv("TOKEN", TOKEN)
    monkeypatch.setenv("KEY", KEY)
    exports = command_exports({"PATH": os.environ["PATH"]}, ["TOKEN", "KEY"])
    env = {**carried_variables(["TOKEN", "KEY"]), "PATH": str(tmp_path) if no_perl else os.environ["PATH"]}

    def start(command, stdout=tmp_path / "stdout"):
        argv = [
            shutil.which(program),
            *arguments,
            "-c",
            shell.script(["mask", "local"], {}),
            "-",
            exports,
            command,
        ]
        with open(stdout, "w") as out, (tmp_path / "stderr").open("w") as err:  # noqa: PTH123
            return subprocess.Popen(argv, cwd=tmp_path, env=env, stdout=out, stderr=err)

    return start


def test_both_logs_are_masked_and_otherwise_exact_and_the_status_is_kept(start, tmp_path):
    command = (
        'printf "a%s%sb\\n\\n 100%%\\\\\\\\ " "$TOKEN" "$TOKEN"; printf %s "$KEY" | sed -n 2p >&2; exit 7'
    )
    assert start(command).wait() == 7
    assert (tmp_path / "stdout").read_text() == "a******b\n\n 100%\\ "
    assert (tmp_path / "stderr").read_text() == "***\n"


def test_a_value_that_comes_in_two_writes_is_masked_and_earlier_lines_are_not_held_up(start, tmp_path):
    os.mkfifo(tmp_path / "go")
    child = start('printf "first\\nMIIEvQIB"; read -r _ <go; echo ADANBgkq')
    wait_until(lambda: (tmp_path / "stdout").read_text() == "first\n", "the first line")
    (tmp_path / "go").write_text("\n")
    assert child.wait() == 0 and (tmp_path / "stdout").read_text() == "first\n***\n"


def test_a_process_that_is_left_running_delays_nothing_and_is_still_masked(start, tmp_path):
    os.mkfifo(tmp_path / "go")
    assert start('(read -r _ <go; printf "%s\\n" "$TOKEN") & echo done').wait(30) == 0
    assert (tmp_path / "stdout").read_text() == "done\n"
    (tmp_path / "go").write_text("\n")
    wait_until(lambda: (tmp_path / "stdout").read_text() == "done\n***\n", "its late line")


def test_output_that_a_full_disk_refuses_fails_the_command(start):
    require(None if os.path.exists("/dev/full") else "there is no /dev/full")  # noqa: PTH110
    assert start("echo 12.5", "/dev/full").wait(30) != 0


def test_escaped_values_and_the_parts_of_a_credential_are_masked(monkeypatch):
    monkeypatch.setenv("TOKEN", TOKEN)
    monkeypatch.setenv("FILE", json.dumps({"type": "account", "private_key": KEY}, indent=1))
    printed = [json.dumps(TOKEN), repr(TOKEN), quote(TOKEN, safe=""), shell.quote(TOKEN), KEY.split("\n")[1]]
    assert [mask_text(text, ["TOKEN", "FILE"]).strip("'\"") for text in printed] == ["***"] * 5
    assert mask_text('{"seed": 1}', ["FILE"]) == '{"seed": 1}'


@pytest.mark.parametrize("value", ["1", "score", "12345678", "0.1234"])
def test_a_value_that_results_may_hold_is_not_masked(monkeypatch, value):
    monkeypatch.setenv("PIN", value)
    line = '{"seed": 1, "score": 0.123456789}'
    assert mask_text(line, ["PIN"]) == line


def test_text_files_are_masked_and_binary_ones_are_left_whole(monkeypatch, tmp_path):
    monkeypatch.setenv("KEY", KEY)
    files = {"text": b"a " + KEY.encode() + b"b", "binary": b"\0" + KEY.encode(), "empty": b""}
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    mask_files(tmp_path.iterdir(), ["KEY"])
    assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == files | {"text": b"a ***\nb"}
