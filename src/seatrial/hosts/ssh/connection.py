"""A host's links as one `Connection`. It chooses the kind of link, and adds one when the others are full."""

import copy
import logging
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from seatrial.errors import LinkDown, Refused, SeatrialError
from seatrial.hosts.connection import Process
from seatrial.hosts.ssh.config import HostConfig
from seatrial.hosts.ssh.link import Link
from seatrial.hosts.ssh.mux import MuxLink
from seatrial.hosts.ssh.openssh_link import OpenSshLink
from seatrial.hosts.ssh.paramiko_link import ParamikoLink
from seatrial.hosts.ssh.process import RemoteProcess
from seatrial.hosts.ssh.refusals import NeedsMaster, NeedsOpenSsh, UntrustedHostKey, master_advice

log = logging.getLogger(__name__)

STALE = 1.5  # seconds; an older link that fails this soon was dead before we asked
LONGEST_PAUSE = 600.0  # seconds between logins that are expected to be refused


class SshConnection:
    """Tries paramiko, then the system's OpenSSH client, then the user's live ControlMaster.

    It touches the network only in `start`. `clock` times the pauses between refused logins.
    """

    def __init__(
        self, host: HostConfig, *, bulk: bool = False, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._host, self._clock = host, clock
        self._kind: type[Link] = OpenSshLink if bulk else ParamikoLink  # OpenSSH is several times as fast
        self._links: list[Link] = []
        self._lock, self._login_lock = threading.Lock(), threading.Lock()
        self._closed = self._warned = False
        self._may_need_master = bool(self._host.control_path) and "proxycommand" in self._host.options
        self._failure: tuple[float, SeatrialError] | None = None  # the last start that failed, and when
        self._login_error: SeatrialError | None = None
        self._failing_since = self._next_login = 0.0
        self._jump_masters: list[bool] = []

    @property
    def address(self) -> str:
        return self._host.address

    def start(self, command: str) -> Process:
        began = time.monotonic()
        return self._open(command, began) or self._open_in_turn(command, began)

    def for_bulk(self) -> "SshConnection":
        return SshConnection(self._host, bulk=True)

    def close(self) -> None:
        with self._lock:
            self._closed = True
        for link in self._links:
            link.close()

    def _open(self, command: str, began: float) -> Process | None:
        """Open a channel on the least busy link that has room."""
        for link in sorted(self._links, key=lambda link: link.running):
            if link.failure or not link.has_room.is_set():
                continue
            try:
                if channel := link.open(command):
                    return RemoteProcess(link, channel)
            except LinkDown:  # the command has not started, so it is safe to try again, as after a reboot
                if link.created > began or time.monotonic() - began > STALE:
                    raise
            if not (link.running or link.has_room.is_set() or type(link) is MuxLink):
                link.close()  # commands that we have let go of hold all its places
                if not link.finished:
                    cure = "Check MaxSessions in its sshd_config."
                    raise Refused("it accepts the login but runs no commands", cure, self._host.label)
        return None

    def _open_in_turn(self, command: str, began: float) -> Process:
        """Add a link and start the command. Threads queue here and share a failure, so a dead host costs one wait."""
        with self._login_lock:
            if self._failure and self._failure[0] > began:
                raise copy.copy(self._failure[1])
            try:
                while not (opened := self._open(command, began)):
                    self._make_room()
            except SeatrialError as error:
                self._failure = (time.monotonic(), error)
                raise
            return opened

    def _make_room(self) -> None:
        """Add a link of our own, or else one through the user's master, or else wait for room on that."""
        master = next((link for link in self._links if type(link) is MuxLink and not link.failure), None)
        if (error := self._log_in(on_master=master is not None)) is None:
            return
        if isinstance(error, UntrustedHostKey) or not (master or _master_listens(self._host)):
            if self._may_need_master and not isinstance(error, NeedsMaster | UntrustedHostKey):
                raise LinkDown(error.cause, f"{error.cure} {master_advice(self._host)}".strip(), error.where)
            raise copy.copy(error)
        if master:
            if not master.has_room.wait(1) and not self._warned:
                self._warned = True
                log.warning("%s: waiting for room on its ControlMaster (MaxSessions).", self._host.alias)
            master.has_room.set()  # the user's own commands may have ended, so ask again
        else:
            self._may_need_master = True
            self._add(MuxLink)

    def _log_in(self, on_master: bool) -> SeatrialError | None:
        """Log in, or return why that failed. Refused logins are retried ever more rarely, since hosts ban them."""
        now, jump_masters = self._clock(), [_master_listens(hop) for hop in self._host.route[:-1]]
        hopeless = on_master or isinstance(self._login_error, NeedsMaster)
        if hopeless and now < self._next_login and jump_masters == self._jump_masters and not self._closed:
            return self._login_error
        try:
            try:
                self._add(self._kind)
            except NeedsOpenSsh:
                self._add(OpenSshLink)
                self._kind = OpenSshLink
            self._login_error, self._next_login = None, 0
        except (LinkDown, Refused) as error:
            self._failing_since = self._failing_since if self._login_error else now
            self._next_login = now + min(now - self._failing_since, LONGEST_PAUSE)
            self._login_error, self._jump_masters = error, jump_masters
        return self._login_error

    def _add(self, kind: type[Link]) -> None:
        with self._lock:
            if self._closed:
                raise LinkDown("the connection was closed", where=self._host.label)
            alive = [link for link in self._links if any(thread.is_alive() for thread in link.threads)]
            self._links = [*alive, added := kind(self._host)]
        added.wait(added.logged_in.wait)


def _master_listens(host: HostConfig) -> bool:
    with socket.socket(socket.AF_UNIX) as probe, suppress(OSError):
        return host.control_path is not None and probe.connect_ex(host.control_path) == 0
    return False
