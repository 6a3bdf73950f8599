"""Identifies a build of NCCL or RCCL, from the banner that it prints or from the library's own bytes."""

import mmap
import re
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from seatrial.model.library import TITLE_PATTERN, VERSION_PATTERN, LibraryVersion, version_from_match
from seatrial.system.log_text import lines_with

_BANNER = re.compile(TITLE_PATTERN + VERSION_PATTERN)
_PROCESS = re.compile(r"(?P<process>(?P<host>[\w.-]+):\d+):\d+ \[-?\d+\] (?!.*:\d+:\d+ \[)")
_GIT_VERSION = r"NCCL git version (?P<branch>[^\s:\0]+) (?P<commit>[0-9a-f]{7,40})(?P<dirty>-dirty|\+)?"
_DETAIL = re.compile(rf"Hostname\s+: (?P<host>\S+)|Librccl path\s*: (?P<path>.*\S)|{_GIT_VERSION}")
_GIT_HASH = re.compile(rb":[0-9a-f]{7,40}\+?\0")
_MOST_WAITING = 4096  # banners whose further lines may still come


@dataclass(frozen=True)
class Banner:
    """`path` is the library's file, which RCCL prints."""

    identity: LibraryVersion
    host: str | None
    path: str | None = None


@dataclass
class _Printed:
    """One process's banner, which its next few lines may add to."""

    banner: Banner
    prefix: str
    process: str | None  # HOST:PID
    awaits: set[str]


def find_banners(file: Path) -> list[Banner]:
    """Return the log's banners in order, without repeats."""
    return list(dict.fromkeys(each.banner for each in _printed(file)))


def banner_pids(file: Path) -> list[str | None]:
    """Return the pid of each process that printed a banner, or None where the line has none."""
    return [each.process and each.process.rpartition(":")[2] for each in _printed(file)]


def _printed(file: Path) -> Iterator[_Printed]:
    recent: deque[_Printed] = deque()
    for line in lines_with(file, ("CCL version", "Hostname", "Librccl path", "NCCL git version")):
        for found in filter(_is_banner, _BANNER.finditer(line) if "CCL version" in line else ()):
            prefix = line[: found.start()][-1000:]
            process = _PROCESS.search(prefix)
            banner = Banner(version_from_match(found), process["host"] if process else None)
            awaits = {"host", "path"} if found["colon"] else set() if found["commit"] else {"commit"}
            recent.append(_Printed(banner, prefix, process["process"] if process else None, awaits))
        if recent and (detail := _DETAIL.search(line)):
            _add_detail(recent, detail, line[: detail.start()][-1000:])
        while len(recent) > _MOST_WAITING:
            yield recent.popleft()
    yield from recent


def _add_detail(recent: deque[_Printed], detail: re.Match[str], prefix: str) -> None:
    """Give the line to its banner. Ranks interleave, and the process or the launcher's prefix tells whose it is."""
    kind, process = next(name for name in ("host", "path", "commit") if detail[name]), _PROCESS.search(prefix)
    waiting = [each for each in recent if kind in each.awaits]
    if process:
        waiting = [each for each in waiting if each.process == process["process"]]
    if not waiting:
        return
    own = ([each for each in waiting if each.prefix.startswith(prefix)] or waiting)[-1]
    own.awaits.remove(kind)
    if kind == "commit":
        own.banner = replace(own.banner, identity=_with_git_version(own.banner.identity, detail))
    elif kind == "path" and detail["path"] != "Unknown":
        own.banner = replace(own.banner, path=detail["path"])
    elif kind == "host" and detail["host"] != "Unknown":
        own.banner = replace(own.banner, host=own.banner.host or detail["host"])


def _with_git_version(identity: LibraryVersion, found: re.Match[str]) -> LibraryVersion:
    return replace(identity, branch=found["branch"], commit=found["commit"], dirty=bool(found["dirty"]))


def _is_banner(found: re.Match[str]) -> bool:
    """Return whether the match is a banner. PyTorch's errors and the RAS status have a bare version in a sentence."""
    if found["toolkit"] or found["colon"] or found["commit"]:
        return True
    before, after = found.string[: found.start()], found.string[found.end() :]
    return not after.strip() and not re.fullmatch(r"[a-z,] ", before[-2:])


def library_identity(file: Path) -> LibraryVersion | None:
    """Return the version that the library's banner will show. It is not loaded, since it may need a GPU."""
    with file.open("rb") as stream:
        if stream.read(4) != b"\x7fELF":
            return None
        with mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ) as image:
            literals = [
                (found, title.start())
                for title in re.finditer(rb"CCL version", image)
                if (found := _BANNER.match(image[title.start() - 1 : title.end() + 400].decode("latin-1")))
            ]
            if not literals:
                return None
            # The RAS status has the bare version too, so take the literal that says most.
            found, at = max(
                literals, key=lambda pair: [bool(pair[0][g]) for g in ("commit", "toolkit", "colon")]
            )
            identity = version_from_match(found)
            if identity.commit:
                return identity
            if found["library"] == "NCCL":
                git = re.search(_GIT_VERSION.encode(), image)
                text = git and re.match(_GIT_VERSION, git[0].decode("latin-1"))
                return _with_git_version(identity, text) if text else identity
            return _with_git_hash(identity, image, at)


def _with_git_hash(identity: LibraryVersion, image: mmap.mmap, near: int) -> LibraryVersion:
    """Add RCCL's `branch:commit`, which is a string of its own among the same constants as its version."""
    for tail in sorted((found.span() for found in _GIT_HASH.finditer(image)), key=lambda s: abs(s[0] - near)):
        if branch := re.search(rb"[\w./+@#-]+\Z", image[max(0, tail[0] - 255) : tail[0]]):
            commit = image[tail[0] + 1 : tail[1] - 1].decode()
            return replace(
                identity, branch=branch[0].decode(), commit=commit.rstrip("+"), dirty="+" in commit
            )
    return identity


def find_versions(file: Path) -> list[str]:
    """Return the identities in a log's banners, as text and without repeats."""
    return list(dict.fromkeys(str(banner.identity) for banner in find_banners(file)))
