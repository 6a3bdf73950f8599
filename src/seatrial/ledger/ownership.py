"""Keeps a copy of a project from cancelling or adopting the work of the original."""

import os
import time
from pathlib import Path

from seatrial.ledger.database import Database


def claim(database: Database, folder: Path) -> None:
    """Record where the ledger is. If it was elsewhere and still is, let go of all that was running there."""
    here = os.fsencode(folder.resolve())
    if [row[0] for row in database.execute("SELECT folder FROM place")] == [here]:
        return
    with database.transaction():
        for (before,) in database.execute("SELECT folder FROM place"):
            original = Path(os.fsdecode(before), "ledger.db")
            if os.access(original, os.F_OK) and not original.samefile(folder / "ledger.db"):
                _disown(database, f"It belongs to {original.parent}, of which this is a copy.")
                (folder / "worker.json").unlink(missing_ok=True)
        database.execute("DELETE FROM place")
        database.execute("INSERT INTO place VALUES (?)", here)


def _disown(database: Database, why: str) -> None:
    ended = "SET state = 'cancelled', ended_at = ?"
    unended = "state IN ('running', 'interrupted') OR in_queue"
    database.execute(f"UPDATE runs {ended}, error = ?, in_queue = false WHERE {unended}", time.time(), why)
    database.execute(f"UPDATE attempts {ended} WHERE state = 'running'", time.time())
    for statement in (
        "UPDATE attempts SET on_host = false WHERE on_host",
        "UPDATE jobs SET state = 'cancelled' WHERE state = 'open'",
        "UPDATE flow_runs SET cleared = true",
        "DELETE FROM leases",
        "DELETE FROM forms",
        "DELETE FROM pages",
    ):
        database.execute(statement)
