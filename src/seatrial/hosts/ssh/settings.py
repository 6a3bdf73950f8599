"""What the user's ssh config says about an alias. OpenSSH itself reads it, Include and Match and all."""

import getpass
import hashlib
import os
import pwd
import re
import socket
import subprocess
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from seatrial.errors import BadInput

MAX_JUMPS = 10
HOP = re.compile(r"(?:ssh://)?(?:(?P<user>.+)@)?(?:\[(?P<ipv6>.+)\]|(?P<host>[^:]+))(?::(?P<port>\d+))?")
FAMILIES = {"inet": socket.AF_INET, "inet6": socket.AF_INET6}


@dataclass(frozen=True)
class Settings:
    alias: str
    hostname: str
    port: int
    user: str
    family: socket.AddressFamily
    bind_address: str | None
    connect_timeout: int
    jump: "Settings | None"
    proxy_command: str | None
    agent: Path | None
    identities_only: bool
    identity_files: tuple[Path, ...]
    certificate_files: tuple[Path, ...]
    host_key_alias: str | None
    host_key_algorithms: tuple[str, ...]
    user_known_hosts: tuple[Path, ...]
    global_known_hosts: tuple[Path, ...]
    revoked_host_keys: Path | None
    accept_new_host_key: bool
    hash_known_hosts: bool

    @property
    def address(self) -> str:
        place = self.hostname
        if self.port != 22:
            place = f"[{place}]:{self.port}" if ":" in place else f"{place}:{self.port}"
        via = self.jump.address if self.jump else self.proxy_command
        return f"{place} via {via}" if via else place


def resolve(alias: str, ssh_config: Path | None, flags: tuple[str, ...] = (), depth: int = 0) -> Settings:
    options = _ask_ssh(alias, ssh_config, flags)
    tokens = _tokens(alias, options)

    def one(name: str) -> str | None:
        return next((value for value in options[name] if value != "none"), None)

    def expand(text: str) -> str:
        try:
            return re.sub(r"%(.)", lambda match: tokens[match[1]], text)
        except KeyError as error:
            raise BadInput(
                f"{alias}: unknown token %{error.args[0]} in {text!r}. Fix your ssh config."
            ) from None

    def paths(name: str) -> tuple[Path, ...]:
        return tuple(_path(os.path.expandvars(expand(value))) for value in options[name] if value != "none")

    jump, proxy, revoked = one("proxyjump"), one("proxycommand"), one("revokedhostkeys")
    return Settings(
        alias=alias,
        hostname=tokens["h"],
        port=int(tokens["p"]),
        user=tokens["r"],
        family=FAMILIES.get(one("addressfamily") or "any", socket.AF_UNSPEC),
        bind_address=one("bindaddress"),
        connect_timeout=int(one("connecttimeout") or 0),
        jump=_resolve_jump(expand(jump), ssh_config, depth + 1) if jump else None,
        proxy_command=expand(proxy) if proxy else None,
        agent=_agent(next(iter(options["identityagent"]), "SSH_AUTH_SOCK")),
        identities_only=one("identitiesonly") == "yes",
        identity_files=paths("identityfile"),
        certificate_files=paths("certificatefile"),
        host_key_alias=one("hostkeyalias"),
        host_key_algorithms=tuple((one("hostkeyalgorithms") or "").split(",")),
        user_known_hosts=_path_list(one("userknownhostsfile")),
        global_known_hosts=_path_list(one("globalknownhostsfile")),
        revoked_host_keys=_path(revoked) if revoked else None,
        accept_new_host_key=one("stricthostkeychecking") in ("false", "no", "off", "accept-new"),
        hash_known_hosts=one("hashknownhosts") == "yes",
    )


def _ask_ssh(alias: str, ssh_config: Path | None, flags: tuple[str, ...]) -> defaultdict[str, list[str]]:
    if not alias or alias.startswith("-") or not alias.isprintable():
        raise BadInput(f"{alias!r} is not a host name. Use the name that you would give to `ssh`.")
    config = ("-F", str(ssh_config)) if ssh_config else ()
    try:
        done = subprocess.run(
            ["ssh", "-G", "-T", *config, *flags, "--", alias],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=60,
            start_new_session=True,  # a `Match exec` command gets no terminal to prompt on
        )
    except FileNotFoundError:
        raise BadInput(f"{alias}: `ssh` is not on the PATH. Install the OpenSSH client.") from None
    except (OSError, subprocess.TimeoutExpired) as error:
        raise BadInput(f"{alias}: cannot run `ssh -G` to read your ssh config: {error}") from None
    if done.returncode:
        reason = "; ".join(done.stderr.decode(errors="replace").strip().splitlines())
        raise BadInput(f"{alias}: `ssh -G` failed: {reason}. Fix the host's name or your ssh config.")
    options = defaultdict(list)
    for line in os.fsdecode(done.stdout).splitlines():
        name, _, value = line.partition(" ")
        options[name].append(value)
    return options


def _resolve_jump(chain: str, ssh_config: Path | None, depth: int) -> Settings:
    """Like ssh, reach the last hop with the hops before it as its own ProxyJump."""
    earlier, _, last = chain.rpartition(",")
    hop = HOP.fullmatch(last)
    if hop is None or depth > MAX_JUMPS:
        raise BadInput(f"ProxyJump {chain} is malformed or leads back to itself. Fix your ssh config.")
    given = (("-J", earlier), ("-l", hop["user"]), ("-p", hop["port"]))
    flags = tuple(word for flag, value in given if value for word in (flag, value))
    return resolve(hop["ipv6"] or hop["host"], ssh_config, flags, depth)


def _tokens(alias: str, options: defaultdict[str, list[str]]) -> dict[str, str]:
    """The TOKENS of ssh_config(5), which `ssh -G` leaves in some values."""
    host, port, user = (options[name][0] for name in ("hostname", "port", "user"))
    name, local = next(iter(options["host"]), alias), socket.gethostname()
    return {
        "%": "%",
        "C": hashlib.sha1(f"{local}{host}{port}{user}".encode(), usedforsecurity=False).hexdigest(),
        "d": _home(),
        "h": host,
        "i": str(os.getuid()),
        "j": next(iter(options["proxyjump"]), ""),
        "k": next(iter(options["hostkeyalias"]), name),
        "L": local.partition(".")[0],
        "l": local,
        "n": name,
        "p": port,
        "r": user,
        "u": getpass.getuser(),
    }


def _agent(value: str) -> Path | None:
    if value == "SSH_AUTH_SOCK" or value.startswith("$"):
        value = os.environ.get(value.strip("${}"), "")
    return _path(value) if value not in ("", "none") else None


def _path_list(value: str | None) -> tuple[Path, ...]:
    # `ssh -G` joins these with spaces and no quotes, so only a space before / or ~ can be a separator.
    return tuple(_path(part) for part in re.split(r" (?=[/~])", value)) if value else ()


def _path(text: str) -> Path:
    return Path(_home() + text[1:] if text.startswith("~/") else os.path.expanduser(text))  # noqa: PTH111


def _home() -> str:
    return pwd.getpwuid(os.getuid()).pw_dir  # ssh does not look at $HOME
