"""The flags that every command takes."""

import json
import re
import shlex
import sys
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from cyclopts import Parameter

from seatrial.display.parts import Cell, Part
from seatrial.errors import BadInput

if TYPE_CHECKING:
    from seatrial.config.project import Project
    from seatrial.deployments.backend import Backend
    from seatrial.ledger.ledger import Ledger


@Parameter(name="*")
@dataclass(frozen=True)
class Options:
    project: Annotated[
        Path | None,
        Parameter(help="The project's folder. Default: the nearest one upward with a seatrial.toml."),
    ] = None
    set: Annotated[list[str], Parameter(help="Override a key, as table.key=value. May be repeated.")] = field(
        default_factory=list
    )
    json: Annotated[bool, Parameter(help="Print one JSON object on stdout.")] = False
    # `main` fills these in.
    command_line: Annotated[str | None, Parameter(parse=False)] = None
    given_backend: Annotated[Any, Parameter(parse=False)] = None

    @property
    def backend(self) -> "Backend":
        from seatrial.deployments.backend import PrefectBackend

        return self.given_backend or PrefectBackend()

    def load(self, *, needs_file: bool = True) -> "Project":
        from seatrial.config.project import FILE_NAME, Project, find_root
        from seatrial.git.plain_project import plain_project

        folder = (self.project or Path()).expanduser().resolve()
        has_file = (folder / FILE_NAME).is_file() if self.project else find_root(folder)
        if needs_file or has_file or not folder.is_dir():
            project = Project.load(self.project, self.set)
        else:
            project = plain_project(folder, self.set)
        return replace(project, pace=self.given_backend.pace) if self.given_backend else project

    def with_margin(self, margin: str | None) -> "Options":
        from seatrial.request.request import with_margin

        return self if margin is None else replace(self, set=with_margin(self.set, margin))

    def open(self) -> "tuple[Project, Ledger]":
        from seatrial.ledger.ledger import Ledger

        project = None
        with suppress(BadInput):  # `seatrial time` leaves a ledger where there is no seatrial.toml
            project = self.load(needs_file=False)
        if not project or not (project.file.is_file() or project.state_dir.is_dir()):
            project = self.load()
        ledger = Ledger(project.state_dir)
        if advice := ledger.backups.advice():
            print(advice, file=sys.stderr)
        return project, ledger

    def project_flag(self, folder: Path | None = None) -> str:
        """Return what a suggested command needs in order to find the project, if this one was told where it is."""
        return f" --project {shlex.quote(str(folder or self.project))}" if self.project else ""

    def with_project(self, advice: str) -> str:
        """Return the advice with this command's --project in each command that it names."""
        return re.sub(r"`(seatrial [^`]+)`", lambda found: f"`{found[1]}{self.project_flag()}`", advice)

    def show(self, parts: Iterable[Part], payload: Mapping[str, object]) -> None:
        """Print `parts`, or with --json print `payload`."""
        if self.json:
            print(json.dumps(payload))
            return
        from seatrial.cli import terminal

        terminal.show(parts)

    def say(self, lines: Iterable[str], payload: Mapping[str, object]) -> None:
        """Like `show`, for lines that may hold a path or a command."""
        self.show([Cell(line, copyable=True) for line in lines], payload)


@Parameter(name="*")
@dataclass(frozen=True)
class OptionsWithoutProject(Options):
    """Its help leaves out the project's flags. They are parsed only to say why they are refused."""

    project: Annotated[Path | None, Parameter(show=False)] = None
    set: Annotated[list[str], Parameter(show=False)] = field(default_factory=list)


DEFAULTS = Options()
NO_PROJECT = OptionsWithoutProject()
Junit = Annotated[Path | None, Parameter(help="Write the result as JUnit XML, on failure and cancel too.")]
Markdown = Annotated[Path | None, Parameter(help="Write the result as markdown, on failure and cancel too.")]
DryRun = Annotated[bool, Parameter(help="Start nothing and write nothing, and show the plan.")]
Detach = Annotated[
    bool, Parameter(help="Queue the run and print its id. `seatrial wait` then gives its result.")
]
Committed = Annotated[
    bool, Parameter(help="Build the commit as it is, although tracked files have uncommitted edits.")
]
Branches = Annotated[
    list[str] | None,
    Parameter(help="A branch to measure merged with project.ref, or an older commit. May be repeated."),
]
Margin = Annotated[
    str | None,
    Parameter(help="The largest loss to accept, as 0.01 or 2%. The verdict then sets the exit code."),
]
Paths = Annotated[
    Path,
    Parameter(
        name="PATH",
        help="Candidate files or folders, here or as ALIAS:PATH on a host. Default: project.candidates.",
    ),
]
Again = Annotated[
    bool,
    Parameter(help="Repeat a finished confirmation against a higher bar, and retry candidates that failed."),
]
Id = Annotated[
    str, Parameter(name="ID", help="A promotion's id or the start of it, or its run or candidate.")
]
By = Annotated[str | None, Parameter(help="Who decides. Default: git's user.")]
Note = Annotated[str | None, Parameter(help="Kept with the decision.")]


@Parameter(name="*")
@dataclass(frozen=True)
class RunFlags:
    """The flags of every command that builds and runs on the hosts."""

    committed: Committed = False
    detach: Detach = False
    dry_run: DryRun = False


HERE = RunFlags()
