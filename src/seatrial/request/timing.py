"""Resolves the arguments of `seatrial time`."""

import json
import logging
import os
import re
import shlex
import shutil
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote

from seatrial.config.project import Project
from seatrial.config.secrets import require_secrets
from seatrial.display import wording
from seatrial.errors import BadInput
from seatrial.git.repository import git
from seatrial.git.source import Source
from seatrial.hosts.factory import check_hosts
from seatrial.ledger.files import keep_copy
from seatrial.ledger.ledger import Ledger
from seatrial.model.margin import Margin
from seatrial.model.request import Arguments
from seatrial.model.timing import WORKING_TREE, TimingPlan
from seatrial.request.base_ref import base_ref
from seatrial.request.branches import branch_candidate, with_branches
from seatrial.request.edits import is_binary, refuse_edits
from seatrial.request.scoring_files import is_within
from seatrial.request.settling import LocalDisk
from seatrial.scheduler.spec import RunKind, RunSpec
from seatrial.system.scratch import scratch_folder

log = logging.getLogger(__name__)


def timing_spec(project: Project, arguments: Arguments) -> tuple[RunSpec, TimingPlan]:
    """`arguments.items` are the commands. With no branches, the working tree is the candidate."""
    commands, branches, margin = tuple(dict.fromkeys(arguments.items)), arguments.branches, _margin(arguments)
    if not commands or not all(map(str.strip, commands)):
        raise BadInput("There is no command to time.", "Give each in quotes: `seatrial time './bench data'`.")
    here = Path.cwd() if Path.cwd().is_relative_to(project.root) else project.root
    project = _with_build(project, arguments.build, os.path.relpath(here, project.root))
    require_secrets(project.settings, ["build"])
    check_hosts(project)
    source = Source.of(project, base_ref(project, (), branches) if branches else "HEAD")
    spec = RunSpec(RunKind.TIME, project, Ledger(project.state_dir), source, items=commands)
    repository = source.repository
    folder = os.path.relpath(here, repository.top)
    _refuse_shared_python(spec, here)
    inputs = {}
    for path in dict.fromkeys(_inputs(spec, folder)):
        LocalDisk(()).listing(repository.top / path)  # refuses one that is over the limits
        inputs[path] = keep_copy(repository.top / path, spec.ledger.folder)
        log.info("%s is not committed. A side whose build lacks it gets the working tree's copy.", path)
    if branches:
        spec = with_branches(spec, branches, {})
        refuse_edits(spec, replace(arguments, candidates=[repository.top / path for path in inputs]))
    else:
        edited = branch_candidate(spec, WORKING_TREE, _edited_tree(spec, list(inputs)), as_it_is=True)
        spec = replace(spec, candidates={WORKING_TREE: edited})
    return spec, TimingPlan(folder, inputs, margin, arguments.any_output, arguments.time_s)


def _margin(arguments: Arguments) -> Margin | None:
    margin = None if arguments.margin is None else Margin.parse(arguments.margin)
    if not margin or margin.is_percentage:
        return margin
    if margin.size >= 1:
        raise BadInput(f"A margin is a share of the baseline's time. For {margin} percent, give {margin}%.")
    return Margin(100 * margin.size, is_percentage=True)


def _with_build(project: Project, command: str | None, folder: str) -> Project:
    """build.inputs lists what the project's own commands read. A timed one may read any file."""
    changes: dict[str, object] = {"inputs": ()}
    if command:
        changes["command"] = (
            command if folder == "." else f"cd {shlex.quote(f'./{folder}')} || exit\n{command}"
        )
    build = project.settings.build.model_copy(update=changes)
    return replace(project, settings=project.settings.model_copy(update={"build": build}))


