"""SSH's binary formats: messages (RFC 4251), public keys and certificates (OpenSSH's PROTOCOL.certkeys)."""

import base64
import hashlib
from dataclasses import dataclass
from typing import Self

from paramiko import Message

CERTIFICATE = "-cert-v01@openssh.com"
# How many fields follow the type in a public key, when not two.
KEY_FIELDS = {"ssh-ed25519": 1, "sk-ecdsa-sha2-nistp256": 3, "ssh-dss": 4}

Field = bool | int | str | bytes


def pack(*fields: Field) -> bytes:
    return b"".join(map(_field, fields))


def packet(number: int, *fields: Field) -> bytes:
    return bytes([number]) + pack(*fields)


def read_text(message: Message) -> str:
    """Words from the other side, made safe to print on one line."""
    text = message.get_binary().decode(errors="replace")
    return "".join(char if char.isprintable() else " " for char in text).strip()


def _field(field: Field) -> bytes:
    if isinstance(field, int):
        return field.to_bytes(1 if isinstance(field, bool) else 4)
    data = field.encode(errors="surrogateescape") if isinstance(field, str) else field
    return len(data).to_bytes(4) + data


@dataclass(frozen=True)
class PublicKey:
    """A key, or a certificate for one."""

    blob: bytes

    @classmethod
    def parse(cls, line: str) -> Self | None:
        """Read `TYPE BASE64 [COMMENT]`."""
        try:
            kind, data, *_ = line.split()
            key = cls(base64.b64decode(data))
        except ValueError:
            return None
        return key if key.blob.startswith(pack(kind)) else None

    def __str__(self) -> str:
        return f"{self.kind} {base64.b64encode(self.blob).decode()}"

    @property
    def kind(self) -> str:
        return read_text(Message(self.blob))

    @property
    def is_certificate(self) -> bool:
        return self.kind.endswith(CERTIFICATE)

    @property
    def plain(self) -> "PublicKey":
        return self.split_certificate()[0] if self.is_certificate else self

    @property
    def fingerprint(self) -> str:
        return "SHA256:" + base64.b64encode(hashlib.sha256(self.plain.blob).digest()).decode().rstrip("=")

    @property
    def algorithms(self) -> tuple[str, ...]:
        """The signature algorithms that go with it, best first. RSA with SHA-1 is not among them."""
        if self.kind.startswith("ssh-rsa"):
            return tuple(self.kind.replace("ssh-rsa", name) for name in ("rsa-sha2-512", "rsa-sha2-256"))
        return (self.kind,)

    def split_certificate(self) -> tuple["PublicKey", Message]:
        """The key that is certified, and the certificate from its serial number on."""
        message = Message(self.blob)
        kind, _nonce = read_text(message).removesuffix(CERTIFICATE), message.get_binary()
        fields = [message.get_binary() for _ in range(KEY_FIELDS.get(kind, 2))]
        return PublicKey(pack(f"{kind}@openssh.com" if kind.startswith("sk-") else kind, *fields)), message
