"""The ledger as DataFrames. Their columns are public, and the tables behind them are not."""

import re
from importlib.resources import files
from itertools import islice
from typing import TYPE_CHECKING

from seatrial.errors import BadInput
from seatrial.ledger.ledger import Ledger

if TYPE_CHECKING:
    import pandas

_NAMES = "WITH names AS (SELECT file, min(path) AS candidate FROM entries GROUP BY file) "
_ROWS_AT_ONCE = 10_000

_SQL = (files(__package__) / "frames.sql").read_text()
QUERIES: dict[str, str] = dict(re.findall(r"^-- (\w+)\n(.*?);", _SQL, re.MULTILINE | re.DOTALL))


def query(table: str) -> str:
    if table not in QUERIES:
        raise BadInput(f"The ledger has no table {table}. It has {', '.join(QUERIES)}.")
    return _NAMES + QUERIES[table]


def is_time(column: str) -> bool:
    return column.endswith("_at")


def frame(ledger: Ledger, table: str) -> "pandas.DataFrame":
    import pandas as pd  # slow to load, and an export does without it

    with ledger.database.stream(query(table)) as (columns, rows):
        values: list[list[object]] = [[] for _ in columns]
        while some := list(islice(rows, _ROWS_AT_ONCE)):
            for own, more in zip(values, zip(*some, strict=True), strict=True):
                # Most cells repeat a hash or a name, so equal texts become one object.
                own += map({}.setdefault, more, more) if isinstance(more[0], str) else more
    typed = (pd.Series(values.pop(0)) for _ in columns)
    found = pd.DataFrame(dict(zip(columns, typed, strict=True)), copy=False)
    for column in filter(is_time, columns):
        found[column] = pd.to_datetime(found[column].astype(float), unit="s", utc=True)
    return found
