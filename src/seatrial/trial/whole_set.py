"""The census for `method = "whole-set"`: every candidate and the incumbent on every item, in one load each."""

import logging
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from seatrial.evaluation.census import CensusEvaluator
from seatrial.evaluation.sampler import Sampler, breakdowns_of, with_conditions
from seatrial.formats import wording
from seatrial.model.census import (
    Breakdowns,
    CensusVerdict,
    Conditions,
    Confirmation,
    ConfirmationAttempt,
    Sampling,
)
from seatrial.model.results import CensusResult
from seatrial.model.whole_set import SetScore, WholeSetResult
from seatrial.scheduler.run import Run
from seatrial.system import locks
from seatrial.trial.noise import detectable_on_set
from seatrial.trial.set_questions import SetQuestion, question_of
from seatrial.verdicts.item_changes import item_changes
from seatrial.verdicts.paired import Floats
from seatrial.verdicts.rule import Rule
from seatrial.verdicts.whole_set import SetTest, judge_set

log = logging.getLogger(__name__)

_PREFERRED = {CensusVerdict.BETTER: 2, CensusVerdict.VETOED: 1}


@dataclass(frozen=True)
class _Judged:
    """One candidate's test at the one-sided `level`. `answer` is the test's, or else a guard's veto."""

    test: SetTest
    level: float
    answer: Confirmation
    breakdowns: Breakdowns


def judge_whole_set(run: Run, names: Mapping[str, str]) -> CensusResult:
    """Compare the candidates, which `names` maps from id to path, with the incumbent."""
    evaluator = CensusEvaluator(run.spec, run.spec.candidates.values())
    log.info("%s", wording.set_can_show(detectable_on_set(run.spec, names), len(evaluator.items)))
    return with_conditions(run, evaluator, partial(_decide, run, evaluator, names))


def _decide(
    run: Run, evaluator: CensusEvaluator, names: Mapping[str, str], rule: Rule, conditions: Conditions
) -> CensusResult:
    table, count = evaluator.table, len(evaluator.items)
    sampler = Sampler(run, evaluator, evaluator.screening, rule.layout(count), conditions)
    alone = [] if table.differences or rule.in_blocks else [evaluator.incumbent.id]
    faults = sampler.measure(f"score {count} items", [*alone, *names], count, paired=False)
    differences = {each: sampler.differences(each, count) for each in names if each not in faults}
    sides = len(differences) * len(evaluator.sides("")) if rule.in_blocks else len(differences) + len(alone)
    by_name = {name: faults[each] for name, each in run.spec.candidate_ids.items() if each in faults}
    result = CensusResult(table.method, CensusVerdict.NOT_SHOWN, None, None, sides * count, faults=by_name)
    if not differences:
        return result
    # One question at a time, or two would each take the same share of alpha.
    with locks.hold(run.ledger.lock_dir / "whole-set"):
        question = question_of(run.spec, evaluator.items, differences)
        judged = {
            each: _judge(
                sampler, each, differences[each], rule, rule.alpha / divisor, question.removed_losses[each]
            )
            for each, divisor in question.divisors.items()
        }
        finalist = max(
            sorted(judged),
            key=lambda each: (_PREFERRED.get(judged[each].answer.verdict, 0), judged[each].answer.effect),
        )
        own = judged[finalist]
        sampler.replay([finalist], count)
        with run.ledger.transaction():
            run.ledger.item_sets.add_tests(question.items, question.tests)
            attempt = _record(run, evaluator, sampler, finalist, own.test.answer)
    conditions = (
        run.ledger.conditions.get(evaluator.command_key) if conditions.repeats is None else conditions
    )
    sampling = Sampling(
        conditions, count, own.answer.blocks, sampler.disagreement(finalist, count), table.unit
    )
    sample = sampler.sample(finalist, count)
    groups = [line.group for line in sample.theirs or sample.ours]
    return replace(
        result,
        verdict=own.answer.verdict,
        finalist=names[finalist],
        confirmation=replace(attempt, answer=own.answer, used_before=question.number - 1),
        breakdowns=own.breakdowns,
        means=sampler.means(finalist, count),
        lower_is_better=table.lower_is_better,
        sampling=sampling,
        notes=(
            *_notes(own, question, sampler.reruns(finalist), len(question.removed_losses[finalist]), rule),
            *wording.sampling_notes(sampling),
        ),
        vetoed={
            names[each]: judged[each].breakdowns.vetoes
            for each in judged
            if judged[each].answer.verdict is CensusVerdict.VETOED
        },
        whole_set=WholeSetResult(
            count,
            "mcnemar" if own.test.is_exact else "t",
            question.earlier,
            {
                names[each]: _score(judged[each], differences[each])
                for each in sorted(judged, key=lambda each: (each != finalist, -judged[each].answer.effect))
            },
            item_changes(evaluator.items.at(evaluator.screening), differences[finalist], groups),
        ),
    )


