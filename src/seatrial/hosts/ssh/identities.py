"""The keys that a login may offer, from the agent and from files, in the order that ssh offers them."""

import base64
import functools
import socket
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

import paramiko
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec, ed25519, rsa
from paramiko import Message

from seatrial.errors import LinkDown
from seatrial.hosts.ssh.encoding import PublicKey, pack, packet, read_text
from seatrial.hosts.ssh.settings import Settings

AGENT_LIST, AGENT_KEYS, AGENT_SIGN, AGENT_SIGNATURE = 11, 12, 13, 14
AGENT_FLAGS = {"rsa-sha2-256": 2, "rsa-sha2-512": 4}
AGENT_TIMEOUT = 60
OPENSSH_KEY = b"openssh-key-v1\0"

PrivateKey = ed25519.Ed25519PrivateKey | ec.EllipticCurvePrivateKey | rsa.RSAPrivateKey


@dataclass(frozen=True)
class Identity:
    name: str
    key: PublicKey
    sign: Callable[[bytes, str], bytes | None]  # data and algorithm; None when the agent declines


def find_identities(settings: Settings) -> tuple[list[Identity], list[str]]:
    """The keys to offer, and a note on each source of keys that could not be used."""
    notes = []
    try:
        held = _agent_identities(settings.agent) if settings.agent else []
    except OSError as error:
        held = []
        notes.append(f"The agent at {settings.agent} does not answer ({error.strerror or error}).")

    named: list[Identity] = []
    for path in settings.identity_files:
        public = _public_half(path)
        if holder := next((each for each in held if public and each.key.plain == public.plain), None):
            named.append(replace(holder, name=str(path), key=public or holder.key))
        elif identity := _file_identity(path):
            named.append(identity)
        elif _read(path):
            notes.append(f"{path} needs a passphrase or a device, or is not a private key: `ssh-add` it.")

    certified = []
    for path in settings.certificate_files or [Path(f"{path}-cert.pub") for path in settings.identity_files]:
        certificate = _public_file(path)
        if certificate and (owner := next((e for e in named + held if e.key == certificate.plain), None)):
            certified.append(replace(owner, name=str(path), key=certificate))

    # Order matters, since sshd hangs up after a few wrong keys.
    own = {identity.key.plain for identity in named}
    from_agent = [each for each in held if each.key.plain in own]
    if not settings.identities_only:
        from_agent += held
    chosen = {identity.key: identity for identity in certified + named}
    in_agent = [chosen.get(each.key, each) for each in from_agent]
    return list({each.key: each for each in certified + in_agent + named}.values()), notes


def _agent_identities(agent: Path) -> list[Identity]:
    reply = _ask_agent(agent, packet(AGENT_LIST), AGENT_KEYS)
    if reply is None:
        return []
    keys = [(PublicKey(reply.get_binary()), read_text(reply)) for _ in range(reply.get_int())]
    return [
        Identity(f"agent key {comment or key.fingerprint}", key, functools.partial(_agent_sign, agent, key))
        for key, comment in keys
    ]


def _agent_sign(agent: Path, key: PublicKey, data: bytes, algorithm: str) -> bytes | None:
    request = packet(AGENT_SIGN, key.blob, data, AGENT_FLAGS.get(algorithm, 0))
    reply = _ask_agent(agent, request, AGENT_SIGNATURE)
    return reply.get_binary() if reply else None


def _ask_agent(agent: Path, request: bytes, expected: int) -> Message | None:
    """paramiko's own client can only reach the agent in $SSH_AUTH_SOCK, which rules out IdentityAgent."""
    with socket.socket(socket.AF_UNIX) as sock, sock.makefile("rb") as replies:
        sock.settimeout(AGENT_TIMEOUT)
        try:
            sock.connect(str(agent))
            sock.sendall(pack(request))
            reply = replies.read(int.from_bytes(replies.read(4)))
        except TimeoutError:
            raise LinkDown(f"the agent at {agent} hangs") from None
    return Message(reply[1:]) if reply[:1] == bytes([expected]) else None


def _file_identity(path: Path) -> Identity | None:
    private = _private_key(_read(path))
    if private is None:
        return None
    line = private.public_key().public_bytes(
        serialization.Encoding.OpenSSH, serialization.PublicFormat.OpenSSH
    )
    key = PublicKey(base64.b64decode(line.split()[1]))
    return Identity(str(path), key, functools.partial(_file_sign, private))


@functools.lru_cache(maxsize=32)  # checking an RSA key costs more than the rest of a login
def _private_key(data: bytes) -> PrivateKey | None:
    load = serialization.load_ssh_private_key if b"OPENSSH" in data else serialization.load_pem_private_key
    try:
        key = load(data, None)
    except (TypeError, ValueError, UnsupportedAlgorithm):
        return None
    return key if isinstance(key, PrivateKey) else None


def _file_sign(key: PrivateKey, data: bytes, algorithm: str) -> bytes:
    if isinstance(key, ed25519.Ed25519PrivateKey):
        return pack(algorithm, key.sign(data))
    if isinstance(key, rsa.RSAPrivateKey):
        return paramiko.RSAKey(key=key).sign_ssh_data(data, algorithm).asbytes()
    return paramiko.ECDSAKey(vals=(key, key.public_key())).sign_ssh_data(data).asbytes()


def _public_half(path: Path) -> PublicKey | None:
    """An IdentityFile may be a public key, have one beside it, or hold one outside its encrypted part."""
    if key := _public_file(path):
        return key
    try:
        body = base64.b64decode(b"".join(_read(path).strip().splitlines()[1:-1]))
    except ValueError:
        body = b""
    if not body.startswith(OPENSSH_KEY):
        return _public_file(Path(f"{path}.pub"))
    header = Message(body.removeprefix(OPENSSH_KEY))
    _cipher, _kdf, _kdf_options = (header.get_binary() for _ in range(3))
    _count = header.get_int()
    return PublicKey(header.get_binary())


def _public_file(path: Path) -> PublicKey | None:
    return PublicKey.parse(_read(path).decode(errors="replace"))


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError:  # most of ssh's default files do not exist
        return b""
