"""Builds a run's report from the ledger. `html` and `markdown` only lay it out."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

from seatrial.config.project import Project
from seatrial.display.parts import Cell, Part, Plot
from seatrial.ledger.ledger import Ledger
from seatrial.ledger.lookup import run_behind
from seatrial.ledger.runs import RunState
from seatrial.model.promotion import Promotion, PromotionState
from seatrial.model.results import Result
from seatrial.promotion.promoter import Promoter
from seatrial.report import plots
from seatrial.report.failures import last_lines
from seatrial.report.overview import Overview
from seatrial.report.tables import describe
from seatrial.report.timeline import describe_hosts


@dataclass(frozen=True)
class Report:
    """A run's report. `leading` goes on the first screen, and `parts` below it."""

    title: str
    verdict: Cell
    facts: Sequence[tuple[str, Cell]] = ()
    warnings: Sequence[Cell] = ()
    commands: Sequence[tuple[str, str]] = ()
    leading: Sequence[Plot] = ()
    parts: Sequence[Part] = ()
    effect: str = ""  # of its promotion
    run_name: str = ""  # for the Prefect UI


def default_run(ledger: Ledger) -> str | None:
    """Return the run behind the newest waiting promotion, or else the latest with a result, or else the latest."""
    if waiting := ledger.promotions.in_state(PromotionState.PREPARED):
        return run_behind(ledger, waiting[-1])
    return ledger.results.latest_run() or next((run.id for run in ledger.runs.latest(1)), None)


def build_report(
    project: Project, ledger: Ledger, run: str, flags: str, result: Result | None = None
) -> Report:
    record = ledger.runs.get(run)
    promotion = result.promotion if result else _prepared_by(ledger, run)
    result = result or Result(run, "", ledger.jobs.counts(run))
    confirmation = result.census.confirmation if result.census else None
    parts = describe(result) if record.state is not RunState.FAILED else []
    unpassed: Sequence[str] = ()
    obstacles: dict[str, str] = {}
    if promotion and promotion.state is PromotionState.PREPARED:
        promoter = Promoter(project, ledger)
        unpassed, obstacles = promoter.unpassed_gates(promotion), promoter.obstacles(promotion)
    if promotion and not confirmation:
        confirmation = ledger.evidence.get_attempt(promotion.confirmation)
        parts += [plots.effect(confirmation.answer)] if confirmation.answer else []
    parts += last_lines(ledger, result)
    trained = result.train  # a later run may have gone on with its training
    if steps := ledger.trainings.steps_of_run(run) or (
        ledger.trainings.steps(trained.id)[: trained.steps] if trained else []
    ):
        parts.append(plots.training_curves(steps))
    parts += describe_hosts(ledger, run)
    overview = Overview(
        record, result, promotion, confirmation, unpassed, flags, obstacles, ledger.runs.paths(run)
    )
    leading = [part for part in parts if isinstance(part, Plot) and part.leading]
    started = time.strftime("%Y-%m-%d %H:%M %Z", time.localtime(record.started_at))
    return Report(
        f"{project.name}: {record.kind} {run}, started {started}",
        overview.verdict(),
        list(overview.facts()),
        list(overview.warnings()),
        list(overview.commands()),
        leading[::-1],  # the latest step decides, so its plot comes first
        [part for part in parts if part not in leading],
        overview.effect,
        overview.run_name,
    )


def _prepared_by(ledger: Ledger, run: str) -> Promotion | None:
    """Return the promotion that the run prepared. A run that was cut short in its gate has one, but no result."""
    own = (p for p in ledger.promotions.all() if ledger.evidence.get_attempt(p.confirmation).run == run)
    return next(own, None)
