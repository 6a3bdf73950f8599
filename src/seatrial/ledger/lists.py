"""Stores each list of items once, apart from the rows that have it. Those then stay small and quick to read."""

import json
from typing import Any

from seatrial.ledger.database import Database
from seatrial.model.fingerprint import fingerprint


def save_lists(database: Database, *lists: object) -> str:
    key = fingerprint(content := json.dumps(lists))
    database.insert("lists", keep_old=True, id=key, content=content)
    return key


def read_lists(database: Database, key: str) -> Any:
    return json.loads(database.value("SELECT content FROM lists WHERE id = ?", key))
