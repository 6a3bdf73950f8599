"""The flow behind `seatrial search`. Each round is a flow run of its own, so weeks of them stay small."""

import logging
from pathlib import Path

from seatrial.errors import NotPrepared
from seatrial.flows.landing import land_if_auto, prove_what_landed
from seatrial.ledger.promotions import Promotion
from seatrial.question import Kind, Question
from seatrial.report.headline import headline
from seatrial.results import CensusResult, FamiliesResult, Result
from seatrial.search.budget import Budget
from seatrial.tasks.build import build
from seatrial.tasks.census import census
from seatrial.tasks.entry import entry, load
from seatrial.tasks.families import families
from seatrial.tasks.gate import gate_promotion
from seatrial.tasks.promotion import prepare
from seatrial.tasks.rounds import Round, findings
from seatrial.tasks.run import Run, open_run
from seatrial.tasks.searching import open_search

__all__ = ["search"]

log = logging.getLogger(__name__)


@entry
def search(project: Path, rounds: int = 0, time_s: float = 0, evaluations: int = 0, ref: str = "") -> Result:
    """Repeat: propose, families, census, promotion.

    Args:
        project: The folder with seatrial.toml, on the machine that runs the flow.
        rounds: Stop after this many rounds. If 0: as [search] says, or else never.
        time_s: Begin no round after this many seconds. If 0: as [search] says, or else never.
        evaluations: Begin no round after this many evaluations. If 0: as [search] says, or else never.
        ref: The branch to follow. If empty: project.ref, or else the current branch.
    """
    ref = Question.ask(Kind.ROUND, load(project, ref)).source.ref
    with open_search(load(project, ref), Budget(rounds, time_s, evaluations)) as going:
        while not going.is_over:
            with going.outlasting():
                loaded = load(project, ref)
                prove_what_landed(loaded)
                land_if_auto(loaded, ref)
                if going.goes_on(loaded):
                    ended = search_round(project, going.id, ref)
                    going.say(headline(ended).text if ended.commit else "The proposer had nothing new.")
    return going.result()


@entry
def search_round(project: Path, search: str, ref: str) -> Result:
    """One round of a search."""
    round_ = Round(load(project, ref), search)
    if not round_.question.candidates:
        round_.conclude([], None)
        return Result(search, "", round_.question.ledger.jobs.counts(search))
    with open_run(round_.question) as run, round_.followed(run):
        build(run)
        floors = families(run) if run.project.settings.families else None
        found = census(run, floors)
        told = findings(run, floors, found)
        gate, promotion = gate_promotion(run, _prepare(run, floors, found))
    round_.conclude(told, promotion)
    return run.result(gate=gate, families=floors, census=found, promotion=promotion)


def _prepare(run: Run, floors: FamiliesResult | None, found: CensusResult | None) -> Promotion | None:
    """One finalist that fails its check must not end weeks of search."""
    try:
        return prepare(run, floors, found)
    except NotPrepared as why:
        log.warning("%s", why)
        return None
