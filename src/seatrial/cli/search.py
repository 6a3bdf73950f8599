"""The `seatrial search` command."""

from typing import Annotated

from cyclopts import Parameter
from cyclopts.validators import Number

from seatrial.cli.flow_runs import start
from seatrial.cli.options import DEFAULTS, Detach, DryRun, Options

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
    detach: Detach = False,
    dry_run: DryRun = False,
    options: Options = DEFAULTS,
) -> None:
    """Repeat: propose, families, census, promotion. With no budget, until it is cancelled."""
    from seatrial.request.specs import make_spec
    from seatrial.scheduler.spec import RunKind

    project = options.load()
    if dry_run:
        from seatrial.report.plan import describe_search
        from seatrial.search.budget import Budget

        options.show(*describe_search(project, Budget(rounds or 0, time_s or 0, evaluations or 0)))
        return
    spec = make_spec(RunKind.ROUND, project)  # bad input is refused before anything starts
    budget = {"rounds": rounds, "time_s": time_s, "evaluations": evaluations}
    start("search", options, project, spec, budget, detach=detach)
