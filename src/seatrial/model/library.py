"""The version of an NCCL or RCCL build."""

import re
from dataclasses import dataclass

VERSION_PATTERN = (
    r"(?P<version>\d+\.\d+\.\d+\w*(?:-[\w.]+(?=\+[a-z]))?)"
    r"(?:\+(?P<toolkit>[a-z]+\d+\.\d+|[a-z][\w.]*))?"
    r"(?:[- ](?P<branch>[^\s:]*):(?P<commit>[0-9a-fA-F]{7,40})(?![\w:])(?P<dirty>\+)?)?"
)
TITLE_PATTERN = r"(?P<library>[NR]CCL) version\s+(?P<colon>:\s+)?"


@dataclass(frozen=True)
class LibraryVersion:
    version: str
    toolkit: str | None = None
    branch: str | None = None
    commit: str | None = None
    dirty: bool = False

    def __str__(self) -> str:
        text = f"{self.version}+{self.toolkit}" if self.toolkit else self.version
        if self.commit:
            text += f"{' ' if self.toolkit else '-'}{self.branch or ''}:{self.commit}"
            text += "+" if self.dirty else ""
        return text

    @staticmethod
    def parse(text: str) -> "LibraryVersion":
        if found := re.fullmatch(f"(?:{TITLE_PATTERN})?{VERSION_PATTERN}", text.strip()):
            return version_from_match(found)
        raise ValueError(
            f"{text!r} is not a library's version: copy it from the banner, as in 2.22.3+cuda12.2 or "
            "2.27.7-develop:1a2b3c4 (a commit has 7 digits or more)"
        )

    def admits(self, seen: "LibraryVersion") -> bool:
        """Return whether `seen` is the build that this version expects. Branch names are ignored."""
        if self.commit:
            short, long = sorted((self.commit, seen.commit or ""), key=len)
            if len(short) < 7 or not long.startswith(short):
                return False
        if self.toolkit and seen.toolkit and self.toolkit != seen.toolkit:
            return False
        # NCCL tells of a dirty tree only beside its commit, on a second line.
        is_dirty_told = self.commit or not (self.toolkit or "").startswith("cuda")
        return self.version == seen.version and (self.dirty == seen.dirty or not is_dirty_told)


def version_from_match(found: re.Match[str]) -> LibraryVersion:
    commit = found["commit"] and found["commit"].lower()
    return LibraryVersion(found["version"], found["toolkit"], found["branch"], commit, bool(found["dirty"]))
