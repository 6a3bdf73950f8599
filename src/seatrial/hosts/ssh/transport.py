"""paramiko's key exchange and encryption, with the layers above handed to us.

Every use of paramiko's private names is in this file.
"""

import functools
import queue
import threading
from collections.abc import Callable, Mapping
from typing import Any, cast

import paramiko
from paramiko import Message, common
from paramiko.ssh_exception import IncompatiblePeer

from seatrial.errors import LinkDown, Refused, SeatrialError
from seatrial.hosts.ssh.encoding import PublicKey, read_text
from seatrial.hosts.ssh.wire import Wire

LOGIN_REPLIES = (
    common.MSG_SERVICE_ACCEPT,
    common.MSG_USERAUTH_BANNER,
    common.MSG_USERAUTH_FAILURE,
    common.MSG_USERAUTH_PK_OK,
    common.MSG_USERAUTH_SUCCESS,
)
NEVER = 1e6  # seconds; the link's watchdog is the only clock


class Transport(paramiko.Transport):
    """A thread that reads packets from `wire` and calls `handlers`, which must never block."""

    def __init__(
        self,
        wire: Wire,
        host_key_algorithms: list[str],
        handlers: Mapping[int, Callable[[Message], None]],
        on_end: Callable[[SeatrialError], None],
    ) -> None:
        super().__init__(cast(Any, wire))
        self.name = "ssh-reader"
        self.farewell = ""
        self.handshake_timeout = self.clear_to_send_timeout = NEVER
        self._wire, self._on_end = wire, on_end
        self._keyed = threading.Event()
        self._shown_key = b""
        self._failure: SeatrialError | None = None
        self._login_replies: queue.SimpleQueue[tuple[int, Message] | None] = queue.SimpleQueue()

        inner = cast(Any, self)
        inner.packetizer.set_log(None)
        inner._handler_table |= handlers
        inner._handler_table |= {n: functools.partial(self._keep_login_reply, n) for n in LOGIN_REPLIES}
        self._host_key_algorithms = [name for name in host_key_algorithms if name in inner._key_info]
        # GCM is one call into OpenSSL for each packet, where the others need Python to add a MAC.
        inner._preferred_ciphers = sorted(inner._preferred_ciphers, key=lambda name: "gcm" not in name)
        if curve := inner._kex_info.get("curve25519-sha256@libssh.org"):  # hardened hosts drop this old name
            inner._kex_info = {**inner._kex_info, "curve25519-sha256": curve}
            inner._preferred_kex = (*inner._preferred_kex, "curve25519-sha256")

    @property
    def preferred_keys(self) -> list[str]:
        return self._host_key_algorithms

    def exchange_keys(self) -> PublicKey:
        """Start the thread. Returns the key or certificate that the host has proved to be its own."""
        self.start_client(self._keyed)
        self._keyed.wait()
        if not (self.initial_kex_done and self.is_active()):
            self.join()
            raise self._failure or LinkDown("the key exchange failed")
        return PublicKey(self._shown_key)

    def signature_algorithms(self) -> list[str]:
        listed: bytes = cast(Any, self).server_extensions.get("server-sig-algs", b"")
        return listed.decode(errors="replace").split(",")

    def send(self, packet: bytes) -> None:
        """Blocks while the wire is full or keys are being renewed. A failure shows as the thread's end."""
        try:
            cast(Any, self)._send_user_message(Message(packet))
        except EOFError:
            self._wire.close()

    def login_reply(self) -> tuple[int, Message]:
        if reply := self._login_replies.get():
            return reply
        raise self._failure or LinkDown("the link was lost during login")

    def stop(self) -> None:
        self._wire.close()
        if self.is_alive():
            self.join()

    def run(self) -> None:
        try:
            super().run()
        finally:
            self.packetizer.complete_handshake()  # cancels a timer thread
            self._failure = self._explain(self.get_exception())
            self._keyed.set()
            self._login_replies.put(None)
            self._on_end(self._failure)

    def _explain(self, error: BaseException | None) -> SeatrialError:
        if isinstance(error, IncompatiblePeer):
            return Refused(f"it shares no algorithm with seatrial ({error}). Allow more in its sshd_config.")
        if self.farewell:
            return LinkDown(f"the host hung up: {self.farewell}")
        return LinkDown(self._wire.why_ended() or f"the ssh protocol failed: {error!r}")

    def _keep_login_reply(self, number: int, message: Message) -> None:
        self._login_replies.put((number, message))

    def _verify_key(self, host_key: bytes, sig: bytes) -> None:
        cast(Any, super())._verify_key(host_key, sig)
        self._shown_key = self._shown_key or host_key

    def _parse_disconnect(self, m: Message) -> None:
        _code, self.farewell = m.get_int(), read_text(m)

    def _log(self, *_: object) -> None:
        """paramiko would log a traceback for each lost link, which we report as one message."""
