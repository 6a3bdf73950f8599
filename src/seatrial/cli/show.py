"""The `seatrial show` command."""

import shlex
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

from cyclopts import Parameter

from seatrial.cli.names import as_recorded
from seatrial.cli.options import DEFAULTS, Options
from seatrial.errors import BadInput

if TYPE_CHECKING:
    from seatrial.config.project import Project
    from seatrial.ledger.ledger import Ledger
    from seatrial.report.story import Story


def show(
    thing: Annotated[
        str, Parameter(name="THING", help="A candidate, a branch, or the id of a run or a promotion.")
    ],
    /,
    *,
    options: Options = DEFAULTS,
) -> None:
    """Tell what is known of a candidate, a branch, a run or a promotion, and what to do next."""
    from seatrial.ledger.lookup import Thing, find
    from seatrial.promotion.promoter import refreshed_promoter
    from seatrial.report.runs import summary_of
    from seatrial.report.story import story_of_candidate, story_of_promotion, story_of_run

    project, ledger = options.open()
    refreshed_promoter(project, ledger)
    match find(ledger, as_recorded(thing, project, ledger)):
        case Thing("run", run):
            story = story_of_run(project, ledger, summary_of(ledger, run))
        case Thing("promotion", promotion):
            story = story_of_promotion(project, ledger, ledger.promotions.get(promotion))
        case Thing("candidate", name):
            story = story_of_candidate(project, ledger, name)
        case _:
            story = _not_in_ledger(thing, project, ledger)
    options.show(*replace(story, advice=list(map(options.with_project, story.advice))).shown())


def _not_in_ledger(name: str, project: "Project", ledger: "Ledger") -> "Story":
    from pathlib import Path

    from seatrial.deployments.submitted import submitted_runs
    from seatrial.display.parts import Cell
    from seatrial.git.repository import Repository
    from seatrial.report.runs import of_submitted
    from seatrial.report.story import Story, story_of_run

    if submitted := [each for each in submitted_runs(project, ledger) if each.is_named(name)]:
        return story_of_run(project, ledger, of_submitted(submitted[0]))
    arguments = [name] if name and (Path(name).exists() or project.path(name).exists()) else []
    with suppress(BadInput):  # a project that only gates may have no repository
        arguments = ["--branch", name] if Repository(project.root).tip(name) else arguments
    if not arguments:
        raise BadInput(f"{name} is no candidate, branch, run or promotion. `seatrial runs` lists the runs.")
    whole: dict[str, object] = {
        "kind": "branch" if len(arguments) > 1 else "candidate",
        "name": name,
        "measurements": [],
        "promotions": [],
    }
    advice = f"`{shlex.join(['seatrial', 'trial', *arguments])}` puts it on trial."
    return Story([Cell(f"{name} has not been measured under this name.")], whole, [advice])
