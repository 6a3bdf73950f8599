"""The step of `census --seeds`: scores every candidate on a fixed number of seeds, and reaches no verdict."""

from seatrial.evaluation.evaluator import CensusEvaluator
from seatrial.evaluation.measure import measure
from seatrial.model.results import ScoreTable, ScoreTableRow
from seatrial.scheduler.run import Run, step
from seatrial.verdicts.census import summarise


@step("comparison")
def compare(run: Run) -> ScoreTable:
    spec = run.spec
    evaluator = CensusEvaluator(spec, spec.candidates.values())
    seeds = evaluator.screening[: spec.seeds]
    files = {candidate.id for candidate in spec.candidates.values()}
    files |= set() if evaluator.table.differences else {evaluator.incumbent.id}
    measure(run, evaluator, f"measure on {len(seeds)} seeds", [(file,) for file in sorted(files)], seeds)
    compared, faults = {}, {}
    for name, candidate in spec.candidates.items():
        if fault := evaluator.fault(candidate.id, seeds):
            faults[name] = fault
        else:
            gain = summarise(evaluator.differences(candidate.id, seeds))
            breakdowns = evaluator.breakdowns(candidate.id, [(evaluator.key, seeds)])
            compared[name] = ScoreTableRow(evaluator.mean(candidate.id, seeds), gain, breakdowns)
    best_first = dict(sorted(compared.items(), key=lambda entry: -entry[1].gain.effect))
    mean = None if evaluator.table.differences else evaluator.mean(evaluator.incumbent.id, seeds)
    return ScoreTable(spec.against or spec.watched[-1], len(seeds), mean, best_first, faults)
