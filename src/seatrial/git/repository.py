"""A project's git repository."""

import logging
import os
import shlex
import shutil
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO

from seatrial.display.wording import printable
from seatrial.errors import BadInput, Unfinished
from seatrial.system.processes import user_env

log = logging.getLogger(__name__)

HOOK_OF = "SEATRIAL_HOOK_OF"  # in a git hook, the pid of the command that waits for it


class GitFailed(Unfinished):
    """A git command exited with an error."""

    status = 0
    stdout = ""


def git(
    folder: Path, *arguments: str, env: Mapping[str, str] = {}, stdin: str = "", keep: int | None = None
) -> str:
    """Run git in a session of its own, so that it finishes even if we are killed.

    Given the lock `keep`, git also outlasts Ctrl-C, and a shell holds the lock for it. Its hooks do not inherit that.
    """
    # A hook that starts seatrial passes on variables which would point git elsewhere.
    redirecting = ("GIT_DIR", "GIT_COMMON_DIR", "GIT_INDEX_FILE", "GIT_WORK_TREE")
    inherited = {name: value for name, value in user_env().items() if name not in redirecting}
    holder = [] if keep is None else ["/bin/sh", "-c", '("$@" </dev/null); exit $?', "sh"]
    # Not pipes, which a hook's background process would keep open.
    with _scratch_file() as given, _scratch_file() as out, _scratch_file() as err:
        given.write(os.fsencode(stdin))
        given.seek(0)
        process = subprocess.Popen(
            [*holder, "git", "--no-optional-locks", *arguments],
            cwd=folder,
            env={**inherited, "GIT_TERMINAL_PROMPT": "0", HOOK_OF: str(os.getpid()), **env},
            stdin=given if keep is None else keep,
            stdout=out,
            stderr=err,
            start_new_session=True,
        )
        try:
            status = process.wait()
        except KeyboardInterrupt:
            if keep is None:
                process.terminate()
            else:
                log.warning("Letting git finish, so that no file is left half written.")
            process.wait()
            raise
        stdout, stderr = (os.fsdecode(file.read()) for file in (out, err) if file.seek(0) == 0)
    if status:
        error = GitFailed(f"git {arguments[0]} failed: {printable(stderr.strip())}")
        error.status, error.stdout = status, stdout
        raise error
    return stdout.removesuffix("\n")


def _scratch_file() -> IO[bytes]:
    """Return a temporary file, in memory if possible, since a full disk must not hide git's complaint about it."""
    if hasattr(os, "memfd_create"):  # macOS and conda-forge's Python lack it
        with suppress(OSError):
            return os.fdopen(os.memfd_create("git"), "w+b")
    return tempfile.TemporaryFile()


def _paths_of(folder: Path) -> list[str]:
    """Return the top of the folder's working tree, the folder's path from there, and its git directory."""
    options = ("--show-toplevel", "--show-prefix", "--absolute-git-dir")
    if len(lines := git(folder, "rev-parse", *options).split("\n")) == len(options):
        return lines
    return [git(folder, "rev-parse", option) for option in options]  # a name holds a newline


