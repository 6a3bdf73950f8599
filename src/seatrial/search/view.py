"""What the tuner found, as a line, a plot and a table."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from seatrial.display.canvas import BLUE, INK
from seatrial.display.parts import Cell, Part, Plot, Table
from seatrial.display.wording import count
from seatrial.model.results import Tuning
from seatrial.request.weights import Weight

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def describe_weights(weights: Sequence[Weight], probes: int) -> list[Part]:
    """Return what a dry run says of the tuner."""
    rows = []
    for each in weights:
        kind = ("integer" if each.is_integer else "real") + ", log scale" * each.is_logarithmic
        rows.append((each.name, str(each.value), f"{each.low} to {each.high}", kind))
    first = Cell(f"Its best first goes on trial after {count(probes, 'evaluation')}.")
    return [first, Table("Weights", ("weight", "value", "range", "kind"), rows)]


def describe_tuning(found: Tuning) -> list[Part]:
    def draw(figure: "Figure") -> None:
        axes = figure.subplots()
        axes.axhline(0, color=INK, linewidth=1)
        axes.plot(*zip(*found.curve, strict=True), color=BLUE)
        axes.set(xlabel="evaluations", ylabel="gain over the start", xlim=(0, None))

    moved = [each for each in found.weights if each.best != each.start]
    said = (
        f"The tuner moved {len(moved)} of {count(len(found.weights), 'weight')} in "
        f"{count(found.evaluations, 'evaluation')}, and estimates a gain of {found.gain:+.3g} over its start."
    )
    rows = [
        (each.name, str(each.start), str(each.best), f"{each.matters:.2g}" if each.matters else "not shown")
        for each in found.weights
        if each.matters or each in moved
    ]
    note = "Matters: about how far the score changes over a tenth of the weight's range."
    plot_note = "An estimate on training seeds. Only a trial confirms a gain."
    table = [Table("Weights", ("weight", "start", "best", "matters"), rows, note)] if rows else []
    return [Cell(said), Plot("Tuning", draw, 2.5, plot_note, leading=True), *table]
