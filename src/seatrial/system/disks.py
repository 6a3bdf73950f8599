"""Facts about the disk that a folder is on."""

import errno
import os
import re
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import psutil

_NETWORK = re.compile(
    r"nfs\d?|cifs|smb\d?|lustre|gpfs|beegfs|ceph|panfs|wekafs|afs|fuse\.(sshfs|glusterfs|ceph-fuse)"
)


def mounted_types() -> dict[str, str]:
    """Return the type of the file system at each mount point."""
    with suppress(OSError):
        return {mount.mountpoint: mount.fstype for mount in psutil.disk_partitions(all=True)}
    return {}


def network_type(path: Path, mounts: Mapping[str, str] | None = None) -> str | None:
    """Return the type of the path's file system if that is a network one."""
    place, mounts = path.resolve(), mounts or mounted_types()
    kind = next(filter(None, (mounts.get(str(each)) for each in (place, *place.parents))), "")
    return kind if _NETWORK.fullmatch(kind) else None


def is_full(folder: Path) -> bool:
    """Return whether the folder, or its nearest parent that exists, is out of space or quota."""
    try:
        nearest = next(each for each in (folder, *folder.parents) if each.is_dir())
        with tempfile.TemporaryFile(dir=nearest) as file:
            file.write(os.urandom(1 << 18))
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        return error.errno in (errno.ENOSPC, errno.EDQUOT)
    return False
