"""Links that are lost, slow or closed, against real sshd."""

import gc
import logging
import multiprocessing
import signal
import socket
import subprocess
import sys
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any

import psutil
import pytest

from seatrial.errors import LinkDown
from seatrial.hosts.connection import Connection
from tests.support.ssh_client import Client, by_default, know_every_name, output, run
from tests.support.testbed import Testbed, wait_until

# A short silence must not also hurry the login on a busy machine.
UNHURRIED = "ConnectTimeout 60"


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
        "import os, signal, sys; from seatrial.hosts.ssh import SshConnection, read_config\n"
        "process = SshConnection(read_config('h1', sys.argv[1], 1.5)).start('echo; sleep 3'); process.read(1)\n"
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
        "import sys; from seatrial.hosts.ssh import SshConnection, read_config\n"
        "SshConnection(read_config('h1', sys.argv[1])).start('cat').wait()"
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
