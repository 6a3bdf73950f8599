"""The `seatrial runs` command."""

from typing import Annotated

from cyclopts import Parameter
from cyclopts.validators import Number

from seatrial.cli.options import DEFAULTS, Options


def runs(
    *,
    limit: Annotated[
        int | None,
        Parameter(help="Only the latest this many. Default: all.", validator=Number(gt=0, lt=2**31)),
    ] = None,
    options: Options = DEFAULTS,
) -> None:
    """List runs, queued ones too, with their verdicts and promotions."""
    from seatrial.deployments.submitted import submitted_runs
    from seatrial.promotion.promoter import refreshed_promoter
    from seatrial.report.runs import runs_table, summaries

    project, ledger = options.open()
    refreshed_promoter(project, ledger)
    found = summaries(ledger, submitted_runs(project, ledger), limit)
    options.show([runs_table(found)], {"runs": [each.as_json() for each in found]})
