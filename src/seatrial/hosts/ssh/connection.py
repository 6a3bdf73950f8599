"""A host's links as one `Connection`: another is opened when those that there are have no room."""

import threading
import time
from pathlib import Path

from seatrial.errors import LinkDown, Refused
from seatrial.hosts.connection import Process
from seatrial.hosts.ssh.channels import Channel, Declined
from seatrial.hosts.ssh.link import Link
from seatrial.hosts.ssh.settings import resolve

STALE = 1.5  # seconds; an idle link that fails this soon was dead before we asked


class SshConnection:
    """Reads the ssh config when made, and touches the network only in `start`."""

    def __init__(self, alias: str, ssh_config: Path | None) -> None:
        self._settings = resolve(alias, ssh_config)
        self._lock = threading.Lock()
        self._links: list[Link] = []
        self._closed = False

    @property
    def address(self) -> str:
        return self._settings.address

    def start(self, command: str) -> Process:
        channel = self._open_session()
        channel.execute(command)
        return channel

    def close(self) -> None:
        with self._lock:
            self._closed = True
            links = self._links
        for link in links:
            link.close()
        for link in links:
            link.join()

    def _open_session(self) -> Channel:
        began, connected = time.monotonic(), False
        while True:
            with self._lock:
                link = self._link_with_room()
                channel = link.channels.open("session") if link.logged_in else None
            if channel is None:
                connected = link.await_login()
                continue
            try:
                channel.await_open()
            except Declined as declined:  # the link has now learnt how many sessions its sshd allows
                if link.channels.capacity == 0:
                    link.close()
                    raise Refused(
                        f"{link.channels.label}: it accepts the login but runs no commands ({declined}). "
                        "Check MaxSessions in its sshd_config."
                    ) from None
            except LinkDown:
                # The command has not been sent, so it is safe to try again, as after a reboot.
                if connected or time.monotonic() - began > STALE:
                    raise
            else:
                return channel

    def _link_with_room(self) -> Link:
        """A link that is still connecting has room for everyone, so links are opened one at a time."""
        if self._closed:
            raise LinkDown(f"{self._settings.alias}: the connection was closed")
        self._links = [link for link in self._links if not link.cleared_up]
        for link in self._links:
            if not link.lost and link.channels.has_room():
                return link
        self._links.append(Link(self._settings))
        return self._links[-1]
