"""Many commands and tunnels over one link (RFC 4254).

paramiko's own channels cannot tell a lost link from the end of the output or from death by a signal, stall
when stderr is not read, and send from the thread that receives. Here everything is sent through one queue,
so nothing blocks on the network but the link's writer.
"""

import functools
import itertools
import queue
import signal
import threading
from collections import deque
from collections.abc import Callable

from paramiko import Message, common

from seatrial.errors import LinkDown, SeatrialError
from seatrial.hosts.ssh.encoding import Field, packet, read_text

WINDOW = 2 << 20  # the most that a channel holds unread
PACKET = 32 << 10
STDERR_KEPT = 8 << 10
SESSIONS = 10  # sshd's default MaxSessions


class Declined(Exception):
    """The host would not open a channel."""

    def __init__(self, code: int, reason: str) -> None:
        super().__init__(reason)
        self.forbidden = code == common.OPEN_FAILED_ADMINISTRATIVELY_PROHIBITED


class Multiplexer:
    """The state of one link's channels. It has no thread: packets come by `handlers`, and go to `outbox`."""

    def __init__(self, label: str) -> None:
        self.label = label
        self.lock = threading.RLock()
        self.outbox: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self.failure: SeatrialError | None = None
        self.capacity = SESSIONS
        self.pongs = 0
        self._pings = 0
        self._bytes_since_ping = 0
        self._numbers = itertools.count()
        self._channels: dict[int, Channel] = {}
        self._closing: deque[int] = deque()  # for each closed channel, the ping that follows our last word

    def handlers(self) -> dict[int, Callable[[Message], None]]:
        about_a_channel = range(common.MSG_CHANNEL_OPEN_SUCCESS, common.MSG_CHANNEL_FAILURE + 1)
        return {
            common.MSG_GLOBAL_REQUEST: self._decline_request,
            common.MSG_REQUEST_SUCCESS: self._pong,
            common.MSG_REQUEST_FAILURE: self._pong,
            **{number: functools.partial(self._deliver, number) for number in about_a_channel},
        }

    def has_room(self) -> bool:
        with self.lock:
            return len(self._channels) + len(self._closing) < self.capacity

    def open(self, kind: str, *details: Field) -> "Channel":
        """Ask for a channel. `Channel.await_open` gives the answer."""
        with self.lock:
            number = next(self._numbers)
            channel = self._channels[number] = Channel(self)
            self.send(packet(common.MSG_CHANNEL_OPEN, kind, number, WINDOW, PACKET, *details))
            return channel

    def send(self, data: bytes) -> None:
        with self.lock:
            self.outbox.put(data)
            # On a slow link one ping could wait minutes behind an upload. Spread through it, they keep
            # the host answering for as long as bytes arrive.
            self._bytes_since_ping += len(data)
            if self._bytes_since_ping >= PACKET:
                self.ping()

    def ping(self) -> int:
        """Returns the value that `pongs` reaches once the host has read all that was sent until now."""
        with self.lock:
            self.outbox.put(packet(common.MSG_GLOBAL_REQUEST, "keepalive@openssh.com", True))
            self._bytes_since_ping = 0
            self._pings += 1
            return self._pings

    def fail(self, error: SeatrialError) -> None:
        """Wake everyone who waits. The first failure is the one that they see."""
        with self.lock:
            self.failure = self.failure or error
            self.outbox.put(None)
            for channel in self._channels.values():
                channel.changed.notify_all()

    def check(self) -> None:
        if self.failure:
            raise type(self.failure)(f"{self.label}: {self.failure}")  # a copy, as threads must not share one

    def _decline_request(self, message: Message) -> None:
        _name, wants_reply = message.get_binary(), message.get_boolean()
        if wants_reply:
            self.send(packet(common.MSG_REQUEST_FAILURE))

    def _pong(self, _: Message) -> None:
        with self.lock:
            self.pongs += 1
            while self._closing and self._closing[0] <= self.pongs:
                self._closing.popleft()

    def _deliver(self, kind: int, message: Message) -> None:
        with self.lock:
            number = message.get_int()
            if (channel := self._channels.get(number)) is None:
                return
            channel.receive(kind, message)
            channel.changed.notify_all()
            if kind == common.MSG_CHANNEL_CLOSE:
                # sshd frees the session only after it reads our close, so the place is held a round trip.
                del self._channels[number]
                self._closing.append(self.ping())
            elif kind == common.MSG_CHANNEL_OPEN_FAILURE:
                del self._channels[number]
                self.capacity = sum(each.is_open for each in self._channels.values()) + len(self._closing)


