"""The census step: the methods of `verdicts`, fed with scores from the fleet."""

import logging
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from seatrial.census.barred import barred_candidates
from seatrial.census.families import check_finalist, families
from seatrial.census.fleet_scores import Confirmed, FleetScores
from seatrial.census.methods import METHODS
from seatrial.census.reasons import say_why_measured_again
from seatrial.census.sampler import with_conditions
from seatrial.census.score_evaluator import CensusEvaluator
from seatrial.census.summed_losses import summed_losses
from seatrial.census.whole_set import judge_whole_set
from seatrial.config.census import CensusTable
from seatrial.display import wording
from seatrial.model.census import CensusDecision, CensusVerdict, Conditions, Confirmation, ScreeningRound
from seatrial.model.results import CensusResult, FamiliesResult
from seatrial.scheduler.run import Run, step
from seatrial.scheduler.spec import RunKind
from seatrial.verdicts.confirmation import tail_of_read
from seatrial.verdicts.error_budget import SEEDS_PATIENCE, budget_after
from seatrial.verdicts.guards import count_failed_calls
from seatrial.verdicts.rule import Rule

log = logging.getLogger(__name__)


def floors_and_census(run: Run, only: str | None = None) -> tuple[FamiliesResult | None, CensusResult | None]:
    """Find a candidate that holds its floors and is better, or with `only` see whether that one still is.

    The floors of such a finalist are measured again. If it does not hold them then, the next best has its turn.
    """
    floors = None
    while True:
        floors = floors or (families(run) if run.project.settings.families else None)
        if only is None:
            found = census(run, floors)
        else:
            found = confirmation(run, only) if floors is None or floors.holding else None
        if not (floors and found and found.finalist and found.verdict.is_accepted):
            return floors, found
        if (checked := check_finalist(run, found.finalist)) is None:
            floors = None
            continue
        ids = run.spec.candidate_ids
        copies = {name: checked for name in ids if ids[name] == ids[found.finalist]}
        floors = replace(floors, candidates=floors.candidates | copies)
        if found.finalist in floors.holding:
            return floors, found


@step("census")
def census(run: Run, floors: FamiliesResult | None = None) -> CensusResult | None:
    """Compare the candidates that hold their floors with the incumbent. Return None if there are none."""
    table, names = run.project.census, _eligible_candidates(run, floors)
    same = names.pop(run.spec.baseline.id, None)
    if not names:
        return CensusResult(table.method, CensusVerdict.IDENTICAL, same, None, 0) if same else None
    if table.is_whole_set:
        found = judge_whole_set(run, names)
    else:
        found = _decide(run, names, lambda source: METHODS[table.method](list(names), source, source.rule))
    if found.verdict.is_accepted and found.confirmation and (answer := found.confirmation.answer):
        summed = summed_losses(run.ledger.promotions.all(), run.spec.source.ref, answer.effect, answer.margin)
        return replace(found, notes=(summed, *found.notes)) if summed else found
    return found


@step("confirmation")
def confirmation(run: Run, name: str) -> CensusResult:
    """Confirm one candidate against the incumbent, without screening."""
    file = run.spec.candidates[name].id
    if run.project.census.is_whole_set:
        return replace(judge_whole_set(run, {file: name}), finalist=name)

    def confirm(source: FleetScores) -> CensusDecision:
        answer = source.confirm(file, source.rule)
        return CensusDecision((), {file: answer}, file) if answer else CensusDecision((), {}, None)

    return replace(_decide(run, {file: name}, confirm), finalist=name)


def _decide(
    run: Run, names: Mapping[str, str], method: Callable[[FleetScores], CensusDecision]
) -> CensusResult:
    evaluator = CensusEvaluator(run.spec, run.spec.candidates.values())
    say_why_measured_again(run, evaluator.rule_key(evaluator.table))

    def decide(rule: Rule, conditions: Conditions) -> CensusResult:
        source = FleetScores(run, evaluator, rule, conditions)
        return _result(run, names, source, method(source))

    return with_conditions(run, evaluator, decide)


def _result(run: Run, names: Mapping[str, str], source: FleetScores, found: CensusDecision) -> CensusResult:
    """Return the decision with paths in place of ids, and with means as the command prints them."""
    table = run.project.census
    sign = -1 if table.lower_is_better else 1
    rounds = tuple(
        ScreeningRound(
            each.seeds,
            {names[file]: sign * mean for file, mean in each.means.items()},
            tuple(names[file] for file in each.kept),
        )
        for each in found.rounds
    )
    faults = {
        name: source.faults[file] for name, file in run.spec.candidate_ids.items() if file in source.faults
    }
    result = CensusResult(table.method, found.verdict, None, None, source.evaluations, rounds, faults)
    result = replace(result, lower_is_better=table.lower_is_better)
    if found.finalist is None:
        sampling = source.screening.sampling(rounds[-1].seeds) if rounds else None
        return replace(
            result, sampling=sampling, notes=tuple(wording.sampling_notes(sampling)) if sampling else ()
        )
    own, answer = source.confirmed[found.finalist], found.confirmations[found.finalist]
    sampling = replace(source.screening.sampling(answer.seeds, own.scores), blocks=answer.blocks)
    asked = run.ledger.evidence.count_questions(run.spec.incumbent_hash)
    alpha = tail_of_read(source.rule, 1) ** 2 if table.method == "fixed" else table.alpha
    budget = budget_after(asked, alpha, SEEDS_PATIENCE)
    vetoed = [file for file, each in found.confirmations.items() if each.verdict is CensusVerdict.VETOED]
    return replace(
        result,
        finalist=names[found.finalist],
        confirmation=own.attempt,
        breakdowns=own.breakdowns,
        means=own.scores.means,
        sampling=sampling,
        notes=(
            *wording.sampling_notes(sampling),
            *_notes(table, own, answer),
            wording.error_budget(budget),
        ),
        budget=budget,
        vetoed={names[file]: source.confirmed[file].breakdowns.vetoes for file in vetoed},
    )


def _notes(table: CensusTable, own: Confirmed, answer: Confirmation) -> Iterator[str]:
    if answer.doubt:
        yield answer.doubt
    if any(failures := count_failed_calls(own.scores)):
        yield wording.failed_calls(failures, table.unit)
    if own.reruns:
        yield wording.reruns(own.reruns)
    if answer.verdict is CensusVerdict.NOT_SHOWN and table.min_gain and own.scores.effect.low > 0:
        yield f"The gain had to be shown to exceed census.min_gain, which is {table.min_gain:g}."
    if answer.verdict.is_accepted and table.score_range is None and not own.scores.period:
        yield wording.could_have_missed(answer.seeds, table.unit, can_set_range=not own.scores.terms)


def _eligible_candidates(run: Run, floors: FamiliesResult | None) -> dict[str, str]:
    """Map each distinct candidate id to its first path, leaving out what was rejected or rolled back."""
    barred = barred_candidates(run.spec) if run.spec.kind is not RunKind.CENSUS else {}
    names: dict[str, str] = {}
    for name in sorted(run.spec.candidates.keys() & (floors.holding if floors else run.spec.candidates)):
        file = run.spec.candidates[name].id
        if promotion := barred.get(name):
            how = "rolled it back" if promotion.rollback else "rejected it"
            who = (promotion.rollback or promotion).decided_by
            log.info("%s is left out: %s %s in promotion %s.", name, who, how, promotion.id)
        else:
            names.setdefault(file, name)
    return names
