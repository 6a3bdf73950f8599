"""The commit that a run builds."""

import threading
from functools import cached_property
from pathlib import Path

from seatrial.config import keys
from seatrial.config.project import FILE_NAME, Project
from seatrial.errors import BadInput
from seatrial.git import store
from seatrial.git.checkout import checkout
from seatrial.git.repository import GitFailed, Repository
from seatrial.ledger.digests import DigestCache
from seatrial.ledger.files import WORTH_CACHING, is_kept, keep_copy, kept_copy, walk
from seatrial.model.candidate import Build
from seatrial.model.content import Content, Upload
from seatrial.system.scratch import ScratchFolder, scratch_folder


class Source:
    """A commit and its build. `commit` may be a bare tree, as when a promotion is checked before it is committed."""

    def __init__(self, project: Project, repository: Repository, ref: str, commit: str) -> None:
        self.repository, self.ref, self.commit = repository, ref, commit
        self._project = project
        self._packing = threading.Lock()
        self._packed: ScratchFolder | None = None
        identity = keys.build_key(project.settings.build, self._inputs(), repository.prefix)
        self.build = Build(identity, Upload(commit, "source.tar", self._pack), repository.prefix)

    @staticmethod
    def of(project: Project, ref: str | None = None) -> "Source":
        """Return the source at `ref`, or else project.ref or the current branch. Raise BadInput if it is unusable."""
        repository = Repository(project.root)
        ref = ref or project.settings.project.ref or repository.current_branch() or "HEAD"
        commit = repository.commit_of_ref(ref)
        if commit is None and repository.commit_of("HEAD") is None:
            raise project.mistake(f"the git repository {repository.top} has no commit. Commit the project.")
        if commit is None:
            if fetch := repository.how_to_fetch():
                raise BadInput(f"This clone has no branch or commit {ref}.", f"{fetch} Or mend project.ref.")
            raise project.mistake(f"project.ref names {ref}, which git does not know. Name a branch.")
        if repository.prefix and not repository.object_at(commit, repository.prefix):
            raise project.mistake(
                f"nothing in {repository.prefix} is committed on {ref}. Commit the project."
            )
        with checkout(repository, commit) as copy:
            copy.refuse_what_is_missing()
        return Source(project, repository, ref, commit)

    def tracked(self, key: str, named: str) -> str:
        """Return the repository path of the file that the config's `key` names. It must be committed, and no link."""
        path = self.repository.locate(named)
        is_inside = not path.startswith("..") and path != "."
        entry = is_inside and self.repository.run("ls-tree", self.commit, "--", f":(literal){path}")
        if not entry:
            raise self._project.mistake(
                f"{key} names {named}, which is not committed on {self.ref}. Commit it, or mend the path."
            )
        if entry.startswith("120000"):
            target = self.repository.text_at(self.commit, path)
            raise self._project.mistake(
                f"{key} names {named}, which is a link to {target}. Name a real file or folder."
            )
        return path

    def content(self, path: str, folder: Path | None = None) -> Content:
        """Copy a committed path into `folder`, or else the state folder. Content in the store is not copied."""
        folder = folder or self._project.state_dir
        cache, stamps = DigestCache(folder, "git"), {path: self.commit}
        has_links = self.has_links(path)
        for digest in () if has_links else cache.known(stamps).values():
            if is_kept(kept := kept_copy(digest, Path(path).name, folder)):
                return kept
        with checkout(self.repository, self.commit) as copy:
            copy.write([path])
            if stored := store.follow(self._project, copy.folder / path, folder):
                return stored
            kept = keep_copy(copy.folder / path, folder)
        if not has_links and sum(entry.size for entry in walk(kept.path)) > WORTH_CACHING:
            cache.add(stamps, {path: kept.hash})
        return kept

    def has_links(self, path: str) -> bool:
        """Return whether a committed path may hold a link, as a submodule may. Its target can change outside git."""
        entries = self.repository.run("ls-tree", "-r", "-z", self.commit, "--", f":(literal){path}")
        return any(entry.startswith(("120000", "160000")) for entry in entries.split("\0"))

    @cached_property
    def may_read_incumbent(self) -> bool:
        """Whether a file of build.inputs names SEATRIAL_INCUMBENT. With no inputs, a new incumbent is a new build."""
        inputs = self._project.settings.build.inputs
        return bool(inputs) and self.repository.mentions(
            self.commit, "SEATRIAL_INCUMBENT", [*inputs, f":(exclude){FILE_NAME}"]
        )

    def _inputs(self) -> str:
        if not (inputs := self._project.settings.build.inputs):
            return self.repository.tree_of(self.commit)
        try:
            # A misspelt input would let the code change under a build that is taken for the same.
            for pattern in inputs:
                if not self.repository.listing(self.commit, [pattern]):
                    raise self._project.mistake(
                        f"build.inputs has {pattern}, which matches nothing committed on {self.ref}. Mend or remove it."
                    )
            return self.repository.listing(self.commit, inputs)
        except GitFailed as error:
            raise self._project.mistake(f"build.inputs must be paths in the repository. {error}") from None

    def _pack(self) -> Path:
        with self._packing:
            if self._packed is None:
                packed = scratch_folder()
                with checkout(self.repository, self.commit) as copy:
                    copy.pack(packed.path / "tar")
                self._packed = packed
            return self._packed.path / "tar"
