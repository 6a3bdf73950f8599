"""Finds the run or the promotion that a person means: by its id, a prefix of that, or its candidate's name."""

import shlex
from typing import Literal, NamedTuple

from seatrial.display.wording import label, some
from seatrial.errors import BadInput
from seatrial.ledger.ledger import Ledger
from seatrial.model.promotion import Promotion, PromotionState, best_first


class Thing(NamedTuple):
    """`name` is a whole id, or a candidate's name. A run may still be queued."""

    kind: Literal["run", "promotion", "candidate"]
    name: str


def find(ledger: Ledger, name: str) -> Thing | None:
    """Return what the name stands for, if anything. Raises BadInput if it is a prefix of several ids."""
    prefix = name.removeprefix("seatrial/")
    sql = "SELECT 'run', id FROM runs UNION SELECT 'promotion', id FROM promotions"
    matches = [
        Thing(*row) for row in ledger.query(f"SELECT * FROM ({sql}) WHERE instr(id, ?) = 1", prefix) if prefix
    ]
    if exact := [each for each in matches if each.name == prefix]:
        return exact[0]
    for queued in reversed(ledger.queue.unended()):
        if name in queued.request.pins.files or name in queued.request.pins.branches:
            return Thing("run", queued.id)
    if runs_of_candidate(ledger, name):
        return Thing("candidate", name)
    if len(matches) > 1:
        choices = some([f"{each.kind} {each.name}" for each in matches], 6)
        raise BadInput(f"{name} is the start of {choices}. Give more of the id.")
    # A deployed run is also known by its flow run, which matters if it resumed another.
    resumed = ledger.query("SELECT 'run', run FROM flow_runs WHERE instr(id, ?) AND run IS NOT NULL", name)
    return next(iter(matches), Thing(*resumed[0]) if resumed and len(name) >= 8 else None)


def find_run(ledger: Ledger, name: str) -> str:
    """Return the id of the named run, or of the latest run behind a promotion or with a candidate."""
    match find(ledger, name):
        case Thing("run", run):
            return run
        case Thing("promotion", promotion):
            return run_behind(ledger, ledger.promotions.get(promotion))
        case Thing("candidate", candidate):
            return runs_of_candidate(ledger, candidate)[-1]
    raise BadInput(f"There is no run {label(name, 100)}. `seatrial runs` lists them.")


def find_begun_run(ledger: Ledger, name: str) -> str:
    """Like `find_run`, but return the run that did a queued command's work. Raises BadInput if there is none yet."""
    run = find_run(ledger, name)
    if (begun := ledger.runs.get(run).work_run) is None:
        raise BadInput(f"Run {run} has not started. `seatrial show {run}` says why.")
    return begun


def find_promotion(ledger: Ledger, name: str) -> Promotion:
    """Return the named promotion, or that of the named run or candidate."""
    found: list[Promotion] = []
    is_promoted = any(each.candidate == name for each in ledger.promotions.all())
    match Thing("candidate", name) if is_promoted else find(ledger, name):
        case Thing("promotion", promotion):
            return ledger.promotions.get(promotion)
        case Thing("run", run):
            result = ledger.results.find(find_begun_run(ledger, run))
            if result is None or result.promotion is None:
                raise BadInput(f"Run {run} has prepared no promotion. `seatrial show {run}` says why.")
            made = result.search.promotions if result.search else [result.promotion]
            found = sorted(made, key=lambda each: each.state is not PromotionState.STALE)
        case Thing("candidate", candidate):
            found = [each for each in ledger.promotions.all() if each.candidate == candidate]
            if not found:
                show = shlex.join(["seatrial", "show", candidate])
                raise BadInput(f"{label(candidate, 100)} has no promotion. `{show}` says why.")
    waiting = [each for each in best_first(found) if each.state is PromotionState.PREPARED]
    if len(waiting) > 1:
        gains = [f"{each.id} ({each.claimed:+.4g})" for each in waiting]
        raise BadInput(f"{name} has several waiting promotions: {some(gains, 6)}. Name one.")
    if not found:
        raise BadInput(f"There is no promotion {label(name, 100)}. `seatrial promotions` lists them.")
    return waiting[0] if waiting else found[-1]


def run_behind(ledger: Ledger, promotion: Promotion) -> str:
    results = ledger.results.about(promotion.id)
    # A rebase that measured nothing has less to show than the trial before it.
    results = [result for result in results if result.census] or results
    return results[0].run if results else ledger.evidence.get_attempt(promotion.confirmation).run


def runs_of_candidate(ledger: Ledger, name: str) -> list[str]:
    """Return the runs that had a candidate of this name, the oldest first."""
    sql = "SELECT run FROM entries JOIN runs ON id = run WHERE path = ? ORDER BY started_at"
    return ledger.database.column(sql, name)
