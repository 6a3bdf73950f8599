"""The commands of a project's first minutes."""

import re
import shlex
import signal
from pathlib import Path
from typing import Annotated, Literal

from cyclopts import Parameter

from seatrial.cli.options import DEFAULTS, Options
from seatrial.errors import BadInput


def init(*, options: Options = DEFAULTS) -> None:
    """Write a commented seatrial.toml in the current folder, or in --project."""
    from importlib.resources import files

    from seatrial.cli import terminal
    from seatrial.config.project import FILE_NAME
    from seatrial.report.parts import Cell, Tone

    if options.set:
        raise BadInput("`seatrial init` takes no --set. Edit the file that it writes.")
    path = (options.project or Path.cwd()).expanduser().resolve() / FILE_NAME
    where = f" --project {shlex.quote(str(path.parent))}" if options.project else ""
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
    terminal.show(parts, {"path": str(path)}, as_json=options.json)


def doctor(*, options: Options = DEFAULTS) -> int:
    """Check the config, git and each host, and try your commands on two seeds."""
    from seatrial.cli import terminal
    from seatrial.doctor.checks import Check, CheckResults
    from seatrial.doctor.examination import examine
    from seatrial.report.doctor import describe_check, summary

    def show(check: Check) -> None:
        if not options.json:
            terminal.show(describe_check(check), {}, as_json=False)

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that it too stops the jobs on the hosts
    findings = CheckResults(show)
    with terminal.narrating():
        examine(options.load, findings)
    terminal.show([summary(findings)], findings.as_json(), as_json=options.json)
    return findings.exit_code


def completion(shell: Annotated[Literal["bash", "zsh", "fish"], Parameter(name="SHELL")], /) -> None:
    """Print the script that completes commands and flags in a shell.

    In ~/.bashrc: `eval "$(seatrial completion bash)"`

    In ~/.zshrc, after compinit: `eval "$(seatrial completion zsh)"`

    In config.fish: `seatrial completion fish | source`
    """
    from seatrial.cli import app

    script = app.generate_completion(shell=shell)
    if shell == "zsh" and (function := re.search(r"^(\w+)\(\) \{", script, re.MULTILINE)):
        script += f"\ncompdef {function[1]} seatrial"  # its `#compdef` line counts only in a file on $fpath
    print(script)
