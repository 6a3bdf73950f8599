"""Showing that what `apply` made is the program that was measured."""

import logging

from seatrial.content import Content, fingerprint
from seatrial.errors import NotPrepared
from seatrial.ledger.promotions import Promotion
from seatrial.measures import Scores
from seatrial.promotion.source import Source
from seatrial.tasks.build import Builder
from seatrial.tasks.measuring import measure
from seatrial.tasks.run import Run
from seatrial.verdicts import paired

log = logging.getLogger(__name__)

FEW_SEEDS = 8
NOISY_SEEDS_FACTOR = 4  # times the confirmation's, so that the loss of the whole gain is about twice the bar
NOISY_BAR = 3.0


def rescore(run: Run, prepared: Source, candidate: Content, promotion: Promotion) -> str:
    """A line for the evidence. Raises Unfinished if the prepared commit scores otherwise than the candidate."""
    measured, applied = run.question.source, prepared.content(run.question.incumbent_path)
    if prepared.build.key != measured.build.key:
        Builder(run, prepared.build, Scores(run.question, []).need, on_one=True)

    def scores(label: str, source: Source, file: Content, count: int) -> list[float]:
        # The candidate is the incumbent on both builds, so a command that prints differences is asked the same.
        how = Scores(run.question, [file], source.build).apart(
            fingerprint(run.id, prepared.commit, label), candidate
        )
        measure(run, how, f"rescore {label}", [(file.hash,)], how.screening[:count])
        if fault := how.fault(file.hash, how.screening[:count]):
            raise NotPrepared(f"Nothing was prepared, because after promotion.apply {fault.message}")
        return how.scores(file.hash, how.screening[:count])

    def both(count: int) -> tuple[list[float], list[float]]:
        return scores("the candidate", measured, candidate, count), scores(
            "the commit", prepared, applied, count
        )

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
    proof = f"Scores do not repeat, so apply was checked only on the mean: this commit scores {figures}."
    log.warning("%s", proof)
    return proof
