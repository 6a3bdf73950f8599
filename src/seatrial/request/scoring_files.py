"""Finds the files by which a branch changes how it is judged."""

import posixpath
import re
import tomllib
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import PurePosixPath

from seatrial.config.project import FILE_NAME, Project
from seatrial.git.repository import Repository
from seatrial.git.source import Source

_FOLDER_VARIABLE = re.compile(r"\$\w+(?=/)")
_WORD = re.compile(r"[\w.+@/-]+")
# These folders are where a command starts or looks for code. They hold what is measured, too.
_SEARCHED = re.compile(
    r"""(?:\b(?:PATH|PYTHONPATH|\w*LIBRARY_PATH|CLASSPATH|NODE_PATH)=|(?:\bcd|\s-C|\s-m)\s+)([^\s;&]+)"""
)
_SHELL = re.compile(r"#!.*\b(ba|da|z|k)?sh\b")
_COMMENT = re.compile(r"(^|\s)#.*")
_SCRIPTS = (".sh", ".py", ".pl", ".rb", ".js", ".R", ".jl", ".lua", ".awk")
FILE, FOLDER, _LINK, _PROGRAM = "100644", "040000", "120000", "100755"
_NOT_RULES = ("hosts", "clusters", "jobs", "schedules", "train", "search")


def judging_changes(project: Project, source: Source, tree: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Return the changed files that may judge the branch, and those of them that are named only by their folder."""
    settings, repository = project.settings, source.repository
    tables = [table for table in (settings.families, settings.census) if table]
    texts = [table.command for table in tables]
    texts += [f"{name}={value}" for table in tables for name, value in table.env.items()]
    texts.append(str(settings.census.items if settings.census else ""))
    modes = modes_in(repository, tree) | modes_in(repository, source.commit)
    scoring, searched = named_by(" ; ".join(texts), source, modes)
    checking, searched_by_check = named_by(settings.promotion.check or "", source, modes)
    # A check's folders hold the tests that ordinary work adds to, or the code that it lints.
    scoring |= {path for path in checking if modes[path] != FOLDER}
    changed, config = repository.changed(source.commit, tree), repository.locate(FILE_NAME)
    incumbent = repository.locate(settings.project.incumbent) if settings.project.incumbent else ""
    if not incumbent.endswith(_SCRIPTS) and modes.get(incumbent) != _PROGRAM:
        changed = [path for path in changed if not is_within(path, {incumbent})]  # it is what is measured
    if config in changed and _rules(source, source.commit, config) != _rules(source, tree, config):
        scoring.add(config)
    judging = scoring | checking | searched | searched_by_check
    flagged = tuple(path for path in changed if is_within(path, judging))
    return flagged, tuple(path for path in flagged if not is_within(path, scoring))


def modes_in(repository: Repository, tree: str) -> dict[str, str]:
    """Return git's mode of each file and folder, by its path."""
    lines = repository.run("ls-tree", "-r", "-t", "-z", tree).split("\0")[:-1]
    return {path: about.split()[0] for about, path in (line.split("\t", 1) for line in lines)}


def is_within(path: str, named: Collection[str]) -> bool:
    return any(each in named for each in (path, *map(str, PurePosixPath(path).parents)))


def named_by(command: str, source: Source, modes: dict[str, str]) -> tuple[set[str], set[str]]:
    """Return the paths that the command, its shell scripts and its links name, and apart the folders searched."""
    repository, found = source.repository, set[str]()
    top = posixpath.normpath(repository.prefix)
    unread, searched = [(command, top, False)], {top}
    while unread:
        text, folder, is_script = unread.pop()
        folders = set(_paths_in(" ".join(_SEARCHED.findall(text)), {folder, *searched}))
        searched |= {path for path in folders if modes.get(path) == FOLDER}
        named = (set(_paths_in(text, {folder, *searched})) & modes.keys()) - searched - found
        if is_script:  # its other files are as likely to be what it measures
            named = {path for path in named if path.endswith(_SCRIPTS) or modes[path] in (_LINK, _PROGRAM)}
        found |= named
        for path in named:
            if path.endswith(".sh") or modes[path] == _LINK or _starts_a_shell(source, path, modes[path]):
                script = repository.text_at(source.commit, path)
                unread.append((_COMMENT.sub("", script), posixpath.dirname(path), modes[path] != _LINK))
    return found, searched - {top}


def _starts_a_shell(source: Source, path: str, mode: str) -> bool:
    if mode != _PROGRAM:
        return False
    first = ("grep", "-I", "-h", "-e", "^#!", source.commit, "--", f":(literal){path}")
    return bool(_SHELL.match(source.repository.maybe(*first) or ""))


def _paths_in(command: str, folders: Collection[str]) -> Iterator[str]:
    """Yield each path that a word of the command could stand for, as with `make` or `python -m tools.score`."""
    for word in _WORD.findall(_FOLDER_VARIABLE.sub(" ", command)):
        module = word.replace(".", "/")
        spellings = [word, f"{module}.py", f"{module}/__main__.py", *(["Makefile"] if word == "make" else [])]
        for each in spellings:
            yield from (posixpath.normpath(posixpath.join(folder, each.lstrip("/"))) for folder in folders)


def _rules(source: Source, tree: str, config: str) -> object:
    text = source.repository.text_at(tree, config)
    with suppress(tomllib.TOMLDecodeError):
        return {name: table for name, table in tomllib.loads(text).items() if name not in _NOT_RULES}
    return text
