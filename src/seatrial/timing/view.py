"""The result of `seatrial time` in words."""

from collections import Counter
from collections.abc import Iterator, Mapping

from seatrial.display import wording
from seatrial.display.parts import Cell, Tone
from seatrial.model.census import CensusVerdict, worst_of
from seatrial.model.timing import BranchTiming, CommandTiming

_STANDINGS = {
    "better": ("is faster than {}", Tone.GOOD),
    "not-worse": ("is not slower than {} by the margin", Tone.GOOD),
    "identical": ("has the same files as {}", Tone.PLAIN),
    "not-shown": ("has no clear verdict against {}", Tone.DOUBTFUL),
    "worse": ("is slower than {}", Tone.BAD),
    "vetoed": ("gives another result than {}", Tone.BAD),
}


def describe_timing(branches: Mapping[str, BranchTiming], base: str) -> Iterator[Cell]:
    for name, branch in branches.items():
        yield headline_of({name: branch}, base)
        for command, timing in branch.commands.items() if branch.verdict != CensusVerdict.IDENTICAL else ():
            yield Cell(f"  {wording.one_line(command)}")
            yield Cell(f"    {change(timing)}", _STANDINGS[timing.verdict][1])
            yield Cell(f"    Wall time {_both(timing.wall_s)}. CPU time {_both(timing.cpu_s)}.")
            yield from (Cell(f"    {note}") for note in timing.notes)
        yield Cell("")


def headline_of(branches: Mapping[str, BranchTiming], base: str) -> Cell:
    """Name the branch with the worst verdict, and say on how many of the commands it has that."""
    worst = worst_of(each.verdict for each in branches.values())
    name, branch = next((name, each) for name, each in branches.items() if each.verdict == worst)
    counts, total = Counter(each.verdict.value for each in branch.commands.values()), len(branch.commands)
    standing, tone = _STANDINGS[worst]
    scope = f" in {counts[worst]} of {total} commands" if counts[worst] < total else ""
    gains = f", and is faster in {counts['better']}" if scope and counts["better"] else ""
    return Cell(f"{name} {standing.format(base)}{scope}{gains}.", tone)


def change(timing: CommandTiming) -> str:
    effect, low, high = (
        f"{abs(each):.1%} {'less' if each > 0 else 'more'}"
        for each in (timing.effect, timing.low, timing.high)
    )
    return f"{timing.verdict}: {effect} time ({high} to {low}), in {timing.runs:,} runs of each side."


def _both(seconds: tuple[float, float] | None) -> str:
    baseline, candidate = seconds or (0, 0)
    unit, name = (1, "s") if max(baseline, candidate) >= 1 else (1000, "ms")
    places = 1 if unit > 1 else 2
    return f"from {baseline * unit:,.{places}f} {name} to {candidate * unit:,.{places}f} {name}"
