"""A commit's files in a scratch folder with an index of its own, so that the user's are never touched."""

import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from seatrial.errors import BadInput
from seatrial.git.repository import GitFailed, Repository, git

_IN_LFS = ":(attr:filter=lfs)"
_LFS_POINTER = b"version https://git-lfs.github.com/spec/"


class Checkout:
    """Writes and edits one tree's files in `folder`, through a private git index."""

    def __init__(self, repository: Repository, tree: str, scratch: Path, folder: Path) -> None:
        self.folder = folder
        self._repository = repository
        self._scratch = scratch
        self._env = {
            "GIT_DIR": repository.git_dir,
            "GIT_INDEX_FILE": str(Path(tempfile.mkdtemp(dir=scratch), "index")),
            "GIT_WORK_TREE": str(folder),
        }
        folder.mkdir(parents=True, exist_ok=True)
        self._git("read-tree", "--no-sparse-checkout", tree)

    def write(self, paths: Sequence[str] = ()) -> None:
        """Write these paths, or all, with submodules and LFS files in full.

        `git archive` would drop what is marked export-ignore, and every submodule.
        """
        entries = self._entries(*(f":(literal){path}" for path in paths))
        try:
            listing = "".join(f"{name}\0" for name in entries)
            self._git("checkout-index", "--force", "-z", "--stdin", stdin=listing)
        except GitFailed as error:
            raise BadInput(
                f"The commit cannot be unpacked. For LFS files, run `git lfs pull`. {error}"
            ) from None
        pointers = {name for name in entries if _is_lfs_pointer(self.folder / name)}
        if missing := pointers and pointers.intersection(self._names(_IN_LFS)):
            raise BadInput(_lfs_missing(min(missing)))
        for name, commit in _submodules(entries).items():
            inner = _submodule(self._repository, name, commit)
            Checkout(inner, commit, self._scratch, self.folder / name).write()

    def refuse_what_is_missing(self) -> None:
        """Raise BadInput if `write` would lack a submodule or LFS content. Writes nothing."""
        for name, commit in _submodules(self._entries()).items():
            _submodule(self._repository, name, commit)
        if large := self._names(_IN_LFS):
            filters = self._repository.maybe("config", "--get-regexp", r"^filter\.lfs\.(process|smudge)$")
            if not filters or not shutil.which("git-lfs"):
                raise BadInput(_lfs_missing(large[0]))

    def replace(self, path: str, content: Path) -> list[str]:
        """Put `content` at `path`, where a program stays executable. Return the new files that git ignores."""
        target = self.folder / path
        self.write([path, *self._names(":(glob)**/.gitignore")])
        if target.is_file() and content.is_file():
            shutil.copyfile(content, target)
        else:
            shutil.rmtree(target) if target.is_dir() else target.unlink()
            (shutil.copytree if content.is_dir() else shutil.copy)(content, target)
        ignored = self._git("ls-files", "-z", "--others", "--ignored", "--exclude-standard").split("\0")[:-1]
        self._git("add", "--all", "--force", "--", f":(literal){path}")
        return ignored

    def patch(self, text: str) -> None:
        self._git("apply", "--cached", "--whitespace=nowarn", stdin=text)

    def take_changes(self, old: str, new: str) -> None:
        """Give each path that differs between two commits the object that it has in `new`. No content is read."""
        words = self._git("diff-tree", "-r", "-z", "--no-renames", old, new).split("\0")[:-1]
        changes = [(about.split(), path) for about, path in zip(words[::2], words[1::2], strict=True)]
        lines = sorted(
            f"{mode} {name}\t{path}\0" for (_, mode, _, name, _), path in changes
        )  # removals first
        self._git("update-index", "-z", "--index-info", stdin="".join(lines))

    def add_all(self) -> None:
        self._git("add", "--all")

    def tree(self) -> str:
        return self._git("write-tree")

    def _names(self, *patterns: str) -> list[str]:
        return self._git("ls-files", "-z", "--", *patterns).split("\0")[:-1]

    def _entries(self, *patterns: str) -> dict[str, str]:
        """Return "MODE OBJECT STAGE" for each name."""
        lines = self._git("ls-files", "-z", "--stage", "--", *patterns).split("\0")[:-1]
        return {name: about for about, name in (line.split("\t", 1) for line in lines)}

    def _git(self, *arguments: str, stdin: str = "") -> str:
        plain = {"GIT_CONFIG_PARAMETERS": "'core.sparseCheckout=false' 'core.fsmonitor=false'"}
        return git(self.folder, *arguments, env={**self._env, **plain}, stdin=stdin)


@contextmanager
def checkout(repository: Repository, tree: str) -> Iterator[Checkout]:
    """Yield an empty temporary checkout of a commit or tree. `write` fills it."""
    with tempfile.TemporaryDirectory(prefix="seatrial-") as scratch:
        yield Checkout(repository, tree, Path(scratch), Path(scratch, "tree"))


def _is_lfs_pointer(path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(_LFS_POINTER)) == _LFS_POINTER


def _submodules(entries: dict[str, str]) -> dict[str, str]:
    """Return the commit of each submodule among the entries."""
    return {name: about.split()[1] for name, about in entries.items() if about.startswith("160000")}


def _submodule(repository: Repository, name: str, commit: str) -> Repository:
    folder = repository.top / name
    if (folder / ".git").exists() and (inner := Repository(folder)).commit_of(commit):
        return inner
    raise BadInput(
        f"The submodule {name} is not checked out at {commit[:10]}. Run `git submodule update --init --recursive`."
    )


def _lfs_missing(name: str) -> str:
    return (
        f"{name} is stored in Git LFS, and its content is not here. Run `git lfs install` and `git lfs pull`."
    )
