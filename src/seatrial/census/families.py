"""The families step: every candidate against the floors, and the finalist once more before it is promoted."""

import logging
from collections.abc import Sequence
from dataclasses import replace

from seatrial.census.families_evaluator import FamiliesEvaluator
from seatrial.census.measure import PlannedJob, measure, run_until_planned
from seatrial.census.reasons import say_if_build_changed
from seatrial.config import keys
from seatrial.display import wording
from seatrial.model.families import FamilyVerdict, Share
from seatrial.model.fingerprint import fingerprint
from seatrial.model.items import ItemRange
from seatrial.model.places import host_of
from seatrial.model.promotion import PromotionState
from seatrial.model.results import FamiliesResult, FloorResult
from seatrial.scheduler.run import Run, step
from seatrial.scheduler.spec import RunKind, RunSpec
from seatrial.verdicts import floors
from seatrial.verdicts.floors import judge_floors

log = logging.getLogger(__name__)

_ONCE = FamiliesEvaluator.ONCE
_SAMPLED = 2  # of the stored candidates that hold their floors, and as many of the others


@step("families")
def families(run: Run) -> FamiliesResult:
    if run.spec.kind is RunKind.FAMILIES:
        say_if_build_changed(run)
    evaluator = _measure_all(run)
    if change := _find_change(run, evaluator):
        _set_aside(run, evaluator, change)
        evaluator = _measure_all(run)
    candidates = {name: _floor_result(evaluator, file) for name, file in run.spec.candidate_ids.items()}
    return FamiliesResult(candidates, _floor_result(evaluator, evaluator.incumbent.id))


def check_finalist(run: Run, name: str) -> FloorResult | None:
    """Measure the finalist's floors again, until they repeat or it is settled whether it holds them.

    Return None if the stored shares turn out to be out of date. They have then been set aside.
    """
    evaluator, file, tries = FamiliesEvaluator(run.spec), run.spec.candidates[name].id, run.ledger.conditions
    first, is_stored = evaluator.shares(file), _is_stored(run, evaluator, file)
    if not first:
        return None  # another run has set them aside
    calls: list[list[Share]] = []
    while True:
        again = _replay(run, evaluator, [file], "finalist", len(calls))
        if fault := again.fault(file, _ONCE):
            return FloorResult(FamilyVerdict.ERROR, fault=fault)
        calls.append(again.shares(file))
        if _is_stored(run, again, file):
            continue  # it is from before a resume
        if is_stored and calls[0] != first and all(call == calls[0] for call in calls):
            if len(calls) <= floors.REPEATS:
                continue
            _set_aside(run, evaluator, floors.change(first, calls) or "other families were printed")
            return None
        # A try counts from when it begins, so that cancelling an unlucky one gains nothing.
        tries.add_floor_tries(evaluator.command_key, file, floors.varying([first, *calls]), run.id)
        failed = tries.failed_floor_tries(evaluator.command_key, file, run.id)
        if verdict := floors.judge_repeated(first, calls, failed):
            break
    shares = floors.pooled(first, calls, failed)
    if verdict is FamilyVerdict.HOLDS:
        tries.drop_floor_tries(evaluator.command_key, file, run.id)
    else:
        unsure = [each for each in shares if each.family in failed]
        found = ", ".join(
            f"{each.family} {each.held}/{each.runs} for a floor of {each.floor:g}" for each in unsure
        )
        log.warning(
            "%s is not promoted: its shares do not repeat, and %s did not show that it holds its floors (%s). "
            "Seed the families command, or have it make more runs. "
            "If that takes no commit, set a new families.version.",
            *(name, wording.count(len(calls), "more call"), found),
        )
    return FloorResult(verdict, tuple(shares))


