"""Examples out of the docs, so that tests run what users read."""

import re
from pathlib import Path

from seatrial.cli import app

TOP = Path(__file__).parents[2]


def examples(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (TOP / page).read_text(), re.DOTALL)


def commands(command=app, words=()):
    """Yield the words of each command, and the command."""
    yield " ".join(words), command
    for name in (name for name in command if not name.startswith("-")):
        yield from commands(command[name], (*words, name))


def flags_of(command):
    arguments = command.assemble_argument_collection() if command.default_command else ()
    return {name for each in arguments if each.parse for name in each.names if name.startswith("-")}