class Repository:
    """Runs git commands. Paths are relative to the top of the repository, where `prefix` is the project's folder."""

    def __init__(self, project_root: Path) -> None:
        if not shutil.which("git"):
            raise BadInput("git is not installed on this machine. Install it.")
        try:
            top, self.prefix, self.git_dir = _paths_of(project_root)
        except GitFailed as error:
            cause = "" if "not a git repo" in str(error) else f" ({error})"
            raise BadInput(
                f"{project_root} is not a git repository{cause}. seatrial builds commits: "
                "run `git init` there, and commit the project."
            ) from None
        self.top = Path(top)

    def run(self, *arguments: str) -> str:
        return git(self.top, *arguments)

    def maybe(self, *arguments: str) -> str | None:
        """Like `run`, but return None if git fails."""
        try:
            return self.run(*arguments)
        except GitFailed:
            return None

    def locate(self, project_path: str) -> str:
        """Convert a path from seatrial.toml to a path from the top of the repository."""
        return os.path.relpath(self.top / self.prefix / project_path, self.top)

    def current_branch(self) -> str | None:
        return self.maybe("branch", "--show-current") or None

    def tip(self, branch: str) -> str | None:
        return self.commit_of(f"refs/heads/{branch}")

    def commit_of(self, name: str) -> str | None:
        return self.maybe("rev-parse", "--verify", "--quiet", "--end-of-options", f"{name}^{{commit}}")

    def remote_branch(self, name: str) -> str | None:
        """Return the remote's branch of that name: the only one, or else origin's."""
        found = [f"{remote}/{name}" for remote in self.run("remote").splitlines()]
        found = [each for each in found if self.commit_of(f"refs/remotes/{each}")]
        return next((each for each in found if len(found) == 1 or each == f"origin/{name}"), None)

    def commit_of_ref(self, ref: str) -> str | None:
        """Return the commit that project.ref names. A clone, as in CI, may have the branch only as its remote's."""
        if commit := self.tip(ref) or self.commit_of(ref):
            return commit
        remote = self.remote_branch(ref)
        return remote and self.commit_of(f"refs/remotes/{remote}")

    @property
    def is_shallow(self) -> bool:
        return self.run("rev-parse", "--is-shallow-repository") == "true"

    def how_to_fetch(self) -> str:
        """Return advice for a clone that lacks a branch or some history, or nothing if it has no remote."""
        if not (remotes := self.run("remote").splitlines()):
            return ""
        remote = "origin" if "origin" in remotes else remotes[0]
        deepen = ["--unshallow"] if self.is_shallow else []
        command = shlex.join(["git", "fetch", *deepen, remote, f"+refs/heads/*:refs/remotes/{remote}/*"])
        return f"To fetch it all, give GitHub's checkout step `fetch-depth: 0`, or run `{command}`."

    def object_at(self, tree: str, path: str) -> str | None:
        return self.maybe("rev-parse", "--verify", "--quiet", f"{tree}:{path}")

    def text_at(self, tree: str, path: object) -> str:
        """Return a committed file without its last newline, or "" if there is none."""
        return self.maybe("cat-file", "blob", f"{tree}:{path}") or ""

    def contains(self, tip: str, commit: str) -> bool:
        return self.maybe("merge-base", "--is-ancestor", commit, tip) is not None

    def listing(self, tree: str, patterns: Sequence[str]) -> str:
        """Return the modes, hashes and names of the files that match pathspecs, relative to the project's folder."""
        empty = git(self.top, "hash-object", "-t", "tree", "--stdin")
        arguments = ("diff-tree", "-r", "-z", "--no-abbrev", "--ignore-submodules=none", empty, tree)
        return git(self.top / self.prefix, *arguments, "--", *patterns)

    def mentions(self, tree: str, text: str, patterns: Sequence[str]) -> bool:
        """Return whether one of the files that `listing` would give has the text."""
        search = ("grep", "--quiet", "--fixed-strings", "-e", text, tree)
        return self.maybe("-C", self.prefix, *search, "--", *patterns) is not None

    def changed(self, before: str, after: str) -> list[str]:
        return self.run("diff-tree", "-r", "-z", "--name-only", before, after).split("\0")[:-1]

    def changes(self, folder: str = "", patterns: Sequence[str] = ()) -> dict[str, bool]:
        """Return whether each uncommitted file is untracked. `patterns` are pathspecs from `folder`."""
        status = ("status", "--porcelain", "-z", "--no-renames")
        shown = ("--untracked-files=all", "--ignore-submodules=untracked")
        entries = self.run("-C", folder, *status, *shown, "--", *patterns).split("\0")[:-1]
        # A file that was only taken out of the index is listed twice, first as deleted.
        return {entry[3:]: entry.startswith("??") for entry in reversed(entries)}

    def checkout_of(self, branch: str) -> Path | None:
        """Return the working tree that has the branch checked out."""
        if self.current_branch() == branch:
            return self.top
        for entry in self.run("worktree", "list", "--porcelain").split("\n\n"):
            lines = entry.splitlines()
            if f"branch refs/heads/{branch}" in lines:
                # For a submodule, or with --separate-git-dir, the list has the git directory in its place.
                folder = lines[0].removeprefix("worktree ")
                if top := self.maybe("-C", folder, "rev-parse", "--show-toplevel"):
                    return Path(top) if Repository(Path(top)).current_branch() == branch else None
        return None

    def commit(self, tree: str, parents: Sequence[str], message: str) -> str:
        """Make a commit, signed if commit.gpgsign says so. `git commit-tree` does not read that setting itself."""
        signs = self.maybe("config", "--type=bool", "commit.gpgsign") == "true"
        options = [*(["-S"] if signs else []), *(word for parent in parents for word in ("-p", parent))]
        try:
            return git(self.top, "commit-tree", *options, tree, env=identity(self), stdin=message)
        except GitFailed as error:
            if not signs:
                raise
            raise GitFailed(
                "commit.gpgsign is set, and the commit cannot be signed. Unlock the key in its agent, "
                f"and run the command again. The measurements are kept.\n{error}"
            ) from None

    def tree_of(self, commit: str) -> str:
        return self.run("rev-parse", f"{commit}^{{tree}}")

    def person(self) -> str | None:
        name, email = self.maybe("config", "user.name"), self.maybe("config", "user.email")
        return f"{name} <{email}>" if name and email else name


def identity(repository: Repository) -> dict[str, str]:
    """Return environment variables with a fallback author and committer, or none if git already has both."""
    if repository.maybe("var", "GIT_COMMITTER_IDENT") and repository.maybe("var", "GIT_AUTHOR_IDENT"):
        return {}
    person = {"NAME": "seatrial", "EMAIL": "seatrial@localhost"}
    return {f"GIT_{role}_{part}": value for role in ("AUTHOR", "COMMITTER") for part, value in person.items()}
