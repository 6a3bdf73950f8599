"""A read-only ledger with a temporary folder, for a command that must leave the state folder as it is."""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from seatrial.errors import BadInput
from seatrial.ledger import digests
from seatrial.ledger.database import FORMAT, Database, connect
from seatrial.ledger.ledger import Ledger, refuse_foreign


@contextmanager
def scratch_ledger(folder: Path) -> Iterator[Ledger]:
    """Yield the folder's ledger read-only, or an empty one if it has none. Refuses the folders that `Ledger` does."""
    nearest = next(path for path in (folder, *folder.parents) if os.path.lexists(path))
    if not nearest.is_dir() or not os.access(nearest, os.R_OK | os.W_OK | os.X_OK):
        raise BadInput(f"{folder} cannot be written. Set project.state_dir.")
    if nearest == folder:
        refuse_foreign(folder)
    with tempfile.TemporaryDirectory(prefix="seatrial-") as scratch:
        file = folder / "ledger.db"
        ledger = Ledger(Path(scratch), Database(file, _read_only(file)) if file.exists() else None)
        with suppress(OSError):
            shutil.copyfile(folder / digests.FILE_NAME, ledger.folder / digests.FILE_NAME)
        yield ledger


def _read_only(file: Path) -> sqlite3.Connection:
    """Open the ledger read-only. One of an older format is copied into memory, to be migrated there."""
    # Even a read-only connection makes the WAL's files, or rewrites its index, unless it is told not to.
    in_use = file.with_name(f"{file.name}-shm").exists()
    uri = f"{file.as_uri()}?mode=ro&{'readonly_shm' if in_use else 'immutable'}=1"
    try:
        source = connect(uri, uri=True)
        if source.execute("PRAGMA user_version").fetchone()[0] == FORMAT:
            return source
        source.backup(copy := connect(":memory:"))
    except sqlite3.DatabaseError as error:
        raise BadInput(
            f"{file} cannot be read as a ledger: {error}. Restore it, or move it away to start anew."
        ) from None
    return copy
