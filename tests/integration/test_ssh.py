"""Commands, pooling and algorithms, against real sshd."""

import hashlib
import os
import re
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest

from seatrial.errors import LinkDown, Refused
from tests.support.ssh_client import Client, by_default, output, own_masters, run
from tests.support.testbed import Testbed, wait_until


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
