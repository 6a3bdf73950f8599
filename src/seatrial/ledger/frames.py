"""The ledger as DataFrames. Their columns are public, and the tables behind them are not."""

import re
from importlib.resources import files
from typing import TYPE_CHECKING

from seatrial.errors import BadInput
from seatrial.ledger.ledger import Ledger

if TYPE_CHECKING:
    import pandas

_NAMES = "WITH names AS (SELECT file, min(path) AS candidate FROM entries GROUP BY file) "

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

    columns, rows = ledger.select(query(table))
    found = pd.DataFrame.from_records(rows, columns=columns)
    for column in filter(is_time, columns):
        found[column] = pd.to_datetime(found[column].astype(float), unit="s", utc=True)
    return found
