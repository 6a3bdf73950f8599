"""Tells the displays who leads a census. It uses only scores that the census has measured anyway."""

from collections.abc import Mapping

from seatrial import progress
from seatrial.model.look import Look
from seatrial.scheduler.run import Run
from seatrial.verdicts.scores import PairedScores


def publish(
    run: Run, scores: Mapping[str, PairedScores], evaluations_left: int, *, stage: str = "race"
) -> None:
    """Show the best of these candidates, by id, against the incumbent, and expect so many more evaluations.

    With no scores, as before the first look, only the time left is shown.
    """
    progress.expect(evaluations_left)
    if scores:
        leader = max(sorted(scores), key=lambda each: scores[each].effect.effect)
        _show(run, leader, scores[leader], stage, len(scores))


def _show(run: Run, leader: str, scores: PairedScores, stage: str, contenders: int) -> None:
    names = {each: name for name, each in sorted(run.spec.candidate_ids.items(), reverse=True)}
    found, unit = scores.effect, run.project.census.unit
    low, high = (found.low, found.high) if found.has_interval else (None, None)
    progress.log.debug(Look(names[leader], found.effect, low, high, len(scores), unit, stage, contenders))
