"""One ssh connection from dialling to its loss, under a watchdog all the way."""

import contextlib
import threading
from collections import Counter
from collections.abc import Iterator

from seatrial.errors import LinkDown, Refused, SeatrialError
from seatrial.hosts.ssh import wire
from seatrial.hosts.ssh.channels import Declined, Multiplexer
from seatrial.hosts.ssh.host_keys import KnownHost
from seatrial.hosts.ssh.login import Login
from seatrial.hosts.ssh.settings import Settings
from seatrial.hosts.ssh.transport import Transport

SILENCE = 8.0  # seconds without a byte from the host, after which the link is lost
TICKS = 16  # how many times the watchdog looks in that time
HANDSHAKES = 4  # to one sshd at once; by default it starts to drop them at 10


class Link:
    """Starts to connect when made. Once lost it stays lost, and its threads clear up and end."""

    def __init__(self, settings: Settings) -> None:
        address = settings.address
        self.channels = Multiplexer(settings.alias + (f" ({address})" if address != settings.alias else ""))
        self.logged_in = False
        self._settings = settings
        self._patience = max(SILENCE, settings.connect_timeout)
        self._settled, self._lost = threading.Event(), threading.Event()
        self._wire: wire.Wire | None = None
        self._jump: Link | None = None
        self._threads = [
            threading.Thread(target=self._run, name="ssh-writer", daemon=True),
            threading.Thread(target=self._watch, name="ssh-watchdog", daemon=True),
        ]
        for thread in self._threads:
            thread.start()

    @property
    def lost(self) -> bool:
        return self.channels.failure is not None

    @property
    def cleared_up(self) -> bool:
        return not any(thread.is_alive() for thread in self._threads)

    def await_login(self, timeout: float | None = None) -> bool:
        """Raises LinkDown or Refused in every thread that waits, so a dead host costs them one wait."""
        settled = self._settled.wait(timeout)
        self.channels.check()
        return settled

    def close(self) -> None:
        self._fail(LinkDown("the connection was closed"))

    def join(self) -> None:
        for thread in self._threads:
            thread.join(SILENCE / 2)  # a name look-up or a hung agent cannot be interrupted

    def _fail(self, error: SeatrialError) -> None:
        self.channels.fail(error)
        self._lost.set()
        self._settled.set()
        if self._wire:
            self._wire.close()

    def _run(self) -> None:
        with contextlib.ExitStack() as stack:
            try:
                transport = self._connect(stack)
                self.channels.ping()
                self._settled.set()
                while (packet := self.channels.outbox.get()) and not self.lost:
                    transport.send(packet)
            except (LinkDown, Refused) as error:
                self._fail(error)
            except Exception as error:  # whatever else a thread raised would be printed, and wake nobody
                self._fail(LinkDown(wire.describe(error)))

    def _connect(self, stack: contextlib.ExitStack) -> Transport:
        known = KnownHost(self._settings)
        with self._handshake_turn():
            self._wire = self._dial(stack)
            self.channels.check()  # a loss before this line could not close the wire
            transport = Transport(self._wire, known.algorithms(), self.channels.handlers(), self._ended)
            stack.callback(transport.stop)
            known.check(transport.exchange_keys())
            Login(transport, self._settings).run()
        self.logged_in = True
        if not transport.is_active():  # it ended too early for `_ended` to act
            raise LinkDown("the link was lost just after login")
        return transport

    def _ended(self, error: SeatrialError) -> None:
        if self.logged_in:  # until then the login must judge: a hang-up can be a refusal
            self._fail(error)

    @contextlib.contextmanager
    def _handshake_turn(self) -> Iterator[None]:
        turns = _turns.setdefault(self._settings.address, threading.Semaphore(HANDSHAKES))
        while not turns.acquire(timeout=wire.POLL):
            self.channels.check()
        try:
            yield
        finally:
            turns.release()

    def _dial(self, stack: contextlib.ExitStack) -> wire.Wire:
        settings = self._settings
        if settings.proxy_command:
            return stack.enter_context(wire.proxy(settings.proxy_command))
        if settings.jump is None:
            return stack.enter_context(wire.tcp(settings, self._patience, self.channels.check))
        self._jump = stack.enter_context(_shared_jump(settings.jump))
        while not self._jump.await_login(wire.POLL):
            self.channels.check()
        tunnel = self._jump.channels.open("direct-tcpip", settings.hostname, settings.port, "127.0.0.1", 0)
        stack.callback(tunnel.close)
        self._wire = wire.Wire(tunnel.read, tunnel.write, tunnel.close)
        self.channels.check()
        try:
            tunnel.await_open()
        except Declined as declined:
            if declined.forbidden:
                raise Refused(
                    f"the jump host {settings.jump.alias} forbids forwarding to it. "
                    "Ask for AllowTcpForwarding or PermitOpen there."
                ) from None
            raise LinkDown(f"the jump host cannot reach it: {declined}") from None
        return self._wire

    def _watch(self) -> None:
        """Count silence in ticks, not by the clock: while this process is starved or stopped, so are they."""
        tick = SILENCE / TICKS
        silent = heard = jump_ping = 0
        while not self._lost.wait(tick):
            if self._wire and self._wire.received != heard:
                silent, heard = 0, self._wire.received
                continue
            if jump := self._jump:
                # A jump link that is clogged by other hosts' data says nothing about this host, so a tick
                # counts only after a round trip there. If that link is dead, its own watchdog ends us.
                if not jump.logged_in or jump.channels.pongs < jump_ping:
                    continue
                jump_ping = jump.channels.ping()
            silent += 1
            patience = SILENCE if self.channels.pongs else self._patience
            if silent * tick >= patience:
                self._fail(LinkDown(f"no answer for {patience:.0f} s"))
            elif self.logged_in and silent == 2:
                self.channels.ping()


_turns: dict[str, threading.Semaphore] = {}
_jumps: dict[Settings, Link] = {}
_riders: Counter[Link] = Counter()
_jumps_lock = threading.Lock()


@contextlib.contextmanager
def _shared_jump(settings: Settings) -> Iterator[Link]:
    """One link to a jump host carries every link behind it, and closes with the last of them."""
    with _jumps_lock:
        if settings not in _jumps or _jumps[settings].lost:
            _jumps[settings] = Link(settings)
        link = _jumps[settings]
        _riders[link] += 1
    try:
        yield link
    finally:
        with _jumps_lock:
            _riders[link] -= 1
            if last := not _riders[link]:
                del _riders[link]
                if _jumps.get(settings) is link:
                    del _jumps[settings]
        if last:
            link.close()
            link.join()
