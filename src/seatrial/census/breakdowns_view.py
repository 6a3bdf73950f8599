"""Groups, further metrics, the losses among them, and the table of `census --seeds`."""

from collections.abc import Iterator

from seatrial.display import wording
from seatrial.display.parts import Cell, Part, PathCell, Table, Tone
from seatrial.model.census import Breakdown, Breakdowns
from seatrial.model.directions import direction_of
from seatrial.model.results import CensusResult, ScoreTable

_METRIC_NOTE = "change: the candidate's value less the incumbent's, whichever way is better"
# The change that is worth a warning, as a share of the incumbent's value, by whether the metric's direction is known.
_LARGE = {True: 0.05, False: 0.25}
_MOST_LOSING_GROUPS = 5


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
        interval = wording.span(gain.low, gain.high)
        rows.append([PathCell(name), f"{each.mean:.4g}", effect, f"{gain.stderr:.3g}", interval])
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


def losses(found: CensusResult | None) -> Iterator[Cell]:
    """Yield a line for each group and metric that is clearly worse, and that no guard's margin allows."""
    if found is None or found.breakdowns.vetoes:
        return
    groups = [
        (name, each) for name, each in found.breakdowns.groups.items() if each.effect < 0 and _is_clear(each)
    ]
    for name, each in sorted(groups, key=lambda pair: pair[1].effect)[:_MOST_LOSING_GROUPS]:
        yield Cell(f"It loses in the group {name}: {wording.gain(each)}.", Tone.BAD)
    if (more := len(groups) - _MOST_LOSING_GROUPS) > 0:
        yield Cell(f"It loses in {wording.count(more, 'more group')}.", Tone.BAD)
    for name, each in found.breakdowns.metrics.items():
        is_lower = direction_of(name) if each.lower_is_better is None else each.lower_is_better
        is_large = not each.incumbent or abs(each.effect / each.incumbent) >= _LARGE[is_lower is not None]
        if (
            _is_clear(each)
            and is_large
            and (is_lower == (each.effect > 0) or (is_lower is None and each.incumbent))
        ):
            values = (
                f", from {each.incumbent:.4g} to {each.incumbent + each.effect:.4g}" if each.incumbent else ""
            )
            how, tone = ("changes", Tone.DOUBTFUL) if is_lower is None else ("is worse", Tone.BAD)
            yield Cell(f"Its {name} {how}{values}: {wording.gain(each)}.", tone)


def _is_clear(each: Breakdown) -> bool:
    return each.low * each.high > 0 and abs(each.effect) > (each.margin or 0)
