"""The default link: paramiko, with plain keys from files or the agent, directly or through jump hosts."""

import logging
import socket
import threading
from concurrent.futures import Future, wait
from contextlib import ExitStack, suppress
from functools import partial

import paramiko

from seatrial.errors import LinkDown
from seatrial.hosts.ssh.config import HostConfig
from seatrial.hosts.ssh.keys import known_host_lines, user_keys
from seatrial.hosts.ssh.link import Link
from seatrial.hosts.ssh.refusals import NeedsOpenSsh, changed_host_key
from seatrial.hosts.ssh.watched_socket import WatchedSocket

OPENSSH_OPTIONS = {"proxycommand", "certificatefile", "revokedhostkeys", "knownhostscommand", "bindinterface"}
ALGORITHMS = {
    "kex": "kexalgorithms",
    "ciphers": "ciphers",
    "digests": "macs",
    "key_types": "hostkeyalgorithms",
}
FAMILIES = {"inet": socket.AF_INET, "inet6": socket.AF_INET6}
FORBIDDEN = 1  # SSH_OPEN_ADMINISTRATIVELY_PROHIBITED in RFC 4254
LOG = logging.getLogger("paramiko.seatrial")
LOG.setLevel(logging.CRITICAL)  # paramiko logs a traceback for each lost link
_jumps: dict[HostConfig, "ParamikoLink"] = {}
_jumps_lock = threading.Lock()


class ParamikoLink(Link):
    """Fails with NeedsOpenSsh wherever OpenSSH might get further."""

    _jump: "ParamikoLink | None"
    _links_behind = 0
    _host_verified = False

    def _open(self, command: str) -> paramiko.Channel | None:
        channel = None
        with suppress(paramiko.SSHException, EOFError):  # if only the exec fails, the channel reads as killed
            channel = self._transport.open_session()
            channel.exec_command(command)
        return channel

    def _ping(self) -> None:
        self._transport.global_request("keepalive@openssh.com")

    def _log_in(self, cleanup: ExitStack) -> None:
        options, known = self.host.options, known_host_lines(self.host)
        if (
            OPENSSH_OPTIONS & options.keys()
            or "pubkeyauthentication" not in options
            or not options.get("preferredauthentications", "publickey").startswith("publickey")
            or any(file.with_name(f"{file.name}-cert.pub").exists() for file in self.host.identity_files)
            or {words[0].startswith("@") for _, words in known} != {False}  # unknown, revoked or certified
        ):
            raise NeedsOpenSsh
        if self.host.jump:
            self._share_jump(self.host.jump, cleanup)
        self._take_turn(self.host.address)
        if not (keys := user_keys(self.host, cleanup)):
            raise NeedsOpenSsh
        stream = WatchedSocket(
            self._tunnel(self._jump) if self._jump else self._dial(cleanup), self, self._ended
        )
        self._transport = paramiko.Transport(stream)  # type: ignore[arg-type]
        self._transport.set_log_channel(LOG.name)
        self._limit_algorithms([words[1] for _, words in known])
        self._transport.start_client(keyed := threading.Event())
        cleanup.callback(self._transport.join)
        self.wait(keyed.wait)
        shown = self._transport.get_remote_server_key()
        if not any(shown.get_base64() in words[2:3] for _, words in known):
            raise changed_host_key(self.host, f"{shown.get_name()} {shown.fingerprint}", str(known[0][0]))
        self._host_verified = True
        for key in keys:
            with suppress(paramiko.SSHException):  # the link has ended, and `wait` says why
                self._transport.auth_publickey(options["user"], key, answered := threading.Event())
            self.wait(answered.wait)
            if self._transport.is_authenticated():
                return self._ping_wanted.set()
        raise NeedsOpenSsh

    def _limit_algorithms(self, known_types: list[str]) -> None:
        """Offer what both paramiko and the ssh config allow, and ask only for types of key that are known."""
        offer = self._transport.get_security_options()
        for name, option in ALGORITHMS.items():
            allowed = [each for each in getattr(offer, name) if each in self.host.options[option].split(",")]
            setattr(offer, name, sorted(allowed, key=lambda each: "gcm" not in each))  # GCM is the fastest
        offer.key_types = [t for t in offer.key_types if ("ssh-rsa" if "rsa" in t else t) in known_types]

    def _ended(self, reason: str | None) -> None:
        """Judge the end of the socket, which has no reason if paramiko closed it."""
        if self._jump and (failure := self._jump.failure):
            self.fail(LinkDown(failure.without_cure, failure.cure, self._jump.host.label))
        elif self.logged_in.is_set() or (reason and not self._host_verified):
            self.fail(LinkDown(reason or "the host hung up, or the ssh protocol failed"))
        else:  # no algorithm in common, or a hang-up that may be a refusal
            self.fail(NeedsOpenSsh())

    def _dial(self, cleanup: ExitStack) -> socket.socket:
        options, reason = self.host.options, None
        wanted = FAMILIES.get(options["addressfamily"], socket.AF_UNSPEC)
        addresses = socket.getaddrinfo(options["hostname"], options["port"], wanted, socket.SOCK_STREAM)
        for family, *_, address in addresses:
            self.check()
            try:
                sock = cleanup.enter_context(socket.socket(family))
                sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)  # else each command waits 40 ms
                sock.bind((options.get("bindaddress", ""), 0))
                sock.settimeout(self._patience / len(addresses))
                self._on_failure(partial(sock.shutdown, socket.SHUT_RDWR))
                sock.connect(address)
                sock.settimeout(None)
                return sock
            except OSError as error:
                reason = error.strerror
        raise LinkDown(reason or f"no answer for {self._patience:.0f} s")

    def _tunnel(self, jump: "ParamikoLink") -> paramiko.Channel:
        tunnel: Future[paramiko.Channel] = Future()
        ends = (self.host.options["hostname"], int(self.host.options["port"])), ("127.0.0.1", 0)

        def open_tunnel() -> None:
            try:
                tunnel.set_result(jump._transport.open_channel("direct-tcpip", *ends, timeout=self._patience))
            except (paramiko.SSHException, EOFError) as error:
                forbidden = getattr(error, "code", None) == FORBIDDEN
                self.fail(NeedsOpenSsh() if forbidden else LinkDown("the jump host cannot reach it"))

        jump.spawn(open_tunnel)  # only the end of the jump link can interrupt it
        self.wait(lambda timeout: wait([tunnel], timeout).done)
        self._on_failure(tunnel.result().close)
        return tunnel.result()

    def _share_jump(self, host: HostConfig, cleanup: ExitStack) -> None:
        """One link to a jump host carries every link behind it, and closes with the last of them."""
        with _jumps_lock:
            if host not in _jumps or _jumps[host].failure or not _jumps[host]._links_behind:
                _jumps[host] = ParamikoLink(host)
            jump = self._jump = _jumps[host]
            jump._links_behind += 1
        cleanup.callback(jump._leave)
        self.wait(lambda timeout: jump.logged_in.wait(timeout) or jump.failure)
        jump.check()

    def _leave(self) -> None:
        with _jumps_lock:
            self._links_behind = remaining = self._links_behind - 1
        if not remaining:
            self.close()
