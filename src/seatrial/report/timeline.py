"""What each host did during a run, and when it was lost."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import cycle
from typing import TYPE_CHECKING

from seatrial.display import wording
from seatrial.display.canvas import RED
from seatrial.display.parts import Cell, Part, Plot, Table, Tone
from seatrial.ledger.events import Absence
from seatrial.ledger.ledger import Ledger
from seatrial.ledger.runs import RunState
from seatrial.model.jobs import Attempt, AttemptState

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_COLOURS = ("#8795a3", "#2563a8", "#74aede", "#3f9d8f", "#d9a441", "#8268b5", "#17784a", "#b58a6b")  # no red
_MOST_SHAPES = 1500  # more bars than this are smaller as pixels
_MARKS = {AttemptState.LOST: ("job lost", "X"), AttemptState.FAULTY: ("command failed", "v")}


def describe_hosts(ledger: Ledger, run: str) -> list[Part]:
    attempts, absences = ledger.jobs.attempts_of_run(run), ledger.events.absences(run)
    names = {job.id: job.name for job in ledger.jobs.of_run(run)}
    losses = [
        (gap.since, gap.host, f"away for {wording.duration(gap.until - gap.since)}", gap.reason)
        for gap in absences
    ] + [
        (a.ended_at or a.started_at, a.host, f"job {a.job} ({names[a.job]}) was lost", a.note or "")
        for a in attempts
        if a.state is AttemptState.LOST
    ]
    rows = [
        (wording.when(at, "%H:%M:%S"), host, Cell(what, Tone.BAD), why)
        for at, host, what, why in sorted(losses)
    ]
    parts: list[Part] = [_timeline(attempts, absences, names)] if attempts or absences else []
    parts += [Table("Host losses", ("when", "host", "what", "why"), rows)] if rows else []
    # In a run that failed, the fault was the command's, and its error says so.
    faults = {a.host: a.note or "" for a in attempts if a.state is AttemptState.FAULTY}
    if faults and ledger.runs.get(run).state is not RunState.FAILED:
        parts.append(Table("Hosts that were set aside", ("host", "why"), list(faults.items())))
    return parts


def _timeline(attempts: Sequence[Attempt], absences: Sequence[Absence], names: Mapping[int, str]) -> Plot:
    hosts = sorted({*(attempt.host for attempt in attempts), *(gap.host for gap in absences)})
    first = min([a.started_at for a in attempts] + [gap.since for gap in absences])
    last = max([a.ended_at or a.started_at for a in attempts] + [gap.until for gap in absences])
    unit, unit_s = ("seconds", 1) if last - first < 600 else ("minutes", 60)

    def x(moment: float | None) -> float:
        return ((moment or last) - first) / unit_s

    def draw(figure: "Figure") -> None:
        from matplotlib.collections import PolyCollection

        axes = figure.subplots()
        bars, marked = defaultdict(list), defaultdict(list)
        for row, host in enumerate(hosts):
            lanes = _into_lanes([attempt for attempt in attempts if attempt.host == host], last)
            for number, lane in enumerate(lanes):
                top, bottom = (row - 0.42 + 0.84 * (number + edge) / len(lanes) for edge in (0.06, 0.94))
                for attempt in lane:
                    left, right = x(attempt.started_at), x(attempt.ended_at)
                    kind = names[attempt.job].split()[0].rstrip(",")
                    bars[kind].append([(left, top), (right, top), (right, bottom), (left, bottom)])
                    if attempt.state in _MARKS:
                        marked[_MARKS[attempt.state]].append((right, (top + bottom) / 2))
        in_order = sorted(bars, key=lambda kind: min(bars[kind]))
        for kind, colour in zip(in_order, cycle(_COLOURS)):
            crowded = len(attempts) > _MOST_SHAPES
            shapes = PolyCollection(bars[kind], fc=colour, ec="white", lw=0 if crowded else 0.4)
            axes.add_collection(shapes).set(label=wording.label(kind), rasterized=crowded)
        for number, gap in enumerate(absences):
            span = hosts.index(gap.host), x(gap.until) - x(gap.since), 0.94, x(gap.since)
            label = "host away" if number == 0 else ""
            axes.barh(*span, fc=(RED, 0.15), ec=RED, hatch="///", lw=0, label=label)
        for (label, mark), places in marked.items():
            axes.plot(*zip(*places, strict=True), mark, color=RED, mec="white", ms=8, label=label)
        axes.set_yticks(range(len(hosts)), map(wording.label, hosts))
        axes.set(xlim=(0, 1.01 * x(last) or 1), ylim=(len(hosts) - 0.5, -0.5), xlabel=unit)
        axes.tick_params(axis="y", length=0)
        axes.grid(axis="x")
        figure.legend(loc="outside upper right", ncols=int(figure.get_figwidth() / 1.15))

    inches = 1.0 + max(0.9, len(hosts) * (0.45 if len(hosts) < 12 else 0.22))
    note = "A bar is one attempt, until its output was home. Its lane is free sooner, so rows may outnumber lanes."
    return Plot("Lanes", draw, inches, note)


def _into_lanes(attempts: Sequence[Attempt], last: float) -> list[list[Attempt]]:
    """Put each attempt in the first free lane, since the ledger does not record which lane it had."""
    lanes: list[list[Attempt]] = []
    for attempt in attempts:
        if free := next((lane for lane in lanes if (lane[-1].ended_at or last) <= attempt.started_at), None):
            free.append(attempt)
        else:
            lanes.append([attempt])
    return lanes
