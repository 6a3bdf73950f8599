"""A user's command on this machine, as for promotion.apply and search.propose."""

import os
import signal
import subprocess
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from seatrial.formats.output import Output
from seatrial.system.processes import env_without_prefect

_POLL_S = 0.25


def run_local_command(
    command: str,
    folder: Path,
    env: Mapping[str, str],
    timeout_s: float | None,
    logs: Path,
    check: Callable[[], None] = lambda: None,
) -> str | None:
    """Run the command, and return why it failed, or None. `check` is called meanwhile, and stops it by raising."""
    with (logs / "stdout").open("w") as stdout, (logs / "stderr").open("w") as stderr:
        child = subprocess.Popen(
            ["/bin/sh", "-c", command],
            cwd=folder,
            env={**env_without_prefect(), **env},
            stdin=subprocess.DEVNULL,
            stdout=stdout,
            stderr=stderr,
            start_new_session=True,
        )
    started = time.monotonic()
    try:
        while timeout_s is None or time.monotonic() - started < timeout_s:
            with suppress(subprocess.TimeoutExpired):
                status = child.wait(_POLL_S)
                return Output(logs).explain(f"exited {status}") if status else None
            check()
        return Output(logs).explain("ran past timeout_s")
    finally:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(child.pid, signal.SIGKILL)
        child.wait()