class Channel:
    """A command on the host, as a `Process`, or a tunnel through it."""

    def __init__(self, multiplexer: Multiplexer) -> None:
        self.changed = threading.Condition(multiplexer.lock)
        self.is_open = False
        self._multiplexer = multiplexer
        self._declined: Declined | None = None
        self._started: bool | None = None
        self._status: int | None = None
        self._stdout, self._stderr = bytearray(), bytearray()
        self._remote_number = self._may_send = self._packet_size = self._consumed = 0
        self._input_ended = self._output_ended = self._close_sent = self._gone = self._let_go = False

    def await_open(self) -> None:
        with self.changed:
            self._await(lambda: self.is_open or self._declined)
            if self._declined:
                raise self._declined

    def execute(self, command: str) -> None:
        with self.changed:
            self._send(common.MSG_CHANNEL_REQUEST, "exec", True, command)
            self._await(lambda: self._started is not None)
            if not self._started:
                self.close()
                raise LinkDown(f"{self._multiplexer.label}: sshd could not start a command")

    def write(self, data: bytes) -> None:
        sent = 0
        while sent < len(data):
            with self.changed:
                self._await(lambda: self._may_send or self._deaf())
                if self._deaf():
                    return
                self._multiplexer.check()
                size = min(len(data) - sent, self._may_send, self._packet_size)
                self._send(common.MSG_CHANNEL_DATA, data[sent : sent + size])
                self._may_send -= size
                sent += size

    def end_input(self) -> None:
        with self.changed:
            if not self._input_ended:
                self._input_ended = True
                self._send(common.MSG_CHANNEL_EOF)
                self.changed.notify_all()

    def read(self, size: int) -> bytes:
        with self.changed:
            self._await(lambda: self._stdout or self._output_ended)
            data = bytes(self._stdout[:size])
            del self._stdout[:size]
            self._consume(len(data))
            return data

    def wait(self) -> int:
        with self.changed:
            while self._status is None or not self._output_ended:
                self._await(lambda: self._finished() or len(self._stdout) > WINDOW // 2)
                if not self._finished():
                    self.read(WINDOW)  # nobody wants it, and the command cannot end until it is taken
            self._await(self._finished)
            return self._status

    def stderr(self) -> str:
        with self.changed:
            return self._stderr.decode(errors="replace")

    def close(self) -> None:
        with self.changed:
            self._let_go = True
            self._stdout.clear()
            self._send_close()
            self.changed.notify_all()

    def receive(self, kind: int, message: Message) -> None:
        match kind:
            case common.MSG_CHANNEL_OPEN_SUCCESS:
                self._remote_number, self._may_send = message.get_int(), message.get_int()
                self._packet_size, self.is_open = min(message.get_int(), PACKET), True
                if self._let_go:
                    self._send_close()
            case common.MSG_CHANNEL_OPEN_FAILURE:
                self._declined = Declined(message.get_int(), read_text(message))
            case common.MSG_CHANNEL_SUCCESS | common.MSG_CHANNEL_FAILURE:
                self._started = kind == common.MSG_CHANNEL_SUCCESS
            case common.MSG_CHANNEL_WINDOW_ADJUST:
                self._may_send += message.get_int()
            case common.MSG_CHANNEL_DATA if not self._let_go:
                self._stdout += message.get_binary()
            case common.MSG_CHANNEL_EXTENDED_DATA:
                _stream, data = message.get_int(), message.get_binary()
                self._stderr = (self._stderr + data)[-STDERR_KEPT:]
                self._consume(len(data))
            case common.MSG_CHANNEL_REQUEST:
                self._receive_request(message)
            case common.MSG_CHANNEL_EOF:
                self._output_ended = True
            case common.MSG_CHANNEL_CLOSE:
                self._gone = True
                self._output_ended |= self._status is not None
                self._send_close()

    def _receive_request(self, message: Message) -> None:
        name, wants_reply = read_text(message), message.get_boolean()
        if name == "exit-status":
            self._status = message.get_int()
        elif name == "exit-signal":  # told as a shell would tell it
            self._status = 128 + signal.Signals.__members__.get(f"SIG{read_text(message)}", 127)
        if wants_reply:
            self._send(common.MSG_CHANNEL_FAILURE)

    def _deaf(self) -> bool:
        return self._input_ended or self._status is not None

    def _finished(self) -> bool:
        return self._output_ended and self._status is not None

    def _await(self, ready: Callable[[], object]) -> None:
        """What arrived before a loss still counts, so a command that finished is not taken for lost."""
        while not self._let_go:
            if ready():
                return
            self._multiplexer.check()
            if self._gone:
                raise LinkDown(f"{self._multiplexer.label}: the host dropped the command's channel")
            self.changed.wait()
        raise LinkDown(f"{self._multiplexer.label}: the command was closed")

    def _consume(self, size: int) -> None:
        self._consumed += size
        if self._consumed >= WINDOW // 8:
            self._send(common.MSG_CHANNEL_WINDOW_ADJUST, self._consumed)
            self._consumed = 0

    def _send_close(self) -> None:
        self._send(common.MSG_CHANNEL_CLOSE)
        self._close_sent = self.is_open

    def _send(self, kind: int, *fields: Field) -> None:
        if self.is_open and not self._close_sent:  # sshd drops the whole link for a word after the close
            self._multiplexer.send(packet(kind, self._remote_number, *fields))
