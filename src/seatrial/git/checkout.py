"""A commit's files in a scratch folder with an index of its own, so that the user's are never touched."""

import filecmp
import shutil
import tarfile
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from seatrial.errors import BadInput
from seatrial.git.archive import needs_extended_header, open_ended_archive
from seatrial.git.repository import GitFailed, Repository, git
from seatrial.system.files import without_owner
from seatrial.system.scratch import scratch_folder

_IN_LFS = ":(attr:filter=lfs)"
_LFS_POINTER = b"version https://git-lfs.github.com/spec/"
_CONVERTING = ("text", "crlf", "eol", "ident", "filter", "working-tree-encoding")
_NOT_CONVERTED = (
    ":(attr:!crlf !ident !filter !working-tree-encoding)",
    ":(exclude,attr:eol=crlf)",
    ":(exclude,glob)**/.gitattributes",
)
_CONFIG = (
    "'core.sparseCheckout=false' 'core.splitIndex=false' 'core.fsmonitor=false' "
    "'core.fileMode=true' 'core.safecrlf=false'"
)
_AS_IN_A_CLONE = " 'core.autocrlf=false' 'core.eol=lf'"


class Checkout:
    """Writes and edits one tree's files in `folder`, through a private git index."""

    def __init__(
        self, repository: Repository, tree: str, scratch: Path, folder: Path, config: str = ""
    ) -> None:
        self.folder = folder
        self._repository = repository
        self._scratch = scratch
        self._index = Path(tempfile.mkdtemp(dir=scratch), "index")
        self._env = {
            "GIT_DIR": repository.git_dir,
            "GIT_INDEX_FILE": str(self._index),
            "GIT_WORK_TREE": str(folder),
            "GIT_CONFIG_PARAMETERS": _CONFIG + config,
        }
        folder.mkdir(parents=True, exist_ok=True)
        self._git("read-tree", "--no-sparse-checkout", tree)

    def write(self, paths: Sequence[str] = ()) -> None:
        """Write these paths, or all, with submodules and LFS files in full."""
        self._write(self._entries(*(f":(literal){path}" for path in paths)))

    def pack(self, file: Path) -> None:
        """Make a tar of all that `write` would write. Only the files that git converts pass through the folder."""
        try:
            archives = list(self._archives(""))
        except GitFailed as error:
            raise BadInput(f"The commit cannot be unpacked. {error}") from None
        if archives:
            archives.pop(0).rename(file)
        with file.open("ab") as stream:
            for archive in archives:
                with archive.open("rb") as part:
                    shutil.copyfileobj(part, stream)
            with tarfile.open(fileobj=stream, mode="w", format=tarfile.GNU_FORMAT) as tar:
                tar.add(self.folder, ".", filter=without_owner)

    def _archives(self, prefix: str) -> Iterator[Path]:
        """Yield archives of the plain files, here and in submodules, and write the others."""
        entries = self._entries()
        submodules = _submodules(entries)
        # A partial clone fetches its blobs as they are read, and only in its own repository.
        is_partial = self._repository.maybe("config", "--get-regexp", r"\.(promisor|partialclone)$")
        is_slow = is_partial or adds_returns(self._repository)
        plain = set() if is_slow else set(self._names(*_NOT_CONVERTED))
        others = {
            name: about
            for name, about in entries.items()
            if name not in plain or not about.startswith("100") or needs_extended_header(prefix + name)
        }
        self._write({name: about for name, about in others.items() if name not in submodules})
        if len(others) < len(entries):
            self._git("update-index", "--force-remove", "-z", "--stdin", stdin=_listing(others))
            yield open_ended_archive(self._repository, self._index, prefix)
        for name, commit in submodules.items():
            yield from self._inner(name, commit)._archives(f"{prefix}{name}/")

    def _inner(self, name: str, commit: str) -> "Checkout":
        return Checkout(_submodule(self._repository, name, commit), commit, self._scratch, self.folder / name)

    def _write(self, entries: dict[str, str]) -> None:
        try:
            self._git("checkout-index", "--force", "-z", "--stdin", stdin=_listing(entries))
        except GitFailed as error:
            raise BadInput(
                f"The commit cannot be unpacked. For LFS files, run `git lfs pull`. {error}"
            ) from None
        pointers = {name for name in entries if _is_lfs_pointer(self.folder / name)}
        if missing := pointers and pointers.intersection(self._names(_IN_LFS)):
            raise BadInput(_lfs_missing(min(missing)))
        for name, commit in _submodules(entries).items():
            self._inner(name, commit).write()

    def refuse_what_is_missing(self) -> None:
        """Raise BadInput if `write` would lack a submodule or LFS content. Writes nothing."""
        for name, commit in _submodules(self._entries()).items():
            _submodule(self._repository, name, commit)
        if (large := self._names(_IN_LFS)) and not has_lfs(self._repository):
            raise BadInput(_lfs_missing(large[0]))

    def replace(self, path: str, content: Path) -> list[str]:
        """Put `content` at `path`, where a program stays executable. Return the files that git would alter."""
        was_program = self._remove(path).get(path, "").startswith("100755")
        target = self.folder / path
        (shutil.copytree if content.is_dir() else shutil.copy)(content, target)
        if was_program:
            target.chmod(target.stat().st_mode | 0o100)
        self._git("add", "--force", "--", f":(literal){path}")
        files = (file for file in (target, *target.rglob("*")) if file.is_file())
        names = sorted(str(file.relative_to(self.folder)) for file in files)
        # Without attributes that say so, a clone need not convert line ends as this repository does.
        converts = self._repository.maybe("config", "--get-regexp", r"^core\.(autocrlf|eol)$")
        return self._keep_bytes(names, ("", _AS_IN_A_CLONE) if converts else ("",))

    def attributes(
        self, path: str, names: Sequence[str], own: Mapping[str, Path]
    ) -> dict[str, dict[str, str]]:
        """Return the attributes that convert content, if these files and their `own` rules were at `path`."""
        self._remove(path)
        for name, file in own.items():
            (self.folder / path / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, self.folder / path / name)
        asked = _listing(Path(path, name) for name in names)
        words = self._git("check-attr", "-z", "--stdin", *_CONVERTING, stdin=asked).split("\0")
        found: dict[str, dict[str, str]] = {}
        for name, attribute, value in zip(words[::3], words[1::3], words[2::3], strict=False):
            if value != "unspecified":
                found.setdefault(name, {})[attribute] = value
        return found

    def patch(self, text: str) -> None:
        self._git("apply", "--cached", "--whitespace=nowarn", stdin=text)

    def take_changes(self, old: str, new: str) -> None:
        """Give each path that differs between two commits the object that it has in `new`. No content is read."""
        words = self._git("diff-tree", "-r", "-z", "--no-renames", old, new).split("\0")[:-1]
        changes = [(about.split(), path) for about, path in zip(words[::2], words[1::2], strict=True)]
        # Sorting puts the removals first.
        lines = sorted(f"{mode} {name}\t{path}\0" for (_, mode, _, name, _), path in changes)
        self._git("update-index", "-z", "--index-info", stdin="".join(lines))

    def add_all(self) -> list[str]:
        """Add what has changed, less what git ignores. Return the files that git would alter."""
        before = self.tree()
        self._git("add", "--all")
        changed = (self.folder / name for name in self._repository.changed(before, self.tree()))
        files = (file for file in changed if file.is_file() and not file.is_symlink())
        return self._keep_bytes([str(file.relative_to(self.folder)) for file in files], ("",))

    def tree(self) -> str:
        return self._git("write-tree")

    def _remove(self, path: str) -> dict[str, str]:
        """Take a path that has not been written out of the index, and return its entries."""
        entries = self._entries(f":(literal){path}")
        self._git("update-index", "--force-remove", "-z", "--stdin", stdin=_listing(entries))
        (self.folder / path).parent.mkdir(parents=True, exist_ok=True)
        return entries

    def _keep_bytes(self, names: Sequence[str], configs: Sequence[str]) -> list[str]:
        """Add the files that do not come back as they are again, with no conversion. Return any that still do not."""
        if not (altered := self._altered(names, configs)):
            return []
        entries = self._entries()
        for name in entries.keys() & altered:
            blob = self._git("hash-object", "-w", "--no-filters", "--", name)
            self._git("update-index", "--cacheinfo", entries[name].split()[0], blob, name)
        return self._altered(names, configs)

    def _altered(self, names: Sequence[str], configs: Sequence[str]) -> list[str]:
        """Return the files that a fresh checkout has with other bytes, or that git at once reports as edited."""
        found = set[str]()
        for config in configs if names else ():
            with checkout(self._repository, self.tree(), config) as fresh:
                wanted = set(names)
                fresh._write({name: about for name, about in fresh._entries().items() if name in wanted})
                found |= wanted - set(filecmp.cmpfiles(self.folder, fresh.folder, names, shallow=False)[0])
                found |= wanted & set(fresh._git("ls-files", "-z", "--modified").split("\0"))
        return sorted(found)

    def _names(self, *patterns: str) -> list[str]:
        return self._git("ls-files", "-z", "--", *patterns).split("\0")[:-1]

    def _entries(self, *patterns: str) -> dict[str, str]:
        """Return "MODE OBJECT STAGE" for each name."""
        lines = self._git("ls-files", "-z", "--stage", "--", *patterns).split("\0")[:-1]
        return {name: about for about, name in (line.split("\t", 1) for line in lines)}

    def _git(self, *arguments: str, stdin: str = "") -> str:
        return git(self.folder, *arguments, env=self._env, stdin=stdin)


@contextmanager
def checkout(repository: Repository, tree: str, config: str = "") -> Iterator[Checkout]:
    """Yield an empty temporary checkout of a commit or tree. `write` fills it."""
    with scratch_folder() as scratch:
        yield Checkout(repository, tree, scratch, scratch / "tree", config)


def has_lfs(repository: Repository) -> bool:
    filters = repository.maybe("config", "--get-regexp", r"^filter\.lfs\.(process|smudge)$")
    return bool(filters and shutil.which("git-lfs"))


def adds_returns(repository: Repository) -> bool:
    """Return whether git's settings may give a checkout's text files CRLF line ends."""
    return any(
        repository.maybe("config", key) not in (None, "false", "input", "lf")
        for key in ("core.autocrlf", "core.eol")
    )


def _listing(names: Iterable[object]) -> str:
    return "".join(f"{name}\0" for name in names)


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
