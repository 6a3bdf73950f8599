"""Commands through the socket of an OpenSSH ControlMaster, by the protocol in OpenSSH's PROTOCOL.mux.

An `ssh` process for each command would exit 255 alike for a lost link, a signal and `exit 255`.
"""

import os
import socket
import struct
import threading
import weakref
from contextlib import ExitStack, suppress

from seatrial.errors import LinkDown
from seatrial.hosts.ssh import link
from seatrial.hosts.ssh.refusals import master_advice

HELLO, VERSION, NEW_SESSION, ALIVE_CHECK = 1, 4, 0x10000002, 0x10000004
EXIT_MESSAGE, SESSION_OPENED, NO_ESCAPE = 0x80000004, 0x80000006, 0xFFFFFFFF


class MuxChannel:
    """A `Channel` made of a connection to the master and the command's stdin, stdout and stderr."""

    def __init__(self, owner: link.Link, *sockets: socket.socket) -> None:
        self._link, self._sockets, self._last_stderr = owner, sockets, b""
        self._control, self._stdin, self._stdout, self._stderr = sockets

    def settimeout(self, timeout: float) -> None:
        self._stdin.settimeout(timeout)
        self._stdout.settimeout(timeout)

    def send(self, data: bytes) -> int:
        return self._stdin.send(data)

    def shutdown_write(self) -> None:
        self._stdin.shutdown(socket.SHUT_WR)

    def recv(self, size: int) -> bytes:
        data, self._link.heard = self._stdout.recv(size), True
        return data

    def recv_stderr_ready(self) -> bool:
        return True  # `recv_stderr` never waits

    def recv_stderr(self, size: int) -> bytes:
        data, self._last_stderr = self._last_stderr, b""
        with suppress(OSError):
            data, self._link.heard = data + self._stderr.recv(size, socket.MSG_DONTWAIT), True
        return data

    def recv_exit_status(self) -> int:
        with suppress(OSError):
            while data := self._stderr.recv(1 << 16):  # the status can arrive ahead of the last of it
                self._last_stderr = self._last_stderr[-(1 << 16) :] + data
            kind, body = _receive(self._control)
            return int.from_bytes(body[4:8]) if kind == EXIT_MESSAGE else -1
        return -1

    def close(self) -> None:
        _close(*self._sockets)


class MuxLink(link.Link):
    """A link through the user's own master, which it never stops or reconfigures."""

    most_bytes = 1 << 17  # the master cuts it into packets
    _echo: MuxChannel | None = None  # a `cat` that answers pings; the master's keepalive is not ours to set

    def confirm(self) -> None:
        try:
            with self._control_lock:  # a master that is exiting answers no more requests
                _request(self._control, ALIVE_CHECK, 0)
        except OSError:
            self.fail(LinkDown("its ssh master has gone"))
        self.check()

    def _log_in(self, cleanup: ExitStack) -> None:
        self._cure = master_advice(self.host)
        self.spawn(self._watch)
        self._attach(self.host.control_path or "")

    def _attach(self, path: str) -> None:
        self._path, self._control_lock = path, threading.Lock()
        self._control = socket.socket(socket.AF_UNIX)
        self._sockets = weakref.WeakSet([self._control])
        self._on_failure(self._close_sockets)
        self._control.connect(path)
        _request(self._control, HELLO, VERSION)

    def _close_sockets(self) -> None:
        with self._lock:
            _close(*self._sockets)

    def _open(self, command: str) -> MuxChannel | None:
        if (channel := self._new_session(command)) or not self._echo:
            return channel
        with self._ping_lock:
            echo, self._echo = self._echo, None
        if echo:  # give its place to the command
            with suppress(OSError):
                echo.shutdown_write()
            echo.recv_exit_status()
            echo.close()
        return self._new_session(command)

    def _new_session(self, command: str) -> MuxChannel | None:
        with self._lock:
            if self.failure:
                return None
            ours, theirs = zip(*(socket.socketpair() for _ in range(3)), strict=True)
            self._sockets.update([control := socket.socket(socket.AF_UNIX), *ours])
        try:
            control.connect(self._path)
            _request(control, HELLO, VERSION)
            # The zeros are an id, a reserved string, no terminal, X11, agent or subsystem, and no $TERM.
            fields = (0, 0, 0, 0, 0, 0, NO_ESCAPE, 0, len(text := command.encode()))
            kind, self.heard = _request(control, NEW_SESSION, *fields, tail=text, streams=theirs), True
            if kind == SESSION_OPENED:
                return MuxChannel(self, control, *ours)
        except OSError:
            self.fail(LinkDown("its ssh master has gone"))
        finally:
            for stream in theirs:
                stream.close()
        _close(control, *ours)
        return None

    def _ping(self) -> None:
        """A new session is an answer from the host too, whether it is opened or declined."""
        if not (echo := self._echo):
            self._echo = self._new_session("exec cat")
            return
        try:
            echo.settimeout(self.host.silence_s / 4)
            echo.send(token := os.urandom(1))
            while token not in (answer := echo.recv(4096)):
                if not answer:
                    raise BrokenPipeError
        except TimeoutError:  # its login shell may be slow to start
            if probe := self._new_session("exit"):
                probe.close()
        except OSError:
            self._echo = None
            echo.close()


def _request(
    control: socket.socket, *numbers: int, tail: bytes = b"", streams: tuple[socket.socket, ...] = ()
) -> int:
    """Send a message and descriptors, and return the type of the answer."""
    control.sendall(struct.pack(f">{len(numbers) + 1}I", 4 * len(numbers) + len(tail), *numbers) + tail)
    for stream in streams:
        socket.send_fds(control, [b"\0"], [stream.fileno()])
    return _receive(control)[0]


def _receive(control: socket.socket) -> tuple[int, bytes]:
    size = int.from_bytes(control.recv(4, socket.MSG_WAITALL))
    if not size or len(message := control.recv(size, socket.MSG_WAITALL)) < size:
        raise BrokenPipeError
    return int.from_bytes(message[:4]), message[4:]


def _close(*sockets: socket.socket) -> None:
    for each in sockets:
        with suppress(OSError), each:
            each.shutdown(socket.SHUT_RDWR)  # wakes a thread that waits on it
