"""Gives each Prefect server of a test session a copy of one migrated database. Migrating takes 8 seconds."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from seatrial.deployments.server.bundled import Server
from seatrial.system import locks


def give_database(server: Server, template: Path) -> None:
    """Copy the template to a server that has no database. The first server migrates its own, as the template."""
    database = server.home / "prefect/prefect.db"
    if database.exists():
        return
    with locks.hold(template.with_suffix(".lock")):
        if template.exists():
            database.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(template, database)
            return
        server.wait_until_ready()
        with closing(sqlite3.connect(database, timeout=60)) as migrated:
            migrated.execute("VACUUM INTO ?", [str(template)])
