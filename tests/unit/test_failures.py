"""Which message and exit code a command's error gets."""

import sqlite3

import pytest

from seatrial.cli.failures import explained
from seatrial.ledger.database import unusable
from seatrial.ledger.ledger import Ledger


@pytest.mark.parametrize("is_wrapped", [False, True])
def test_an_error_of_sqlite_names_the_removed_write_ahead_log_and_exits_3(tmp_path, is_wrapped):
    ledger, error = Ledger(tmp_path), sqlite3.OperationalError("disk I/O error")
    if is_wrapped:
        cause, error = error, unusable(tmp_path / "ledger.db", error)
        error.__context__ = cause
    assert explained(error, ledger.folder).exit_code == 2
    (tmp_path / "ledger.db-wal").unlink()
    found = explained(error, ledger.folder)
    assert found.exit_code == 3 and "was removed during the run" in str(found)
