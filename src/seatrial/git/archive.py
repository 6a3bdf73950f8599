"""Has `git archive` pack files straight from the object store, which takes a tenth of the time of a checkout."""

import json
import os
import tarfile
from pathlib import Path

from seatrial.git.repository import Repository, git

_LONGEST_NAME, _LONGEST_PATH = 99, 155  # bytes that surely fit a plain tar header
_LAST = os.fsdecode(b"\xff" * (_LONGEST_NAME + 1))  # sorts after every such name
_END = 2 * tarfile.RECORDSIZE  # holds the last header and the zeros after it
_CONFIG = (
    f"'core.attributesFile={os.devnull}' 'core.autocrlf=false' 'core.fsmonitor=false' "
    "'core.bigFileThreshold=1m' 'tar.umask=user'"
)


def needs_extended_header(path: str) -> bool:
    """Return whether git might name it in a pax header. Some tars ignore those, and others recode them."""
    raw = os.fsencode(path)
    if len(raw) <= _LONGEST_NAME:
        return False
    return len(raw) > _LONGEST_PATH or max(map(len, raw.split(b"/"))) > _LONGEST_NAME


def open_ended_archive(repository: Repository, index: Path, prefix: str) -> Path:
    """Return a tar of the blobs in an index that has no .gitattributes. It lies beside that, and can be appended to.

    git runs in an empty repository that borrows the objects, so that no attribute or setting drops or alters a file.
    """
    folder = index.parent
    hashes = repository.run("rev-parse", "--show-object-format")
    objects = str(repository.top / repository.run("rev-parse", "--git-path", "objects"))
    env = {
        "GIT_DIR": str(folder / "git"),
        "GIT_INDEX_FILE": str(index),
        "GIT_ALTERNATE_OBJECT_DIRECTORIES": json.dumps(objects, ensure_ascii=False),
        "GIT_ATTR_NOSYSTEM": "1",
        "GIT_CONFIG_PARAMETERS": _CONFIG,
    }
    git(folder, "init", "--quiet", "--bare", "--template=", f"--object-format={hashes}", env=env)
    # A file may end in zeros, as a tar does, so an empty last member shows where to cut.
    # It goes in the tree, because `git archive --add-file` exits 0 even when a blob is missing.
    empty = git(folder, "hash-object", "-w", "--stdin", env=env)
    git(folder, "update-index", "-z", "--index-info", env=env, stdin=f"100644 {empty}\t{_LAST}\0")
    tree = git(folder, "write-tree", "--missing-ok", env=env)
    git(folder, "archive", "--output=files.tar", f"--prefix={prefix}", tree, env=env)
    with (folder / "files.tar").open("r+b") as tar:
        start = tar.seek(max(0, tar.seek(0, os.SEEK_END) - _END))
        used = len(tar.read().rstrip(b"\0"))
        tar.truncate(start + used - used % tarfile.BLOCKSIZE)
    return folder / "files.tar"
