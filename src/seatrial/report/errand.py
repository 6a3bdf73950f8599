"""What became of a named job's items."""

from seatrial.report.parts import Cell, Part, Table, Tone
from seatrial.report.wording import count, one_line, some
from seatrial.results import ErrandResult

_MOST_ROWS = 50


def describe_errand(errand: ErrandResult) -> list[Part]:
    parts: list[Part] = []
    if failed := errand.failed:
        rows = [
            (one_line(item.item), item.host or "", str(item.job), Cell(item.error or "", Tone.BAD))
            for item in failed[:_MOST_ROWS]
        ]
        more = f" `--json` lists all {len(failed):,}." if len(failed) > _MOST_ROWS else ""
        note = f"`seatrial logs JOB` shows what one printed.{more}"
        parts.append(Table("Failed items", ("item", "host", "job", "error"), rows, note))
    parts.append(tally(errand))
    if worked := [item.out for item in errand.items if not item.error]:
        where = worked[0] if len(errand.items) == 1 else f"{errand.folder}, a folder for each item"
        parts.append(Cell(f"Output: {where}", copyable=True))
    if made := errand.candidates:
        parts.append(
            Cell(f"The next trial gets {count(len(made), 'candidate')}: {some(made)}", copyable=True)
        )
    return parts


def tally(errand: ErrandResult) -> Cell:
    failed, total = len(errand.failed), len(errand.items)
    if failed:
        return Cell(f"{errand.name}: {failed:,} of {count(total, 'item')} failed.", Tone.BAD)
    return Cell(f"{errand.name}: {count(total, 'item')} done.", Tone.GOOD)