def known_under_floors(spec: RunSpec) -> dict[str, tuple[str, ...]]:
    """Return, for each candidate, the families in which the ledger has it under a floor. Nothing is measured."""
    if spec.project.settings.families is None:
        return {}
    if spec.against:
        spec = replace(spec, watched_contents=tuple(map(spec.source.content, spec.watched)))
    evaluator = FamiliesEvaluator(spec)
    return {
        name: tuple(share.family for share in evaluator.shares(file) if not share.holds)
        for name, file in spec.candidate_ids.items()
    }


def _measure_all(run: Run) -> FamiliesEvaluator:
    evaluator = FamiliesEvaluator(run.spec)
    measure(run, evaluator, "families", [(file,) for file in evaluator.candidates], _ONCE)
    return evaluator


def _find_change(run: Run, evaluator: FamiliesEvaluator) -> str | None:
    """Replay the incumbent and a few candidates whose shares are stored. Return how one has changed, in words."""
    stored = [file for file in evaluator.candidates if _is_stored(run, evaluator, file)]
    others = sorted(set(stored) - {evaluator.incumbent.id}, key=lambda file: fingerprint(run.id, file))
    holding = [file for file in others if all(share.holds for share in evaluator.shares(file))]
    under = [file for file in others if file not in holding]
    sampled = {evaluator.incumbent.id, *holding[:_SAMPLED], *under[:_SAMPLED]}
    files = [file for file in stored if file in sampled]
    calls: dict[str, list[list[Share]]] = {file: [] for file in files}
    number, crashed = 0, set[str]()
    while files:
        again = _replay(run, evaluator, files, "sample", number := number + 1)
        for file in files:
            if fault := again.fault(file, _ONCE):
                if file in crashed:
                    return f"in two replays, {fault.message}"
                crashed.add(file)
            elif not _is_stored(run, again, file):
                calls[file].append(again.shares(file))
        # A share that differs is measured on, to tell a change from noise.
        files = [
            file
            for file in files
            if len(calls[file]) <= floors.REPEATS and evaluator.shares(file) not in calls[file]
        ]
    return next(filter(None, (floors.change(evaluator.shares(file), calls[file]) for file in calls)), None)


def _replay(run: Run, evaluator: FamiliesEvaluator, files: Sequence[str], *salt: object) -> FamiliesEvaluator:
    """Call the command again for each file, if possible on another host. Return the evaluator that has the results."""
    again = evaluator.with_key(fingerprint(evaluator.key, "replay", run.id, *salt))
    places = {place for file in files for place in run.ledger.evidence.share_hosts(evaluator.key, file)}
    work = again.work_away_from(lambda job: places)
    work = replace(work, need=replace(work.need, avoid=frozenset(map(host_of, places))))

    def plan() -> list[PlannedJob]:
        return [("replay", [gap]) for file in files for gap in again.gaps(ItemRange((file,)), _ONCE)]

    run_until_planned(run, again, work, "replay", _ONCE, plan)
    return again


def _is_stored(run: Run, evaluator: FamiliesEvaluator, file: str) -> bool:
    return run.ledger.evidence.has_shares_before(evaluator.key, file, run.began_at)


def _set_aside(run: Run, evaluator: FamiliesEvaluator, change: str) -> None:
    """Begin a new generation of shares. A waiting promotion that was earned on the old ones goes stale."""
    log.warning("%s", wording.out_of_date("shares", change))
    earned_under, _ = keys.promotion_keys(run.project, run.spec.source.build.identity)
    with run.ledger.transaction():
        run.ledger.conditions.begin_generation(evaluator.command_key, evaluator.generation + 1, change)
        for waiting in run.ledger.promotions.in_state(PromotionState.PREPARED):
            if waiting.terms.evidence == earned_under:
                run.ledger.evidence.set_aside(waiting.confirmation)


def _floor_result(evaluator: FamiliesEvaluator, file: str) -> FloorResult:
    if fault := evaluator.fault(file, _ONCE):
        return FloorResult(FamilyVerdict.ERROR, fault=fault)
    shares = evaluator.shares(file)
    return FloorResult(judge_floors(shares), tuple(shares))
