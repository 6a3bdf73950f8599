"""All that the tuner has asked and been told, in order, so that a replay rebuilds its state."""

import json
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from seatrial.ledger.table import Tables


class EntryKind(StrEnum):
    START = "start"  # the incumbent's values
    ASK = "ask"  # a probe's values and seeds
    TELL = "tell"  # its scores
    TRIAL = "trial"  # the best values of a round, and what is known by then


@dataclass(frozen=True)
class Entry:
    """A trial `has_failed` if its values crashed, fell under a floor or broke a guard."""

    kind: EntryKind
    round: int
    data: dict[str, Any]
    has_failed: bool = False


class Tunings(Tables):
    """A tuning is named `SETTINGS START`: the hashes of what it tunes, and of the values that it starts from."""

    def add(self, tuning: str, entry: Entry) -> None:
        row = {"tuning": tuning, "kind": entry.kind, "round": entry.round, "data": json.dumps(entry.data)}
        self._db.insert("tunings", **row)

    def entries(self, tuning: str) -> list[Entry]:
        return self._select("tuning = ? ORDER BY id", tuning)

    def known_values(self, settings: str) -> list[tuple[str, list[float]]]:
        """Return the values that each tuning of these settings started from or put on trial, the latest first."""
        rows = self._db.execute(
            "SELECT tuning, data FROM tunings WHERE kind IN ('start', 'trial') AND instr(tuning, ?) = 1 "
            "ORDER BY id DESC",
            settings,
        )
        return [(tuning, json.loads(data)["values"]) for tuning, data in rows]

    def last_trial(self, search: str) -> Entry | None:
        """Return the latest trial among the search's finished rounds."""
        done = "SELECT id FROM rounds WHERE search = ? AND state = 'done'"
        trials = f"kind IN ('start', 'trial') AND kind = 'trial' AND round IN ({done})"  # as the index has it
        return next(iter(self._select(f"{trials} ORDER BY id DESC LIMIT 1", search)), None)

    def _select(self, clause: str, value: str) -> list[Entry]:
        rows = self._db.execute(
            "SELECT kind, round, data, (SELECT verdict FROM findings WHERE round = tunings.round "
            f"AND file = json_extract(data, '$.file')) IN ('under', 'error', 'vetoed') FROM tunings WHERE {clause}",
            value,
        )
        return [Entry(EntryKind(row[0]), row[1], json.loads(row[2]), bool(row[3])) for row in rows]
