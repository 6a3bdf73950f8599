"""The flags that every command takes."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from cyclopts import Parameter

if TYPE_CHECKING:
    from seatrial.config.project import Project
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

    def load(self) -> "Project":
        from seatrial.config.project import Project

        return Project.load(self.project, self.set)

    def open(self) -> "tuple[Project, Ledger]":
        from seatrial.ledger.ledger import Ledger

        project = self.load()
        return project, Ledger(project.state_dir)


DEFAULTS = Options()
DryRun = Annotated[bool, Parameter(help="Start nothing and write nothing, and show the plan.")]
