"""The plots of a run's results. Each holds a drawing function, which `canvas` calls later."""

from collections.abc import Collection, Mapping, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from seatrial.display import wording
from seatrial.display.canvas import AMBER, BLUE, FAINT, GREEN, GREY, INK, RED
from seatrial.display.names import file_names, shortened
from seatrial.display.parts import Plot
from seatrial.display.wording import interval_name
from seatrial.model.census import Confirmation
from seatrial.model.families import Share
from seatrial.model.gate import GateResult, GateVerdict
from seatrial.model.look import Look
from seatrial.model.results import CensusResult, FamiliesResult, FloorResult
from seatrial.model.training import HELD_OUT, TrainingStep

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_MOST_METRICS = 4
_MOST_ROWS = 8  # of a plot that must fit on the first screen
_LEADING_INCHES = 2.5


def effect(answer: Confirmation, *, whole_set: bool = False) -> Plot:
    colour = GREEN if answer.verdict.is_accepted else RED if answer.high < 0 else AMBER

    def draw(figure: "Figure") -> None:
        axes = figure.subplots()
        least, most = min(-(answer.margin or 0), answer.low), max(0, answer.high)
        margin = 0.18 * (most - least) or 1
        axes.axvspan(least - margin, 0, color="#f3f5f7")
        axes.axvline(0, color=INK, linewidth=1)
        axes.annotate("incumbent", (0, 0.95), (5, 0), textcoords="offset points", color=GREY, va="top")
        if answer.margin:
            axes.axvline(-answer.margin, color=RED, linewidth=1, linestyle="--")
            axes.annotate(
                "margin", (-answer.margin, 0.95), (5, 0), textcoords="offset points", color=RED, va="top"
            )
        axes.hlines(0, answer.low, answer.high, colour, linewidth=9, alpha=0.3)
        axes.plot(answer.effect, 0, "o", color=colour, markersize=11)
        figures = (
            (answer.effect, 14, {"ha": "center", "size": 19, "weight": "bold", "color": colour}),
            (answer.low, -20, {"ha": "right"}),
            (answer.high, -20, {"ha": "left"}),
        )
        for value, rise, style in figures:
            axes.annotate(f"{value:+.4g}", (value, 0), (0, rise), textcoords="offset points").set(**style)
        axes.set(xlim=(least - margin, most + margin), ylim=(-0.8, 1), yticks=[])
        axes.set_xlabel("gain over the incumbent (right is better)")
        axes.spines["left"].set_visible(False)

    note = f"With its {interval_name(answer)}, on {answer.seeds:,} paired seeds that played no part in choosing it."
    if whole_set:
        note = f"With its {interval_name(answer)}, on all {answer.seeds:,} items."
    return Plot("Confirmed effect", draw, _LEADING_INCHES, note, leading=True)


def floors(result: FamiliesResult, finalist: str | None) -> list[Plot]:
    """Plot every candidate in each family. Of many families, show those where the finalist is nearest its floor."""
    incumbent = _floored(result.incumbent)
    own = _floored(result.candidates[finalist]) if finalist else {}
    judged = own or incumbent
    tightest = sorted(judged.values(), key=lambda share: share.share - (share.floor or 0))[:_MOST_ROWS]
    shown = [share for share in judged.values() if share in tightest]

    def draw(figure: "Figure") -> None:
        axes = figure.subplots()
        others = [
            _floored(floor_result) for name, floor_result in result.candidates.items() if name != finalist
        ]
        for row, share in enumerate(shown):
            floor, first = 100 * (share.floor or 0), row == 0

            axes.barh(row, floor, 0.62, color=RED, alpha=0.07)
            axes.plot(floor, row, "|", color=RED, ms=14, mew=1.6, label="floor" * first)
            if field := sorted({100 * o[share.family].share for o in others if share.family in o}):
                label, colour, below = ("others", FAINT, 0.27) if own else ("candidates", BLUE, 0)
                axes.plot(field, [row + below] * len(field), ".", color=colour, ms=4, label=label * first)
            if before := incumbent.get(share.family):
                axes.plot(
                    100 * before.share, row, "D", color=INK, mfc="none", ms=5, label="incumbent" * first
                )
            if own:
                colour = RED if not share.holds else AMBER if share.marginal else GREEN
                axes.hlines(row, 100 * share.low, 100 * share.high, colour, linewidth=5, alpha=0.35)
                axes.plot(100 * share.share, row, "o", color=colour, label="finalist" * first, markersize=5)
                axes.text(103, row, wording.percent(share.share), color=colour, va="center", weight="bold")
        _name_rows(axes, [share.family for share in shown])
        axes.set_xlim(0, 102)
        axes.xaxis.set_major_formatter("{x:.0f}%")
        figure.legend(loc="outside lower center", ncols=4, columnspacing=0.8, handletextpad=0.2)

    note = "The share of runs that held" + (", with the finalist's 95% interval." if own else ".")
    if len(shown) < len(judged):
        note += f" These {len(shown)} of {len(judged)} families have the least room."
    return [Plot("Families against floors", draw, _LEADING_INCHES, note, leading=True)] if shown else []


