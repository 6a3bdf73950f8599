"""Writing files safely, and packing and unpacking them."""

import json
import os
import shutil
import tarfile
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, cast


def without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    """Tar filter. Clear the owner and add write permission, so that whoever unpacks the file can remove it."""
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    member.mode |= 0o200
    return member


def write_atomically(file: Path, text: str) -> None:
    """Replace the file in one step, with permissions for this user only."""
    draft = file.with_suffix(".new")
    with open(draft, "w", opener=lambda path, flags: os.open(path, flags, 0o600)) as stream:
        stream.write(text)
        stream.flush()
        os.fsync(stream.fileno())
    draft.replace(file)


def read_record(file: Path) -> dict[str, Any]:
    """Return the JSON object in a file that is only a note of a running process. A lost or damaged one is empty."""
    with suppress(FileNotFoundError, ValueError, TypeError):
        return dict(json.loads(file.read_text()))
    return {}


def unpack(stream: IO[bytes], folder: Path) -> None:
    """Extract only the plain files and folders of a tar, so that no link or odd name can lead outside `folder`."""
    folder.mkdir(parents=True, exist_ok=True)
    with tarfile.open(fileobj=stream, mode="r|", bufsize=1 << 16) as tar:
        for member in tar:
            path = folder / member.name
            names = Path(member.name), Path(member.linkname)
            if any(name.is_absolute() or ".." in name.parts for name in names):
                continue
            if member.isdir():
                path.mkdir(parents=True, exist_ok=True)
            elif member.isfile():
                path.parent.mkdir(parents=True, exist_ok=True)
                with path.open("wb") as file:
                    shutil.copyfileobj(cast(IO[bytes], tar.extractfile(member)), file, 1 << 16)
                if member.mode & 0o100:
                    path.chmod(path.stat().st_mode | 0o111)
            elif member.islnk() and (folder / member.linkname).is_file() and not path.exists():
                path.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(folder / member.linkname, path)  # tar sends a file with two names only once


def sync_to_disk(path: Path) -> None:
    """Flush a file, or a folder and all that is in it, and its entry in its parent."""
    for each in (*path.rglob("*"), path, path.parent):
        descriptor = os.open(each, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
