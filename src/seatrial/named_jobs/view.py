"""Formats the results of a named job's items."""

from seatrial.display.parts import Cell, Part, Table, Tone
from seatrial.display.wording import count, one_line, some
from seatrial.model.results import NamedJobResult

_MOST_ROWS = 50


def describe_named_job(named_job: NamedJobResult) -> list[Part]:
    parts: list[Part] = []
    if failed := named_job.failed:
        rows = [
            (one_line(item.item), item.host or "", str(item.job), Cell(item.error or "", Tone.BAD))
            for item in failed[:_MOST_ROWS]
        ]
        more = f" `--json` lists all {len(failed):,}." if len(failed) > _MOST_ROWS else ""
        note = f"`seatrial logs JOB` shows what one printed.{more}"
        parts.append(Table("Failed items", ("item", "host", "job", "error"), rows, note))
    parts.append(tally(named_job))
    if worked := [item.out for item in named_job.items if not item.error]:
        where = worked[0] if len(named_job.items) == 1 else f"{named_job.folder}, a folder for each item"
        parts.append(Cell(f"Output: {where}", copyable=True))
    if made := named_job.candidates:
        parts.append(
            Cell(f"The next trial gets {count(len(made), 'candidate')}: {some(made)}", copyable=True)
        )
    return parts


def tally(named_job: NamedJobResult) -> Cell:
    failed, total = len(named_job.failed), len(named_job.items)
    if failed:
        return Cell(f"{named_job.name}: {failed:,} of {count(total, 'item')} failed.", Tone.BAD)
    return Cell(f"{named_job.name}: {count(total, 'item')} done.", Tone.GOOD)
