"""What the user's ssh config says about an alias, as `ssh -G` reports it."""

import os
import pwd
import re
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

from seatrial.errors import BadInput

MAX_JUMPS = 10
SILENCE_S = 8.0
TEXT = ("hostname", "user", "hostkeyalias", "proxycommand", "identityagent")  # "no" is a value like any other
HOP = re.compile(r"(?:ssh://)?(?:(?P<user>.+)@)?(?:\[(?P<ipv6>.+)\]|(?P<host>[^:]+))(?::(?P<port>\d+))?")


@dataclass(frozen=True)
class HostConfig:
    alias: str
    flags: tuple[str, ...] = field(compare=False)  # what `ssh` needs, besides the alias, to mean this host
    options: dict[str, str] = field(hash=False)  # by lower-case name, without those that are off
    identity_files: tuple[Path, ...]
    jump: "HostConfig | None"
    silence_s: float  # without a byte from the host, after which a link is lost

    @property
    def address(self) -> str:
        place, port = self.options["hostname"], self.options["port"]
        if port != "22":
            place = f"[{place}]:{port}" if ":" in place else f"{place}:{port}"
        via = self.jump.address if self.jump else self.options.get("proxycommand")
        return f"{place} via {via}" if via else place

    @property
    def label(self) -> str:
        return self.alias if self.address == self.alias else f"{self.alias} ({self.address})"

    @property
    def route(self) -> "list[HostConfig]":
        """The jump hosts in the order that they are reached, and then this host."""
        return [*self.jump.route, self] if self.jump else [self]

    @property
    def known_name(self) -> str:
        """Its name in known_hosts."""
        host, port = self.options["hostname"], self.options["port"]
        return self.options.get("hostkeyalias") or (host if port == "22" else f"[{host}]:{port}")

    @property
    def control_path(self) -> str | None:
        """The socket of the user's ControlMaster, unless that master would prompt for each command."""
        return None if "ask" in self.options.get("controlmaster", "") else self.options.get("controlpath")

    def known_hosts(self, scope: str) -> list[Path]:
        """The "user" or "global" files. `ssh -G` joins them with spaces and does not quote them."""
        return [*map(expand_home, re.split(r" (?=[/~])", self.options.get(f"{scope}knownhostsfile", "")))]


def read_config(
    alias: str,
    file: Path | None,
    silence_s: float = SILENCE_S,
    hop_flags: tuple[str, ...] = (),
    depth: int = 0,
) -> HostConfig:
    flags = ("-F", str(Path(file).absolute()), *hop_flags) if file else hop_flags
    pairs = [line.partition(" ")[::2] for line in _run_ssh_g(alias, flags).splitlines()]
    options = {name: value for name, value in pairs if value not in ("none", "no", "false") or name in TEXT}
    files = [_expand(value, alias, options) for name, value in pairs if name == "identityfile"]
    if proxy := options.get("proxycommand"):
        options["proxycommand"] = _expand(proxy, alias, options)
    jump = None
    if chain := _expand(options.get("proxyjump", ""), alias, options):
        earlier, _, last = chain.rpartition(",")  # as in ssh, the earlier hops are the last one's ProxyJump
        if not (hop := HOP.fullmatch(last)) or depth >= MAX_JUMPS:
            raise BadInput(f"ProxyJump {chain} is malformed or leads back to itself. Fix your ssh config.")
        given = {"-oProxyJump=": earlier, "-l": hop["user"], "-p": hop["port"]}
        hop_flags = tuple(flag + value for flag, value in given.items() if value)
        jump = read_config(hop["ipv6"] or hop["host"], file, silence_s, hop_flags, depth + 1)
    identities = tuple(expand_home(os.path.expandvars(each)) for each in files)
    return HostConfig(alias, flags, options, identities, jump, silence_s)


def expand_home(path: str) -> Path:
    """Expand `~` as ssh does, from the password database and not from $HOME."""
    return Path(os.path.expanduser(re.sub("^~/", f"~{pwd.getpwuid(os.getuid()).pw_name}/", path)))  # noqa: PTH111


def _run_ssh_g(alias: str, flags: tuple[str, ...]) -> str:
    if not alias or alias.startswith("-") or not alias.isprintable():
        raise BadInput(f"{alias!r} is not a host name. Use the name that you would give to `ssh`.")
    command = ["ssh", "-G", "-T", *flags, "--", alias]
    try:  # in a new session, a `Match exec` command has no terminal to prompt on
        done = subprocess.run(command, input=b"", capture_output=True, timeout=60, start_new_session=True)
    except (OSError, subprocess.TimeoutExpired) as error:
        cure = "Install the OpenSSH client" if isinstance(error, OSError) else "Check your ssh config"
        raise BadInput(f"{alias}: cannot run `ssh -G`: {error}. {cure}.") from None
    if done.returncode:
        reason = "; ".join(done.stderr.decode(errors="replace").strip().splitlines())
        raise BadInput(f"{alias}: `ssh -G` failed: {reason}. Fix the host's name or your ssh config.")
    return os.fsdecode(done.stdout)


def _expand(text: str, alias: str, options: dict[str, str]) -> str:
    """Replace the TOKENS of ssh_config(5). A key file named by a rare one is not found, so OpenSSH logs in."""
    name = options.get("host", alias)
    tokens = {"h": options["hostname"], "p": options["port"], "r": options["user"], "n": name, "%": "%"}
    tokens |= {"k": options.get("hostkeyalias", name), "d": "~", **{rare: f"%{rare}" for rare in "CijLlu"}}
    try:
        return re.sub(r"%(.)", lambda match: tokens[match[1]], text)
    except KeyError as error:
        raise BadInput(f"{alias}: unknown token %{error.args[0]} in {text!r}. Fix your ssh config.") from None