def screening(result: CensusResult) -> list[Plot]:
    rounds = [round_ for round_ in result.rounds if round_.means]

    def draw(figure: "Figure") -> None:
        axes = figure.subplots()
        for row, round_ in enumerate(rounds):
            kept = set(round_.kept)
            for label, names, colour, size in (
                ("dropped", round_.means.keys() - kept, FAINT, 5),
                ("kept", kept, BLUE, 5),
                ("finalist", round_.means.keys() & {result.finalist}, GREEN, 9),
            ):
                means = [round_.means[name] for name in names]
                axes.plot(means, [row] * len(means), "o", color=colour, ms=size, label=label * (row == 0))
        _name_rows(axes, [f"{len(round_.means)} on {round_.seeds} seeds" for round_ in rounds])
        axes.set_xlabel(f"score: {wording.screening_figure(result)}")
        figure.legend(loc="outside upper right", ncols=3)

    note = "Screening only chooses the finalist. Its means flatter whoever leads, and are no evidence."
    return [Plot("Screening rounds", draw, 1.15 + 0.35 * len(rounds), note)] if rounds else []


def narrowing(looks: Sequence[Look], names: Collection[str]) -> list[Plot]:
    """Plot the leader's interval at each look. Those against the runner-up have a panel of their own."""
    panels = [
        (key, list(own)) for key, own in groupby(looks, lambda look: (look.stage, bool(look.runner_up)))
    ]
    leaders = {look.leader for look in looks}
    short = file_names({*leaders, *names}, 28)

    def draw(figure: "Figure") -> None:
        heights = [len(own) + 0.5 for _, own in panels]
        grid = figure.subplots(len(panels), height_ratios=heights, squeeze=False)
        for (axes,), ((stage, is_against_rival), own) in zip(grid, panels, strict=True):
            colour = GREY if is_against_rival else BLUE
            axes.axvline(0, color=INK, linewidth=1)
            for row, look in enumerate(own):
                if look.low is not None and look.high is not None:
                    axes.hlines(row, look.low, look.high, colour, linewidth=5, alpha=0.35)
                axes.plot(look.effect, row, "o", color=colour, markersize=5)
            _name_rows(axes, [wording.count(look.count, look.unit) for look in own])
            if len(leaders) > 1 and figure.get_figwidth() > 5:
                right = axes.secondary_yaxis("right")
                right.set_yticks(range(len(own)), [wording.one_line(short[look.leader]) for look in own])
                right.tick_params(length=0)
            axes.set_title(
                f"{stage}: the leader's gain over the {'runner-up' if is_against_rival else 'incumbent'}"
            )

    note = "Plain 95% intervals. They allow neither for choosing the leader nor for looking again, and are no verdict."
    inches = 0.65 * len(panels) + 0.24 * len(looks)
    return [Plot("The race, look by look", draw, inches, note)] if len(looks) > 1 else []


