"""The `seatrial run` command."""

from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from seatrial.cli.flow_runs import start
from seatrial.cli.options import DEFAULTS, HERE, Options, RunFlags
from seatrial.errors import BadInput
from seatrial.model.request import Arguments


def run(
    name: Annotated[str, Parameter(help="A [jobs.NAME] table.")],
    /,
    *words: Annotated[str, Parameter(name="ITEM", help="Each reaches the command as SEATRIAL_ITEM.")],
    items: Annotated[
        str | None, Parameter(help="A file with one item a line, or - for stdin.", allow_leading_hyphen=True)
    ] = None,
    candidates: Annotated[
        list[Path] | None,
        Parameter(
            help="In place of items: files or folders, each sent as SEATRIAL_CANDIDATE.",
            consume_multiple=True,
        ),
    ] = None,
    priority: Annotated[
        int | None, Parameter(help="A higher one gets free lanes first. Default: the job's, or 0.")
    ] = None,
    flags: RunFlags = HERE,
    options: Options = DEFAULTS,
) -> int:
    """Run a named job once, or once for each item or candidate. Exits 3 if one fails."""
    from seatrial.config.items import read_items

    if candidates == []:
        raise BadInput("--candidates needs one or more paths.")
    listed = [] if items is None else read_items(items)
    file = Path(items).resolve() if items and items != "-" else None
    arguments = Arguments(
        job=name, items=[*words, *listed], items_file=file, candidates=candidates or (), priority=priority
    )
    return start("run", arguments, flags, options)
