"""A read-only ledger with a temporary folder, for a command that must leave the state folder as it is."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from seatrial.errors import BadInput
from seatrial.ledger import digests
from seatrial.ledger.database import Database, read_only
from seatrial.ledger.ledger import Ledger
from seatrial.ledger.state_folder import refuse_foreign
from seatrial.system.scratch import scratch_folder


@contextmanager
def scratch_ledger(folder: Path) -> Iterator[Ledger]:
    """Yield the folder's ledger read-only, or an empty one if it has none. Refuses the folders that `Ledger` does."""
    nearest = next(path for path in (folder, *folder.parents) if os.path.lexists(path))
    if not nearest.is_dir() or not os.access(nearest, os.R_OK | os.W_OK | os.X_OK):
        raise BadInput(f"{folder} cannot be written. Set project.state_dir.")
    if nearest == folder:
        refuse_foreign(folder)
    with scratch_folder() as scratch:
        file = folder / "ledger.db"
        ledger = Ledger(scratch, Database(file, read_only(file)) if file.exists() else None)
        with suppress(OSError):
            shutil.copyfile(folder / digests.FILE_NAME, ledger.folder / digests.FILE_NAME)
        yield ledger
