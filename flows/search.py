"""The flow behind `seatrial search`. Each round is a flow run of its own, so weeks of them stay small."""

import logging
from dataclasses import replace
from functools import partial
from pathlib import Path

from seatrial.census.step import floors_and_census
from seatrial.errors import NotPrepared
from seatrial.flows.calling import run_parameters
from seatrial.flows.landing import land_if_auto, prove_what_landed
from seatrial.gate.step import gate_promotion, resume_gate
from seatrial.model.promotion import Promotion
from seatrial.model.request import Arguments
from seatrial.model.results import CensusResult, FamiliesResult, Result
from seatrial.promotion.prepare import prepare
from seatrial.report.headline import headline
from seatrial.request.request import Request
from seatrial.scheduler.builds import build
from seatrial.scheduler.run import Run
from seatrial.search.round import ActiveRound, findings
from seatrial.search.run import Search
from seatrial.tasks.entry import entry
from seatrial.tasks.protocols import Orchestrator

__all__ = ["search"]

log = logging.getLogger(__name__)


@entry
def search(
    project: Path,
    rounds: int = 0,
    time_s: float = 0,
    evaluations: int = 0,
    ref: str = "",
    committed: bool = False,
) -> Result:
    """Repeat: tune or propose, families, census, promotion.

    Args:
        project: The folder with seatrial.toml, on the machine that runs the flow.
        rounds: Stop after this many rounds. If 0: as [search] says, or else never.
        time_s: Begin no round after this many seconds. If 0: as [search] says, or else never.
        evaluations: Begin no round after this many evaluations. If 0: as [search] says, or else never.
        ref: The branch to follow. If empty: project.ref, or else the current branch.
        committed: Build the commit although tracked files have edits. A deployed run always does.
    """
    arguments = Arguments(ref, rounds=rounds, time_s=time_s, evaluations=evaluations, committed=committed)
    return run_parameters("search", project, arguments)


def steps(request: Request, orchestrator: Orchestrator) -> Result:
    ref, prepared = request.spec.source.ref, None
    with orchestrator.open_search(request) as active:
        while not active.stopped_by:
            with active.surviving_failures():
                project = request.current_project()
                prove_what_landed(project, request.caller, orchestrator)
                just_prepared, prepared = prepared, None
                land_if_auto(project, ref, request.caller, orchestrator, just_prepared)
                if active.wait_for_work(request.current_project):
                    shown = {"project": project.root, "search": active.id, "ref": ref}
                    one_round = partial(_round, request, active, orchestrator)
                    ended = orchestrator.call_flow("search_round", shown, one_round)
                    prepared = ended.promotion
                    is_news = ended.families or ended.census
                    active.say(headline(ended).text if is_news else "The round had nothing new.")
    return active.result()


def _round(request: Request, search: Search, orchestrator: Orchestrator) -> Result:
    round_ = ActiveRound(request.current_project(), search.id, orchestrator.executor)
    tunes = bool(round_.spec.project.search.tune)
    if not (round_.spec.candidates or tunes):
        round_.conclude([], None)
        return Result(search.id, "", round_.spec.ledger.jobs.counts(search.id))
    request = replace(request, spec=round_.spec, caller=request.caller.of_subflow())
    with orchestrator.open_run(request) as run, round_.followed(run):
        build(run)
        resume_gate(run)
        if tunes:
            round_.tune(run, search)
        floors, found = floors_and_census(run) if run.spec.candidates else (None, None)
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
