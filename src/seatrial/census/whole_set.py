"""The census for `method = "whole-set"`: the finalist and the incumbent on every item."""

import logging
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial

import numpy as np

from seatrial.census.guard_blocks import with_guards_in_blocks
from seatrial.census.noise import detectable_on_set
from seatrial.census.reasons import say_why_measured_again
from seatrial.census.sampler import Sampler, with_conditions
from seatrial.census.score_evaluator import CensusEvaluator
from seatrial.census.set_questions import SetQuestion, expected_divisor, question_of, with_gaps
from seatrial.census.set_replay import count_probed, probe
from seatrial.census.set_scores import score_set
from seatrial.display import wording
from seatrial.model.census import (
    Breakdowns,
    CensusVerdict,
    Conditions,
    Confirmation,
    ConfirmationAttempt,
)
from seatrial.model.margin import Margin
from seatrial.model.results import CensusResult
from seatrial.model.whole_set import SetScore, SetTest, WholeSetResult
from seatrial.scheduler.run import Run
from seatrial.system import locks
from seatrial.verdicts.error_budget import SET_PATIENCE, budget_after
from seatrial.verdicts.guards import count_failed_calls, judge_breakdowns, with_vetoes
from seatrial.verdicts.item_changes import item_changes
from seatrial.verdicts.rule import Rule
from seatrial.verdicts.scores import PairedScores
from seatrial.verdicts.whole_set import judge_set

log = logging.getLogger(__name__)


def judge_whole_set(run: Run, names: Mapping[str, str]) -> CensusResult:
    """Compare the candidates, which `names` maps from id to path, with the incumbent."""
    evaluator = CensusEvaluator(run.spec, run.spec.candidates.values())
    say_why_measured_again(run, evaluator.rule_key(evaluator.table))
    log.info("%s", wording.set_can_show(detectable_on_set(run.spec, names), len(evaluator.items)))
    return with_conditions(run, evaluator, partial(_decide, run, evaluator, names))


def _decide(
    run: Run, evaluator: CensusEvaluator, names: Mapping[str, str], rule: Rule, conditions: Conditions
) -> CensusResult:
    table, count = evaluator.table, len(evaluator.items)
    sampler = Sampler(run, evaluator, evaluator.screening, rule.layout(count), conditions)
    _probe(run, sampler, next(iter(names)), conditions)
    raced = replace(rule, alpha=rule.alpha / expected_divisor(run.spec, evaluator.items, names))
    in_blocks = partial(with_guards_in_blocks, run, evaluator, rule, conditions, evaluator.screening)
    scored = score_set(run, sampler, list(names), raced, partial(_passes, raced, in_blocks))
    faults = {each: fault for each in names if (fault := sampler.evaluator.fault(each, evaluator.screening))}
    scores = {each: sampler.scores(each, count) for each in scored if len(scored[each]) == count}
    dropped = {each: sampler.evaluator.paired(each, scored[each]) for each in scored.keys() - scores}
    evaluations = sum(map(len, scored.values())) + count * (not table.differences)
    by_name = {name: faults[each] for name, each in run.spec.candidate_ids.items() if each in faults}
    result = CensusResult(table.method, CensusVerdict.NOT_SHOWN, None, None, evaluations, faults=by_name)
    if not scores:
        return result
    breakdowns = {each: judge_breakdowns(own, rule.guards) for each, own in scores.items()}
    # Those that were dropped take their share of alpha too, so the bound is that of scoring them all.
    changes = {each: with_gaps(own.changes, scored[each], count) for each, own in (scores | dropped).items()}
    # One question at a time, or two would each take the same share of alpha.
    with locks.hold(run.ledger.lock_dir / "whole-set"):
        question = question_of(run.spec, evaluator.items, changes)
        tests = {
            each: _judge(
                scores[each], replace(rule, alpha=rule.alpha / divisor), question.removed_losses[each]
            )
            for each, divisor in question.divisors.items()
            if each in scores
        }
        guarded: set[str] = set()
        while True:
            answers = {each: with_vetoes(tests[each].answer, breakdowns[each]) for each in sorted(tests)}
            ranked = sorted(answers, key=lambda each: -answers[each].effect)
            finalist = max(
                ranked,
                key=lambda each: (
                    answers[each].verdict is CensusVerdict.BETTER,
                    *(own.verdict.is_accepted for own in (answers[each], tests[each].answer)),
                ),
            )
            if finalist in guarded:
                break
            guarded.add(finalist)
            sampler.replay([finalist], count, claim=rule.claim_of(tests[finalist].answer))
            if answers[finalist].verdict.is_accepted:
                breakdowns[finalist] = in_blocks(finalist, scores[finalist], breakdowns[finalist])
        with run.ledger.transaction():
            run.ledger.item_sets.add_tests(question.items, question.tests)
            attempt = _record(run, evaluator, sampler, finalist, tests[finalist].answer)
    sampling, removed = sampler.sampling(count, scores[finalist]), len(question.removed_losses[finalist])
    budget = budget_after(max(question.number, question.asked), rule.alpha, SET_PATIENCE)
    notes = _notes(
        tests[finalist],
        answers[finalist],
        question,
        sampler.reruns(finalist),
        removed,
        rule,
        scores[finalist],
    )
    weights = ["Each group weighs the same."] if scores[finalist].groups_weigh_alike else []
    return replace(
        result,
        verdict=answers[finalist].verdict,
        finalist=names[finalist],
        confirmation=replace(attempt, answer=answers[finalist], used_before=question.number - 1),
        breakdowns=breakdowns[finalist],
        means=scores[finalist].means,
        lower_is_better=table.lower_is_better,
        sampling=sampling,
        notes=(*notes, *weights, *wording.sampling_notes(sampling), wording.error_budget(budget)),
        budget=budget,
        vetoed={
            names[each]: breakdowns[each].vetoes
            for each in ranked
            if answers[each].verdict is CensusVerdict.VETOED
        },
        whole_set=WholeSetResult(
            count,
            tests[finalist].name,
            question.earlier,
            {names[each]: _score(scores[each], tests[each]) for each in (finalist, *ranked)}
            | {names[each]: _score(dropped[each]) for each in _furthest_first(dropped)},
            item_changes(evaluator.items.at(evaluator.screening), scores[finalist]),
        ),
    )


