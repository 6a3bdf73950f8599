"""Turns the ledger's rows into dataclasses."""

import json
import sqlite3
from collections.abc import Mapping
from functools import cache
from typing import Any, TypeVar, cast

from pydantic import ConfigDict, TypeAdapter

_T = TypeVar("_T")


def from_row(kind: type[_T], row: sqlite3.Row | Mapping[str, Any], *json_columns: str, **more: object) -> _T:
    """Return the row and `more` as a `kind`, with each field's declared type. Other columns are ignored."""
    decoded = {name: row[name] and json.loads(row[name]) for name in json_columns}
    return cast(_T, _adapter(cast(Any, kind)).validate_python([{**dict(row), **decoded, **more}])[0])


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    # pydantic takes no config for a bare dataclass, and without one it refuses `range`.
    return TypeAdapter(list[kind], config=ConfigDict(arbitrary_types_allowed=True))
