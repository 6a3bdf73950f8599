"""Tells the displays who leads a census. It uses only scores that the census has measured anyway."""

import math
from collections.abc import Mapping

from seatrial.model.look import Look
from seatrial.scheduler.run import Run
from seatrial.verdicts.blocks import unit_means
from seatrial.verdicts.paired import ScoreValues, subtract
from seatrial.verdicts.rule import Rule
from seatrial.verdicts.scores import PairedScores


def publish(run: Run, scores: Mapping[str, PairedScores], *, stage: str = "race") -> None:
    """Show the best of these candidates, by id, against the incumbent."""
    if scores:
        leader = max(sorted(scores), key=lambda each: scores[each].effect.effect)
        _add_look(run, leader, scores[leader], stage, len(scores), len(scores[leader]))


def publish_round(run: Run, scores: Mapping[str, ScoreValues], rule: Rule) -> None:
    """Show a screening round's leader. Unless the scores are already gains, that is against the runner-up."""
    are_gains = rule.in_blocks or run.project.census.differences
    ranked = sorted(scores, key=lambda each: (-math.fsum(scores[each]), each))
    if len(ranked) < 2:
        return
    own, runner_up = scores[ranked[0]], None if are_gains else ranked[1]
    gains = subtract(own, scores[runner_up] if runner_up else [0.0] * len(own))
    units = PairedScores.of(unit_means(gains, rule.screening_layout))
    _add_look(run, ranked[0], units, "screening", len(ranked), len(own), runner_up)


def expect_round(run: Run, rule: Rule, candidates: int, seeds: int, screened: int) -> None:
    """Expect a round from `screened` to `seeds` seeds, later ones that each keep half, and a confirmation."""
    left = candidates * max(0, seeds - screened)
    for size in (size for size in rule.sizes if size > seeds and rule.method == "halving"):
        candidates = max(2, math.ceil(candidates / 2))
        left, seeds = left + candidates * (size - seeds), size
    expect_confirmation(run, rule, 0, left)


def expect_confirmation(run: Run, rule: Rule, seeds: int, before: int = 0) -> None:
    """Expect the seeds from these to the next stop that can show a gain, after `before` other evaluations."""
    stops = rule.stops[-1:] if rule.method == "fixed" else rule.deciding
    left = next((stop - seeds for stop in stops if stop > seeds), 0)
    run.progress.expect(before + run.project.census.side_count * left)


def _add_look(
    run: Run,
    leader: str,
    scores: PairedScores,
    stage: str,
    contenders: int,
    count: int,
    runner_up: str | None = None,
) -> None:
    names = {each: name for name, each in sorted(run.spec.candidate_ids.items(), reverse=True)}
    found, unit = scores.effect, run.project.census.unit
    low, high = (found.low, found.high) if found.has_interval else (None, None)
    rival = runner_up and names[runner_up]
    run.progress.add_look(Look(names[leader], found.effect, low, high, count, unit, stage, contenders, rival))
