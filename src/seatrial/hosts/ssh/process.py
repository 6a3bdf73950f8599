"""A command on an ssh host, as a `Process`, over any kind of link."""

import signal
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from paramiko import SSHException

from seatrial.errors import LinkDown
from seatrial.hosts.ssh.link import Channel, Link

PACKET = 32_000  # bytes; fits in one ssh packet
STDERR_KEPT = 8 << 10
T = TypeVar("T")


class RemoteProcess:
    def __init__(self, link: Link, channel: Channel) -> None:
        self._link, self._channel = link, channel
        self._stderr, self._stderr_lock = b"", threading.Lock()
        self._released = threading.Lock()  # taken once, by whichever of `wait` and `close` comes first
        self._status: int | None = None
        self._closed = False
        self._burst = self._until_ping = PACKET

    def write(self, data: bytes) -> None:
        """Pings as it goes, at intervals that double while answers are prompt, so slowness is not silence."""
        rest = memoryview(data)
        while rest and (
            count := self._call(self._send, bytes(rest[: min(self._link.most_bytes, self._burst)]))
        ):
            rest, self._until_ping = rest[count:], self._until_ping - count
            if self._until_ping <= 0:
                began = time.monotonic()
                self._link.ping()
                self._burst = self._until_ping = 2 * self._burst if time.monotonic() - began < 1 else PACKET

    def end_input(self) -> None:
        with self._link.receiving, suppress(OSError, SSHException):
            self._channel.shutdown_write()

    def read(self, size: int) -> bytes:
        return self._call(self._channel.recv, size) or b""

    def wait(self) -> int:
        while self._status is None:
            if not self.read(1 << 20):
                status = self._channel.recv_exit_status()
                self.read(1)  # raises if the wait was ended by `close` or by a lost link
                # Neither ssh client says which signal ended the command.
                self._status = status if status >= 0 else 128 + signal.SIGKILL
        self._release()
        return self._status

    def stderr(self) -> str:
        return self._stderr.decode(errors="replace")

    def close(self) -> None:
        self._closed = True
        self._release()

    def _release(self) -> None:
        if self._released.acquire(blocking=False):
            with suppress(SSHException):
                self._channel.close()
            self._link.release()

    def _send(self, data: bytes) -> int:
        self._channel.send(b"")  # paramiko waits here for room, which must not happen under the lock
        with self._link.receiving:
            return self._channel.send(data)

    def _call(self, call: Callable[..., T], argument: object) -> T | None:
        """Wait for a call on the channel. Empties stderr meanwhile, since unread stderr stalls a channel."""
        result = None
        while not (self._closed or self._link.failure):
            try:
                self._channel.settimeout(0.005 if self._keep_stderr() else 0.5)
                result = call(argument)
            except TimeoutError:
                continue
            except SSHException as error:
                self._link.fail(LinkDown(str(error)))
            except OSError:  # the channel has closed
                pass
            break
        if self._closed:
            raise LinkDown("the command was closed", where=self._link.host.label)
        if not result:
            self._link.confirm()
        return result

    def _keep_stderr(self) -> bytes:
        with self._stderr_lock:
            data = self._channel.recv_stderr(1 << 22) if self._channel.recv_stderr_ready() else b""
            self._stderr = (self._stderr + data)[-STDERR_KEPT:]
        return data
