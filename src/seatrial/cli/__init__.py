"""The command line: it parses, calls and prints. Commands import what they need, so that `--help` is quick."""

import gc
import json
import os
import shlex
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from inspect import BoundArguments
from pathlib import Path
from typing import TYPE_CHECKING

from cyclopts import App, CycloptsError, Parameter

from seatrial.cli import gate, ledger
from seatrial.cli.bad_usage import reporting_bad_usage
from seatrial.cli.help import DECIDE, FOLLOW, JUDGE, SET_UP, WORK, add_examples
from seatrial.cli.idle_flags import refuse_idle_flags
from seatrial.cli.options import Options
from seatrial.cli.streams import outlive_readers
from seatrial.errors import BadInput, SeatrialError
from seatrial.system.scratch import clear_abandoned

if TYPE_CHECKING:
    from seatrial.deployments.backend import Backend

_LONGEST_COMMAND_LINE = 2000  # that the ledger keeps


def _version() -> str:
    from importlib.metadata import version

    return version("seatrial")


app = App(
    name="seatrial",
    help="Put candidates on trial on your own machines, and land the one that is really better.",
    version=_version,
    help_format="plaintext",  # markdown would add a fifth to the time of --help
    default_parameter=Parameter(negative=(), show_default=False),
    suppress_keyboard_interrupt=False,
    result_action="return_value",
)
# Each command is the function of its name in the module of its name.
for group, names in {
    JUDGE: ("compare", "time", "trial", "census", "families", "search"),
    DECIDE: ("report", "promotions", "approve", "reject", "rollback", "store"),
    WORK: ("train", "run", "build"),
    FOLLOW: ("runs", "show", "wait", "status", "logs", "cancel", "hosts"),
    SET_UP: ("demo", "init", "doctor", "up", "down", "completion"),
}.items():
    for position, name in enumerate(names):
        app.command(getattr(import_module(f"{__name__}.{name}"), name), group=group, sort_key=position)
app.command(gate.app)
app.command(ledger.app)
add_examples(app)


def main(backend: "Backend | None" = None) -> int:
    gc.set_threshold(50_000)  # most of a command's objects come from imports, and all of those stay
    # paramiko imports this, if it can, for a reader of ssh_config that we do not use. That is most of its import time.
    sys.modules.setdefault("invoke", None)  # type: ignore[arg-type]
    outlive_readers()
    clear_abandoned()
    words = command_first(sys.argv[1:])
    typed = ["seatrial", *(word for word in words if word not in ("--detach", "--json"))]
    command_line = shlex.join(typed).encode(errors="replace").decode()[:_LONGEST_COMMAND_LINE]
    options = None
    try:
        with reporting_bad_usage(words):
            command, given = _parse(words)
        if options := given.arguments.get("options"):
            given.arguments["options"] = replace(options, command_line=command_line, given_backend=backend)
        return int(command(*given.args, **given.kwargs) or 0)
    except (Exception, KeyboardInterrupt) as error:
        from seatrial.cli.failures import explained

        return _fail(explained(error, _state_dir(options)), words)
    finally:
        if database := sys.modules.get("seatrial.ledger.database"):
            database.flush_all()


def _parse(words: list[str]) -> tuple[Callable[..., int | None], BoundArguments]:
    """Return the command and its arguments, with `options` if it takes those. Raise BadInput on bad usage."""
    try:
        command, given, _ = app.parse_args(words, exit_on_error=False, print_error=False)
    except CycloptsError as error:
        helped = " ".join(["seatrial", *(word for word in words[:1] if word in app), "--help"])
        raise BadInput(f"{str(error).strip()} See `{helped}`.") from None
    if parameter := given.signature.parameters.get("options"):
        options = given.arguments.setdefault("options", parameter.default)
        refuse_idle_flags(words[0], given.arguments, options)
    return command, given


def _state_dir(options: Options | None) -> Path | None:
    with suppress(SeatrialError, OSError):
        return options.load().state_dir if options else None
    return None


def command_first(words: list[str]) -> list[str]:
    """Move leading options after the command: `--project DIR trial` becomes `trial --project DIR`."""
    end = 0
    while end < len(words) and words[end].partition("=")[0] in ("--project", "--set", "--json"):
        end += 2 if words[end] in ("--project", "--set") else 1
    nested = words[end : end + 2] in (["ledger", "export"], ["ledger", "import"], ["ledger", "restore"])
    command = end + (2 if nested or words[end : end + 1] == ["gate"] else 1)
    return [*words[end:command], *words[:end], *words[command:]]


def _fail(error: SeatrialError, words: list[str]) -> int:
    from seatrial.display.wording import printable

    print(f"seatrial: {printable(error)}", file=sys.stderr)
    if "--json" in words:
        with suppress(OSError):
            print(json.dumps({"error": str(error), **error.details}))
    try:
        sys.stdout.flush()
    except OSError:
        # Or Python would try again as it exits, and exit with 120.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    return error.exit_code
