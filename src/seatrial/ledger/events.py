"""Stores events until they have been sent to Prefect, and the periods in which hosts were unreachable."""

import json
import time
import uuid
from dataclasses import dataclass
from typing import Any

from seatrial.ledger.table import Tables, from_row


@dataclass(frozen=True)
class Event:
    """`name` is `<noun>.<state>`, and `subject` says which one of that noun."""

    id: str
    name: str
    subject: str
    occurred: float
    payload: dict[str, Any]


@dataclass(frozen=True)
class Absence:
    host: str
    since: float
    until: float
    reason: str


class Events(Tables):
    def add(self, name: str, subject: str, message: str, **details: object) -> None:
        row = {"id": str(uuid.uuid4()), "name": name, "subject": subject, "occurred": time.time()}
        self._db.insert("events", payload=json.dumps({"message": message, **details}), **row)

    def unsent(self) -> list[Event]:
        rows = self._db.execute("SELECT * FROM events ORDER BY occurred")
        return [from_row(Event, row, "payload") for row in rows]

    def sent(self, event: Event) -> None:
        self._db.execute("DELETE FROM events WHERE id = ?", event.id)

    def begin_absence(self, run: str, host: str, since: float, reason: str) -> int:
        row = {"run": run, "host": host, "since": since, "until": time.time(), "reason": reason}
        return self._db.insert("absences", **row)

    def prolong_absence(self, absence: int) -> None:
        self._db.update("absences", absence, until=time.time())

    def absences(self, run: str) -> list[Absence]:
        return self._records(Absence, "SELECT * FROM absences WHERE run = ? ORDER BY since", run)
