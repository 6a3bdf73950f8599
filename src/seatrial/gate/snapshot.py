"""Packs the project's folder as it is, for a gate's commands to run in. A gate needs no git and no build."""

import os
import re
import tarfile
from contextlib import suppress
from functools import cache
from pathlib import Path

from seatrial.config.project import FILE_NAME, Project, seatrial_home
from seatrial.git.repository import GitFailed, git
from seatrial.ledger.files import content_hash
from seatrial.model.content import Upload
from seatrial.model.fingerprint import fingerprint
from seatrial.system.files import without_owner
from seatrial.system.scratch import scratch_folder

MOST_BYTES = 2 << 30


class Snapshot:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._paths = self._list()
        self.upload = Upload("snapshot", "source.tar", cache(self._pack))
        if sum(path.lstat().st_size for path in self._paths) > MOST_BYTES:
            raise project.mistake(
                "the project's folder holds over 2 GB. Name what the gate needs in gate.files."
            )

    def code(self, command: str) -> str:
        """Hash the files that git tracks or the command names. Others, such as a log, change during a run."""
        root = self._project.root
        names = {*re.findall(r"[\w./+-]+", command), *self._known_to_git()} - {FILE_NAME}
        paths = {root / name for name in names if not name.startswith("/")} & set(self._paths)
        return fingerprint(
            {str(path.relative_to(root)): content_hash(path) for path in paths if path.is_file()}
        )

    def _list(self) -> list[Path]:
        project, root = self._project, self._project.root
        if patterns := project.settings.gate.files:
            tops = [path for pattern in patterns for path in self._matches(pattern)]
        else:
            unignored = self._known_to_git("--cached", "--others", "--exclude-standard")
            tops = [root / name for name in unignored] or [root]
        ours = {project.state_dir, seatrial_home(), *(Path(host.work_dir) for host in project.hosts.values())}
        ours |= {Path(cluster.work_dir) for cluster in project.settings.clusters.values()}
        found = [top for top in tops if top.is_symlink() or top.is_file()]
        for folder, folders, files in (step for top in set(tops) - set(found) for step in os.walk(top)):
            links = [name for name in folders if Path(folder, name).is_symlink()]
            folders[:] = [name for name in folders if name != ".git" and Path(folder, name) not in ours]
            found += [Path(folder, name) for name in files + links]
        return sorted({path for path in found if path.is_symlink() or path.is_file()})

    def _known_to_git(self, *options: str) -> list[str]:
        """Return the output of `git ls-files`, or nothing outside a repository or without git."""
        with suppress(GitFailed, FileNotFoundError):
            return git(self._project.root, "ls-files", "-z", *options).split("\0")[:-1]
        return []

    def _matches(self, pattern: str) -> list[Path]:
        outside = pattern.startswith("/") or ".." in Path(pattern).parts
        if outside or not (matches := list(self._project.root.glob(pattern))):
            raise self._project.mistake(
                f"gate.files has {pattern}, which matches nothing in the project. Mend it."
            )
        return matches

    def _pack(self) -> Path:
        self._packed = scratch_folder()
        with tarfile.open(self._packed.path / "tar", "w", format=tarfile.GNU_FORMAT) as tar:
            tar.add(self._project.root, ".", recursive=False, filter=without_owner)
            for path in self._paths:
                with suppress(FileNotFoundError):
                    tar.add(path, path.relative_to(self._project.root), recursive=False, filter=without_owner)
        return self._packed.path / "tar"
