"""Whether a host is who it says it is, judged by the user's known_hosts files as ssh would judge it."""

import contextlib
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import paramiko
from paramiko import Message
from paramiko.pkey import UnknownKeyType

from seatrial.errors import LinkDown, Refused
from seatrial.hosts.ssh.encoding import CERTIFICATE, PublicKey, read_text
from seatrial.hosts.ssh.settings import Settings

HOST_CERTIFICATE = 2
AUTHORITY, REVOKED, PLAIN = "@cert-authority", "@revoked", ""


@dataclass(frozen=True)
class Entry:
    """A line of known_hosts that matches the host."""

    marker: str
    key: PublicKey
    name: str
    file: Path


@dataclass(frozen=True)
class Certificate:
    for_a_host: bool
    principals: tuple[str, ...]
    valid: range
    critical_options: bytes
    authority: PublicKey
    signed: bytes
    signature: bytes

    @classmethod
    def parse(cls, key: PublicKey) -> Self:
        _, body = key.split_certificate()
        _serial, kind, _id = body.get_int64(), body.get_int(), body.get_binary()
        names, principals = Message(body.get_binary()), []
        while names.get_remainder():
            principals.append(read_text(names))
        valid = range(body.get_int64(), body.get_int64())
        critical, _extensions, _reserved, authority = (body.get_binary() for _ in range(4))
        signed, signature = body.get_so_far(), body.get_binary()
        return cls(
            kind == HOST_CERTIFICATE,
            tuple(principals),
            valid,
            critical,
            PublicKey(authority),
            signed,
            signature,
        )

    def flaw(self, host: str) -> str | None:
        if not self._signature_holds():
            return "has a bad or unsupported signature"
        if not self.for_a_host or self.critical_options:
            return "is not a plain host certificate"
        if self.principals and host not in self.principals:
            return f"is for {', '.join(self.principals)}, not {host}"
        if int(time.time()) not in self.valid:
            return "has expired or is not yet valid"
        return None

    def _signature_holds(self) -> bool:
        try:
            authority = paramiko.PKey.from_type_string(self.authority.kind, self.authority.blob)
            return authority.verify_ssh_sig(self.signed, Message(self.signature))
        except (paramiko.SSHException, UnknownKeyType, ValueError):
            return False


class KnownHost:
    """What known_hosts says about one host. Read afresh for each link, so a cure needs no restart."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._host = settings.host_key_alias or settings.hostname
        with_port = settings.port != 22 and not settings.host_key_alias
        self._name = f"[{self._host}]:{settings.port}" if with_port else self._host
        files = [file for file in settings.user_known_hosts + settings.global_known_hosts if _is_file(file)]
        # On another port, ssh falls back on what is known of the bare name.
        names = dict.fromkeys((self._name, self._host))
        self._entries = [entry for name in names for file in files for entry in _look_up(name, file)]

    def algorithms(self) -> list[str]:
        """What to ask for. A host shows only one of its keys, so those that we can check come first."""
        known = [algorithm for entry in self._marked(PLAIN) for algorithm in entry.key.algorithms]

        def rank(algorithm: str) -> int:
            if algorithm.endswith(CERTIFICATE):
                return -1 if self._marked(AUTHORITY) else len(known) + 1
            return known.index(algorithm) if algorithm in known else len(known)

        return sorted(self._settings.host_key_algorithms, key=rank)

    def check(self, shown: PublicKey) -> None:
        """Raises Refused unless the key is trusted."""
        key, certificate = shown.plain, Certificate.parse(shown) if shown.is_certificate else None
        described = f"({key.kind} {key.fingerprint})"
        if file := self._revoked_in(shown, {key, certificate.authority} if certificate else {key}):
            raise Refused(
                f"its host key {described} is revoked in {file}. Ask its administrator for a new host key."
            )
        flaw = None
        if certificate and any(entry.key == certificate.authority for entry in self._marked(AUTHORITY)):
            flaw = certificate.flaw(self._host)
            if flaw is None:
                return
        exact = [entry for entry in self._marked(PLAIN) if entry.name == self._name]
        if any(entry.key == key for entry in exact or self._marked(PLAIN)):
            return
        if exact:
            raise Refused(
                f"its host key {described} has changed from the one in {exact[0].file}. Someone may be "
                f"posing as it. If you know that it was reinstalled, run "
                f"`ssh-keygen -R '{self._name}' -f '{exact[0].file}'`, then `ssh {self._settings.alias}`."
            )
        if self._settings.accept_new_host_key:
            self._remember(key)
        elif flaw:
            raise Refused(f"its host certificate {described} {flaw}. Ask its administrator for a new one.")
        else:
            raise Refused(
                f"its host key {described} is unknown. "
                f"Run `ssh {self._settings.alias}` once, check the fingerprint and accept it."
            )

    def _marked(self, marker: str) -> list[Entry]:
        return [entry for entry in self._entries if entry.marker == marker]

    def _revoked_in(self, shown: PublicKey, keys: set[PublicKey]) -> Path | None:
        for entry in self._marked(REVOKED):
            if entry.key.plain in keys:
                return entry.file
        file = self._settings.revoked_host_keys
        if file is None:
            return None
        try:
            listed = file.read_text(errors="replace")
        except OSError as error:
            raise Refused(f"cannot read RevokedHostKeys: {error}. Fix your ssh config.") from None
        if listed.startswith("SSHKRL"):
            with tempfile.NamedTemporaryFile("w", buffering=1) as question:
                question.write(f"{shown}\n")
                return file if _keygen("-Q", "-f", str(file), question.name).returncode else None
        revoked = {key.plain for key in map(PublicKey.parse, listed.splitlines()) if key}
        return file if keys & revoked else None

    def _remember(self, key: PublicKey) -> None:
        name = paramiko.HostKeys.hash_host(self._name) if self._settings.hash_known_hosts else self._name
        for file in self._settings.user_known_hosts[:1]:
            with contextlib.suppress(OSError):  # ssh too goes on when it cannot write
                file.parent.mkdir(mode=0o700, exist_ok=True)
                unfinished = file.is_file() and file.read_bytes()[-1:] not in (b"", b"\n")
                with file.open("a") as out:
                    out.write("\n" * unfinished + f"{name} {key}\n")


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:
        return False


def _look_up(name: str, file: Path) -> list[Entry]:
    """ssh-keygen does the matching, since paramiko knows neither wildcards nor markers."""
    entries = []
    for line in _keygen("-F", name, "-f", str(file)).stdout.splitlines():
        words = line.split()
        if words and not words[0].startswith("#"):
            marker = words.pop(0) if words[0].startswith("@") else PLAIN
            if key := PublicKey.parse(" ".join(words[1:])):
                entries.append(Entry(marker, key, name, file))
    return entries


def _keygen(*arguments: str) -> subprocess.CompletedProcess[str]:
    try:
        done = subprocess.run(
            ["ssh-keygen", *arguments], stdin=subprocess.DEVNULL, capture_output=True, errors="replace"
        )
    except FileNotFoundError:
        raise Refused("its host key cannot be checked without `ssh-keygen`. Install OpenSSH.") from None
    if done.returncode < 0:  # no answer must not pass for "no entry"
        raise LinkDown("ssh-keygen was killed while it read known_hosts")
    return done
