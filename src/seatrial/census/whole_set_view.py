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
    rows = [
        (
            PathCell(name),
            f"{each.effect:+.4g}",
            f"{each.fixed:,}",
            f"{each.broken:,}",
            Cell(
                f"{each.p:.2g}",
                Tone.PLAIN if each.p > each.level else Tone.GOOD if each.effect > 0 else Tone.BAD,
            ),
            f"{each.level:.2g}",
            each.verdict or "" if has_margin else _significance(each),
        )
        for name, each in found.candidates.items()
    ]
    yield Table(
        f"Census: the whole set of {found.items:,} items",
        (
            "candidate",
            "effect",
            "fixed",
            "broken",
            "p",
            "p needed",
            "verdict" if has_margin else "significant",
        ),
        rows,
        "p is two-sided, so a gain needs twice its share of census.alpha.",
    )
    yield from describe_changes(result.finalist, found.changes)
    guarded = {name: group for name, group in breakdowns.groups.items() if group.margin is not None}
    yield from describe_breakdowns(replace(breakdowns, groups=guarded), "item")


def _significance(score: SetScore) -> str:
    return "" if score.p > score.level else "a gain" if score.effect > 0 else "a loss"
