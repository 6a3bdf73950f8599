"""Closes what we made to other users. Only its top is closed, so a file that is copied out keeps its mode."""

import os
import stat
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

_OTHERS = stat.S_IRWXG | stat.S_IRWXO


def is_private(path: Path) -> bool:
    return not path.stat().st_mode & _OTHERS


def make_private(path: Path, *, spare_group: bool = False) -> None:
    """Take away other users' permissions, if the path exists, is this user's, and is on a disk that has modes."""
    removed = stat.S_IRWXO if spare_group else _OTHERS
    with suppress(OSError):
        if (about := path.stat()).st_uid == os.geteuid() and about.st_mode & removed:
            path.chmod(stat.S_IMODE(about.st_mode) & ~removed)


def private_folder(folder: Path) -> Path:
    """Make the folder, or close the one that an earlier release made. It must be one that only we use."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    make_private(folder)
    return folder


def reserve_files(folder: Path, names: Iterable[str]) -> None:
    """Make these files empty and private unless they exist, so that whatever writes them later keeps that mode."""
    for name in names:
        # An existing file is not opened: closing it would drop SQLite's locks on it.
        with suppress(FileExistsError):
            (folder / name).touch(0o600, exist_ok=False)
        make_private(folder / name)
