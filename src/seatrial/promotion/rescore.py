"""Checks that a prepared commit scores as the measured candidate did, where its bytes and name cannot show that."""

import logging
from dataclasses import replace

from seatrial.census.replay import Mismatch, find_mismatch
from seatrial.census.sampler import Sampler, with_conditions
from seatrial.census.score_evaluator import CensusEvaluator
from seatrial.census.set_replay import find_set_mismatch
from seatrial.errors import NotPrepared
from seatrial.git.source import Source
from seatrial.model.candidate import Candidate
from seatrial.model.census import Conditions
from seatrial.model.content import Content
from seatrial.model.fingerprint import fingerprint
from seatrial.model.promotion import Promotion
from seatrial.scheduler.builder import Builder
from seatrial.scheduler.run import Run
from seatrial.verdicts import paired
from seatrial.verdicts.rule import Rule

log = logging.getLogger(__name__)


FEW_SEEDS = 8
NOISY_SEEDS_FACTOR = 4  # times the confirmation's, so that the loss of the whole gain is about twice the bar
NOISY_BAR = 3.0


def rescore(run: Run, prepared: Source, landed: Content, measured: Candidate, promotion: Promotion) -> str:
    """Return a line for the commit message. Raise NotPrepared if the commit and the candidate score differently."""
    if run.project.settings.promotion.apply:
        build, when, cause = prepared.build, "After apply", "promotion.apply"
        cure = "Mend apply, and see that build.inputs covers what it writes."
    else:
        build, when = measured.build, f"As {landed.name}"
        cause = f"landing {measured.file.name} as {landed.name}"
        cure = (
            f"Give the candidate the format, suffix and file mode of {landed.name} and no empty folder, "
            "or set promotion.apply to a command that converts it."
        )
    applied = Candidate(build, landed, has_own_build=True)
    # The candidate stands in as the incumbent, so both sides of a command that prints differences are asked the same.
    evaluator = CensusEvaluator(run.spec, [applied], measured).with_key(fingerprint(run.id, prepared.commit))
    evaluator.command_key, evaluator.plays_both_sides = CensusEvaluator(run.spec, ()).command_key, False
    answer = run.ledger.evidence.get_attempt(promotion.confirmation).answer
    assert answer
    if build.key != measured.build.key:
        left_out = frozenset(run.ledger.conditions.get(evaluator.command_key).left_out)
        Builder(run, build, replace(evaluator.need, exclude=left_out), on_one=True)

    def check(rule: Rule, conditions: Conditions) -> str:
        if not run.project.settings.promotion.apply and not rule.in_blocks:
            if mismatch := _replay_as(run, landed, measured, promotion):
                raise NotPrepared(
                    f"Nothing was prepared, because {cause} changes it: {mismatch.text}\n{cure}"
                )
            return f"{when}, a replay scores as the candidate did."
        seeds = evaluator.screening[: NOISY_SEEDS_FACTOR * answer.seeds if rule.in_blocks else FEW_SEEDS]
        sampler = Sampler(run, evaluator, seeds, rule.layout(len(seeds)), conditions)
        if fault := sampler.measure("rescore", [applied.id], len(seeds)).get(applied.id):
            raise NotPrepared(f"Nothing was prepared, because after {cause} {fault.message}\n{cure}")
        scores = sampler.scores(applied.id, len(seeds))
        if scores.baseline is not None and paired.alike(scores.baseline, scores.candidate):
            return f"{when}, {len(seeds)} seeds score on this commit as they did for the candidate."
        sampler.replay([applied.id], len(seeds))
        gap = scores.effect
        figures = (
            f"{gap.effect:+.3g} against the candidate on {gap.seeds} seeds (standard error {gap.stderr:.2g})"
        )
        if not rule.in_blocks or abs(gap.effect) > NOISY_BAR * gap.stderr:
            raise NotPrepared(
                f"Nothing was prepared, because {cause} did not make the program that was measured: "
                f"its commit scores {figures}. {cure}"
            )
        line = f"Scores do not repeat, so {cause} was checked only on the mean: this commit scores {figures}."
        log.warning("%s", line)
        return line

    return with_conditions(run, evaluator, check)


def _replay_as(run: Run, landed: Content, measured: Candidate, promotion: Promotion) -> Mismatch | None:
    """Replay some of the confirmation with `landed` in the candidate's place. Return a score that differs."""
    attempt = run.ledger.evidence.get_attempt(promotion.confirmation)
    assert attempt.answer
    evaluator, seeds = CensusEvaluator(run.spec, [measured]), attempt.seeds[: attempt.answer.seeds]
    evaluator = evaluator.with_content(measured.id, landed).with_key(attempt.key or attempt.id)
    salt = run.id, landed.hash, landed.name
    if evaluator.loads_once:
        was_replayed = landed.hash == measured.file.hash and run.spec.with_landing_suffix(measured.file)
        return find_set_mismatch(run, evaluator, measured.id, seeds, *(() if was_replayed else salt))
    return find_mismatch(run, evaluator, [(measured.id,)], seeds, *salt)
