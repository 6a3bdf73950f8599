"""The `seatrial completion` command."""

import re
from typing import Annotated, Literal

from cyclopts import Parameter


def completion(
    shell: Annotated[Literal["bash", "zsh", "fish"], Parameter(name="SHELL", help="Your shell.")], /
) -> None:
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
