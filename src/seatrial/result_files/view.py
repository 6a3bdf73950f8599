"""The result of `seatrial compare`, as lines and tables."""

from collections.abc import Iterator

from seatrial.display import wording
from seatrial.display.parts import Cell, Part, PathCell, Table, Tone
from seatrial.result_files.comparison import SavedCandidate, SavedComparison, SavedVerdict
from seatrial.result_files.item_changes_view import describe_changes

_TONES = {SavedVerdict.BETTER: Tone.GOOD, SavedVerdict.WORSE: Tone.BAD}
_PHRASES = {
    SavedVerdict.BETTER: "is better than",
    SavedVerdict.WORSE: "is worse than",
    SavedVerdict.NOT_SHOWN: "was not shown to differ from",
}


def describe_comparison(result: SavedComparison) -> Iterator[Part]:
    scores = wording.some([wording.label(name, 60) for name in result.scores], 5)
    fields = "fields are" if len(result.scores) > 1 else "field is"
    yield Cell(
        f"{wording.count(result.items, 'item')}, paired by {result.paired_by}. The {fields} {scores}, "
        f"and {wording.direction(result.lower_is_better)}."
    )
    if result.average:
        yield Cell(f"Each {result.average.removesuffix('s')} weighs the same.")
    yield from (Cell(note, Tone.DOUBTFUL) for note in result.notes)
    if len(result.candidates) > 1:
        yield Cell("")
        yield _table(result)
    for name, candidate in result.candidates.items():
        if len(result.candidates) == 1 or name != next(iter(result.candidates)):
            yield Cell("")
        yield from _verdict(name, candidate, result)
        yield from describe_changes(name, candidate.changes)


def _table(result: SavedComparison) -> Table:
    rows = [
        (
            PathCell(name),
            _toned(each.verdict, each),
            f"{each.mean:.4g}",
            f"{each.test.answer.effect:+.4g}",
            f"{len(each.changes.fixed):,}",
            f"{len(each.changes.broken):,}",
            f"{each.test.p:.4g}",
        )
        for name, each in sorted(result.candidates.items(), key=lambda entry: _rank(entry[1]))
    ]
    return Table(
        f"Against {result.baseline}, whose mean is {result.mean:.4g}",
        ("candidate", "verdict", "mean", "effect", "fixed", "broken", "p"),
        rows,
        f"With {len(rows)} candidates, a verdict needs p of {result.level:.4g} or less.",
    )


def _rank(candidate: SavedCandidate) -> tuple[bool, bool, float]:
    """Return the key that puts shown gains first, and doubted ones last."""
    answer = candidate.test.answer
    return candidate.verdict is not SavedVerdict.BETTER, bool(answer.doubt), -answer.effect


def _how_rows_count(candidate: SavedCandidate) -> Iterator[Cell]:
    if candidate.repeats > 1:
        yield Cell(f"  An item has up to {candidate.repeats:,} repeats, which are averaged.")
    if candidate.shared:
        shared = " or ".join(wording.label(name, 60) for name in candidate.shared)
        yield Cell(f"  Items with the same {shared} count once: {wording.count(candidate.units, 'cluster')}.")
    if candidate.failed or candidate.baseline_failed:
        yield Cell(
            f"  Failed rows: {candidate.failed:,}, against the baseline's {candidate.baseline_failed:,}."
        )


def _verdict(name: str, candidate: SavedCandidate, result: SavedComparison) -> Iterator[Cell]:
    if candidate.verdict is SavedVerdict.IDENTICAL:
        yield _toned(f"{name} is identical to {result.baseline}: every item has the same score.", candidate)
        return
    yield _toned(
        f"{name} {_PHRASES[candidate.verdict]} {result.baseline}: {candidate.mean:.4g} against {result.mean:.4g}.",
        candidate,
    )
    test = "McNemar's exact test" if candidate.test.is_exact else "the paired t-test"
    if candidate.units > 1:
        yield Cell(f"  Gain {wording.gain(candidate.test.answer)}, p = {candidate.test.p:.4g} by {test}.")
    yield from _how_rows_count(candidate)
    if candidate.test.answer.doubt:
        yield Cell(f"  {candidate.test.answer.doubt}", Tone.DOUBTFUL)
    elif candidate.verdict is SavedVerdict.BETTER and not candidate.test.is_exact:
        yield Cell(
            f"  {wording.could_have_missed(candidate.units, 'cluster' if candidate.shared else 'item')}",
            Tone.QUIET,
        )
    elif candidate.verdict is SavedVerdict.NOT_SHOWN:
        yield Cell(
            f"  A verdict needs p of {result.level:.4g} or less. "
            f"This set would usually show a gain of {candidate.detectable_gain:.2g} or more."
        )


def _toned(text: str, candidate: SavedCandidate) -> Cell:
    return Cell(text, _TONES.get(candidate.verdict, Tone.DOUBTFUL))
