"""The `seatrial show` command."""

from typing import Annotated

from cyclopts import Parameter

from seatrial.cli.names import as_recorded
from seatrial.cli.options import DEFAULTS, Options
from seatrial.display.parts import Cell


def show(
    thing: Annotated[
        str, Parameter(name="THING", help="A candidate, a branch, or the id of a run or a promotion.")
    ],
    /,
    *,
    options: Options = DEFAULTS,
) -> None:
    """Tell what is known of a candidate, a branch, a run or a promotion, and what to do next."""
    from seatrial.deployments.submitted import submitted_runs
    from seatrial.ledger.lookup import Thing, find
    from seatrial.promotion.promoter import refreshed_promoter
    from seatrial.report import story
    from seatrial.report.runs import of_submitted, summary_of

    project, ledger = options.open()
    refreshed_promoter(project, ledger)
    match find(ledger, as_recorded(thing, project, ledger)):
        case Thing("run", run):
            found = story.of_run(project, ledger, summary_of(ledger, run))
        case Thing("promotion", promotion):
            found = story.of_promotion(project, ledger, ledger.promotions.get(promotion))
        case Thing("candidate", name):
            found = story.of_candidate(project, ledger, name)
        case _ if submitted := [each for each in submitted_runs(project, ledger) if each.is_named(thing)]:
            found = story.of_run(project, ledger, of_submitted(submitted[0]))
        case _:
            found = story.of_unmeasured(project, thing)
    advice = list(map(options.with_project, found.advice))
    parts = [*found.parts, *(Cell(line, copyable=True) for line in advice)]
    options.show(parts, {**found.payload, "next": advice})
