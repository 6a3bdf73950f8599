"""Groups, further metrics, and the table of `census --seeds`."""

from collections.abc import Iterator

from seatrial.display import wording
from seatrial.display.parts import Cell, Part, PathCell, Table, Tone
from seatrial.model.census import Breakdown, Breakdowns
from seatrial.model.results import ScoreTable

_METRIC_NOTE = "change: the candidate's value less the incumbent's, whichever way is better"


def describe_breakdowns(breakdowns: Breakdowns, unit: str) -> Iterator[Part]:
    for title, noun, figure, found, note in (
        ("The finalist in each group", "group", "effect", breakdowns.groups, ""),
        ("The finalist's other metrics", "metric", "change", breakdowns.metrics, _METRIC_NOTE),
    ):
        if found:
            rows = [(name, *_cells(breakdown), _guard(breakdown)) for name, breakdown in found.items()]
            yield Table(title, (noun, f"{unit}s", figure, "95% interval", "guard"), rows, note)


def describe_comparison(found: ScoreTable) -> Iterator[Part]:
    rows: list[list[Cell | str]] = []
    for name, each in found.candidates.items():
        gain = each.gain
        tone = Tone.GOOD if gain.low > 0 else Tone.BAD if gain.high < 0 else Tone.PLAIN
        effect = Cell(f"{gain.effect:+.4g}", tone)
        rows.append(
            [
                PathCell(name),
                f"{each.mean:.4g}",
                effect,
                f"{gain.stderr:.3g}",
                wording.span(gain.low, gain.high),
            ]
        )
    under = {name: each.under_floors for name, each in found.candidates.items()}
    if marked := any(under.values()):
        for row, families in zip(rows, under.values(), strict=True):
            row.append(Cell(f"under in {wording.some(families)}" if families else "", Tone.BAD))
    unit = found.sampling.unit if found.sampling else "seed"
    against = found.against + ("" if found.mean is None else f" (mean {found.mean:.4g})")
    yield Table(
        f"Against {against}, on {wording.count(found.seeds, unit)}",
        ("candidate", "mean", "effect", "standard error", "95% interval", *(["floors"] if marked else [])),
        rows,
        "The intervals are not corrected for their number, so the best of many looks better than it is.",
    )
    breakdowns = [
        (PathCell(name), f"{noun} {breakdown_name}", *_cells(breakdown))
        for name, each in found.candidates.items()
        for noun, own in (("group", each.breakdowns.groups), ("metric", each.breakdowns.metrics))
        for breakdown_name, breakdown in own.items()
    ]
    if breakdowns:
        headings = ("candidate", "in", f"{unit}s", "effect or change", "95% interval")
        yield Table("Groups and other metrics", headings, breakdowns, _METRIC_NOTE)


def _cells(breakdown: Breakdown) -> tuple[str, str, str]:
    span = wording.span(breakdown.low, breakdown.high) if breakdown.has_interval else "too few"
    return str(breakdown.seeds), f"{breakdown.effect:+.4g}", span


def _guard(breakdown: Breakdown) -> Cell:
    if breakdown.margin is None:
        return Cell("none", Tone.QUIET)
    return Cell(
        f"margin {breakdown.margin:g}{': vetoes' if breakdown.vetoes else ''}",
        Tone.BAD if breakdown.vetoes else Tone.PLAIN,
    )
