"""The step of `census --seeds`: scores every candidate on a fixed number of seeds, and reaches no verdict."""

from dataclasses import replace
from functools import partial
from statistics import fmean

from seatrial.census.families import known_under_floors
from seatrial.census.reasons import say_if_build_changed
from seatrial.census.sampler import Sampler, with_conditions
from seatrial.census.score_evaluator import CensusEvaluator
from seatrial.census.set_questions import question_of
from seatrial.display import wording
from seatrial.model.census import Conditions
from seatrial.model.items import ItemSet
from seatrial.model.results import ScoreTable, ScoreTableRow
from seatrial.scheduler.run import Run, step
from seatrial.verdicts.guards import judge_breakdowns
from seatrial.verdicts.rule import Rule


@step("comparison")
def compare(run: Run) -> ScoreTable:
    evaluator = CensusEvaluator(run.spec, run.spec.candidates.values())
    say_if_build_changed(run)
    return with_conditions(run, evaluator, partial(_score_table, run, evaluator))


def _score_table(run: Run, evaluator: CensusEvaluator, rule: Rule, conditions: Conditions) -> ScoreTable:
    spec, count, ids = run.spec, run.spec.seeds, run.spec.candidate_ids
    rule = replace(rule, in_blocks=rule.in_blocks or bool(conditions.jitters))  # each row shows those metrics
    rule = replace(rule, guards=evaluator.rule.guards)
    sampler = Sampler(run, evaluator, evaluator.screening, rule.layout(count), conditions)
    faults = sampler.measure_pairs(f"measure on {count} seeds", sorted(set(ids.values())), count)
    scores = {name: sampler.scores(file, count) for name, file in ids.items() if file not in faults}
    shared = [] if rule.in_blocks else evaluator.shared_side
    sampler.replay(sorted({*shared, *(ids[name] for name in scores)}), count, paired=False)
    baselines = [own.means[1] for own in scores.values() if own.baseline is not None]
    against, under = fmean(baselines) if baselines else None, known_under_floors(spec)
    rows = {
        name: ScoreTableRow(
            # Each candidate's blocks met other hosts, so its mean is put on the footing of all the incumbent's scores.
            own.means[0] + (against - own.means[1] if against is not None and rule.in_blocks else 0),
            own.effect,
            judge_breakdowns(own, rule.guards),
            under.get(name, ()),
        )
        for name, own in scores.items()
    }
    sampling = sampler.sampling(count, *scores.values())
    if evaluator.table.is_whole_set and scores and 2 * count >= len(evaluator.items):
        # Whoever has seen this table can choose the candidate for the next question by it.
        seen = ItemSet(evaluator.items.ids[:count])
        question = question_of(spec, seen, {ids[name]: own.changes for name, own in scores.items()})
        run.ledger.item_sets.add_tests(seen, question.tests, question.differences)
    return ScoreTable(
        spec.against or spec.incumbent_name or "",
        count,
        against,
        dict(sorted(rows.items(), key=lambda entry: -entry[1].gain.effect)),
        {name: faults[file] for name, file in ids.items() if file in faults},
        sampling,
        tuple(wording.sampling_notes(sampling)),
    )