def _judge(
    sampler: Sampler, candidate: str, differences: Floats, rule: Rule, level: float, removed: list[float]
) -> _Judged:
    count, layout, least = len(differences), sampler.layout, rule.least_difference
    test = judge_set(differences, level, rule.min_gain, None if layout else least, layout)
    if layout and test.answer.verdict is CensusVerdict.BETTER:
        # Twenty blocks are too few to rule out rare losses, so those are looked for item by item.
        by_item = judge_set(differences, level, rule.min_gain, least) if least is not None else test
        doubt = sampler.doubt(candidate, count, replace(rule, alpha=level)) or by_item.doubt
        if doubt or by_item.answer.verdict is not CensusVerdict.BETTER:
            test = replace(test, answer=replace(test.answer, verdict=CensusVerdict.NOT_SHOWN), doubt=doubt)
    if removed and test.answer.verdict is CensusVerdict.BETTER:
        restored = judge_set(np.concatenate([differences, removed]), level, rule.min_gain, least)
        if restored.answer.verdict is not CensusVerdict.BETTER:
            doubt = (
                f"The list has lost {wording.count(len(removed), 'item')} that it broke in an earlier census, and "
                "with those it shows no gain. Items that are dropped after a look at the results cannot show one."
            )
            test = replace(test, answer=replace(test.answer, verdict=CensusVerdict.NOT_SHOWN), doubt=doubt)
    breakdowns = breakdowns_of([sampler.sample(candidate, count)], sampler.evaluator.table)
    vetoed = test.answer.verdict is CensusVerdict.BETTER and breakdowns.vetoes
    return _Judged(
        test, level, replace(test.answer, verdict=CensusVerdict.VETOED) if vetoed else test.answer, breakdowns
    )


def _record(
    run: Run, evaluator: CensusEvaluator, sampler: Sampler, finalist: str, answer: Confirmation
) -> ConfirmationAttempt:
    """Return the finalist's confirmation, which a promotion refers to. The same answer is stored only once."""
    evidence, key, items = run.ledger.evidence, sampler.evaluator.key, evaluator.screening

    def is_same(old: ConfirmationAttempt) -> bool:
        return (old.key, old.answer) == (key, answer) and not evidence.is_set_aside(old.id)

    pair = finalist, run.spec.incumbent_hash, evaluator.rule_key(evaluator.table)
    attempt = evidence.reserve_attempt(*pair, len(items), run.id, is_same, items)
    if attempt.answer is None:
        evidence.conclude(attempt := replace(attempt, answer=answer, key=key), evaluator.command_key)
    elif not sampler.has_measured():
        log.info("The ledger already has these scores. A new census.version measures them afresh.")
    return attempt


def _score(judged: _Judged, differences: Floats) -> SetScore:
    fixed, broken = int((differences > 0).sum()), int((differences < 0).sum())
    return SetScore(judged.answer.effect, fixed, broken, judged.test.p, 2 * judged.level)


def _notes(own: _Judged, question: SetQuestion, reruns: int, removed: int, rule: Rule) -> Iterator[str]:
    test = "McNemar's exact test" if own.test.is_exact else "The paired t-test"
    rivals = wording.count(len(question.tests), "candidate")
    earlier = (
        f", after {wording.count(question.earlier, 'earlier test')} on this set" if question.earlier else ""
    )
    yield f"{test} gives p = {own.test.p:.2g}. With {rivals}{earlier}, a gain needs {2 * own.level:.2g} or less."
    if own.test.doubt:
        yield own.test.doubt
    if not own.test.doubt and removed:
        yield f"The list has lost {wording.count(removed, 'item')} that it broke in an earlier census."
    if reruns:
        yield wording.reruns(reruns)
    if own.answer.verdict is not CensusVerdict.BETTER:
        return
    if not own.test.is_exact and rule.least_difference is None:
        yield f"{wording.could_have_missed(len(question.items), 'item')} Set census.score_range to test for that."
    if len(question.tests) > 1:
        yield "The same items chose it, so its effect may be overstated."
