"""The `seatrial search` command."""

from typing import Annotated

from cyclopts import Parameter
from cyclopts.validators import Number

from seatrial.cli.flow_runs import start
from seatrial.cli.options import DEFAULTS, HERE, Options, RunFlags
from seatrial.model.request import Arguments

_POSITIVE = Number(gt=0)


def search(
    *,
    rounds: Annotated[int | None, Parameter(help="Stop after this many rounds.", validator=_POSITIVE)] = None,
    time_s: Annotated[
        float | None, Parameter(help="Begin no round after this many seconds.", validator=_POSITIVE)
    ] = None,
    evaluations: Annotated[
        int | None, Parameter(help="Begin no round after this many.", validator=_POSITIVE)
    ] = None,
    flags: RunFlags = HERE,
    options: Options = DEFAULTS,
) -> None:
    """Repeat: tune or propose, families, census, promotion. With no budget, until it is cancelled."""
    arguments = Arguments(rounds=rounds or 0, time_s=time_s or 0, evaluations=evaluations or 0)
    start("search", arguments, flags, options)
