"""Gives a queued run the variables of the command that queued it, with no token written to disk.

A small process holds them until the run ends. In case that is lost, the ledger has the plainly harmless values and
salted digests of the others, so a shell that has the same values can supply them again.
"""

import hashlib
import os
import re
import subprocess
import sys
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

import psutil

from seatrial.display import wording
from seatrial.errors import BadInput
from seatrial.ledger.queue import Queue, QueuedRun
from seatrial.masking import holds_credential
from seatrial.system.files import write_atomically
from seatrial.system.processes import bypass_proxies, env_without_prefect

_HOLD = "import os, sys, time\nwhile os.path.exists(sys.argv[1]): time.sleep(1)"
_DIGEST_ROUNDS = 10_000
# These describe a login or a terminal, and no later shell has the same values.
_OF_A_LOGIN = re.compile(
    r"_|(OLD)?PWD|PS\d|PROMPT_COMMAND|STY|WINDOW(ID|PATH)|(WAYLAND_)?DISPLAY|XAUTHORITY|LS_?COLORS|COLOR(TERM|FGBG)"
    r"|SSH_(AUTH_SOCK|AGENT_PID|ASKPASS|CLIENT|CONNECTION|TTY)|GPG_(TTY|AGENT_INFO)|KRB5CCNAME|GIT_ASKPASS"
    r"|TERM(CAP|_PROGRAM|_PROGRAM_VERSION|_SESSION_ID)?|TMUX(_PANE)?|WT_(SESSION|PROFILE_ID)|WSL_INTEROP"
    r"|SESSION_MANAGER|SECURITYSESSIONID|DESKTOP_(SESSION|STARTUP_ID)|XDG_(SESSION_.*|RUNTIME_DIR|CURRENT_DESKTOP)"
    r"|INVOCATION_ID|JOURNAL_STREAM|MANAGERPID|SYSTEMD_EXEC_PID|SEATRIAL_HOOK_OF"
    r"|(LC_TERMINAL|DBUS_|GNOME_|VTE_|KONSOLE_|ITERM_|KITTY_|ALACRITTY_|WEZTERM_|VSCODE_|XPC_|STARSHIP_|ATUIN_).*"
)
_MAY_NAME_A_SECRET = re.compile("TOKEN|SECRET|PASS|PW|PIN|KEY|AUTH|CRED", re.IGNORECASE)
# One short word, small numbers such as the devices 0,1,2, or a locale.
_PLAIN = re.compile(r"[A-Za-z]{,7}|-?\d{1,3}([.,]\d{1,3})*|(C|[a-z]{2}_[A-Z]{2})\.(UTF-8|utf8)")
_PATH = re.compile(r"(?!//)[\w.+~/-]*")


def record_variables(secrets: Collection[str]) -> tuple[dict[str, str], dict[str, str]]:
    """Return what may be stored of this process's variables: the harmless values, and digests of the others."""
    own = {name: value for name, value in env_without_prefect().items() if not _OF_A_LOGIN.fullmatch(name)}
    plain = {name: value for name, value in own.items() if name not in secrets and _is_harmless(name, value)}
    return plain, {name: _digest(own[name], os.urandom(16).hex()) for name in own.keys() - plain.keys()}


def hold_variables(queue: Queue, run: str, variables: Mapping[str, str]) -> None:
    """Start the process that has these variables as its own. It ends when its file is removed."""
    file = queue.holder_file(run)
    file.parent.mkdir(exist_ok=True)
    file.touch()
    holder = subprocess.Popen(
        [sys.executable, "-IS", "-c", _HOLD, file],
        cwd="/",
        # psutil would read a carriage return as a newline.
        env={name: value.replace("%", "%25").replace("\r", "%0D") for name, value in variables.items()},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    write_atomically(file, str(holder.pid))


def variables_of(queue: Queue, run: QueuedRun) -> dict[str, str] | None:
    """Return the variables that the run must have, or None if the process that held them is lost."""
    if run.request.digests is None:  # earlier releases stored a few, and took the others from the worker
        own = env_without_prefect()
        return {name: own[name] for name in own if not re.match("SEATRIAL_.*__", name)} | run.request.env
    file = queue.holder_file(run.id)
    with suppress(OSError, ValueError, psutil.Error):
        holder = psutil.Process(int(file.read_text()))
        held = holder.environ()
        # The pid may be another process's by now.
        if (words := holder.cmdline())[-2:-1] == [_HOLD] and Path(words[-1]).name == file.name:
            return {name: unquote(value) for name, value in held.items()}
    return None


def restore_variables(queue: Queue) -> dict[str, BadInput]:
    """Hold the lost variables of queued runs again, from this shell. Return the refusal of each run that it cannot."""
    own, refusals = env_without_prefect(), {}
    for run in queue.unended():
        if queue.has_process(run.id) or variables_of(queue, run) is not None:
            continue
        digests = run.request.digests or {}
        if differing := sorted(name for name in digests if not _matches(own.get(name), digests[name])):
            refusals[run.id] = BadInput(
                f"Run {run.id} waits for the variables that it was queued with. They were only in memory, and this "
                f"shell lacks the same values of {wording.some(differing, 30)}.\n"
                f"  Export those, and then:  seatrial wait {run.id}\n"
                f"  Or run it anew with this shell's:  seatrial cancel {run.id} && {run.request.command}"
            )
        else:
            taken = {name: own[name] for name in own if name in digests or _OF_A_LOGIN.fullmatch(name)}
            hold_variables(queue, run.id, taken | run.request.env)
    return refusals


def use_variables(variables: Mapping[str, str]) -> None:
    """Make these this process's variables. Prefect's stay, since they lead to the worker's server."""
    for name in [name for name in os.environ if name not in variables and not name.startswith("PREFECT_")]:
        del os.environ[name]
    os.environ.update(variables)
    if any(name.lower().endswith("_proxy") for name in variables):
        bypass_proxies(os.environ)


def _is_harmless(name: str, value: str) -> bool:
    if _MAY_NAME_A_SECRET.search(name) or holds_credential(name, value):
        return False
    parts = value.split(":")
    # A search path often lists folders that do not exist.
    enough = any if name.endswith(("PATH", "DIRS")) else all
    is_path = all(map(_PATH.fullmatch, parts)) and enough(map(os.path.isdir, parts))
    return is_path or bool(_PLAIN.fullmatch(value))


def _digest(value: str, salt: str) -> str:
    return f"{salt}:{hashlib.pbkdf2_hmac('sha256', os.fsencode(value), salt.encode(), _DIGEST_ROUNDS).hex()}"


def _matches(value: str | None, digest: str) -> bool:
    return value is not None and _digest(value, digest.partition(":")[0]) == digest
