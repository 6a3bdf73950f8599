"""Asks git which files inside a folder it ignores, leaving aside the rules that ignore that folder as a whole."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath

from seatrial.git.repository import GitFailed, Repository, git
from seatrial.system.scratch import scratch_folder

_ANY_NAME = "seatrial-any-name"
_NONE_IGNORED = 1


@dataclass(frozen=True)
class Rule:
    file: str
    line: int
    pattern: str


class IgnoreRules:
    """The rules of the user, the repository, the working tree and one commit, on a copy in a scratch repository."""

    def __init__(self, repository: Repository, commit: str, unheeded: re.Pattern[str]) -> None:
        """Rules that `unheeded` finds are left aside."""
        self._repository, self._commit, self._unheeded = repository, commit, unheeded
        self._texts: dict[PurePosixPath, bytes] = {}
        self._scratch = scratch_folder()
        git(self._scratch.path, "init", "--quiet", "--template=")

    def ignored(
        self, folder: str, names: Iterable[str], own: Mapping[str, Path], usual: Sequence[str] = ()
    ) -> dict[str, str]:
        """Return the pattern that ignores each of these files, if they lay in `folder` with their `own` rule files.

        A rule that ignores any name there is left aside, unless it spares all the `usual` files.
        """
        texts = {f"{each}/.gitignore": self.text_in(each) for each in PurePosixPath(folder).parents}
        for name, file in own.items():
            texts[f"{folder}/{name}"] = file.read_bytes()
        try:
            self._write(texts)
            while (rule := self._check(folder, [_ANY_NAME]).get(_ANY_NAME)) and (
                not usual or rule in self._check(folder, usual).values()
            ):
                lines = (file := self._scratch.path / rule.file).read_bytes().split(b"\n")
                file.write_bytes(b"\n".join(lines[: rule.line - 1] + lines[rule.line :]))
            return {name: rule.pattern for name, rule in self._check(folder, names).items()}
        finally:
            self._write(dict.fromkeys(texts, b""))

    def text_in(self, folder: PurePosixPath) -> bytes:
        if folder not in self._texts:
            committed = self._repository.text_at(self._commit, folder / ".gitignore")
            texts = [os.fsencode(committed), _read(self._repository.top / folder / ".gitignore")]
            self._texts[folder] = b"\n".join(texts if folder.name else [self._general, *texts])
        return self._texts[folder]

    @cached_property
    def _general(self) -> bytes:
        repository = self._repository
        default = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config", "git/ignore")
        users = repository.maybe("config", "--type=path", "core.excludesFile") or default
        local = repository.run("rev-parse", "--git-path", "info/exclude")
        return b"\n".join([_read(repository.top / users), _read(repository.top / local)])

    def _write(self, texts: Mapping[str, bytes]) -> None:
        for name, text in texts.items():
            (file := self._scratch.path / name).parent.mkdir(parents=True, exist_ok=True)
            lines = os.fsdecode(text).splitlines()
            heeded = (line for line in lines if line.startswith("!") or not self._unheeded.search(line))
            file.write_bytes(os.fsencode("\n".join(heeded)))

    def _check(self, folder: str, names: Iterable[str]) -> dict[str, Rule]:
        paths = {f"./{folder}/{name}": name for name in names}
        options = ("-c", f"core.excludesFile={os.devnull}", "check-ignore", "--no-index", "-vz", "--stdin")
        asked = "".join(f"{path}\0" for path in paths)
        try:
            words = git(self._scratch.path, *options, stdin=asked).split("\0")
        except GitFailed as error:
            if error.status != _NONE_IGNORED:
                raise
            return {}
        found = zip(words[::4], words[1::4], words[2::4], words[3::4], strict=False)
        return {
            paths[path]: Rule(file, int(line), pattern)
            for file, line, pattern, path in found
            if not pattern.startswith("!")
        }


def _read(file: Path) -> bytes:
    with suppress(OSError):
        return file.read_bytes().removeprefix(b"\xef\xbb\xbf")
    return b""
