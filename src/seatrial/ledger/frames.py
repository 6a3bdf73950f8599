"""The ledger as DataFrames. Their columns are public, and the tables behind them are not."""

import re
from importlib.resources import files

import pandas as pd

from seatrial.errors import BadInput
from seatrial.ledger.ledger import Ledger

_NAMES = "WITH names AS (SELECT file, min(path) AS candidate FROM entries GROUP BY file) "

QUERIES: dict[str, str] = dict(
    re.findall(
        r"^-- (\w+)\n(.*?);", (files(__package__) / "frames.sql").read_text(), re.MULTILINE | re.DOTALL
    )
)


def frame(ledger: Ledger, table: str) -> pd.DataFrame:
    if table not in QUERIES:
        raise BadInput(f"The ledger has no table {table}. It has {', '.join(QUERIES)}.")
    columns, rows = ledger.select(_NAMES + QUERIES[table])
    found = pd.DataFrame.from_records(rows, columns=columns)
    for column in (name for name in columns if name.endswith("_at")):
        found[column] = pd.to_datetime(found[column].astype(float), unit="s", utc=True)
    return found
