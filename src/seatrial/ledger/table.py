"""What the classes for the ledger's tables share: turning rows into dataclasses, and storing long lists."""

import json
import sqlite3
from collections.abc import Mapping
from functools import cache
from typing import Any, TypeVar, cast

from pydantic import ConfigDict, TypeAdapter

from seatrial.ledger.database import Database
from seatrial.model.fingerprint import fingerprint

_T = TypeVar("_T")


class Tables:
    def __init__(self, database: Database) -> None:
        self._db = database

    def _records(self, kind: type[_T], sql: str, *values: object) -> list[_T]:
        return [from_row(kind, row) for row in self._db.execute(sql, *values)]

    def _save_lists(self, *lists: object) -> str:
        """Store lists of items once, apart from the rows that have them. Those then stay small and quick to read."""
        key = fingerprint(content := json.dumps(lists))
        self._db.insert_if_new("lists", id=key, content=content)
        return key

    def _read_lists(self, key: str) -> Any:
        return json.loads(self._db.value("SELECT content FROM lists WHERE id = ?", key))


def from_row(kind: type[_T], row: sqlite3.Row | Mapping[str, Any], *json_columns: str, **more: object) -> _T:
    """Return the row and `more` as a `kind`, with each field's declared type. Other columns are ignored."""
    decoded = {name: row[name] and json.loads(row[name]) for name in json_columns}
    return cast(_T, _adapter(cast(Any, kind)).validate_python([{**dict(row), **decoded, **more}])[0])


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    # pydantic takes no config for a bare dataclass, and without one it refuses `range`.
    return TypeAdapter(list[kind], config=ConfigDict(arbitrary_types_allowed=True))
