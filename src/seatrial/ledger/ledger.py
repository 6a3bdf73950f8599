"""A project's state folder: the ledger, and the files beside it."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from seatrial.errors import BadInput
from seatrial.ledger import digests, state_folder
from seatrial.ledger.backups import Backups
from seatrial.ledger.conditions import CommandConditions
from seatrial.ledger.database import Database, read_only, removed_error
from seatrial.ledger.events import Events
from seatrial.ledger.evidence import Evidence
from seatrial.ledger.gates import Gates
from seatrial.ledger.item_sets import ItemSets
from seatrial.ledger.items import Items
from seatrial.ledger.jobs import Jobs
from seatrial.ledger.pages import Pages, PendingApprovals
from seatrial.ledger.promotions import Promotions
from seatrial.ledger.queue import Queue
from seatrial.ledger.results import Results
from seatrial.ledger.rounds import Rounds
from seatrial.ledger.runs import Runs
from seatrial.ledger.trainings import Trainings
from seatrial.ledger.tunings import Tunings
from seatrial.model.jobs import Attempt
from seatrial.system.disks import network_type
from seatrial.system.scratch import scratch_folder


class Ledger:
    """Opens or creates the state folder. Each group of tables is an attribute."""

    def __init__(self, folder: Path, database: Database | None = None) -> None:
        file, self.backups = folder / "ledger.db", Backups(folder)
        self.is_read_only = os.access(file, os.F_OK) and not (
            os.access(folder, os.W_OK) and os.access(file, os.W_OK)
        )
        if self.is_read_only:
            database = Database(file, read_only(file))
        elif database is None:
            database = self._open(folder)
        self.database = database
        self.folder = folder
        self.lock_dir = folder / "locks"
        self.transaction, self.query = database.transaction, database.execute
        self.runs = Runs(database, self.lock_dir)
        self.queue = Queue(database, folder)
        self.jobs = Jobs(database)
        self.items = Items(database, self.jobs)
        self.evidence = Evidence(database)
        self.conditions = CommandConditions(database)
        self.item_sets = ItemSets(database)
        self.promotions = Promotions(database, self.backups.lost)
        self.results = Results(database, self.promotions)
        self.events = Events(database)
        self.approvals = PendingApprovals(database)
        self.pages = Pages(database)
        self.rounds = Rounds(database)
        self.tunings = Tunings(database)
        self.gates = Gates(database)
        self.trainings = Trainings(database)

    def select(self, sql: str) -> tuple[list[str], list[tuple[object, ...]]]:
        """Return the column names, and the rows as tuples."""
        with self.database.stream(sql) as (columns, rows):
            return columns, list(rows)

    def back_up(self) -> None:
        self.database.flush()
        self.backups.save(self.database)

    def refuse_if_read_only(self) -> None:
        if self.is_read_only:
            raise BadInput(f"{self.folder} is read-only, so its ledger can only be read. Make it writable.")

    def refuse_if_gone(self) -> None:
        if self.database.is_gone:
            raise removed_error(self.folder)

    def _open(self, folder: Path) -> Database:
        try:
            state_folder.prepare(folder)
            self.backups.make_private()
            if not (folder / "ledger.db").stat().st_size:
                self.backups.note_loss()
        except OSError as error:
            raise BadInput(f"{folder} cannot be written: {error.strerror}. Set project.state_dir.") from None
        database = Database(folder / "ledger.db")
        state_folder.claim(database, folder)
        return database

    def output_of(self, attempt: Attempt) -> Path:
        """Return the folder of the attempt's output, which has a numbered folder for each call."""
        return self.folder / "jobs" / str(attempt.job) / attempt.id


def disk_warning(folder: Path) -> str | None:
    if not (kind := network_type(folder)):
        return None
    return (
        f"The ledger in {folder} is on a network disk ({kind}), where two machines that use it at once can damage it. "
        "Use it from this machine only, or set project.state_dir to a local disk."
    )


@contextmanager
def scratch_ledger(folder: Path) -> Iterator[Ledger]:
    """Yield the folder's ledger read-only, or an empty one if it has none. Refuses the folders that `Ledger` does."""
    nearest = next(path for path in (folder, *folder.parents) if os.path.lexists(path))
    if not nearest.is_dir() or not os.access(nearest, os.R_OK | os.W_OK | os.X_OK):
        raise BadInput(f"{folder} cannot be written. Set project.state_dir.")
    if nearest == folder:
        state_folder.refuse_foreign(folder)
    with scratch_folder() as scratch:
        file = folder / "ledger.db"
        ledger = Ledger(scratch, Database(file, read_only(file)) if file.exists() else None)
        with suppress(OSError):
            shutil.copyfile(folder / digests.FILE_NAME, ledger.folder / digests.FILE_NAME)
        yield ledger
