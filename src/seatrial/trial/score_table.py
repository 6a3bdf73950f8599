"""The step of `census --seeds`: scores every candidate on a fixed number of seeds, and reaches no verdict."""

from functools import partial
from statistics import fmean

from seatrial.evaluation.census import CensusEvaluator
from seatrial.evaluation.sampler import Sampler, breakdowns_of, with_conditions
from seatrial.formats import wording
from seatrial.model.census import Conditions, Sampling
from seatrial.model.items import ItemSet
from seatrial.model.results import ScoreTable, ScoreTableRow
from seatrial.scheduler.run import Run, step
from seatrial.trial.families import known_under_floors
from seatrial.trial.set_questions import question_of
from seatrial.verdicts.rule import Rule


@step("comparison")
def compare(run: Run) -> ScoreTable:
    evaluator = CensusEvaluator(run.spec, run.spec.candidates.values())
    return with_conditions(run, evaluator, partial(_score_table, run, evaluator))


def _score_table(run: Run, evaluator: CensusEvaluator, rule: Rule, conditions: Conditions) -> ScoreTable:
    spec, count, ids = run.spec, run.spec.seeds, run.spec.candidate_ids
    sampler = Sampler(run, evaluator, evaluator.screening, rule.layout(count), conditions)
    alone = [] if evaluator.table.differences or rule.in_blocks else [evaluator.incumbent.id]
    files = sorted({*ids.values(), *alone})
    faults = sampler.measure(f"measure on {count} seeds", files, count, paired=False)
    if sampler.has_measured() or conditions.repeats is None:
        sampler.replay([file for file in files if file not in faults], count, paired=False)
    sound = {name: file for name, file in ids.items() if file not in faults}
    means = {name: sampler.means(file, count) for name, file in sound.items()}
    # Each candidate's blocks met other hosts, so its mean is put on the footing of all the incumbent's scores.
    against = None if evaluator.table.differences or not means else fmean(each[1] for each in means.values())
    rows, disagreements, under = {}, [], known_under_floors(spec)
    for name, file in sound.items():
        mean = (
            means[name][0]
            if against is None or not rule.in_blocks
            else against + means[name][0] - means[name][1]
        )
        breakdowns = breakdowns_of([sampler.sample(file, count)], evaluator.table)
        rows[name] = ScoreTableRow(mean, sampler.gain(file, count), breakdowns, under.get(name, ()))
        disagreements.append(sampler.disagreement(file, count))
    if alone:
        against = sampler.means(alone[0], count)[0]
    blocks = len(sampler.layout.blocks(count)) if sampler.layout else None
    now = run.ledger.conditions.get(evaluator.command_key) if conditions.repeats is None else conditions
    sampling = Sampling(now, count, blocks, next(filter(None, disagreements), {}), evaluator.table.unit)
    if evaluator.table.is_whole_set and sound and 2 * count >= len(evaluator.items):
        # Whoever has seen this table can choose the candidate for the next question by it.
        seen = ItemSet(evaluator.items.ids[:count])
        question = question_of(
            spec, seen, {file: sampler.differences(file, count) for file in sound.values()}
        )
        run.ledger.item_sets.add_tests(seen, question.tests)
    return ScoreTable(
        spec.against or spec.incumbent_name or "",
        count,
        against,
        dict(sorted(rows.items(), key=lambda entry: -entry[1].gain.effect)),
        {name: faults[file] for name, file in ids.items() if file in faults},
        sampling,
        tuple(wording.sampling_notes(sampling)),
    )