def _inputs(spec: RunSpec, folder: str) -> Iterator[str]:
    """Yield the uncommitted files that the commands name, unless they may be the program under test."""
    repository, has_build = spec.source.repository, bool(spec.project.settings.build.command)
    for word in _words(spec.items):
        # A full path may lead into the working tree by a link, or out of it, as a virtual environment's Python does.
        resolve = os.path.realpath if word.startswith("/") else os.path.normpath
        file = Path(resolve(repository.top / folder / word))
        if not (os.path.exists(file) and file.is_relative_to(repository.top)):  # noqa: PTH110 # a word may be too long
            continue
        path = str(file.relative_to(repository.top))
        is_tracked = path == "." or repository.object_at(spec.commit, path)
        is_program = os.access(file, os.X_OK) and is_binary(file)
        is_called = any(command.split()[0] == word for command in spec.items)
        if is_called and "/" not in word and shutil.which(file):
            cause = f"{word} is looked for on PATH, so both sides would use the same one."
            raise BadInput(cause, f"Name it as ./{word}.")
        if word.startswith("/"):
            if is_program or is_tracked:
                raise BadInput(
                    f"{word} is in the working tree, so both sides would use the same one.",
                    f"Name it as ./{os.path.relpath(file, repository.top / folder)}.",
                )
        elif not (is_tracked or is_program) and (
            has_build or not repository.maybe("check-ignore", "--", path)
        ):
            yield path


def _refuse_shared_python(spec: RunSpec, here: Path) -> None:
    """Python would import the working tree's code on both sides, if `pip -e` or the user's PYTHONPATH leads there."""
    commands = [each for each in spec.items if "PYTHONPATH=" not in each]
    if not commands or "PYTHONPATH" in spec.project.settings.build.env:
        return
    folders = [Path(each) for each in os.environ.get("PYTHONPATH", "").split(":") if each.startswith("/")]
    for program in filter(None, map(shutil.which, ["python3", *_words(commands)])):
        for file in Path(program).parent.parent.glob("lib/python3*/site-packages/*/direct_url.json"):
            if (origin := json.loads(file.read_bytes())).get("dir_info", {}).get("editable"):
                root = Path(unquote(origin["url"]).removeprefix("file://"))
                folders.append(root / "src" if (root / "src").is_dir() else root)
    shared = [each for each in map(Path.resolve, folders) if each.is_relative_to(spec.source.repository.top)]
    if path := ":".join(dict.fromkeys(f"$PWD/{os.path.relpath(each, here)}" for each in shared)):
        mended = shlex.quote(f'export PYTHONPATH="{path}"; {commands[0]}')
        raise BadInput(
            f"Python finds {shared[0]} by `pip -e` or PYTHONPATH, so both sides would use the same code.",
            f"Give each side its own: {mended}",
        )


def _words(commands: Sequence[str]) -> Iterator[str]:
    for command in commands:
        words = shlex.shlex(command, posix=True, punctuation_chars=True)
        words.whitespace_split = True
        with suppress(ValueError):  # the shell says what is wrong with it
            for word in words:
                values = word.partition("=")[2].split(":") if re.match(r"[\w-]+=.", word) else [word]
                for value in filter(None, values):
                    yield os.path.expanduser(re.sub(r"^\$(HOME|{HOME})/", "~/", value))  # noqa: PTH111 # ~x may be no user


def _edited_tree(spec: RunSpec, inputs: Sequence[str]) -> str:
    """Return the tree of the tracked files as they are now. The user's index is left as it is."""
    repository = spec.source.repository
    changes = repository.changes()
    untracked = sorted(path for path, is_new in changes.items() if is_new and not is_within(path, inputs))
    for path in (
        path for path, is_new in changes.items() if not is_new and (repository.top / path / ".git").exists()
    ):
        raise BadInput(f"The submodule {path} has changes.", "Commit them on a branch, and give --branch.")
    with scratch_folder() as scratch:
        shutil.copy2(Path(repository.git_dir) / "index", scratch / "index")
        env = {"GIT_INDEX_FILE": str(scratch / "index")}
        git(repository.top, "add", "--update", env=env)
        tree = git(repository.top, "write-tree", env=env)
    if tree == repository.tree_of(spec.commit):
        cure = "Edit one, `git add` a new one, or name a branch or commit with --branch."
        raise BadInput("No tracked file differs from HEAD, so there is nothing to compare.", cure)
    if untracked:
        log.warning("Untracked files are left out, until you `git add` them: %s.", wording.some(untracked))
    return tree
