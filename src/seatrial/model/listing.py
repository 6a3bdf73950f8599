"""What a file or folder holds at one moment, and the rules for its hash. They are the same on every machine."""

import hashlib
import json
import stat
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cached_property

from seatrial.errors import BadInput
from seatrial.model.fingerprint import fingerprint
from seatrial.model.limits import MOST_CANDIDATE_BYTES, MOST_CANDIDATE_FILES


@dataclass(frozen=True)
class Entry:
    """A file or folder, with links followed. `path` is from the top of its listing, whose own path is ""."""

    path: str
    mode: int
    size: int
    stamp: str  # a file's size, mtime, ctime and inode: no write leaves it the same
    inode: str = field(compare=False)  # with its device
    changed_at: float = field(compare=False)

    @staticmethod
    def of(path: str, mode: int, size: int, times: str, device: int, inode: int, ctime: float) -> "Entry":
        if stat.S_ISDIR(mode):  # its own times also change with the files that are excluded
            return Entry(path, stat.S_IFDIR, 0, "", "", ctime)
        return Entry(path, mode, size, f"{size} {times} {inode}", f"{device} {inode}", ctime)

    @property
    def is_folder(self) -> bool:
        return stat.S_ISDIR(self.mode)

    @property
    def is_executable(self) -> bool:
        return bool(self.mode & stat.S_IXUSR)

    def under(self, top: object) -> str:
        """Return its path if the listing's top is at `top`."""
        return f"{top}/{self.path}" if self.path else str(top)


@dataclass(frozen=True)
class Listing:
    """Entries by path, so each folder comes before what it holds. It has none if nothing is there."""

    entries: tuple[Entry, ...] = ()
    error: str = ""  # why some of it could not be listed

    @staticmethod
    def of_candidate(name: object, entries: Iterable[Entry]) -> "Listing":
        """Return the listing, or raise BadInput as soon as it is over a candidate's limits."""
        found, size = [], 0
        for entry in entries:
            found.append(entry)
            size += entry.size
            if size > MOST_CANDIDATE_BYTES or len(found) > MOST_CANDIDATE_FILES + 1:
                limit = f"{MOST_CANDIDATE_BYTES // 10**9} GB or {MOST_CANDIDATE_FILES:,} files"
                raise BadInput(
                    f"{name} is over a candidate's limit of {limit}. "
                    "Leave files out with project.exclude, or let a small file name the large data."
                )
        return Listing.of(found)

    @staticmethod
    def of(entries: Iterable[Entry]) -> "Listing":
        return Listing(tuple(sorted(entries, key=lambda entry: entry.path)))

    @cached_property
    def files(self) -> list[Entry]:
        return [entry for entry in self.entries if not entry.is_folder]

    @cached_property
    def size(self) -> int:
        return sum(file.size for file in self.files)

    @cached_property
    def version(self) -> str:
        """A hash that is equal only while nothing in the listing has been written, added or removed."""
        return fingerprint([(entry.path, entry.stamp) for entry in self.entries])

    def refuse_special_files(self, top: object) -> None:
        for file in self.files:
            if not stat.S_ISREG(file.mode):
                what = "a link to nothing" if stat.S_ISLNK(file.mode) else "neither a file nor a folder"
                raise BadInput(f"{file.under(top)} is {what}. Leave it out of the candidates.")

    def content_hash(self, digests: Mapping[str, str]) -> str:
        """Return a plain file's sha256, or else a hash of all that git would keep: names, bytes and x bits.

        `digests` has the sha256 of each file, by its path in the listing.
        """
        folders: dict[str, dict[str, str]] = defaultdict(dict)
        for entry in reversed(self.entries):
            if entry.is_folder:
                digest = _sha256(json.dumps(folders.pop(entry.path, {}), sort_keys=True))
            elif entry.is_executable:
                digest = _sha256(f"executable {digests[entry.path]}")
            else:
                digest = digests[entry.path]
            parent, _, name = entry.path.rpartition("/")
            folders[parent][name] = digest
        return digest


@dataclass(frozen=True)
class Snapshot:
    """One look at a machine: listings by their top's path, its clock, and the inodes that are open for writing."""

    listings: Mapping[str, Listing]
    now: float
    open_for_writing: frozenset[str]


def is_excluded(entry: Entry, patterns: Sequence[str]) -> bool:
    """Return whether the entry, or a folder above it, is a `.git` or matches one of project.exclude's patterns."""
    names = entry.path.split("/") if entry.path else []
    for pattern in (".git", *patterns):
        # As in .gitignore, a slash at the end asks for a folder, and one elsewhere ties the pattern to the top.
        among = names[:-1] if pattern.endswith("/") and not entry.is_folder else names
        parts = [part for part in pattern.split("/") if part not in ("", ".")]
        if parts and _starts_with(among, parts if "/" in pattern.rstrip("/") else ["**", *parts]):
            return True
    return False


def _starts_with(names: Sequence[str], parts: Sequence[str]) -> bool:
    if not parts or not names:
        return not parts
    if parts[0] == "**":
        return any(_starts_with(names[skipped:], parts[1:]) for skipped in range(len(names)))
    return fnmatchcase(names[0], parts[0]) and _starts_with(names[1:], parts[1:])


def _sha256(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
