"""A whole-set census: every candidate's tally, and the items that the finalist changed."""

from collections.abc import Iterator
from dataclasses import replace

from seatrial.census.breakdowns_view import describe_breakdowns
from seatrial.display.parts import Cell, Part, PathCell, Table, Tone
from seatrial.model.results import CensusResult
from seatrial.model.whole_set import SetScore
from seatrial.result_files.item_changes_view import describe_changes


def describe_whole_set(result: CensusResult) -> Iterator[Part]:
    found, breakdowns = result.whole_set, result.breakdowns
    assert found and result.finalist
    answer = result.confirmation and result.confirmation.answer
    has_margin = answer and answer.margin is not None
    shown = dict(found.candidates)
    if answer and answer.doubt:  # such as one that was added for a branch that edits its scorer
        shown[result.finalist] = replace(shown[result.finalist], verdict=answer.verdict)
    rows = [
        (
            PathCell(name),
            Cell(f"{each.effect:+.4g}", Tone.QUIET if each.partial else Tone.PLAIN),
            f"{each.fixed:,}",
            f"{each.broken:,}",
            *_test(each, has_margin=bool(has_margin)),
        )
        for name, each in shown.items()
    ]
    headings = (
        "candidate",
        "effect",
        "fixed",
        "broken",
        "p",
        "p needed",
        "verdict" if has_margin else "significant",
    )
    note = "p is two-sided, so a gain needs twice its share of census.alpha."
    if any(each.partial for each in found.candidates.values()):
        note += " A partial row was dropped when it could no longer win, and its figures are from those items alone."
    yield Table(f"Census: the whole set of {found.items:,} items", headings, rows, note)
    yield from describe_changes(result.finalist, found.changes)
    guarded = {name: group for name, group in breakdowns.groups.items() if group.margin is not None}
    yield from describe_breakdowns(replace(breakdowns, groups=guarded), "item")


def _test(score: SetScore, *, has_margin: bool) -> tuple[Cell | str, ...]:
    if score.p is None:
        return "", "", Cell(f"partial: {score.items:,} items", Tone.QUIET)
    said, tone = ("a gain", Tone.GOOD) if score.effect > 0 else ("a loss", Tone.BAD)
    if not score.is_significant:
        said, tone = "", Tone.PLAIN
    return Cell(f"{score.p:.2g}", tone), f"{score.level:.2g}", score.verdict or "" if has_margin else said
