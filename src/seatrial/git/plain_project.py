"""The project of a git repository with no seatrial.toml, in which `seatrial time` still works."""

import os
from collections.abc import Sequence
from pathlib import Path

from seatrial.config.project import Project
from seatrial.config.reading import read_settings
from seatrial.config.rendering import as_override
from seatrial.git.repository import Repository


def plain_project(folder: Path, overrides: Sequence[str]) -> Project:
    """Its state is kept in git's own folder, so the working tree stays as it is."""
    repository = Repository(folder)
    state_dir = as_override("project.state_dir", f"{repository.git_dir}/seatrial-time")
    settings = read_settings(Path(os.devnull), os.environ, [state_dir, *overrides])
    return Project(repository.top, settings, tuple(overrides))
