"""What each call of an attempt measures. It is written once, beside the attempt's output, before any call starts."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from seatrial.ledger.rows import from_row
from seatrial.model.items import ItemRange


@dataclass(frozen=True)
class CallRecord:
    """A call's candidate and seeds, or its item of a named job."""

    items: ItemRange
    item_folder: str = ""  # where an item's files are kept, under the state folder


def calls_file(output: Path) -> Path:
    return output.with_suffix(".calls")


def save_calls(output: Path, calls: Sequence[CallRecord]) -> None:
    output.parent.mkdir(parents=True, exist_ok=True)
    calls_file(output).write_text(json.dumps([asdict(call) for call in calls]))


def read_calls(output: Path) -> list[CallRecord]:
    """Return the calls in the order of their folders. The list is empty if none were recorded, as for a build."""
    with suppress(FileNotFoundError, ValueError):
        return [from_row(CallRecord, call) for call in json.loads(calls_file(output).read_text())]
    return []
