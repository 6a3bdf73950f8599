"""Facts about the disk that a folder is on."""

import errno
import os
import re
import tempfile
from contextlib import suppress
from pathlib import Path

_NETWORK = re.compile(
    r"nfs\d?|cifs|smb\d?|lustre|gpfs|beegfs|ceph|panfs|wekafs|afs|fuse\.(sshfs|glusterfs|ceph-fuse)"
)
_MOUNTS = Path("/proc/mounts")


def network_type(path: Path) -> str | None:
    """Return the type of the path's file system if that is a network one. Only Linux tells."""
    place, longest, found = path.resolve(), -1, ""
    with suppress(OSError):
        for _, written, kind, *_ in map(str.split, os.fsdecode(_MOUNTS.read_bytes()).splitlines()):
            mount = written.replace("\\040", " ")
            if place.is_relative_to(mount) and len(mount) >= longest:
                longest, found = len(mount), kind
    return found if _NETWORK.fullmatch(found) else None


def is_full(folder: Path) -> bool:
    """Return whether the folder, or its nearest parent that exists, is out of space or quota."""
    try:
        with tempfile.TemporaryFile(
            dir=next(each for each in (folder, *folder.parents) if each.is_dir())
        ) as file:
            file.write(os.urandom(1 << 18))
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        return error.errno in (errno.ENOSPC, errno.EDQUOT)
    return False
