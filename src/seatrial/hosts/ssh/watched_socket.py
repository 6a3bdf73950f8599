"""The socket that paramiko is given: TCP or a tunnel, with no time-out, which reports traffic and its end."""

import socket
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from seatrial.hosts.ssh.link import Link


class WatchedSocket:
    """Holds the link's `receiving` lock for paramiko's thread, except while that thread waits for bytes."""

    def __init__(self, stream: Any, link: Link, on_end: Callable[[str | None], None]) -> None:
        self._stream, self._link, self._on_end, self._buffer = stream, link, on_end, memoryview(b"")

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def settimeout(self, _: float) -> None:
        pass

    def recv(self, size: int) -> bytes:
        if not self._buffer:
            with suppress(RuntimeError):
                self._link.receiving.release()
            # sshd keeps Nagle on in tunnels, so a late ACK costs 40 ms.
            with suppress(AttributeError, OSError):
                self._stream.setsockopt(socket.IPPROTO_TCP, socket.TCP_QUICKACK, True)
            with suppress(OSError):
                self._buffer, self._link.heard = memoryview(self._stream.recv(1 << 17)), True
            if not self._buffer:
                self._on_end("the other side closed the connection")
            self._link.receiving.acquire(timeout=0.05)  # its holder may need this thread to renew the keys
        data, self._buffer = bytes(self._buffer[:size]), self._buffer[size:]
        return data

    def send(self, data: bytes) -> int:
        with suppress(OSError):  # `recv` reports the end
            self._stream.sendall(data)
        return len(data)

    def close(self) -> None:
        self._on_end(None)
        with suppress(RuntimeError):
            self._link.receiving.release()
