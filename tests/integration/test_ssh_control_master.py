"""The user's own ControlMaster, against real sshd."""

import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import pytest

from seatrial.errors import LinkDown, Refused
from tests.support.ssh_client import Client, UsersMaster, output, own_masters, run
from tests.support.testbed import Testbed, wait_until


@pytest.fixture
def master(testbed: Testbed) -> Iterator[UsersMaster]:
    with UsersMaster(testbed) as master:
        yield master


@pytest.fixture
def client(testbed: Testbed, tmp_path: Path, master: UsersMaster) -> Iterator[Client]:
    with Client(testbed, tmp_path) as client:
        yield client


def test_commands_run_through_the_master_which_outlives_the_connection(
    client: Client, testbed: Testbed, master: UsersMaster
) -> None:
    master.start()
    pid, connection = master.pid, client.connect("h1", "RequestTTY force", "RemoteCommand echo wrong")
    process = connection.start("test -t 0 || cat; echo oh no >&2; exit 255")
    process.write(b"\x00\r\n" * 50_000)
    process.end_input()
    assert (output(process), process.wait(), process.stderr()) == (b"\x00\r\n" * 50_000, 255, "oh no\n")
    connection.close()
    wait_until(lambda: not testbed.processes("h1"))
    assert pid and master.pid == pid


def test_a_master_that_has_gone_is_a_lost_link_and_the_named_command_brings_it_back(
    client: Client, testbed: Testbed, master: UsersMaster
) -> None:
    testbed.remove_key("h1")
    connection = client.connect()
    with pytest.raises(LinkDown, match=f"login as testbed was refused. Keys tried: {testbed.key}") as before:
        run(connection)
    master.start(str(before.value))
    process = connection.start("sleep 600")
    master.kill()
    with pytest.raises(LinkDown) as during:
        process.read(1)
    with pytest.raises(LinkDown, match="run `ssh "):
        run(connection)
    master.start(str(during.value))
    assert run(connection) == "h1"


def test_refused_logins_are_repeated_ever_more_rarely(client: Client, testbed: Testbed) -> None:
    clock = SimpleNamespace(now=time.monotonic())
    testbed.remove_key("h1")
    connection = client.connect(clock=lambda: clock.now)
    for _ in range(2):
        with pytest.raises(LinkDown, match="refused"):
            run(connection)
        clock.now += 100
    testbed.restore_key("h1")
    clock.now -= 1
    with pytest.raises(LinkDown, match="refused"):
        run(connection)
    clock.now += 2
    assert run(connection) == "h1"


def test_a_jump_host_that_only_its_master_reaches_carries_the_link(
    client: Client, testbed: Testbed, master: UsersMaster
) -> None:
    testbed.remove_key("h1")
    connection = client.connect("h2", "Host h2", "ProxyJump h1")
    with pytest.raises(LinkDown, match="-fN h1`") as gone:
        run(connection)
    master.start(str(gone.value))
    assert run(connection) == "h2"
    connection.close()
    assert master.pid


def test_working_keys_stay_on_paramiko_and_do_not_depend_on_the_master(
    client: Client, testbed: Testbed, master: UsersMaster
) -> None:
    master.start()
    testbed.restore_key("h1")
    process = client.connect("h1", "ControlMaster auto", "ControlPersist yes").start("cat")
    master.kill()
    process.end_input()
    assert (process.wait(), own_masters()) == (0, [])


def test_a_changed_host_key_is_refused_in_spite_of_a_live_master(
    client: Client, testbed: Testbed, master: UsersMaster
) -> None:
    master.start()
    testbed.known_hosts.write_text(f"* {testbed.host_key('h2').read_text()}")
    with pytest.raises(Refused, match="has changed"):
        run(client.connect())
    testbed.require_openssh()
    with pytest.raises(Refused, match="has changed"):
        run(client.connect())


@pytest.mark.usefixtures("impatient")
@pytest.mark.parametrize("sessions", [1, 3])
def test_commands_wait_for_room_on_a_full_master(
    client: Client,
    testbed: Testbed,
    master: UsersMaster,
    threads: ThreadPoolExecutor,
    caplog: pytest.LogCaptureFixture,
    sessions: int,
) -> None:
    testbed.configure("h1", f"MaxSessions {sessions}")
    master.start()
    connection = client.connect("h1", "ConnectTimeout 60")
    first = connection.start("cat")
    if sessions > 1:
        wait_until(
            lambda: testbed.processes("h1").count("cat") == 2, "a session for pings, which must give way"
        )
    holding = [first, *(connection.start("cat") for _ in range(sessions - 1))]
    waiting = [threads.submit(run, connection) for _ in range(8)]
    wait_until(lambda: "waiting for room" in caplog.text)
    assert not any(each.done() for each in waiting)
    for process in holding:
        process.end_input()
    assert [process.wait() for process in holding] == [0] * sessions
    assert [each.result() for each in waiting] == ["h1"] * 8


@pytest.mark.usefixtures("impatient")
def test_a_silent_cut_is_noticed_and_the_master_survives_it(
    client: Client, testbed: Testbed, master: UsersMaster, threads: ThreadPoolExecutor
) -> None:
    master.start()
    pid, connection = master.pid, client.connect("h1", "ConnectTimeout 60")
    process = connection.start("sleep 600")
    testbed.cut("h1")
    blocked = [threads.submit(process.wait), threads.submit(run, connection)]
    assert all("no answer" in str(call.exception()) for call in blocked)
    testbed.heal("h1")
    assert (run(connection), master.pid) == ("h1", pid)


@pytest.mark.usefixtures("impatient")
def test_a_login_shell_that_is_slow_to_start_is_not_silence(
    client: Client, testbed: Testbed, master: UsersMaster, tmp_path: Path
) -> None:
    (shell := tmp_path / "slow").write_text('#!/bin/sh\nsleep 3\nexec sh "$@"\n')
    shell.chmod(0o755)
    testbed.set_shell("h1", shell)
    master.start()
    assert run(client.connect("h1", "ConnectTimeout 60")) == "h1"
