"""The census for `method = "whole-set"`: the finalist and the incumbent on every item."""

import logging
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from seatrial.census.guard_blocks import with_guards_in_blocks
from seatrial.census.noise import detectable_on_set, known_noise
from seatrial.census.reasons import say_why_measured_again
from seatrial.census.sampler import Sampler, with_conditions
from seatrial.census.score_evaluator import CensusEvaluator
from seatrial.census.set_questions import SetQuestion, expected_divisor, question_of, with_gaps
from seatrial.census.set_scores import score_set
from seatrial.census.standing import publish
from seatrial.display import wording
from seatrial.model.census import Breakdowns, CensusVerdict, Conditions, Confirmation, ConfirmationAttempt
from seatrial.model.items import Indexes
from seatrial.model.margin import Margin
from seatrial.model.results import CensusResult
from seatrial.model.whole_set import SetScore, SetTest, WholeSetResult
from seatrial.scheduler.run import Run
from seatrial.system import locks
from seatrial.verdicts.error_budget import SET_PATIENCE, budget_after
from seatrial.verdicts.guards import count_failed_calls, judge_breakdowns, with_vetoes
from seatrial.verdicts.item_changes import item_changes, tally
from seatrial.verdicts.rule import Rule
from seatrial.verdicts.scores import PairedScores
from seatrial.verdicts.whole_set import judge_set

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Choice:
    """`scores` are of those that have every item, and `answers` has them best first, after any veto."""

    finalist: str
    question: SetQuestion
    scores: dict[str, PairedScores]
    dropped: dict[str, PairedScores]
    tests: dict[str, SetTest]
    breakdowns: dict[str, Breakdowns]
    answers: dict[str, Confirmation]

    @property
    def winner(self) -> str | None:
        return self.finalist if self.answers[self.finalist].verdict.is_accepted else None


def judge_whole_set(run: Run, names: Mapping[str, str]) -> CensusResult:
    """Compare the candidates, which `names` maps from id to path, with the incumbent."""
    evaluator = CensusEvaluator(run.spec, run.spec.candidates.values())
    say_why_measured_again(run, evaluator.rule_key(evaluator.table))
    log.info(
        "%s",
        wording.set_can_show(detectable_on_set(run.spec, known_noise(run.spec), names), len(evaluator.items)),
    )
    return with_conditions(run, evaluator, partial(_decide, run, evaluator, names))


def _decide(
    run: Run, evaluator: CensusEvaluator, names: Mapping[str, str], rule: Rule, conditions: Conditions
) -> CensusResult:
    table, count = evaluator.table, len(evaluator.items)
    sampler = Sampler(run, evaluator, evaluator.screening, rule.layout(count), conditions)
    checked: dict[str, Breakdowns] = {}
    choose = partial(_choose, run, evaluator, sampler, rule, conditions, checked)
    raced = replace(rule, alpha=rule.alpha / expected_divisor(run.spec, evaluator.items, names))
    scored = score_set(run, sampler, list(names), raced, conditions, lambda so_far: choose(so_far).winner)
    scored = _with_stored(sampler, scored)
    faults = {each: fault for each in names if (fault := sampler.evaluator.fault(each, evaluator.screening))}
    evaluations = sum(map(len, scored.values())) + count * len(evaluator.shared_side)
    by_name = {name: faults[each] for name, each in run.spec.candidate_ids.items() if each in faults}
    result = CensusResult(table.method, CensusVerdict.NOT_SHOWN, None, None, evaluations, faults=by_name)
    if count not in map(len, scored.values()):
        return result
    # One question at a time, or two would each take the same share of alpha.
    with locks.hold(run.ledger.lock_dir / "whole-set"):
        choice = choose(scored)
        finalist, question = choice.finalist, choice.question
        scores, test, answer = choice.scores[finalist], choice.tests[finalist], choice.answers[finalist]
        if not choice.winner:
            sampler.replay([finalist], count, claim=rule.claim_of(test.answer))
        with run.ledger.transaction():
            run.ledger.item_sets.add_tests(question.items, question.tests, question.differences)
            attempt = _record(run, evaluator, sampler, finalist, test.answer)
    run.progress.expect(0)
    publish(run, {finalist: scores})
    sampling = sampler.sampling(count, scores)
    budget = budget_after(max(question.number, question.asked), rule.alpha, SET_PATIENCE)
    notes = _notes(choice, rule, sampler.reruns(finalist))
    weights = ["Each group weighs the same."] if scores.groups_weigh_alike else []
    return replace(
        result,
        verdict=answer.verdict,
        finalist=names[finalist],
        confirmation=replace(attempt, answer=answer, used_before=question.number - 1),
        breakdowns=choice.breakdowns[finalist],
        means=scores.means,
        lower_is_better=table.lower_is_better,
        sampling=sampling,
        notes=(*notes, *weights, *wording.sampling_notes(sampling), wording.error_budget(budget)),
        budget=budget,
        vetoed={
            names[each]: choice.breakdowns[each].vetoes
            for each, own in choice.answers.items()
            if own.verdict is CensusVerdict.VETOED
        },
        whole_set=WholeSetResult(
            count,
            test.name,
            question.earlier,
            {
                names[each]: _score(choice.scores[each], choice.tests[each])
                for each in (finalist, *choice.answers)
            }
            | {names[each]: _score(choice.dropped[each]) for each in _furthest_first(choice.dropped)},
            item_changes(evaluator.items.at(evaluator.screening), scores),
        ),
    )


