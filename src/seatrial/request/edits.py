"""Refuses a run whose commit lacks edits that the user would expect it to measure."""

import os
import re
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from seatrial.config.project import FILE_NAME
from seatrial.display import wording
from seatrial.errors import BadInput
from seatrial.git.repository import Repository
from seatrial.masking import SNIFFED_BYTES
from seatrial.model.request import Arguments
from seatrial.request.scoring_files import FILE, FOLDER, is_within, modes_in, named_by
from seatrial.scheduler.spec import RunKind, RunSpec, tables_run_by

# A file that a command writes is often left over from running that command by hand.
_WRITTEN = re.compile(r"""(>|\s-o\s|\s--out[\w-]*[ =]|\$\{?SEATRIAL_(OUT|CACHE)\b)\s*[^\s;&|]+""")


def refuse_edits(spec: RunSpec, arguments: Arguments) -> None:
    """Raise BadInput if a working tree has edits of a commit that the run builds, unless `committed` is given."""
    if arguments.committed:
        return
    for name, checkout in _checkouts(spec):
        edited, untracked = _edits(spec, arguments, checkout)
        if not (edited or untracked):
            continue
        where = "" if checkout is spec.source.repository else f" in {checkout.top}"
        files = wording.some([*edited, *(f"{path} (untracked)" for path in untracked)], 20)
        cure = "Commit them"
        if any((checkout.top / path / ".git").exists() for path in edited):
            cure += " (a submodule's inside it first; if it is only behind, run `git submodule update`)"
        if untracked:
            cure += ", after `git add` for what is untracked. Have git ignore a file that a command makes"
        raise BadInput(
            f"Only commits are built, and {name} has uncommitted changes{where}: {files}. "
            f"{cure}. To go on without them, add --committed (in Python, committed=True)."
        )


def _checkouts(spec: RunSpec) -> Iterator[tuple[str, Repository]]:
    """Yield this working tree if it has a built commit checked out, and any other that has a named branch."""
    here = spec.source.repository
    branch = here.current_branch()
    tips = {spec.source.ref: spec.commit} | {each.name: each.tip for each in spec.branches.values()}
    for name, tip in tips.items():
        short = name.removeprefix("refs/").removeprefix("heads/")
        if short in (branch, "HEAD", "@") if branch else tip == here.commit_of("HEAD"):
            yield name, here
        elif name != spec.source.ref and (folder := here.checkout_of(short)):
            yield name, Repository(folder)


def _edits(spec: RunSpec, arguments: Arguments, checkout: Repository) -> tuple[list[str], list[str]]:
    """Return the tracked files whose edits would be built, and the untracked ones that a command names."""
    project, here = spec.project, spec.source.repository
    changes = checkout.changes()
    if changes and (inputs := project.settings.build.inputs):
        built = checkout.changes(here.prefix, inputs)
        changes = {
            path: new for path, new in changes.items() if path in built or is_within(path, spec.watched)
        }
    settings = project.settings
    items = settings.census and settings.census.items
    given = [*arguments.candidates, arguments.against, arguments.items_file]
    # These are read from the working tree, and not from the commit.
    live = [FILE_NAME, settings.project.ssh_config, items if isinstance(items, str) else None, *given]
    paths = {here.locate(str(path)) for path in live if path}
    if not (changes := {path: new for path, new in changes.items() if not is_within(path, paths)}):
        return [], []

    committed = modes_in(checkout, "HEAD")
    new = [path for path, is_untracked in changes.items() if is_untracked]
    modes = {str(folder): FOLDER for path in new for folder in PurePosixPath(path).parents[:-1]}
    named, searched = named_by(_commands(spec), spec.source, modes | dict.fromkeys(changes, FILE) | committed)
    lacking = (named | searched) - committed.keys()
    listed = {here.locate(path) for path in project.candidates(required=False)}
    listed |= _deleted_candidates(spec, checkout, changes.keys() - new)
    edited, untracked = list[str](), list[str]()
    for path, is_untracked in changes.items():
        if is_untracked:
            is_needed = is_within(path, lacking) and not is_within(path, listed)
            # A binary file that lies about is most likely a product of the build.
            if is_needed and not (settings.build.command and is_binary(checkout.top / path)):
                untracked.append(path)
        elif path in named or is_within(path, spec.watched) or not is_within(path, listed):
            edited.append(path)
    return sorted(edited), sorted(untracked)


def _deleted_candidates(spec: RunSpec, checkout: Repository, tracked: set[str]) -> set[str]:
    """Return the deleted files that project.candidates would match."""
    locate, patterns = spec.source.repository.locate, spec.project.settings.project.candidates
    deleted = {path for path in tracked if not os.path.lexists(checkout.top / path)}
    inside = [path for path in map(locate, patterns) if not path.startswith("..")]
    globs = [f":(glob){path}{below}" for path in inside for below in ("", "/**")]
    return deleted.intersection(checkout.changes("", globs)) if deleted and globs else set()


def _commands(spec: RunSpec) -> str:
    """Return the commands and variables that the run would use on a commit. A proposer runs in the working tree."""
    settings = spec.project.settings
    kind = RunKind.TRIAL if spec.kind is RunKind.DOCTOR else spec.kind
    names = set(tables_run_by(kind, settings, train=spec.trains)) - {"search"}
    tables = [*(getattr(settings, name, None) for name in sorted(names)), settings.jobs.get(spec.job)]
    keys = ("command", "check", "apply", "trainer", "rollout")
    texts = [getattr(table, key, None) or "" for table in tables for key in keys]
    texts += [f"{name}={value}" for table in tables for name, value in getattr(table, "env", {}).items()]
    return _WRITTEN.sub(" ", " ; ".join(texts))


def is_binary(path: Path) -> bool:
    if not (path.is_file() and os.access(path, os.R_OK)):
        return False
    with path.open("rb") as file:
        return b"\0" in file.read(SNIFFED_BYTES)