def _probe(run: Run, sampler: Sampler, candidate: str, conditions: Conditions) -> None:
    """Raise Remeasure if a command that has not yet been replayed does not repeat on a few items."""
    evaluator = sampler.evaluator
    side = candidate if evaluator.plays_both_sides else evaluator.incumbent.id
    is_unknown = conditions.repeats is None and evaluator.missing(side, evaluator.screening)
    if is_unknown and count_probed(len(evaluator.items)) and (mismatch := probe(run, evaluator, side)):
        sampler.remeasure(mismatch)


def _passes(
    rule: Rule,
    in_blocks: Callable[[str, PairedScores, Breakdowns], Breakdowns],
    candidate: str,
    scores: PairedScores,
) -> bool:
    answer, found = judge_set(scores, rule).answer, judge_breakdowns(scores, rule.guards)
    return with_vetoes(answer, found).verdict.is_accepted and not in_blocks(candidate, scores, found).vetoes


def _judge(scores: PairedScores, rule: Rule, removed: list[float]) -> SetTest:
    test = judge_set(scores, rule)
    if removed and (claim := rule.claim_of(test.answer)) is not None:
        question = replace(rule, margin=Margin(-claim) if claim < 0 else None)
        restored = judge_set(PairedScores.of(np.concatenate([scores.weighted_gains, removed])), question)
        if not restored.answer.verdict.is_accepted:
            return test.doubted(
                f"The list has lost {wording.count(len(removed), 'item')} that it broke in an earlier census, and "
                "with those it does not pass. Items that are dropped after a look at the results cannot help it."
            )
    return test


def _record(
    run: Run, evaluator: CensusEvaluator, sampler: Sampler, finalist: str, answer: Confirmation
) -> ConfirmationAttempt:
    """Return the finalist's confirmation, which a promotion refers to. The same answer is stored only once."""
    evidence, key, items = run.ledger.evidence, sampler.evaluator.key, evaluator.screening

    def is_same(old: ConfirmationAttempt) -> bool:
        figures = [
            each and (each.verdict, each.effect, each.stderr, each.seeds) for each in (old.answer, answer)
        ]
        return old.key == key and figures[0] == figures[1] and not evidence.is_set_aside(old.id)

    pair = finalist, run.spec.incumbent_hash, evaluator.rule_key(evaluator.table)
    attempt = evidence.reserve_attempt(*pair, len(items), run.id, is_same, items)
    if attempt.answer is None:
        evidence.conclude(attempt := replace(attempt, answer=answer, key=key), evaluator.command_key)
    elif not sampler.has_measured():
        log.info("The ledger already has these scores, so only a sample was replayed.")
    return attempt


def _furthest_first(dropped: Mapping[str, PairedScores]) -> list[str]:
    return sorted(dropped, key=lambda each: (-len(dropped[each]), -dropped[each].effect.effect, each))


def _score(scores: PairedScores, test: SetTest | None = None) -> SetScore:
    fixed, broken = int((scores.changes > 0).sum()), int((scores.changes < 0).sum())
    found = SetScore(scores.effect.effect, fixed, broken, None, None, items=len(scores), partial=not test)
    return replace(found, p=test.p, level=test.level, verdict=test.answer.verdict) if test else found


def _notes(
    own: SetTest,
    answer: Confirmation,
    question: SetQuestion,
    reruns: int,
    removed: int,
    rule: Rule,
    scores: PairedScores,
) -> Iterator[str]:
    test = (
        "McNemar's exact test" if own.is_exact else f"The paired {'jackknife' if scores.terms else 't-test'}"
    )
    rivals = wording.count(len(question.tests), "candidate")
    earlier = (
        f", after {wording.count(question.earlier, 'earlier test')} against this incumbent"
        if question.earlier
        else ""
    )
    if rule.margin and answer.verdict is not CensusVerdict.BETTER:
        yield f"With {rivals}{earlier}, the margin is tested one-sided at {own.level / 2:.2g}."
    else:
        yield f"{test} gives p = {own.p:.2g}. With {rivals}{earlier}, a gain needs {own.level:.2g} or less."
    if own.answer.doubt:
        yield own.answer.doubt
    if not own.answer.doubt and removed:
        yield f"The list has lost {wording.count(removed, 'item')} that it broke in an earlier census."
    if any(failures := count_failed_calls(scores)):
        yield wording.failed_calls(failures, "item")
    if reruns:
        yield wording.reruns(reruns)
    if not answer.verdict.is_accepted:
        return
    if not own.is_exact and rule.least_difference is None:
        yield wording.could_have_missed(len(question.items), "item", can_set_range=not scores.terms)
    if len(question.tests) > 1:
        yield "The same items chose it, so its effect may be overstated."
