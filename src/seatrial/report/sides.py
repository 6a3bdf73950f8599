"""Groups, further metrics, and the table of `census --seeds`."""

from collections.abc import Iterator

from seatrial.report import wording
from seatrial.report.parts import Cell, Part, PathCell, Table, Tone
from seatrial.results import Comparison
from seatrial.verdicts.outcomes import Side, Sides

_METRIC_NOTE = "change: the candidate's value less the incumbent's, whichever way is better"


def describe_sides(sides: Sides) -> Iterator[Part]:
    for title, noun, figure, found, note in (
        ("The finalist in each group", "group", "effect", sides.groups, ""),
        ("The finalist's other metrics", "metric", "change", sides.metrics, _METRIC_NOTE),
    ):
        if found:
            rows = [(name, *_cells(side), _guard(side)) for name, side in found.items()]
            yield Table(title, (noun, "seeds", figure, "95% interval", "guard"), rows, note)


def describe_comparison(found: Comparison) -> Iterator[Part]:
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
    against = found.against + ("" if found.mean is None else f" (mean {found.mean:.4g})")
    yield Table(
        f"Against {against}, on {wording.count(found.seeds, 'seed')}",
        ("candidate", "mean", "effect", "standard error", "95% interval"),
        rows,
        "The intervals are not corrected for their number, so the best of many looks better than it is.",
    )
    sides = [
        (PathCell(name), f"{noun} {side_name}", *_cells(side))
        for name, each in found.candidates.items()
        for noun, own in (("group", each.sides.groups), ("metric", each.sides.metrics))
        for side_name, side in own.items()
    ]
    if sides:
        headings = ("candidate", "in", "seeds", "effect or change", "95% interval")
        yield Table("Groups and other metrics", headings, sides, _METRIC_NOTE)


def _cells(side: Side) -> tuple[str, str, str]:
    span = "too few seeds" if side.low is None or side.high is None else wording.span(side.low, side.high)
    return str(side.seeds), f"{side.mean:+.4g}", span


def _guard(side: Side) -> Cell:
    if side.margin is None:
        return Cell("none", Tone.QUIET)
    if side.low is None:
        return Cell("not judged", Tone.DOUBTFUL)
    return Cell(f"margin {side.margin:g}{': vetoes' * side.vetoes}", Tone.BAD if side.vetoes else Tone.PLAIN)
