"""Commands, pooling and lost links, against real sshd."""

import gc
import hashlib
import logging
import multiprocessing
import os
import re
import signal
import socket
import subprocess
import sys
import threading
import tracemalloc
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any

import psutil
import pytest

from seatrial.errors import LinkDown, Refused
from seatrial.hosts.connection import Connection
from seatrial.hosts.ssh import link
from tests.support.ssh_client import Client, know_every_name, output, own_masters, run
from tests.support.testbed import Testbed, wait_until

by_default = pytest.mark.parametrize("client", ["paramiko"], indirect=True)
# A short silence must not also hurry the login on a busy machine.
UNHURRIED = "ConnectTimeout 60"


@pytest.fixture
def impatient(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(link, "SILENCE", 2.0)


@pytest.fixture
def threads(client: Client) -> Iterator[ThreadPoolExecutor]:
    with ThreadPoolExecutor(60) as pool:
        yield pool
        client.close()  # wakes the threads of a test that failed


def test_the_ssh_config_decides_which_client_logs_in(
    client: Client, testbed: Testbed, request: pytest.FixtureRequest
) -> None:
    testbed.configure("h1", "LogLevel DEBUG1")
    earlier = len(testbed.log("h1"))
    assert run(client.connect("h1", "Host h1", "ProxyJump h2")) == "h1"
    clients = re.findall(r"remote software version ([A-Za-z]+)", testbed.log("h1")[earlier:])
    assert [name.lower() for name in clients] == [request.node.callspec.params["client"]]
    assert len(own_masters()) == clients.count("OpenSSH")


def test_a_command_has_its_input_output_errors_and_status(client: Client) -> None:
    process = client.connect().start("cat; echo oh no >&2; exit 3")
    process.write(b"\x00\xff\r\n")
    process.end_input()
    assert (process.read(1), output(process)) == (b"\x00", b"\xff\r\n")
    assert (process.wait(), process.stderr()) == (3, "oh no\n")


@pytest.mark.parametrize(("command", "status"), [("exit 255", 255), ("kill -KILL $$", 137)])
def test_a_commands_own_end_is_never_a_lost_link(client: Client, command: str, status: int) -> None:
    process = client.connect().start(command)
    assert (output(process), process.wait()) == (b"", status)


def test_input_for_a_command_that_has_exited_is_dropped(client: Client) -> None:
    process = client.connect().start("head -c 1 > /dev/null")
    process.write(bytes(8 << 20))
    process.end_input()
    assert process.wait() == 0


def test_data_flows_both_ways_at_once_while_keys_are_renewed(
    client: Client, testbed: Testbed, threads: ThreadPoolExecutor
) -> None:
    testbed.configure("h1", "RekeyLimit 1M")
    data, process = os.urandom(6 << 20), client.connect().start("cat")
    echoed = threads.submit(output, process)
    process.write(data)
    process.end_input()
    assert hashlib.sha256(echoed.result()).digest() == hashlib.sha256(data).digest()


def test_floods_of_output_that_nobody_reads_neither_block_nor_fill_memory(client: Client) -> None:
    connection = client.connect()
    unread = connection.start("cat /dev/zero")
    tracemalloc.start()
    try:
        process = connection.start("head -c 30M /dev/zero >&2; head -c 30M /dev/zero; echo last words >&2")
        assert process.wait() == 0
        assert tracemalloc.get_traced_memory()[1] < 15 << 20
    finally:
        tracemalloc.stop()
    assert process.stderr().endswith("last words\n") and len(process.stderr()) < 10_000
    assert unread.read(1) == b"\0"


def test_closing_a_process_wakes_its_reader_and_leaves_the_command_running(
    client: Client, testbed: Testbed, threads: ThreadPoolExecutor
) -> None:
    connection = client.connect()
    process = connection.start("exec sleep 600")
    reading = threads.submit(process.read, 1)
    process.close()
    assert isinstance(reading.exception(), LinkDown)
    assert run(connection) == "h1"
    connection.close()
    wait_until(lambda: testbed.processes("h1") == ["sleep 600"])


@pytest.mark.parametrize(("sessions", "commands"), [(10, 50), (3, 9), (1, 3)])
def test_more_commands_run_at_once_than_one_link_allows(
    client: Client, testbed: Testbed, threads: ThreadPoolExecutor, sessions: int, commands: int
) -> None:
    testbed.configure("h1", f"MaxSessions {sessions}", "MaxStartups 2")
    connection = client.connect()
    processes = list(threads.map(connection.start, ["cat"] * commands))
    # A command that has been forked and not yet run still looks like a login.
    wait_until(lambda: testbed.logins("h1") == commands // sessions, "just enough links")
    for process in processes:
        process.end_input()
    assert [process.wait() for process in processes] == [0] * commands
    assert set(threads.map(run, [connection] * 2 * commands)) == {"h1"}


def test_commands_one_after_another_share_a_link(client: Client, testbed: Testbed) -> None:
    connection = client.connect()
    assert [run(connection) for _ in range(30)] == ["h1"] * 30
    assert testbed.logins("h1") == 1


@by_default
def test_many_connections_to_one_sshd_take_turns_to_log_in(
    client: Client, threads: ThreadPoolExecutor
) -> None:
    assert set(threads.map(run, [client.connect() for _ in range(25)])) == {"h1"}


def test_a_host_that_allows_no_sessions_is_refused(client: Client, testbed: Testbed) -> None:
    testbed.configure("h1", "MaxSessions 0")
    with pytest.raises(Refused, match="MaxSessions"):
        run(client.connect())


@pytest.mark.parametrize("client", ["openssh"], indirect=True)
def test_many_hosts_take_turns_at_one_jump_host(
    client: Client, testbed: Testbed, threads: ThreadPoolExecutor
) -> None:
    testbed.configure("h4", "MaxStartups 6")
    hosts = ["h1", "h2", "h3"] * 3
    assert list(threads.map(run, [client.connect(h, "Host * !h4", "ProxyJump h4") for h in hosts])) == hosts


@by_default
def test_forty_hosts_share_one_jump_link_until_the_last_closes(
    tmp_path: Path, threads: ThreadPoolExecutor
) -> None:
    with Testbed(tmp_path / "large", 41) as large, Client(large, tmp_path) as client:
        hosts = large.hosts[1:]
        connections = [client.connect(host, "Host * !h1", "ProxyJump h1") for host in hosts]
        assert list(threads.map(run, connections)) == hosts
        for connection in connections[1:]:
            connection.close()
        assert (run(connections[0]), large.logins("h1")) == ("h2", 1)
        connections[0].close()
        wait_until(lambda: large.logins("h1") == 0)


@pytest.mark.usefixtures("impatient")
def test_a_silent_host_is_down(client: Client, testbed: Testbed) -> None:
    testbed.cut("h1")
    with pytest.raises(LinkDown, match=r"h1 \(198.*no answer"):
        run(client.connect())


@by_default
@pytest.mark.usefixtures("impatient")
def test_threads_learn_of_a_silent_host_from_one_attempt(
    client: Client, tmp_path: Path, threads: ThreadPoolExecutor
) -> None:
    connection = client.connect("h1", f"ProxyCommand sh -c 'echo >> {tmp_path}/attempts; sleep 600'")
    starts = [threads.submit(run, connection) for _ in range(30)]
    assert all(isinstance(start.exception(), LinkDown) for start in starts)
    assert (tmp_path / "attempts").read_text() == "\n"


@pytest.mark.parametrize("line", ["Port 9", "HostName nowhere.invalid", "ProxyCommand false"])
def test_a_host_that_cannot_be_dialled_is_down(client: Client, testbed: Testbed, line: str) -> None:
    know_every_name(testbed)
    with pytest.raises(LinkDown):
        run(client.connect("h1", line))


def test_a_host_that_sheds_handshakes_is_down(client: Client, testbed: Testbed) -> None:
    testbed.configure("h1", "MaxStartups 1")
    host = str(testbed.address("h1"))

    def hold_the_only_place() -> bool:
        return client.enter_context(socket.create_connection((host, 22))).recv(4) == b"SSH-"

    wait_until(hold_the_only_place)
    with pytest.raises(LinkDown):
        run(client.connect())


@pytest.mark.usefixtures("impatient")
def test_a_link_lost_during_login_is_down_and_not_refused(
    client: Client, testbed: Testbed, threads: ThreadPoolExecutor
) -> None:
    slow = (
        "AuthorizedKeysFile none",
        "AuthorizedKeysCommand /bin/sleep 600",
        "AuthorizedKeysCommandUser root",
    )
    testbed.configure("h1", *slow)
    starting = threads.submit(run, client.connect())
    wait_until(lambda: "/bin/sleep 600" in testbed.processes("h1"))
    testbed.hang_up("h1")
    assert isinstance(starting.exception(), LinkDown)


@pytest.mark.usefixtures("impatient")
@pytest.mark.parametrize(("route", "cut"), [("none", "h1"), ("h2", "h1"), ("h2", "h2")])
def test_a_silent_cut_wakes_everyone_and_the_next_start_reconnects(
    client: Client, testbed: Testbed, threads: ThreadPoolExecutor, route: str, cut: str
) -> None:
    connection = client.connect("h1", UNHURRIED, "Host h1", f"ProxyJump {route}")
    read, written, awaited = (connection.start("sleep 600") for _ in range(3))
    testbed.cut(cut)
    blocked: list[Future[Any]] = [
        threads.submit(read.read, 1),
        threads.submit(written.write, bytes(16 << 20)),
        threads.submit(awaited.wait),
        threads.submit(connection.start, "true"),
    ]
    assert all(isinstance(call.exception(), LinkDown) for call in blocked)
    testbed.heal(cut)
    assert run(connection) == "h1"


def test_the_first_start_after_a_reboot_works(client: Client, testbed: Testbed) -> None:
    connection = client.connect()
    process = connection.start("sleep 600")
    testbed.crash("h1")
    testbed.boot("h1")
    assert run(connection) == "h1"
    with pytest.raises(LinkDown):
        process.wait()


@pytest.mark.usefixtures("impatient")
def test_a_slow_upload_through_openssh_is_not_silence(testbed: Testbed, tmp_path: Path) -> None:
    testbed.require_openssh()
    with Client(testbed, tmp_path) as client:
        process = client.connect("h1", UNHURRIED).start("wc -c")
        testbed.throttle("h1", "2mbit")
        process.write(bytes(800_000))
        process.end_input()
        assert output(process) == b"800000\n"


@by_default
@pytest.mark.usefixtures("impatient")
def test_a_slow_busy_link_is_not_lost_and_nor_is_an_idle_one_behind_the_same_jump_host(
    client: Client, testbed: Testbed, threads: ThreadPoolExecutor
) -> None:
    busy, idle = (client.connect(host, UNHURRIED, "Host h1 h2", "ProxyJump h3") for host in ("h1", "h2"))
    direct, waiting = client.connect("h4", UNHURRIED), idle.start("cat")
    for host in ("h3", "h4"):
        testbed.throttle(host, "2mbit")

    def there_and_back(connection: Connection) -> int:
        process = connection.start("cat > data; cat data")
        process.write(bytes(900_000))
        process.end_input()
        return len(output(process))

    assert list(threads.map(there_and_back, (busy, direct))) == [900_000] * 2
    waiting.end_input()
    assert waiting.wait() == 0


@pytest.mark.usefixtures("client")
def test_a_controller_that_gets_no_cpu_for_a_while_keeps_its_links(testbed: Testbed) -> None:
    script = (
        "import os, signal, sys; from seatrial.hosts.ssh import SshConnection, link; link.SILENCE = 1.5\n"
        "process = SshConnection('h1', sys.argv[1]).start('echo; sleep 3'); process.read(1)\n"
        "os.kill(os.getpid(), signal.SIGSTOP); sys.exit(process.wait())"
    )
    with subprocess.Popen(
        [sys.executable, "-c", script, testbed.ssh_config], stderr=subprocess.PIPE
    ) as child:
        wait_until(lambda: psutil.Process(child.pid).status() == psutil.STATUS_STOPPED)
        wait_until(lambda: not any("sleep 3" in line for line in testbed.processes("h1")))
        child.send_signal(signal.SIGCONT)
        # It never closes its connection, so this also shows that no thread holds up the exit.
        assert (child.communicate()[1], child.returncode) == (b"", 0)


@pytest.mark.usefixtures("client")
def test_a_killed_controller_leaves_no_process_or_login_behind(testbed: Testbed, tmp_path: Path) -> None:
    lines = (
        f"Host h1\nProxyJump h2\nHost *\nControlMaster auto\nControlPersist yes\nControlPath {tmp_path}/%n\n"
    )
    testbed.ssh_config.write_text(lines + testbed.ssh_config.read_text())
    script = (
        "import sys; from seatrial.hosts.ssh import SshConnection\n"
        "SshConnection('h1', sys.argv[1]).start('cat').wait()"
    )
    with subprocess.Popen([sys.executable, "-c", script, testbed.ssh_config]) as child:
        wait_until(lambda: "cat" in testbed.processes("h1"))
        started = psutil.Process(child.pid).children(recursive=True)
        child.kill()
    wait_until(lambda: not any(process.is_running() for process in started), "its processes to end")
    wait_until(lambda: testbed.logins("h1") == testbed.logins("h2") == 0, "its logins to end")


def test_close_wakes_everyone_for_good_and_leaves_nothing_behind(
    client: Client, testbed: Testbed, caplog: pytest.LogCaptureFixture, capfd: pytest.CaptureFixture[str]
) -> None:
    def belongings() -> tuple[object, ...]:
        return set(threading.enumerate()), psutil.Process().num_fds(), set(psutil.Process().children())

    def in_a_fork() -> None:
        before = belongings()
        close_busy_and_stuck_connections(client, testbed)
        assert belongings() == before
        assert not caplog.records

    caplog.set_level(logging.DEBUG)
    testbed.cut("h4")
    # A fork inherits no thread or child of an earlier test, and no garbage that could close a file meanwhile.
    gc.collect()
    fork = multiprocessing.get_context("fork").Process(target=in_a_fork)
    fork.start()
    fork.join()
    assert (capfd.readouterr(), fork.exitcode) == (("", ""), 0)


def close_busy_and_stuck_connections(client: Client, testbed: Testbed) -> None:
    connections = [
        client.connect("h1"),
        client.connect("h1", "Host h1", "ProxyJump h2,h3"),
        client.connect("h1", f"ProxyCommand ssh -F {testbed.ssh_config} -W %h:%p h2"),
    ]
    stuck = [
        client.connect("h4"),
        client.connect("h4", "Host h4", "ProxyJump h2"),
        client.connect("h1", "Host h1", "ProxyJump h4"),
        client.connect("h1", "ProxyCommand sleep 600"),
    ]
    with ThreadPoolExecutor(10) as pool:
        calls: list[Future[Any]] = [pool.submit(connection.start, "true") for connection in stuck]
        calls += [pool.submit(connection.start("sleep 600").wait) for connection in connections]
        assert all(thread.daemon for thread in threading.enumerate() if thread.name.startswith("ssh"))
        client.close()
    assert all(isinstance(call.exception(), LinkDown) for call in calls)
    with pytest.raises(LinkDown, match="closed"):
        run(connections[0])


@by_default
def test_aes_gcm_is_preferred(client: Client, testbed: Testbed) -> None:
    testbed.configure("h1", "LogLevel DEBUG1")
    earlier = len(testbed.log("h1"))
    run(client.connect())
    assert "client->server cipher: aes128-gcm" in testbed.log("h1")[earlier:]


@by_default
@pytest.mark.parametrize("line", ["KexAlgorithms curve25519-sha256", "Ciphers chacha20-poly1305@openssh.com"])
def test_a_host_with_algorithms_that_paramiko_lacks_is_reached_by_openssh(
    client: Client, testbed: Testbed, line: str
) -> None:
    testbed.configure("h1", line)
    assert (run(client.connect()), len(own_masters())) == ("h1", 1)


def test_a_host_with_no_cipher_in_common_is_refused(client: Client, testbed: Testbed) -> None:
    testbed.configure("h1", "Ciphers chacha20-poly1305@openssh.com")
    with pytest.raises(Refused, match="no matching cipher"):
        run(client.connect("h1", "Ciphers aes128-ctr"))


def test_the_configs_commands_terminal_and_forwards_stay_off(
    client: Client, testbed: Testbed, tmp_path: Path
) -> None:
    lines = (
        *("RemoteCommand echo wrong", "RequestTTY force", "ForkAfterAuthentication yes", "SessionType none"),
        *("PermitLocalCommand yes", f"LocalCommand touch {tmp_path}/ran", "LocalForward 4001 localhost:22"),
        *("RemoteForward 4002 localhost:22", "DynamicForward 4003", "Host h1", "ProxyJump h2"),
    )
    connection = client.connect("h1", *lines)
    assert run(connection, "test -t 0 || hostname") == "h1"
    assert f":{4002:04X} " not in run(connection, "cat /proc/net/tcp")
    assert not {4001, 4003} & {each.laddr.port for each in psutil.net_connections() if each.laddr}
    assert not (tmp_path / "ran").exists()
