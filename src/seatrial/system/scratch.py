"""Private temporary folders. If their process is killed, a later command removes them."""

import fcntl
import os
import shutil
import tempfile
import weakref
from contextlib import suppress
from pathlib import Path

PREFIX = "seatrial-scratch-"
_LOCK = "seatrial.lock"  # marks the folder as ours, and is held for as long as the folder is in use


class ScratchFolder:
    """`path` is an empty folder. It is removed by `close`, at the end of `with`, or when this object is dropped."""

    def __init__(self, top: Path) -> None:
        lock = os.open(top / "draft", os.O_RDWR | os.O_CREAT, 0o600)
        self.close = weakref.finalize(self, _release, top, lock, os.getpid())
        with suppress(OSError):  # on a disk without locks, the folder stays unmarked
            fcntl.flock(lock, fcntl.LOCK_EX)
            (top / "draft").rename(top / _LOCK)
        self.path = top / "files"
        self.path.mkdir()

    def __enter__(self) -> Path:
        return self.path

    def __exit__(self, *_: object) -> None:
        self.close()


def scratch_folder(parent: Path | None = None) -> ScratchFolder:
    """Make a folder that only this user can enter, in `parent` or else in TMPDIR."""
    clear_abandoned(parent)
    return ScratchFolder(Path(tempfile.mkdtemp(prefix=PREFIX, dir=parent)))


def clear_abandoned(parent: Path | None = None) -> None:
    """Remove this user's scratch folders in `parent`, or else in TMPDIR, whose process has died."""
    with suppress(OSError):
        for top in Path(parent or tempfile.gettempdir()).glob(f"{PREFIX}*"):
            with suppress(OSError):
                if not top.is_symlink() and top.stat().st_uid == os.geteuid():
                    with (top / _LOCK).open("r+b") as lock:
                        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                        _remove(top / "files")
                    _remove(top)


def _release(top: Path, lock: int, owner: int) -> None:
    """Remove the folder. Its lock goes last, so that a later command finishes a removal that was cut short."""
    if os.getpid() == owner:  # and not a fork of it
        _remove(top / "files")
        os.close(lock)
        _remove(top)


def _remove(folder: Path) -> None:
    """Remove the folder, with any read-only folders in it. No link is followed."""
    shutil.rmtree(folder, ignore_errors=True)
    if not folder.is_symlink() and folder.is_dir():
        with suppress(OSError):
            folder.chmod(0o700)
            for child in folder.iterdir():
                _remove(child)
        shutil.rmtree(folder, ignore_errors=True)
