"""What the server and a project's worker have in common: a process that outlives the command that starts it."""

import os
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path


def detach(
    module: str, words: Sequence[object], folder: Path, env: Mapping[str, str], log: Path, keep: Sequence[int]
) -> int:
    """Run the module, and give its pid. It inherits the descriptors `keep`, and so holds their locks."""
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


def write_whole(file: Path, text: str) -> None:
    """Whole or not at all, and for this user's eyes only."""
    draft = file.with_suffix(".new")
    with open(draft, "w", opener=lambda path, flags: os.open(path, flags, 0o600)) as stream:
        stream.write(text)
        stream.flush()
        os.fsync(stream.fileno())
    draft.replace(file)
