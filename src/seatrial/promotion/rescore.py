"""Checks that the commit that promotion.apply made scores as the measured candidate did."""

import logging

from seatrial.errors import NotPrepared
from seatrial.evaluation.evaluator import CensusEvaluator
from seatrial.evaluation.measure import measure
from seatrial.git.source import Source
from seatrial.model.candidate import Candidate
from seatrial.model.content import Content
from seatrial.model.fingerprint import fingerprint
from seatrial.model.promotion import Promotion
from seatrial.scheduler.builds import Builder
from seatrial.scheduler.run import Run
from seatrial.verdicts import paired

log = logging.getLogger(__name__)

FEW_SEEDS = 8
NOISY_SEEDS_FACTOR = 4  # times the confirmation's, so that the loss of the whole gain is about twice the bar
NOISY_BAR = 3.0


def rescore(run: Run, prepared: Source, candidate: Content, promotion: Promotion) -> str:
    """Return a line for the commit message. Raise NotPrepared if the commit and the candidate score differently."""
    measured, applied = run.spec.source, prepared.content(run.spec.incumbent_path)
    if prepared.build.key != measured.build.key:
        Builder(run, prepared.build, CensusEvaluator(run.spec, []).work.need.tags, on_one=True)

    def scores(label: str, source: Source, file: Content, count: int) -> list[float]:
        # The candidate is the incumbent on both builds, so a command that prints differences is asked the same.
        evaluator = CensusEvaluator(
            run.spec, [Candidate(source.build, file)], Candidate(source.build, candidate)
        ).with_key(fingerprint(run.id, prepared.commit, label))
        measure(run, evaluator, f"rescore {label}", [(file.hash,)], evaluator.screening[:count])
        if fault := evaluator.fault(file.hash, evaluator.screening[:count]):
            raise NotPrepared(f"Nothing was prepared, because after promotion.apply {fault.message}")
        return evaluator.scores(file.hash, evaluator.screening[:count])

    def both(count: int) -> tuple[list[float], list[float]]:
        expected = scores("the candidate", measured, candidate, count)
        return expected, scores("the commit", prepared, applied, count)

    before, after = both(FEW_SEEDS)
    if paired.alike(before, after):
        return f"After apply, {FEW_SEEDS} seeds score on this commit as they did for the candidate."
    repeats = paired.alike(before, scores("the candidate again", measured, candidate, FEW_SEEDS))
    if not repeats:
        answer = run.ledger.evidence.get_block(promotion.confirmation).answer
        assert answer
        before, after = both(NOISY_SEEDS_FACTOR * answer.seeds)
    gap = paired.estimate(paired.subtract(after, before))
    figures = f"{gap.mean:+.3g} against the candidate on {gap.seeds} seeds (standard error {gap.stderr:.2g})"
    if repeats or abs(gap.mean) > NOISY_BAR * gap.stderr:
        raise NotPrepared(
            "Nothing was prepared, because promotion.apply did not make the program that was measured: "
            f"its commit scores {figures}. Mend apply, and see that build.inputs covers what it writes."
        )
    line = f"Scores do not repeat, so apply was checked only on the mean: this commit scores {figures}."
    log.warning("%s", line)
    return line
