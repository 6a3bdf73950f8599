"""File locks that the kernel frees when their holder dies, so a held lock proves a live process.

On NFS a shared lock needs a file that is open for reading, and an exclusive one for writing.
"""

import fcntl
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def hold(path: Path, *, shared: bool = False, on_wait: Callable[[], None] | None = None) -> Iterator[int]:
    """Wait for the lock, and yield its descriptor: a child that inherits it holds the lock too."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a+") as file:
        mode = fcntl.LOCK_SH if shared else fcntl.LOCK_EX
        try:
            fcntl.flock(file, mode | fcntl.LOCK_NB)
        except BlockingIOError:
            if on_wait:
                on_wait()
            fcntl.flock(file, mode)
        yield file.fileno()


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
