"""Which message and exit code a command's error gets."""

import copy
import pickle
import sqlite3

import pytest

from seatrial.cli.failures import explained
from seatrial.errors import LinkDown, Unfinished
from seatrial.ledger.database import unusable
from seatrial.ledger.ledger import Ledger
from seatrial.promotion.promoter import NeedsRebaseOrOverride
from seatrial.report.approval_form import refusal_text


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


def test_a_copied_error_keeps_its_parts():
    error = LinkDown("no answer", "Start it.", where="h1")
    for each in (copy.copy(error), pickle.loads(pickle.dumps(error))):
        assert (each.cause, each.cure, each.where) == ("no answer", "Start it.", "h1")
        assert str(each) == "h1: no answer. Start it."


def test_the_approval_form_names_its_own_fields_as_the_cure():
    said = refusal_text(NeedsRebaseOrOverride("The gate is open.", "Give `--rebase` or `--override`."))
    assert (
        said.startswith("The gate is open. ") and "Rebase" in said and "Override" in said and "--" not in said
    )
    assert refusal_text(Unfinished("The branch is gone.", "Restore it.")) == "The branch is gone. Restore it."
