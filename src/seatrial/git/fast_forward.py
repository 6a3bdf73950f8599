"""Fast-forwards a branch, and the working tree that has it checked out: wholly, or not at all."""

import os
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from seatrial.git.repository import GitFailed, Repository, git
from seatrial.system.scratch import ScratchFolder, scratch_folder

_PIECE = 1 << 20


def fast_forward(repository: Repository, ref: str, base: str, commit: str, lock: int) -> None:
    """Move `ref` from `base` to `commit`. Raise GitFailed, with what to do, if it has not moved."""
    if (folder := repository.checkout_of(ref)) is None:
        # Unlike update-ref, fetch refuses a branch that is being rebased or bisected.
        options = ("--no-tags", "--no-write-fetch-head", "--no-auto-gc", "--no-recurse-submodules", ".")
        try:
            git(repository.top, "fetch", *options, f"{commit}:refs/heads/{ref}", keep=lock)
        except GitFailed as error:
            raise GitFailed(f"{ref} is as it was. Mend what git names, and try again.\n{error}") from None
        return
    checkout = Repository(folder)
    paths = checkout.changed(base, commit)
    # It is there while the merge may have left files half written. A repeat may bring the same files in a new commit.
    unfinished = Path(checkout.git_dir, f"seatrial-landing-{checkout.tree_of(commit)}")
    _take_over_unfinished(checkout, paths, commit, was_killed=unfinished.exists())
    files = _OldFiles(checkout, paths, commit)
    with suppress(OSError):
        unfinished.touch()
    try:
        options = ("--ff-only", "--no-autostash", "--no-overwrite-ignore", "--no-squash", "--quiet")
        git(folder, "merge", *options, commit, keep=lock)
    except GitFailed as error:
        if checkout.tip(ref) != commit:
            raise GitFailed(f"{files.put_back(ref, str(error))}\n{error}") from None
    finally:
        files.discard()
        if checkout.tip(ref) == commit or files.are_as_before():
            unfinished.unlink(missing_ok=True)


def _take_over_unfinished(
    checkout: Repository, paths: Sequence[str], commit: str, *, was_killed: bool
) -> None:
    """Stage the files that are already the commit's, and remove one that a killed merge cut short.

    git would take both for local edits. Neither holds anything that the commit lacks.
    """
    staged = set(checkout.run("diff", "--cached", "--name-only", "-z").split("\0"))
    for path in (set(checkout.changes()) - staged) & set(paths):
        if checkout.maybe("hash-object", "--", path) == checkout.object_at(commit, path):
            checkout.run("add", "--all", "--", f":(literal){path}")
        elif was_killed and _is_start_of(checkout, path, commit):
            (checkout.top / path).unlink()


def _is_start_of(checkout: Repository, path: str, commit: str) -> bool:
    file = checkout.top / path
    if file.is_symlink():
        return checkout.maybe("cat-file", "blob", f"{commit}:{path}") == str(file.readlink())
    if not file.is_file() or not checkout.object_at(commit, path):
        return False
    show = ["git", "cat-file", "--filters", f"{commit}:{path}"]
    with (
        subprocess.Popen(show, cwd=checkout.top, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as whole,
        file.open("rb") as start,
    ):
        assert whole.stdout
        return all(whole.stdout.read(len(piece)) == piece for piece in iter(lambda: start.read(_PIECE), b""))


class _OldFiles:
    """Hard links to the files that a merge will replace. git makes new files, and a link takes no space."""

    def __init__(self, checkout: Repository, paths: Sequence[str], commit: str) -> None:
        self._checkout, self._commit = checkout, commit
        self._before = {path: _identity(checkout.top / path) for path in paths}
        self._scratch: ScratchFolder | None = None
        self._links: dict[str, Path] = {}
        with suppress(OSError):
            self._scratch = scratch_folder(Path(checkout.git_dir))
            for number, path in enumerate(paths):
                if self._before[path]:
                    link = self._scratch.path / str(number)
                    os.link(checkout.top / path, link, follow_symlinks=False)
                    self._links[path] = link

    def put_back(self, ref: str, why: str) -> str:
        """Undo what a failed merge wrote. Return how things stand, and what to do."""
        top = self._checkout.top
        changed = [path for path, before in self._before.items() if _identity(top / path) != before]
        # A file with anything else in it was saved by someone meanwhile.
        written = [
            path
            for path in changed
            if not _identity(top / path) or _is_start_of(self._checkout, path, self._commit)
        ]
        if others := [path for path in changed if path not in written]:
            with suppress(OSError, GitFailed):
                self._restore(written)
            return (
                f"{ref} has not moved. {others[0]} changed meanwhile, and is kept. Check it, and try again."
            )
        if not written:
            is_full = "No space left" in why or "quota" in why
            cure = (
                f"Free space on the disk of {top}"
                if is_full
                else "Commit or stash any local edits that git names"
            )
            return f"{ref} is as it was. {cure}, and try again."
        try:
            self._restore(written)
        except (OSError, GitFailed):
            return (
                f"{ref} has not moved, but some of its files in {top} are already the new ones, or missing. "
                "Do not commit them. Mend what git names, and the same command finishes it."
            )
        return f"{ref} and its files in {top} are as they were. Mend what git names, and try again."

    def are_as_before(self) -> bool:
        return all(_identity(self._checkout.top / path) == before for path, before in self._before.items())

    def discard(self) -> None:
        if self._scratch:
            self._scratch.close()

    def _restore(self, written: Sequence[str]) -> None:
        checkout, top = self._checkout, self._checkout.top
        staged = set(checkout.run("diff", "--cached", "--name-only", "-z").split("\0"))
        if unstage := "\0".join(staged.intersection(written)):
            git(
                top,
                "--literal-pathspecs",
                "reset",
                "-q",
                "--pathspec-from-file=-",
                "--pathspec-file-nul",
                stdin=unstage,
            )
        for file in (top / path for path in written if _identity(top / path)):
            file.unlink()
            with suppress(OSError):
                os.removedirs(file.parent)
        for path, before in self._before.items():
            if before and not _identity(top / path):
                (top / path).parent.mkdir(parents=True, exist_ok=True)
                if path in self._links:
                    self._links[path].rename(top / path)
                else:
                    checkout.run("checkout-index", "--force", "--", path)


def _identity(file: Path) -> tuple[int, int, int] | None:
    with suppress(OSError):
        if file.is_symlink() or not file.is_dir():
            about = file.lstat()
            return about.st_ino, about.st_size, about.st_mtime_ns
    return None
