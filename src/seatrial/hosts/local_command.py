"""A user's command on this machine, as for promotion.apply and search.propose."""

import os
import signal
import subprocess
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from seatrial.config.secrets import all_secrets
from seatrial.config.settings import PromotionTable, SearchTable, Settings
from seatrial.hosts import shell
from seatrial.hosts.secret_variables import carried_variables, command_exports
from seatrial.ledger.call_output import Output
from seatrial.masking import mask_files, secrets_in
from seatrial.system.processes import env_for_commands

_POLL_S = 0.25


def run_local_command(
    command: str,
    folder: Path,
    settings: Settings,
    table: PromotionTable | SearchTable,
    given: Mapping[str, str],
    logs: Path,
    check: Callable[[], None] = lambda: None,
) -> str | None:
    """Run the command, and return why it failed, or None. `check` is called meanwhile, and stops it by raising."""
    script = shell.script(["mask", "signals", "local"], {})
    inherited = env_for_commands(all_secrets(settings))
    env = {**inherited, **table.env, **given, **carried_variables([table], secrets_in(inherited))}
    with (logs / "stdout").open("w") as stdout, (logs / "stderr").open("w") as stderr:
        child = subprocess.Popen(
            ["/bin/sh", "-c", script, "seatrial", command_exports({}, table.secrets), command],
            cwd=folder,
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=stdout,
            stderr=stderr,
            start_new_session=True,
        )
    started = time.monotonic()
    failure: str | None = "ran past timeout_s"
    try:
        while table.timeout_s is None or time.monotonic() - started < table.timeout_s:
            with suppress(subprocess.TimeoutExpired):
                failure = f"exited {status}" if (status := child.wait(_POLL_S)) else None
                break
            check()
    finally:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(child.pid, signal.SIGKILL)
        child.wait()
        mask_files([logs / "stdout", logs / "stderr"])
    return failure and Output(logs).explain(failure)
