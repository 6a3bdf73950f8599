"""The host keys in known_hosts, and the user's keys that paramiko can log in with."""

import functools
import subprocess
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from paramiko import Agent, PKey, SSHException

from seatrial.hosts.ssh.config import HostConfig


def known_host_lines(host: HostConfig) -> list[tuple[Path, list[str]]]:
    """The file and the words of each line about the host, or no lines if the search fails."""
    lines = []
    for file in filter(_read, host.known_hosts("user") + host.known_hosts("global")):
        command = ["ssh-keygen", "-q", "-F", host.known_name, "-f", str(file)]  # paramiko knows no wildcards
        found = subprocess.run(command, input="", capture_output=True, errors="replace")
        if found.returncode not in (0, 1):
            return []
        lines += [(file, words) for words in map(str.split, found.stdout.splitlines()) if len(words) > 2]
    return lines


def end_known_hosts_line(host: HostConfig) -> None:
    """Add a missing last newline, without which ssh 9.2 joins a new key to the last line and loses it."""
    if _read(file := host.known_hosts("user")[0])[-1:] not in (b"", b"\n"):
        with suppress(OSError), file.open("a") as out:
            out.write("\n")


def user_keys(host: HostConfig, cleanup: ExitStack) -> list[PKey]:
    """The plain keys to offer, in ssh's order: the agent's that the config names, its others, then files."""
    files = [key for file in host.identity_files if (key := _load(file, _read(file)))]
    named = {key.get_base64().encode() for key in files}
    named.update(*(_read(file).split() + _read(Path(f"{file}.pub")).split() for file in host.identity_files))
    held: list[PKey] = []
    if host.options.get("identityagent", "SSH_AUTH_SOCK").strip("${}") == "SSH_AUTH_SOCK":
        with suppress(SSHException, OSError):  # names with an @ are certificates and hardware keys
            agent = cleanup.enter_context(closing(Agent()))
            held = [key for key in agent.get_keys() if "@" not in key.get_name()]
    first = [key for key in held if key.get_base64().encode() in named]
    ordered = first + files if "identitiesonly" in host.options else first + held + files
    return list({key.asbytes(): key for key in ordered}.values())


@functools.lru_cache(maxsize=32)  # checking an RSA key costs more than the rest of a login
def _load(file: Path, content: bytes) -> PKey | None:
    with suppress(Exception):  # absent, encrypted and foreign keys raise many types, and are left to OpenSSH
        return PKey.from_path(file)
    return None


def _read(file: Path) -> bytes:
    with suppress(OSError):
        return file.read_bytes()
    return b""