def gate_points(result: GateResult, *, leading: bool) -> list[Plot]:
    """Plot each gate point's change. Of many points, show those that fell most."""
    several = len(result.workloads) > 1
    points = [
        (f"{workload}: {name}" if several else name, point)
        for workload, outcome in result.workloads.items()
        for name, point in outcome.listed_points.items()
    ]
    worst = sorted(points, key=lambda named: (named[1].verdict is GateVerdict.PASS, named[1].effect))
    kept = dict(worst[: _MOST_ROWS if leading else 5 * _MOST_ROWS])
    shown = [(name, point) for name, point in points if name in kept]
    colours = {GateVerdict.PASS: GREEN, GateVerdict.INCONCLUSIVE: AMBER}

    def draw(figure: "Figure") -> None:
        axes = figure.subplots()
        axes.axvline(0, color=INK, linewidth=1)
        for row, (_, point) in enumerate(shown):
            colour = colours.get(point.verdict, RED)
            if point.low is not None and point.high is not None:
                axes.hlines(row, 100 * point.low, 100 * point.high, colour, linewidth=5, alpha=0.35)
            axes.plot(100 * point.effect, row, "o", color=colour, markersize=5)
        _name_rows(axes, [name for name, _ in shown])
        axes.xaxis.set_major_formatter("{x:+g}%")
        axes.set_xlabel("change (right is better)")

    note = "Green passed, amber is inconclusive, and red did not pass. Bars are the intervals that decided."
    if len(shown) < len(points):
        note += f" These are the worst {len(shown)} of {len(points)} points."
    inches = _LEADING_INCHES if leading else 0.9 + 0.24 * len(shown)
    return [Plot("Gate points", draw, inches, note, leading)] if shown else []


def training_curves(steps: Sequence[TrainingStep]) -> Plot:
    """Plot the reward, or else the trainer's first few metrics; then staleness and worker use."""
    reported = list(dict.fromkeys(name for step in steps for name in step.metrics if name != HELD_OUT))
    held_out = {step.step: step.metrics[HELD_OUT] for step in steps if HELD_OUT in step.metrics}
    names = ["reward"] if "reward" in reported else reported[:_MOST_METRICS]
    curves = [(name, {s.step: s.metrics[name] for s in steps if name in s.metrics}) for name in names]
    curves += [("held-out score", held_out)] if held_out else []
    heights = [1.9] * len(curves) + [1.0, 1.0]
    curves.append(("staleness (steps)", {step.step: step.staleness for step in steps}))
    curves.append(("worker use", {step.step: step.worker_use for step in steps}))

    def draw(figure: "Figure") -> None:
        from matplotlib.ticker import MaxNLocator, PercentFormatter

        panels = figure.subplots(len(curves), sharex=True, height_ratios=heights)
        for panel, (name, points) in zip(panels, curves, strict=True):
            marker = "." if len(points) < 50 else ""
            panel.plot(list(points), list(points.values()), color=BLUE, linewidth=1.1, marker=marker)
            panel.set_title(wording.label(name))
            panel.grid()
        panels[-2].set_ylim(-0.2, max(1, *(step.staleness for step in steps)) + 0.2)
        panels[-2].yaxis.set_major_locator(MaxNLocator(3, integer=True))
        panels[-1].set(xlabel="step", ylim=(0, 1.05))
        panels[-1].xaxis.set_major_locator(MaxNLocator(integer=True))
        panels[-1].yaxis.set_major_formatter(PercentFormatter(1))

    return Plot("Training curves", draw, 0.4 + sum(heights))


def _floored(floor_result: FloorResult) -> Mapping[str, Share]:
    return {share.family: share for share in floor_result.shares if share.floor is not None}


def _name_rows(axes: "Axes", names: Sequence[str]) -> None:
    most = 28 if axes.figure.bbox.width / axes.figure.dpi > 5 else 18
    short = shortened(names, most)
    axes.set_yticks(range(len(names)), [wording.label(short[name], 2 * most) for name in names])
    axes.set_ylim(len(names) - 0.4, -0.6)
    axes.tick_params(axis="y", length=0)
    axes.spines["left"].set_visible(False)
    axes.grid(axis="x")
