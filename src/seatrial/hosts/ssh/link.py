"""One ssh login from dialling to its loss. Every kind of link shares this life cycle and its watchdog."""

import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import Protocol

from seatrial.errors import LinkDown, SeatrialError
from seatrial.hosts.ssh.config import HostConfig

TICKS = 16  # how many times the watchdog looks during a host's `silence_s`
HANDSHAKES = 4  # to one sshd at once; by default it starts to drop them at 10
_handshakes: dict[str, threading.Semaphore] = {}


class Channel(Protocol):
    """The part of `paramiko.Channel` that a command needs."""

    def settimeout(self, timeout: float, /) -> None: ...
    def send(self, data: bytes, /) -> int: ...
    def shutdown_write(self) -> None: ...
    def recv(self, size: int, /) -> bytes: ...
    def recv_stderr_ready(self) -> bool: ...
    def recv_stderr(self, size: int, /) -> bytes: ...
    def recv_exit_status(self) -> int: ...
    def close(self) -> None: ...


class Link(ABC):
    """Starts to connect when made. One thread logs in, pings and clears up; another watches for silence."""

    failure: SeatrialError | None = None
    heard = False  # whether the host has sent anything since the watchdog last looked
    running = finished = 0  # commands
    most_bytes = 32_000  # in one write; this fits in one ssh packet
    _answered = False  # until it has, ConnectTimeout applies
    _cure = ""  # for a failure that has none of its own
    _jump: "Link | None" = None

    def __init__(self, host: HostConfig) -> None:
        self.host, self.created = host, time.monotonic()
        self.logged_in, self.has_room = threading.Event(), threading.Event()
        # paramiko's thread answers a channel's close at once, and sshd drops a link that writes after that.
        # Writers take this lock so that they never run while that thread handles a packet.
        self.receiving = threading.RLock()
        self.threads: list[threading.Thread] = []
        self._patience = max(host.silence_s, int(host.options.get("connecttimeout", 0)))
        self._lock, self._ping_lock = threading.Lock(), threading.Lock()
        self._lost, self._ping_wanted = threading.Event(), threading.Event()
        self._interrupts: list[Callable[[], object]] = [self._lost.set, self._ping_wanted.set]
        self.spawn(self._run)

    @abstractmethod
    def _log_in(self, cleanup: ExitStack) -> None: ...

    @abstractmethod
    def _open(self, command: str) -> Channel | None: ...

    @abstractmethod
    def _ping(self) -> None: ...

    def open(self, command: str) -> Channel | None:
        """Start a command, to be followed by `release`. Return None if sshd allows no more just now."""
        with self._lock:
            self.running, finished = self.running + 1, self.finished
        channel = self._open(command) or self._open(command)  # sshd frees a place one round trip late
        self._answered = True
        if channel is None:
            with self._lock:
                self.running -= 1
                if finished == self.finished:
                    self.has_room.clear()
            self.confirm()
        return channel

    def release(self) -> None:
        with self._lock:
            self.running, self.finished = self.running - 1, self.finished + 1
            self.has_room.set()

    def ping(self) -> None:
        """Wait for a round trip to the host, or for the link to fail."""
        with self._ping_lock:
            self._ping()
        self._answered = True

    def check(self) -> None:
        if failure := self.failure:
            raise type(failure)(failure.without_cure, failure.cure or self._cure, self.host.label)

    def confirm(self) -> None:
        """Check the link after a channel has ended. A lost link ends its channels before it says so."""
        with self.receiving:
            self.check()

    def wait(self, happened: Callable[[float], object]) -> None:
        """Call `happened` with a short time-out until it is true, or raise when the link fails."""
        while not happened(0.01):
            self.check()
        self.check()

    def fail(self, error: SeatrialError) -> None:
        """Wake everyone who waits on the link. They see the first failure."""
        with self._lock:
            self.failure = self.failure or error
            interrupts, self._interrupts = self._interrupts, []
        for interrupt in interrupts:
            with suppress(OSError):
                interrupt()

    def close(self) -> None:
        self.fail(LinkDown("the connection was closed"))
        for thread in self.threads:
            thread.join(self.host.silence_s / 2)  # a name look-up or a hung agent cannot be interrupted

    def spawn(self, work: Callable[[], object]) -> None:
        thread = threading.Thread(target=work, name=f"ssh-{self.host.alias}", daemon=True)
        with self._lock:
            thread.start()
            self.threads = [*filter(threading.Thread.is_alive, self.threads), thread]

    def _on_failure(self, interrupt: Callable[[], object]) -> None:
        with self._lock:
            self._interrupts.append(interrupt)
        if self.failure:
            self.fail(self.failure)

    def _take_turn(self, address: str) -> None:
        """Wait for a turn to log in at that address, and then start the watchdog."""
        turns = _handshakes.setdefault(address, threading.Semaphore(HANDSHAKES))
        while not turns.acquire(timeout=0.01):
            self.check()
        self._during_login.callback(turns.release)
        self.spawn(self._watch)

    def _run(self) -> None:
        with ExitStack() as cleanup:
            try:
                with ExitStack() as self._during_login:
                    self._log_in(cleanup)
                self.has_room.set()
                self.logged_in.set()
                while not self.failure and self._ping_wanted.wait():
                    self._ping_wanted.clear()
                    self.ping()
            except SeatrialError as error:
                self.fail(error)
            except Exception as error:  # otherwise it would be printed, and wake nobody
                self.fail(LinkDown(getattr(error, "strerror", None) or repr(error)))

    def _watch(self) -> None:
        """Fail the link when the host is silent. That is counted in ticks, so that time without CPU does not count."""
        silent, silence_s = 0, self.host.silence_s
        while not self._lost.wait(silence_s / TICKS):
            if self._jump and silent in (3, TICKS - 1):
                self._jump.ping()  # our ping or its answer may be queued there behind other hosts' data
            silent, self.heard = 0 if self.heard else silent + 1, False
            patience = silence_s if self._answered else self._patience
            if silent >= TICKS * patience / silence_s:
                self.fail(LinkDown(f"no answer for {patience:.0f} s"))
            elif silent == 2:
                self._ping_wanted.set()
