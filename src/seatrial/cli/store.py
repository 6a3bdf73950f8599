"""The `seatrial store` command."""

import sys
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from seatrial.cli.options import DEFAULTS, Options


def store(
    model: Annotated[
        Path | None, Parameter(name="PATH", help="A file or folder to make the first incumbent.")
    ] = None,
    /,
    *,
    options: Options = DEFAULTS,
) -> None:
    """Show where the store keeps the incumbent, or put the first one there."""
    from seatrial.git.store import adopt, place_of_incumbent

    project = options.load()
    if model:
        adopt(project, model)
        print(f"Wrote the pointer {project.settings.project.incumbent}. Commit it.", file=sys.stderr)
    path = str(place_of_incumbent(project))
    options.say([path], {"path": path})
