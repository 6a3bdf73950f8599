"""Identifies a build of NCCL or RCCL, from the banner that it prints or from the library's own bytes."""

import mmap
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from seatrial.formats.points import lines
from seatrial.model.library import TITLE_PATTERN, VERSION_PATTERN, LibraryVersion, version_from_match

_BANNER = re.compile(TITLE_PATTERN + VERSION_PATTERN)
_PROCESS = re.compile(r"([\w.-]+):\d+:\d+ \[-?\d+\] (?!.*:\d+:\d+ \[)")
_HOSTNAME = re.compile(r"Hostname\s+: (\S+)")
_GIT_HASH = re.compile(rb":[0-9a-f]{7,40}\+?\0")
_MOST_WAITING = 1024  # banners whose Hostname line may still come


@dataclass(frozen=True)
class Banner:
    identity: LibraryVersion
    host: str | None


def find_banners(file: Path) -> list[Banner]:
    """Return the log's banners in order, without repeats."""
    first: dict[Banner, int] = {}
    for row, banner in _banners(file):
        first[banner] = min(row, first.get(banner, row))
    return sorted(first, key=first.__getitem__)


def _banners(file: Path) -> Iterator[tuple[int, Banner]]:
    waiting: list[tuple[int, Banner, str]] = []
    for row, line in enumerate(lines(file)):
        for found in _BANNER.finditer(line) if "CCL version" in line else ():
            if _is_banner(found):
                prefix = line[: found.start()][-1000:]
                process = _PROCESS.search(prefix)
                banner = Banner(version_from_match(found), process[1] if process else None)
                if found["colon"]:
                    waiting.append((row, banner, prefix))
                else:
                    yield row, banner
        if waiting and (named := _HOSTNAME.search(line)):
            # Ranks interleave, and the launcher's prefix tells whose line this is.
            ours = [entry for entry in waiting if entry[2].startswith(line[: named.start()])]
            waiting.remove(entry := (ours or waiting)[-1])
            host = entry[1].host or (None if named[1] == "Unknown" else named[1])
            yield entry[0], replace(entry[1], host=host)
        if len(waiting) > _MOST_WAITING:
            yield waiting.pop(0)[:2]
    yield from (entry[:2] for entry in waiting)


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
            if found["library"] == "NCCL" or identity.commit:
                return identity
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
