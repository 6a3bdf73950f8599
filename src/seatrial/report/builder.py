"""Builds a run's report from the ledger. `html` and `markdown` only lay it out."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import filterfalse

from seatrial.config.project import Project
from seatrial.display import wording
from seatrial.display.names import shortened
from seatrial.display.parts import Cell, Part, PathCell, Plot, Table, Tone
from seatrial.ledger.ledger import Ledger
from seatrial.ledger.lookup import run_behind
from seatrial.ledger.runs import RunState
from seatrial.model.census import ConfirmationAttempt
from seatrial.model.promotion import Promotion, PromotionState
from seatrial.model.results import Result
from seatrial.promotion.promoter import Promoter
from seatrial.report import plots
from seatrial.report.failures import last_lines
from seatrial.report.overview import Overview
from seatrial.report.tables import describe
from seatrial.report.timeline import describe_hosts

_NAME_LENGTH = 56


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
    subject: str = ""  # this and `outcome` make the run's name in Prefect
    outcome: str = ""
    is_measured_again: bool = False  # its promotion now rests on a later run's figures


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
    confirmation = _confirmation(result)
    parts = describe(result) if record.state is not RunState.FAILED else []
    unpassed: Sequence[str] = ()
    obstacles: dict[str, str] = {}
    if promotion and promotion.state is PromotionState.PREPARED:
        promoter = Promoter(project, ledger)
        unpassed, obstacles = promoter.unpassed_gates(promotion), promoter.obstacles(promotion)
    decisive, earlier = result, []
    if promotion and result.is_measured_again:
        decisive = _measured_again(ledger, promotion)
        again = f"It was measured again in run {decisive.run}, and the figures at the top are that run's."
        earlier, confirmation = [Cell(again, Tone.DOUBTFUL)], _confirmation(decisive)
        parts = [*filterfalse(_is_leading, parts), *filter(_is_leading, describe(decisive))]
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
    names = ledger.runs.paths(run)
    if promotion and len(names) == 1:  # a rebase or a proof, which names it as its trial did
        names = [name for each in ledger.results.about(promotion.id) for name in ledger.runs.paths(each.run)]
    overview = Overview(record, decisive, promotion, confirmation, unpassed, flags, obstacles, names)
    leading = [part for part in parts if isinstance(part, Plot) and part.leading]
    started = wording.when(record.started_at, "%Y-%m-%d %H:%M %Z")
    return Report(
        f"{project.name}: {record.kind} {run}, started {started}",
        overview.verdict(),
        list(overview.facts()),
        [*earlier, *overview.warnings()],
        list(overview.commands()),
        leading[::-1],  # the latest step decides, so its plot comes first
        _with_short_names([part for part in parts if part not in leading], names),
        overview.effect,
        overview.subject,
        overview.outcome,
        result.is_measured_again,
    )


def _confirmation(result: Result) -> ConfirmationAttempt | None:
    return result.census.confirmation if result.census else None


def _is_leading(part: Part) -> bool:
    return isinstance(part, Plot) and part.leading


def _measured_again(ledger: Ledger, promotion: Promotion) -> Result:
    """Return the result on which the promotion rests now. It is empty if that run was cut short."""
    for result in ledger.results.about(promotion.id):
        if (confirmation := _confirmation(result)) and confirmation.id == promotion.confirmation:
            return result
    run = ledger.evidence.get_attempt(promotion.confirmation).run
    return Result(run, promotion.base, ledger.jobs.counts(run))


def _with_short_names(parts: Sequence[Part], names: Collection[str]) -> list[Part]:
    short = shortened(names, _NAME_LENGTH)

    def shown(cell: Cell | str) -> Cell | str:
        if isinstance(cell, PathCell) and short.get(cell.text, cell.text) != cell.text:
            return replace(cell, text=short[cell.text], whole=cell.text)
        return cell

    return [
        replace(part, rows=[list(map(shown, row)) for row in part.rows]) if isinstance(part, Table) else part
        for part in parts
    ]


def _prepared_by(ledger: Ledger, run: str) -> Promotion | None:
    """Return the promotion that the run prepared. A run that was cut short in its gate has one, but no result."""
    own = (p for p in ledger.promotions.all() if ledger.evidence.get_attempt(p.confirmation).run == run)
    return next(own, None)
