"""Answers a census or a check of the floors that was asked before, with no host and no Prefect."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import NoReturn, TypeVar

from seatrial.census.families import families
from seatrial.census.score_table import compare
from seatrial.census.step import census
from seatrial.model.results import Result
from seatrial.scheduler.fleet import Fleet
from seatrial.scheduler.lanes import Need
from seatrial.scheduler.run import Run, begin_run, end_run, lock_run
from seatrial.scheduler.spec import RunKind, RunSpec

_R = TypeVar("_R")


class _NeedsHosts(Exception):
    """The ledger lacks something. Like any unforeseen error, it leaves the run to be resumed."""


def _needs_hosts() -> NoReturn:
    raise _NeedsHosts


class _NoFleet(Fleet):
    """Raises when it is asked for lanes, so that no step takes an empty fleet for a reason to skip a replay."""

    def locked(self) -> NoReturn:
        _needs_hosts()

    def usable_lanes(self, need: Need) -> NoReturn:
        _needs_hosts()


class _StepsOnly:
    """A `JobExecutor` that runs steps as plain calls, and no job."""

    def run(self, kind: str, name: str, function: Callable[[], _R], *, retried: bool) -> _R:
        return _needs_hosts() if kind == "job" else function()

    def submit(self, name: str, attempt: Callable[[], None]) -> Future[None]:
        _needs_hosts()


def answer_from_ledger(spec: RunSpec) -> Result | None:
    """Judge the stored scores again, by today's rules. Return None if anything must be measured."""
    ledger = spec.ledger
    if spec.kind not in (RunKind.CENSUS, RunKind.FAMILIES) or spec.branches:
        return None
    try:
        with lock_run(ledger, spec.kind, spec.key, _needs_hosts) as (run_id, resumed):
            if resumed:
                return None
            run = Run(run_id, spec, _StepsOnly())
            run.fleet = _NoFleet(spec.project.settings.project.lost_after_s)
            begin_run(run, resumed=False)
            try:
                found = _judge(run)
            except BaseException as error:
                end_run(ledger, run_id, error)
                raise
            end_run(ledger, run_id, None)
    except _NeedsHosts:
        return None
    return run.result(**found)


def _judge(run: Run) -> dict[str, object]:
    if run.spec.kind is RunKind.FAMILIES:
        return {"families": families(run)}
    return {"comparison": compare(run)} if run.spec.seeds else {"census": census(run)}
