"""Keeps the files that the items of a named job made, under `out/NAME/RUN/N-ITEM` in the state folder."""

import re
from contextlib import suppress
from pathlib import Path

from seatrial.ledger.call_output import Output, read_calls
from seatrial.ledger.items import Item, ItemState
from seatrial.ledger.ledger import Ledger
from seatrial.model.jobs import Attempt, AttemptState, Job

MASKED_FILES = "*.log"  # an item's other files are what it was run for, and are never changed


def item_folder(state_dir: Path, name: str, item: Item, total: int) -> Path:
    """Return the folder for an item's files. The number keeps items apart, and the rest is for people."""
    number = str(item.number).zfill(len(str(total)))
    plain = re.sub(r"[^A-Za-z0-9_.=,+-]+", "-", item.text)[-60:]
    return state_dir / "out" / name / item.run / f"{number}-{plain.strip('-.')}".rstrip("-")


def keep_output(call: Output, folder: Path) -> None:
    """Move a finished call's files to the item's folder, unless an earlier call of that item has filled it."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    if not folder.exists():
        with suppress(FileNotFoundError):  # the command removed it
            (call.folder / "out").rename(folder)
        folder.mkdir(exist_ok=True)


def keep_finished_items(ledger: Ledger, job: Job, attempt: Attempt, fetched: Path) -> list[Path]:
    """Record the items that had worked when their job was cancelled, and return their folders."""
    kept = []
    # A job that was lost, or whose checkpoint changed, has a note that says so. Its results do not count.
    counts = attempt.state is AttemptState.CANCELLED and not attempt.note
    for index, record in enumerate(read_calls(ledger.output_of(attempt)) if counts else ()):
        item, call = ledger.items.get(job.run, record.items.first), Output(fetched / str(index))
        if item.job == job.id and item.state is ItemState.OPEN and not call.failure:
            kept.append(ledger.folder / record.item_folder)
            keep_output(call, kept[-1])
            log = (ledger.output_of(attempt) / str(index)).relative_to(ledger.folder)
            ledger.items.end(item, attempt.host, str(log), None)
    return kept