def _with_stored(sampler: Sampler, scored: Mapping[str, Indexes]) -> dict[str, Indexes]:
    """A model that a race dropped has every item all the same, if the ledger had them."""
    items = sampler.evaluator.screening
    return {each: part if sampler.evaluator.missing(each, items) else items for each, part in scored.items()}


def _choose(
    run: Run,
    evaluator: CensusEvaluator,
    sampler: Sampler,
    rule: Rule,
    conditions: Conditions,
    checked: dict[str, Breakdowns],
    scored: Mapping[str, Indexes],
) -> _Choice:
    """Choose the finalist. One that is accepted has been replayed, and measured for the guards that need blocks.

    That is done once for each, and added to `checked`, since a race has chosen before the question is recorded.
    """
    count, scored = len(evaluator.items), _with_stored(sampler, scored)
    scores = {each: sampler.scores(each, count) for each in scored if len(scored[each]) == count}
    dropped = {each: sampler.evaluator.paired(each, scored[each]) for each in scored.keys() - scores}
    # Those that were dropped take their share of alpha too, so the bound is that of scoring them all.
    changes = {each: with_gaps(own.changes, scored[each], count) for each, own in (scores | dropped).items()}
    question = question_of(run.spec, evaluator.items, changes)
    tests = {
        each: _judge(scores[each], replace(rule, alpha=rule.alpha / divisor), question.removed_losses[each])
        for each, divisor in question.divisors.items()
        if each in scores
    }
    ranked = sorted(tests, key=lambda each: (-tests[each].answer.effect, each))
    breakdowns = {
        each: checked.get(each) or judge_breakdowns(own, rule.guards) for each, own in scores.items()
    }
    while True:
        answers = {each: with_vetoes(tests[each].answer, breakdowns[each]) for each in ranked}
        finalist = max(
            ranked,
            key=lambda each: (
                answers[each].verdict is CensusVerdict.BETTER,
                *(own.verdict.is_accepted for own in (answers[each], tests[each].answer)),
            ),
        )
        if finalist in checked or not answers[finalist].verdict.is_accepted:
            return _Choice(finalist, question, scores, dropped, tests, breakdowns, answers)
        sampler.replay([finalist], count, claim=rule.claim_of(tests[finalist].answer))
        own, found = scores[finalist], breakdowns[finalist]
        breakdowns[finalist] = checked[finalist] = with_guards_in_blocks(
            run, evaluator, rule, conditions, evaluator.screening, finalist, own, found
        )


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
    own = tally(scores)
    found = SetScore(
        scores.effect.effect, own.fixed, own.broken, None, None, items=own.items, partial=not test
    )
    return replace(found, p=test.p, level=test.level, verdict=test.answer.verdict) if test else found


def _notes(choice: _Choice, rule: Rule, reruns: int) -> Iterator[str]:
    finalist, question = choice.finalist, choice.question
    own, answer, scores = choice.tests[finalist], choice.answers[finalist], choice.scores[finalist]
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
    elif removed := len(question.removed_losses[finalist]):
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
