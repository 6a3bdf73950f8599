"""The result of `seatrial compare`, as lines and tables."""

from collections.abc import Iterator

from seatrial.display import wording
from seatrial.display.parts import Cell, Part, PathCell, Table, Tone
from seatrial.model.census import CensusVerdict
from seatrial.model.setting_names import setting
from seatrial.result_files.comparison import SavedCandidate, SavedComparison
from seatrial.result_files.item_changes_view import describe_changes
from seatrial.result_files.readers.values import listed
from seatrial.verdicts.whole_set import LEAST_P

_TONES = {CensusVerdict.BETTER: Tone.GOOD, CensusVerdict.NOT_WORSE: Tone.GOOD, CensusVerdict.WORSE: Tone.BAD}
_PHRASES = {
    CensusVerdict.BETTER: "is better than {baseline}",
    CensusVerdict.WORSE: "is worse than {baseline}",
    CensusVerdict.NOT_SHOWN: "was not shown to differ from {baseline}",
}
_WITH_MARGIN = _PHRASES | {
    CensusVerdict.NOT_WORSE: "is not worse than {baseline} by the margin of {margin}",
    CensusVerdict.WORSE: "is worse than {baseline}, beyond the margin of {margin}",
    CensusVerdict.NOT_SHOWN: "was not shown to be within {margin} of {baseline}",
}


def describe_comparison(result: SavedComparison) -> Iterator[Part]:
    if is_several := len(result.candidates) > 1:
        yield _summary(result)
        yield from _what_was_compared(result)
        yield Cell("")
        yield _table(result)
    for at, (name, candidate) in enumerate(result.candidates.items()):
        if at:
            yield Cell("")
        yield from _verdict(name, candidate, result)
        if not is_several:
            yield from _what_was_compared(result)
        yield from describe_changes(name, candidate.changes)


def _summary(result: SavedComparison) -> Cell:
    named = {
        verdict: [name for name, each in result.candidates.items() if each.verdict is verdict]
        for verdict in CensusVerdict
    }
    said = "; ".join(f"{verdict}: {wording.some(names)}" for verdict, names in named.items() if names)
    tones = {_TONES.get(each.verdict, Tone.DOUBTFUL) for each in result.candidates.values()}
    return Cell(f"{said[0].upper()}{said[1:]}.", tones.pop() if len(tones) == 1 else Tone.DOUBTFUL)


def _what_was_compared(result: SavedComparison) -> Iterator[Cell]:
    scores = listed(result.scores)
    fields = "score is" if result.formula else "fields are" if len(result.scores) > 1 else "field is"
    yield Cell(
        f"{wording.count(result.items, 'item')}, paired by {result.paired_by}. The {fields} {scores}"
        f"{', on the sums over items' if result.formula else ''}, and {wording.direction(result.lower_is_better)}."
    )
    if result.average:
        yield Cell(f"Each {result.average.removesuffix('s')} weighs the same.")
    yield from (Cell(note, Tone.DOUBTFUL) for note in result.notes)


def _table(result: SavedComparison) -> Table:
    needs = "a gain" if result.margin else "a verdict"
    rows = [
        (
            PathCell(name),
            _toned(each.verdict, each),
            f"{each.mean:.4g}",
            f"{each.test.answer.effect:+.4g}"
            + (f" ({percent:+.3g}%)" if (percent := each.test.answer.percent) else ""),
            f"{len(each.changes.fixed):,}",
            f"{len(each.changes.broken):,}",
            f"{each.test.p:.4g}",
        )
        for name, each in sorted(result.candidates.items(), key=lambda entry: _rank(entry[1]))
    ]
    return Table(
        f"Against {result.baseline}, which scores {result.mean:.4g}",
        ("candidate", "verdict", "score", "effect", "fixed", "broken", "p"),
        rows,
        f"With {len(rows)} candidates, {needs} needs p of {result.level:.4g} or less.",
    )


def _rank(candidate: SavedCandidate) -> tuple[bool, bool, float]:
    """Return the key that puts shown gains first, and doubted ones last."""
    answer = candidate.test.answer
    return candidate.verdict is not CensusVerdict.BETTER, bool(answer.doubt), -answer.effect


def _how_rows_count(candidate: SavedCandidate) -> Iterator[Cell]:
    if candidate.repeats > 1:
        yield Cell(f"  An item has up to {candidate.repeats:,} repeats, which are averaged.")
    if candidate.shared:
        shared = " or ".join(wording.label(name, 60) for name in candidate.shared)
        said = f"  Items with the same {shared} count once: {wording.count(candidate.units, 'cluster')}."
        cure = f" If they are independent, add {setting('cluster', 'item')}."
        yield Cell(said + cure if candidate.are_units_guessed else said)
    if candidate.failed or candidate.baseline_failed:
        yield Cell(
            f"  Failed rows: {candidate.failed:,}, against the baseline's {candidate.baseline_failed:,}."
        )


def _verdict(name: str, candidate: SavedCandidate, result: SavedComparison) -> Iterator[Cell]:
    if candidate.verdict is CensusVerdict.IDENTICAL:
        yield _toned(f"{name} is identical to {result.baseline}: every item has the same score.", candidate)
        return
    phrases = _WITH_MARGIN if result.margin else _PHRASES
    phrase = phrases[candidate.verdict].format(baseline=result.baseline, margin=result.margin)
    yield _toned(f"{name} {phrase}: {candidate.mean:.4g} against {result.mean:.4g}.", candidate)
    inexact = "the paired jackknife" if result.formula else "the paired t-test"
    test = "McNemar's exact test" if candidate.test.is_exact else inexact
    if candidate.units > 1:
        p = f"p {'=' if candidate.test.p > LEAST_P else '<'} {candidate.test.p:.4g}"
        against = " for any difference," if result.margin else ""
        yield Cell(f"  Gain {wording.gain(candidate.test.answer)}, {p}{against} by {test}.")
    yield from _how_rows_count(candidate)
    if candidate.test.answer.doubt:
        yield Cell(f"  {candidate.test.answer.doubt}", Tone.DOUBTFUL)
    elif candidate.verdict.is_accepted and not candidate.test.is_exact:
        yield Cell(
            f"  {wording.could_have_missed(candidate.units, 'cluster' if candidate.shared else 'item')}",
            Tone.QUIET,
        )
    elif candidate.loses_by_failures:
        yield Cell(
            "  Without its failed rows, it is not shown to be worse. Mend those failures, and score again.",
            Tone.DOUBTFUL,
        )
    elif candidate.verdict is CensusVerdict.NOT_SHOWN and result.margin:
        loss, allowed = -candidate.test.answer.low, candidate.test.answer.margin
        yield Cell(f"  It could lose {loss:.3g}, and the margin allows {allowed:.3g}. Score more items.")
    elif candidate.verdict is CensusVerdict.NOT_SHOWN:
        yield Cell(
            f"  A verdict needs p of {result.level:.4g} or less. "
            f"This set would usually show a gain of {candidate.detectable_gain:.2g} or more."
        )


def _toned(text: str, candidate: SavedCandidate) -> Cell:
    return Cell(text, _TONES.get(candidate.verdict, Tone.DOUBTFUL))
