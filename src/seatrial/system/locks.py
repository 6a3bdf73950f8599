"""File locks that the kernel frees when their holder dies, so a held lock proves a live process.

On NFS a shared lock needs a file that is open for reading, and an exclusive one for writing.
"""

import fcntl
import logging
import os
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

log = logging.getLogger(__name__)

_QUIET_S = 2.0  # a longer wait says who holds the lock
_EXIT_S = 5.0


@contextmanager
def hold(path: Path, *, shared: bool = False, on_wait: Callable[[], None] | None = None) -> Iterator[int]:
    """Wait for the lock, and yield its descriptor: a child that inherits it holds the lock too."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a+b", buffering=0) as file:
        mode = fcntl.LOCK_SH if shared else fcntl.LOCK_EX
        try:
            fcntl.flock(file, mode | fcntl.LOCK_NB)
        except BlockingIOError:
            if on_wait:
                on_wait()
            telling = threading.Timer(_QUIET_S, _tell_of_holder, [path])
            telling.start()
            try:
                fcntl.flock(file, mode)
            finally:
                telling.cancel()
        if not shared:
            # An option may hold a secret.
            command = " ".join(["seatrial", *filter(str.isalpha, sys.argv[1:2])])
            with suppress(OSError):  # a full disk
                file.truncate(0)
                file.write(f"{os.getpid()} on {os.uname().nodename} ({command})".encode())
        yield file.fileno()


def holder_of(path: Path) -> str:
    """Return "PID on MACHINE (COMMAND)" for the last process that took the lock."""
    with suppress(OSError):
        return path.read_text(errors="replace")
    return ""


def is_held(path: Path, *, shared: bool = False) -> bool:
    """Return whether a process holds the lock. With `shared`, another caller of this may be taken for a holder."""
    try:
        with path.open("r+" if shared else "r") as file:
            fcntl.flock(file, (fcntl.LOCK_EX if shared else fcntl.LOCK_SH) | fcntl.LOCK_NB)
    except FileNotFoundError:
        return False
    except BlockingIOError:
        return True
    return False


def stays_held(path: Path) -> bool:
    """Like `is_held`, but give the holder time to exit. A killed process loses its name before it frees its locks."""
    deadline = time.monotonic() + _EXIT_S
    while is_held(path):
        if time.monotonic() > deadline:
            return True
        time.sleep(0.02)
    return False


def _tell_of_holder(path: Path) -> None:
    holder = holder_of(path)
    who = f"process {holder}, or one that it started" if holder else "a process that did not sign it"
    log.warning("Waiting for the lock %s. It is held by %s.", path, who)
