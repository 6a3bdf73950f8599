"""Starting other processes."""

import os
import stat
import subprocess
import sys
from collections.abc import Collection, Mapping, MutableMapping, Sequence
from contextlib import suppress
from pathlib import Path

import psutil

LOOPBACK = "127.0.0.1"
_HIDDEN = "SEATRIAL_HIDDEN_"


def detach(
    module: str, words: Sequence[object], folder: Path, env: Mapping[str, str], log: Path, keep: Sequence[int]
) -> int:
    """Start the module in the background, and return its pid. It inherits the descriptors `keep`, with their locks."""
    with log.open("w") as stream:
        return subprocess.Popen(
            [sys.executable, "-Pu", "-m", module, *map(str, words)],
            cwd=folder,
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=stream,
            stderr=stream,
            pass_fds=keep,
            start_new_session=True,
        ).pid


def runs_module(pid: int | None, module: str) -> bool:
    """Return whether `detach` started this process for the module. A recorded pid may be another machine's."""
    return pid is not None and module in _arguments(pid)


def find_detached(module: str, last_word: object) -> list[int]:
    """Return the processes that `detach` started on this machine for the module, with this last argument."""
    return [
        pid for pid in psutil.pids() if module in (words := _arguments(pid)) and words[-1] == str(last_word)
    ]


def _arguments(pid: int) -> list[str]:
    with suppress(psutil.Error):
        return psutil.Process(pid).cmdline()
    return []


def env_without_prefect() -> dict[str, str]:
    """Return this process's variables without Prefect's, which hold the server's address and password."""
    return {name: value for name, value in user_env().items() if not name.startswith("PREFECT_")}


def hide_odd_proxies(env: MutableMapping[str, str]) -> None:
    """Rename the variables of proxies such as socks5://. With one, httpx makes no client, even for loopback."""
    for name in [name for name in env if name.lower() in ("all_proxy", "http_proxy", "https_proxy")]:
        if "://" in env[name] and not env[name].startswith(("http://", "https://")):
            env[_HIDDEN + name] = env.pop(name)


def bypass_proxies(env: MutableMapping[str, str]) -> None:
    """Let HTTP clients with these variables reach loopback, whatever proxies they name."""
    hide_odd_proxies(env)
    env.update(unproxied_loopback(env))


def unproxied_loopback(env: Mapping[str, str]) -> dict[str, str]:
    hosts = ",".join(filter(None, (env.get("no_proxy") or env.get("NO_PROXY"), LOOPBACK)))
    return {"no_proxy": hosts, "NO_PROXY": hosts}


def user_env() -> dict[str, str]:
    """Return this process's variables, with the names that `hide_odd_proxies` took away."""
    return {name.removeprefix(_HIDDEN): value for name, value in os.environ.items()}


def env_for_commands(secrets: Collection[str]) -> dict[str, str]:
    """Return the variables that a user's command inherits on this machine: neither Prefect's, nor `secrets`."""
    return {name: value for name, value in env_without_prefect().items() if name not in secrets}


def files_open_for_writing() -> frozenset[str]:
    """Return "DEVICE INODE" for each file that a process has open for writing, as far as /proc shows them."""
    found = set()
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            for link in (process / "fd").iterdir():
                with suppress(OSError):
                    if link.lstat().st_mode & stat.S_IWUSR:
                        about = link.stat()
                        found.add(f"{about.st_dev} {about.st_ino}")
    return frozenset(found)
