"""A run's results as tables, plots and lines."""

import time
from collections.abc import Mapping, Sequence

from seatrial.ledger.evidence import Fault
from seatrial.ledger.promotions import Promotion, PromotionState
from seatrial.report import plots, wording
from seatrial.report.gate import describe_gate
from seatrial.report.parts import Cell, Part, PathCell, Table, Tone
from seatrial.results import CensusResult, FamiliesResult, Result, Standing
from seatrial.verdicts.floors import FamilyVerdict, Share
from seatrial.verdicts.outcomes import CensusVerdict

_MOST_FAMILY_COLUMNS = 7


def describe(result: Result) -> list[Part]:
    """What is added here reaches the terminal, the Prefect artifact and the HTML report."""
    parts: list[Part] = []
    if result.hosts is not None:
        rows = [
            (name, Cell(state, Tone.GOOD if state == "built" else Tone.BAD))
            for name, state in result.hosts.items()
        ]
        parts.append(Table(f"Build of {result.commit[:7]}", ("host", "state"), rows))
    if trained := result.train:
        last = "".join(f", {name} {value:.4g}" for name, value in trained.metrics.items())
        made = wording.count(len(trained.candidates), "candidate")
        parts.append(Cell(f"Trained {wording.count(trained.steps, 'step')}{last}. That made {made}.\n"))
    if result.families:
        standings = result.families.candidates
        parts += [
            *plots.floors(result.families, result.census.finalist if result.census else None),
            families(result.families),
            *_faults({name: s.fault for name, s in standings.items() if s.fault}),
        ]
    if found := result.census:
        parts += [*plots.screening(found), *screening(found), *_faults(found.faults), verdict(found)]
        if found.block and found.block.answer:
            parts.append(plots.effect(found.block.answer))
    if result.gate:
        parts += [*plots.gate_points(result.gate, leading=not result.promotion), *describe_gate(result.gate)]
    jobs = result.jobs
    parts.append(Cell(f"Jobs: {jobs.done} done, {jobs.failed} failed, {jobs.requeued} requeued.", Tone.QUIET))
    return parts


def families(result: FamiliesResult) -> Table:
    floors = {share.family: share.floor for share in result.incumbent.shares if share.floor is not None}
    wide = len(floors) > _MOST_FAMILY_COLUMNS

    def row(name: Cell | str, standing: Standing) -> list[Cell | str]:
        tone = {FamilyVerdict.HOLDS: Tone.GOOD, FamilyVerdict.UNDER: Tone.BAD}.get(
            standing.verdict, Tone.DOUBTFUL
        )
        shares = [share for share in standing.shares if share.floor is not None]
        if wide:
            notable = (s for s in shares if s.marginal or not s.holds)
            return [
                name,
                Cell(standing.verdict, tone),
                ", ".join(f"{s.family} {_share(s).text}" for s in notable),
            ]
        return [name, Cell(standing.verdict, tone), *map(_share, shares)]

    rows = [
        row("(incumbent)", result.incumbent),
        *(row(PathCell(name), standing) for name, standing in result.candidates.items()),
    ]
    if not wide:
        rows.insert(
            0, [Cell(text, Tone.QUIET) for text in ("(floor)", "", *map(wording.percent, floors.values()))]
        )
    return Table(
        f"Families: {holding(result)}",
        ("candidate", "verdict", *(["under or near a floor"] if wide else floors)),
        rows,
        "! under the floor    ~ marginal: the 95% interval spans the floor",
    )


def holding(result: FamiliesResult) -> str:
    return f"{len(result.holding)} of {wording.count(len(result.candidates), 'candidate')} hold every floor"


def screening(result: CensusResult) -> list[Table]:
    rows = [
        (
            str(r.seeds),
            str(len(r.means)),
            str(len(r.kept)),
            *next((PathCell(name), f"{mean:.4g}") for name, mean in r.means.items()),
        )
        for r in result.rounds
        if r.means
    ]
    headings = ("seeds", "candidates", "kept", "leader", "its mean")
    return [Table(f"Census: screening by {result.method}", headings, rows)] if rows else []


def verdict(result: CensusResult) -> Cell:
    answer = result.block and result.block.answer
    if result.verdict is CensusVerdict.IDENTICAL:
        how = "scores as the incumbent does on every seed" if answer else "has the incumbent's content"
        return Cell(f"{result.finalist} {how}.", Tone.DOUBTFUL)
    if not answer:
        return Cell("No candidate came through the census, so the incumbent stays.", Tone.DOUBTFUL)
    figures = f"{wording.gain(answer)} on {answer.seeds} fresh seeds"
    if result.verdict is CensusVerdict.BETTER:
        return Cell(f"{result.finalist} is better than the incumbent: {figures}.", Tone.GOOD)
    return Cell(f"The best, {result.finalist}, was not shown to be better: {figures}.", Tone.DOUBTFUL)


def promotions(found: Sequence[Promotion]) -> Part:
    if not found:
        return Cell("There are no promotions. `seatrial trial` prepares one when a candidate is better.")
    tones = {PromotionState.PREPARED: Tone.DOUBTFUL, PromotionState.LANDED: Tone.GOOD}
    rows = [
        (
            promotion.id,
            Cell(promotion.state, tones.get(promotion.state, Tone.QUIET)),
            PathCell(promotion.candidate),
            promotion.evidence.split()[1],
            _decision(promotion),
        )
        for promotion in found
    ]
    return Table("Promotions", ("id", "state", "candidate", "effect", "when, who and why"), rows)


def _decision(promotion: Promotion) -> str:
    when = time.strftime("%Y-%m-%d %H:%M", time.localtime(promotion.decided_at or promotion.prepared_at))
    return ", ".join(
        filter(
            None, (when, (promotion.decided_by or "").partition(" <")[0], promotion.note, promotion.override)
        )
    )


def _share(share: Share) -> Cell:
    tone = Tone.BAD if not share.holds else Tone.DOUBTFUL if share.marginal else Tone.PLAIN
    return Cell(wording.percent(share.share) + "!" * (not share.holds) + "~" * share.marginal, tone)


def _faults(faults: Mapping[str, Fault]) -> list[Cell]:
    return [
        Cell(f"{name} is out: {fault.message} (`seatrial logs {fault.job}`; `--again` retries it)", Tone.BAD)
        for name, fault in faults.items()
    ]
