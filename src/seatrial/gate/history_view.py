"""Each workload's gates over time, from a series or from the ledger."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING

from seatrial.display import wording
from seatrial.display.canvas import RED
from seatrial.display.parts import Cell, Part, Plot, Table, toned
from seatrial.gate.evidence import effect_interval, percent_change
from seatrial.gate.series_entries import Entry
from seatrial.model.gate import GateVerdict, WorkloadResult
from seatrial.model.json_forms import Json, timestamp

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_MOST_ROWS = 30
_MOST_POINTS = 6


def history_json(entries: Sequence[Entry]) -> list[Json]:
    return [
        {"at": timestamp(each.at), "run": each.run, "workload": each.workload, "reset": each.reset}
        | (asdict(each.outcome) if each.outcome else {})
        for each in entries
    ]


def describe_history(
    series: str | None, entries: Sequence[Entry], limits: dict[str, float]
) -> Iterator[Part]:
    """`limits` has each workload's drift_limit."""
    for workload in dict.fromkeys(each.workload for each in entries if each.outcome):
        own = [each for each in entries if each.reset or each.workload == workload]
        title = f"{workload}, in the series {series}" if series else f"{workload}, in this checkout's ledger"
        headings = ["when", "verdict", "candidate version", "worst point", "effect", "deciding interval"]
        headings += ["sum"] if series else []
        note = f"These are the last {_MOST_ROWS} of {len(own)}." if len(own) > _MOST_ROWS else ""
        yield Table(title, headings, [_row(each)[: len(headings)] for each in own[-_MOST_ROWS:]], note)
        if any(each.outcome and each.outcome.points for each in own):
            yield _plot(title, own, limits.get(workload) if series else None)


def _row(entry: Entry) -> list[Cell | str]:
    when, outcome = wording.when(entry.at), entry.outcome
    if not outcome:
        return [when, "reset", f"(reason: {entry.reset})", "", "", "", ""]
    start: list[Cell | str] = [when, toned(outcome.verdict), outcome.versions.get("candidate", "")]
    if not outcome.points:
        return [*start, "(the first build)" if entry.is_first else "", "", "", ""]
    point = _worst_first(outcome)[0]
    effect, drift = outcome.points[point], outcome.drift.get(point)
    summed = percent_change(drift.effect) if drift else ""
    return [*start, point, percent_change(effect.effect), effect_interval(effect), summed]


def _worst_first(outcome: WorkloadResult) -> list[str]:
    return sorted(outcome.listed_points or outcome.points, key=lambda name: _figure(outcome, name))


def _figure(outcome: WorkloadResult | None, point: str) -> float:
    """Return the point's sum in a series, or else its effect."""
    found = outcome and (outcome.drift.get(point) or outcome.points.get(point))
    return found.effect if found else math.nan


def _plot(title: str, entries: Sequence[Entry], limit: float | None) -> Plot:
    outcomes = [each.outcome for each in entries]
    last = next(each for each in reversed(outcomes) if each and each.points)
    points = _worst_first(last)[:_MOST_POINTS]

    def draw(figure: "Figure") -> None:
        from matplotlib.ticker import MaxNLocator

        axes, places = figure.subplots(), range(1, len(outcomes) + 1)
        for point in points:
            figures = [100 * _figure(each, point) for each in outcomes]
            axes.plot(places, figures, ".-", label=wording.label(point))
        for place, each in zip(places, outcomes, strict=True):
            if each is None or each.verdict is GateVerdict.SLOWER:
                axes.axvspan(place - 0.5, place + 0.5, color=RED if each else "grey", alpha=0.1, linewidth=0)
        if limit:
            axes.axhline(-100 * limit, color=RED, linestyle="--", linewidth=1, label="drift_limit")
        axes.set(xlabel="gate", ylabel="sum of effects" if limit else "effect")
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        axes.yaxis.set_major_formatter("{x:+g}%")
        axes.grid(axis="y")
        figure.legend(loc="outside lower center", ncols=2)

    return Plot(title, draw, 3.2, "Higher is better. Red gates were slower, and grey is a reset.")
