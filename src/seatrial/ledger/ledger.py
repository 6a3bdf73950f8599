"""A project's state folder: the ledger, and the files beside it."""

import os
import re
from pathlib import Path

from seatrial.errors import BadInput
from seatrial.ledger.approvals import PendingApprovals
from seatrial.ledger.backups import Backups
from seatrial.ledger.conditions import CommandConditions
from seatrial.ledger.database import Database, read_only, removed_error
from seatrial.ledger.events import Events
from seatrial.ledger.evidence import Evidence
from seatrial.ledger.gates import Gates
from seatrial.ledger.item_sets import ItemSets
from seatrial.ledger.items import Items
from seatrial.ledger.jobs import Jobs
from seatrial.ledger.ownership import claim
from seatrial.ledger.promotions import Promotions
from seatrial.ledger.queue import Queue
from seatrial.ledger.results import Results
from seatrial.ledger.rounds import Rounds
from seatrial.ledger.runs import Runs
from seatrial.ledger.trainings import Trainings
from seatrial.model.jobs import Attempt
from seatrial.system.disks import network_type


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
        self.transaction, self.select, self.query = database.transaction, database.select, database.execute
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
        self.rounds = Rounds(database)
        self.gates = Gates(database)
        self.trainings = Trainings(database)

    @property
    def changes(self) -> int:
        """How many rows this process has written."""
        return self.database.changes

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
            folder.mkdir(parents=True, exist_ok=True)
            refuse_foreign(folder)
            if not (file := folder / "ledger.db").exists() or not file.stat().st_size:
                (folder / ".gitignore").write_text("*\n")
                self.backups.note_loss()
        except OSError as error:
            raise BadInput(f"{folder} cannot be written: {error.strerror}. Set project.state_dir.") from None
        database = Database(folder / "ledger.db")
        claim(database, folder)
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


def refuse_foreign(folder: Path) -> None:
    """Raise BadInput if the folder holds other files and is not a state folder."""
    is_ours = (folder / "ledger.db").exists() or _ignores_itself(folder)
    if not is_ours and not all(_is_left_by_a_run(path) for path in folder.iterdir()):
        raise BadInput(f"{folder} holds other files, and no ledger. Set project.state_dir to a new folder.")


def _is_left_by_a_run(path: Path) -> bool:
    """Return whether a run may have made this after its state folder was removed under it."""
    if path.name in ("jobs", "files") and path.is_dir():
        return all(re.fullmatch(r"[0-9a-f]+|(tmp|partial)-.*", each.name) for each in path.iterdir())
    if path.name == "out" and path.is_dir():  # out/JOB/RUN
        runs = (re.fullmatch(r"[0-9a-f]{8}", run.name) for run in path.glob("*/*"))
        return all(job.is_dir() for job in path.iterdir()) and all(runs)
    return bool(re.fullmatch(r"locks|queue|search|training|digests\.db|ledger\..*|tmp-.*", path.name))


def _ignores_itself(folder: Path) -> bool:
    """Return whether the folder has seatrial's .gitignore, or an empty one that another command is writing."""
    return (folder / ".gitignore").exists() and (folder / ".gitignore").read_text() in ("*\n", "")
