"""The `seatrial init` command."""

from pathlib import Path

from seatrial.cli.options import DEFAULTS, Options
from seatrial.errors import BadInput


def init(*, options: Options = DEFAULTS) -> None:
    """Write a commented seatrial.toml in the current folder, or in --project."""
    from importlib.resources import files

    from seatrial.config.project import FILE_NAME
    from seatrial.display.parts import Cell, Tone

    path = (options.project or Path.cwd()).expanduser().resolve() / FILE_NAME
    where = options.project_flag(path.parent)
    if path.exists():
        raise BadInput(f"{path} is there already, and is left as it is. `seatrial doctor{where}` checks it.")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            file.write((files("seatrial") / "template.toml").read_bytes())
    except OSError as error:
        raise BadInput(f"{path} cannot be written: {error.strerror}. Name another with --project.") from None
    parts = [
        Cell(f"Wrote {path}", Tone.GOOD, copyable=True),
        Cell("  1. Fill in the incumbent, the candidates and the census command."),
        Cell("  2. Commit the incumbent and all that the command runs."),
        Cell(f"  3. Check it all:  seatrial doctor{where}", copyable=True),
        Cell(f"  4. See the plan:  seatrial trial --dry-run{where}", copyable=True),
    ]
    options.show(parts, {"path": str(path)})
