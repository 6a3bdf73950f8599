"""The flow behind `seatrial search`. Each round is a flow run of its own, so weeks of them stay small."""

import logging
from pathlib import Path

from seatrial.census.families import families
from seatrial.census.step import census
from seatrial.errors import NotPrepared
from seatrial.flows.landing import land_if_auto, prove_what_landed
from seatrial.gate.step import gate_promotion
from seatrial.model.promotion import Promotion
from seatrial.model.results import CensusResult, FamiliesResult, Result
from seatrial.promotion.prepare import prepare
from seatrial.report.headline import headline
from seatrial.request.specs import make_spec
from seatrial.scheduler.builds import build
from seatrial.scheduler.run import Run
from seatrial.scheduler.spec import RunKind
from seatrial.search.budget import Budget
from seatrial.search.round import ActiveRound, findings
from seatrial.tasks.entry import call_flow, entry, load
from seatrial.tasks.executor import PrefectExecutor
from seatrial.tasks.run import open_run, open_search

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
    ref = make_spec(RunKind.ROUND, load(project, ref)).source.ref
    with open_search(load(project, ref), Budget(rounds, time_s, evaluations)) as active:
        while not active.stopped_by:
            with active.surviving_failures():
                loaded = load(project, ref)
                prove_what_landed(loaded)
                land_if_auto(loaded, ref)
                if active.wait_for_work(lambda: load(project, ref)):
                    ended = call_flow(search_round, project, active.id, ref)
                    active.say(headline(ended).text if ended.commit else "The proposer had nothing new.")
    return active.result()


@entry
def search_round(project: Path, search: str, ref: str) -> Result:
    """One round of a search."""
    round_ = ActiveRound(load(project, ref), search, PrefectExecutor())
    if not round_.spec.candidates:
        round_.conclude([], None)
        return Result(search, "", round_.spec.ledger.jobs.counts(search))
    with open_run(round_.spec) as run, round_.followed(run):
        build(run)
        floors = families(run) if run.project.settings.families else None
        found = census(run, floors)
        told = findings(run, floors, found)
        gate, promotion = gate_promotion(run, _prepare(run, floors, found))
    round_.conclude(told, promotion)
    return run.result(gate=gate, families=floors, census=found, promotion=promotion)


def _prepare(run: Run, floors: FamiliesResult | None, found: CensusResult | None) -> Promotion | None:
    """Prepare the finalist's promotion. Return None if its check fails, which must not end weeks of search."""
    try:
        return prepare(run, floors, found)
    except NotPrepared as why:
        log.warning("%s", why)
        return None
