"""Masking of secrets: by the host's script, under several shells and with or without perl, and in fetched files."""

import json
import os
import shlex
import shutil
import subprocess
from pathlib import Path
from urllib.parse import quote, quote_plus

import pytest

from seatrial.cli.failures import explained
from seatrial.config.project import Project
from seatrial.config.values import EnvTable
from seatrial.gate.readers.formats import read_benchmark
from seatrial.hosts import shell
from seatrial.hosts.secret_variables import carried_variables, command_exports, secrets_in_listing
from seatrial.masking import WINDOW_BYTES, mask_files, mask_text, secrets_in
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
    env = {
        **carried_variables([EnvTable(secrets=("TOKEN", "KEY"))]),
        "PATH": str(tmp_path) if no_perl else os.environ["PATH"],
    }

    def start(command, stdout=tmp_path / "stdout"):
        argv = [
            shutil.which(program),
            *arguments,
            "-c",
            shell.script(["mask", "signals", "local"], {}),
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


@pytest.mark.parametrize(
    "escaped",
    [
        json.dumps,
        lambda text: json.dumps(text).replace("/", "\\/"),
        lambda text: json.dumps(json.dumps(text))[3:-3],
        lambda text: json.dumps(repr(text)),
        lambda text: repr(text.encode())[1:],
        repr,
        quote,
        quote_plus,
        shell.quote,
        shlex.quote,
    ],
)
def test_an_escaped_value_is_masked(monkeypatch, escaped):
    monkeypatch.setenv("HF_TOKEN", TOKEN)
    assert mask_text(escaped(TOKEN)).strip("'\"") == "***"


def test_a_part_of_a_credential_is_masked(monkeypatch):
    monkeypatch.setenv("CREDENTIALS", json.dumps({"type": "account", "private_key": KEY}, indent=1))
    assert mask_text('{"seed": 1} MIIEvQIBADANBgkq') == '{"seed": 1} ***'


@pytest.mark.parametrize("value", ["1", "score", "12345678", "0.1234"])
def test_a_declared_value_that_results_may_hold_is_not_masked(monkeypatch, value):
    monkeypatch.setenv("PIN", value)
    assert "SEATRIAL_MASKS" not in carried_variables([EnvTable(secrets=("PIN",))])


@pytest.mark.parametrize(
    ("name", "value", "secret"),
    [
        ("HF_TOKEN", "hf_very_secret", None),
        ("PGPASSWORD", "correcthorsebattery", None),
        ("AWS_SECRET_ACCESS_KEY", "/JalrXUtnFEMI/K7MDENG/bPxRfiCYmadeupKEY1", None),
        ("OPENAI_KEY", "sk-4f9a8b7c6d5e", None),
        ("HF_TOKEN_READ", "hf_AbCdEfGhIjKlMnOpQrSt", None),
        ("DB_PASS", "S3cr3t!pw", None),
        ("api_key", "made-up-value", None),
        ("DATA_URL", "https://me:pa55word9@example.invalid/d", "pa55word9"),
        ("REMOTE", "https://ghp_0123456789abcdefghijkl@example.invalid/r", "ghp_0123456789abcdefghijkl"),
        ("DATA_URL", "https://example.invalid/d?page=2&access_token=made-up-1", "made-up-1"),
        ("command", "run --api-key made-up-3 --key gsm8k_test", "made-up-3"),
        ("command", 'curl -H "Authorization: Bearer madeup0123456789b" -v', "madeup0123456789b"),
        ("DB_URL", "postgres://me:made/up4@example.invalid/d", "made/up4"),
        ("CONNECTION", "AccountName=a;AccountKey=madeup0123456789az==", "madeup0123456789az=="),
        ("PGPASSWORD", "<madeup0123456789p>", None),
        ("command", "HF_TOKEN='made-up-2' python run.py", "made-up-2"),
    ],
)
def test_a_credential_is_found(name, value, secret):
    assert secrets_in({name: value}) == {secret or value}


@pytest.mark.parametrize(
    "assignment",
    [
        "TOKENIZERS_PARALLELISM=false",
        "MAX_TOKENS=4096",
        "BUDGET_TOKEN=1000000000000",
        "TOKEN_FILE=secrets/token1.txt",
        "SSH_AUTH_SOCK=/tmp/ssh-Xk39fj2/agent.12",
        "GOOGLE_APPLICATION_CREDENTIALS=/home/me/key.json",
        "PWD=/home/alice/projects/research/experiments",
        "LARGE_KEY=mixtral-8x22b",
        "S3_KEY=datasets/gsm8k/test.jsonl",
        "INDEX=https://example.invalid:8080/by/me@example.invalid",
        "GIT_AUTHOR_EMAIL=me1x@example.invalid",
        "POSTGRES_PASSWORD=postgres",
        "OPENAI_API_KEY=EMPTY",
        "EOS_TOKEN=end_of_turn",
        "THINK_TOKEN=<|begin_of_thought|>",
        "RESULT_KEY=exact_match,strict-match",
        "MODEL_KEY=llama3-8b-instruct",
        "SEATRIAL_CENSUS__SECRETS=HF_TOKEN",
        "IMAGE=docker://ubuntu:noble-20240429@sha256:0a1b",
        "command=login(token=os.environ['A']) --api-key=$OPENAI_API_KEY",
    ],
)
def test_an_ordinary_setting_is_no_secret(assignment):
    assert secrets_in(dict([assignment.split("=", 1)])) == set()


@pytest.mark.parametrize(
    ("printed", "kept"),
    [
        ("GET https://me:p@ss@example.invalid/a@b", "GET https://me:***@example.invalid/a@b"),
        (r'"redis:\/\/:pw@example.invalid"', r'"redis:\/\/:***@example.invalid"'),
        ("ssh://git@example.invalid:22/r docker://a:1@sha256:0a", None),
        ('{"item":"http://a:80","by":"me@b"} http://a:80,me@b', None),
    ],
)
def test_only_the_password_of_a_printed_url_is_masked(printed, kept):
    assert mask_text(printed) == (kept or printed)


@pytest.mark.parametrize("end", ["\0", "\n"])
def test_a_hosts_variables_are_read_with_or_without_nul_bytes(end):
    listing = end.join(["HOME=/root", "A_TOKEN=first_line\nsecond line", "PIN=declared", ""])
    assert secrets_in_listing(listing, ["PIN"]) == {"first_line\nsecond line", "declared"}


def test_a_job_with_no_secret_starts_no_filter():
    assert carried_variables([EnvTable(env={"MAX_TOKENS": "4096"})]) == {}


def test_a_host_is_not_sent_the_controllers_other_credentials(monkeypatch):
    monkeypatch.setenv("OTHER_TOKEN", "made-up-other")
    assert "made-up-other" not in str(carried_variables([EnvTable(env={"A_TOKEN": "made-up-own"})]))


def test_the_record_of_a_crash_is_masked(monkeypatch):
    monkeypatch.setenv("A_TOKEN", "made-up-crash")
    message = str(explained(KeyError("made-up-crash"), None))
    details = Path(message.rpartition(" in ")[2].rstrip("."))
    assert "KeyError('***')" in message and details.read_text() == "KeyError: '***'\n"
    details.unlink()


def test_text_files_are_masked_and_binary_ones_are_left_whole(monkeypatch, tmp_path):
    monkeypatch.setenv("PRIVATE_KEY", KEY)
    files = {"text": b"a " + KEY.encode() + b"b", "binary": b"\0" + KEY.encode(), "empty": b""}
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    mask_files(tmp_path.iterdir())
    assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == files | {"text": b"a ***\nb"}


@pytest.mark.parametrize("before", [0, 1, 12, 20, 29, 30])
def test_a_secret_is_masked_where_a_large_file_is_read_in_two_parts(monkeypatch, tmp_path, before):
    monkeypatch.setenv("A_TOKEN", "made-up-token-across-a-window")
    padding, file = " " * (WINDOW_BYTES - before), tmp_path / "stdout"
    for secret, masked in {
        "made-up-token-across-a-window": "***",
        "https://me:made-up-password@host": "https://me:***@host",
    }.items():
        file.write_text(f"{padding}{secret} {secret}")
        mask_files([file])
        text = file.read_text()
        assert (len(text), text.lstrip()) == (len(f"{padding}{masked} {masked}"), f"{masked} {masked}")


def test_an_item_id_is_never_masked(monkeypatch, tmp_path):
    monkeypatch.setenv("A_PASSWORD", "made_up_task")
    ids = "made_up_task-1\nftp://guest:guest@example.invalid/2\n"
    (tmp_path / "items.txt").write_text(ids)
    (tmp_path / "seatrial.toml").write_text('[census]\ncommand = "true"\nitems = "items.txt"\n')
    assert mask_text(ids) != ids
    assert Project.load(tmp_path).item_set and mask_text(ids) == ids


def test_points_whose_names_were_masked_are_not_taken_for_repeats(tmp_path):
    (log := tmp_path / "log").write_text('{"point": "***", "value": 1000}\n{"point": "***", "value": 9}\n')
    assert "a secret was masked" in read_benchmark([log], "jsonl").problems_for(["***"])[0]
