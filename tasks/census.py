"""The census step: the methods of `verdicts`, fed with scores from the fleet."""

import logging
import threading
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from importlib import import_module

from seatrial import locks
from seatrial.content import fingerprint
from seatrial.ledger.evidence import Block, Fault
from seatrial.measures import Scores, rule_of
from seatrial.promotion.landing import Landing
from seatrial.question import Kind
from seatrial.results import CensusResult, FamiliesResult
from seatrial.tasks.measuring import measure
from seatrial.tasks.run import Run
from seatrial.tasks.step import step
from seatrial.verdicts import census as methods
from seatrial.verdicts import paired
from seatrial.verdicts.outcomes import CensusVerdict, Confirmation, Round, Sides

log = logging.getLogger(__name__)

_LAUNCH_S = 0.3  # by then a wave of jobs is on its way


@step("census")
def census(run: Run, floors: FamiliesResult | None = None) -> CensusResult | None:
    """Among the candidates that hold their floors. None when there is nobody to compare."""
    table, names = run.project.census, _entrants(run, floors)
    same = names.pop(run.question.baseline.hash, None)
    if not names:
        return CensusResult(table.method, CensusVerdict.IDENTICAL, same, None, 0) if same else None
    bench = FleetBench(run)
    method = methods.halving if table.method == "halving" else methods.fixed
    found = method(list(names), bench, bench.rule)
    return CensusResult(
        table.method,
        found.verdict,
        names[found.finalist] if found.finalist else None,
        bench.blocks[found.finalist] if found.finalist else None,
        bench.evaluations,
        tuple(bench.named(round_, names) for round_ in found.rounds),
        {name: bench.faults[c.hash] for name, c in run.question.candidates.items() if c.hash in bench.faults},
        bench.sides.get(found.finalist or "", Sides()),
        bench.means.get(found.finalist or "", ()),
        table.lower_is_better,
    )


@step("confirmation")
def confirmation(run: Run, name: str) -> CensusResult:
    """One candidate that needs no screening."""
    bench, file = FleetBench(run), run.question.candidates[name].hash
    if run.project.census.method == "halving":
        answer = bench.confirm(file, bench.rule.looks[-1], partial(methods.judge_looks, bench.rule))
    else:
        answer = bench.confirm(file, 2 * methods.FIXED_READ, partial(methods.judge_reads, bench.rule))
    verdict = answer.verdict if answer else CensusVerdict.NOT_SHOWN
    return CensusResult(
        run.project.census.method,
        verdict,
        name,
        bench.blocks.get(file),
        bench.evaluations,
        sides=bench.sides.get(file, Sides()),
    )


def _entrants(run: Run, floors: FamiliesResult | None) -> dict[str, str]:
    """Each content once, under its first name, less what was rejected or rolled back."""
    Landing(run.project, run.ledger).promotions()
    barred = run.ledger.promotions.barred() if run.question.kind is not Kind.CENSUS else {}
    names: dict[str, str] = {}
    for name in sorted(floors.holding if floors else run.question.candidates):
        file = run.question.candidates[name].hash
        if promotion := barred.get(file):
            how = "rolled it back" if promotion.rollback else "rejected it"
            who = (promotion.rollback or promotion).decided_by
            log.info("%s is left out: %s %s in promotion %s.", name, who, how, promotion.id)
        else:
            names.setdefault(file, name)
    return names


class _Crashed(Exception):
    pass


class FleetBench:
    def __init__(self, run: Run) -> None:
        self.rule = rule_of(run.project.census)
        self.faults: dict[str, Fault] = {}
        self.blocks: dict[str, Block] = {}
        self.sides: dict[str, Sides] = {}
        self.means: dict[str, tuple[float, ...]] = {}
        self._run = run
        self._how = Scores(run.question, run.question.candidates.values())
        self._screened: dict[str, int] = {}
        self._confirmed = 0

    @property
    def evaluations(self) -> int:
        """Those that the verdict rests on, whether they were measured now or came from the ledger."""
        return sum(self._screened.values()) + self._confirmed

    def named(self, round_: Round, names: Mapping[str, str]) -> Round:
        """By path, and with means as the command prints them."""
        sign = -1 if self._how.table.lower_is_better else 1
        means = {names[file]: sign * mean for file, mean in round_.means.items()}
        return Round(round_.seeds, means, tuple(names[file] for file in round_.kept))

    def screen(self, files: Sequence[str], seeds: int) -> dict[str, list[float]]:
        wanted = self._how.screening[:seeds]
        measure(self._run, self._how, f"screen to {seeds} seeds", [(file,) for file in files], wanted)
        scores = {}
        for file in files:
            if fault := self._how.fault(file, wanted):
                self.faults[file] = fault
            else:
                scores[file] = self._how.scores(file, wanted)
                self._screened[file] = max(seeds, self._screened.get(file, 0))
        return scores

    def baseline(self, seeds: int) -> list[float]:
        if self._how.table.differences:
            return [0.0] * seeds
        return self.screen([self._how.incumbent.hash], seeds)[self._how.incumbent.hash]

    def confirm(self, finalist: str, size: int, judge: methods.Judge) -> Confirmation | None:
        run, evidence = self._run, self._run.ledger.evidence
        terms, incumbent = self._how.terms(self._how.table), run.question.incumbent_hash
        # Another run with other candidates may have come to the same finalist.
        with locks.hold(run.ledger.lock_dir / f"pair-{fingerprint(finalist, incumbent)}"):
            block = evidence.block(
                finalist, incumbent, terms, size, run.id, again=run.again, pool=self._how.pool
            )
            if (answer := block.answer) is None:
                # The verdict needs it, and its third of a second can pass while the hosts work.
                threading.Timer(_LAUNCH_S, import_module, ["scipy.special"]).start()
                try:
                    answer = judge(partial(self._differences, finalist, block), block.attempt)
                except _Crashed:
                    return None
                evidence.conclude(block, answer, run.id)
            elif block.run != run.id:
                log.info(
                    "The ledger already has this confirmation. `--again` repeats it, against a higher bar."
                )
        # Over every attempt, so that asking again cannot retry a guard until it looks away.
        blocks = [block] if self._how.pool else evidence.answered(finalist, incumbent, terms)
        samples = [(each.id, each.seeds[: (each.answer or answer).seeds]) for each in blocks]
        self.sides[finalist] = self._how.sides(finalist, samples)
        if answer.verdict is CensusVerdict.BETTER and self.sides[finalist].vetoes:
            answer = replace(answer, verdict=CensusVerdict.VETOED)
        own, seeds = self._how.apart(block.id), block.seeds[: answer.seeds]
        self.means[finalist] = tuple(own.mean(arm, seeds) for arm in own.arms(finalist))
        self.blocks[finalist] = replace(block, answer=answer)
        self._confirmed += answer.seeds * (1 if self._how.table.differences else 2)
        return answer

    def _differences(self, finalist: str, block: Block, seeds: int) -> paired.Scores:
        how, wanted = self._how.apart(block.id), block.seeds[:seeds]
        measure(self._run, how, f"confirm at {seeds} seeds", [how.arms(finalist)], wanted)
        if fault := how.fault(finalist, wanted):
            self.faults[finalist] = fault
            raise _Crashed
        return how.differences(finalist, wanted)
