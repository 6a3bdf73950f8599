"""A throwaway copy of a ledger, for a command that must leave the state folder as it is."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from seatrial.errors import BadInput
from seatrial.ledger.ledger import Ledger, refuse_foreign


@contextmanager
def scratch_copy(folder: Path) -> Iterator[Ledger]:
    """Empty when there is no ledger yet. It refuses the folders that `Ledger` would."""
    nearest = next(path for path in (folder, *folder.parents) if os.path.lexists(path))
    if not nearest.is_dir() or not os.access(nearest, os.R_OK | os.W_OK | os.X_OK):
        raise BadInput(f"{folder} cannot be written. Set project.state_dir.")
    if nearest == folder:
        refuse_foreign(folder)
    with tempfile.TemporaryDirectory(prefix="seatrial-") as scratch:
        if (folder / "ledger.db").exists():
            _copy(folder / "ledger.db", Path(scratch, "ledger.db"))
        try:
            ledger = Ledger(Path(scratch))
        except BadInput as error:
            raise BadInput(str(error).replace(scratch, str(folder))) from None
        yield ledger


def _copy(file: Path, to: Path) -> None:
    # Even a read-only connection makes the WAL's files, or rewrites its index, unless it is told not to.
    in_use = file.with_name(f"{file.name}-shm").exists()
    uri = f"{file.as_uri()}?mode=ro&{'readonly_shm' if in_use else 'immutable'}=1"
    try:
        with closing(sqlite3.connect(uri, uri=True)) as source, closing(sqlite3.connect(to)) as copy:
            source.backup(copy)
    except sqlite3.DatabaseError as error:
        raise BadInput(
            f"{file} cannot be read as a ledger: {error}. Restore it, or move it away to start anew."
        ) from None
