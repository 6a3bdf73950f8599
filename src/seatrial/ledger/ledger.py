"""A project's state folder: the ledger, and the files beside it."""

from pathlib import Path

from seatrial.errors import BadInput
from seatrial.ledger.approvals import PendingApprovals
from seatrial.ledger.conditions import CommandConditions
from seatrial.ledger.database import Database
from seatrial.ledger.events import Events
from seatrial.ledger.evidence import Evidence
from seatrial.ledger.gates import Gates
from seatrial.ledger.item_sets import ItemSets
from seatrial.ledger.items import Items
from seatrial.ledger.jobs import Jobs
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
        try:
            folder.mkdir(parents=True, exist_ok=True)
            if not any(folder.iterdir()):
                (folder / ".gitignore").write_text("*\n")
            refuse_foreign(folder)
        except OSError as error:
            raise BadInput(f"{folder} cannot be written: {error.strerror}. Set project.state_dir.") from None
        database = database or Database(folder / "ledger.db")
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
        self.promotions = Promotions(database)
        self.results = Results(database, self.promotions)
        self.events = Events(database)
        self.approvals = PendingApprovals(database)
        self.rounds = Rounds(database)
        self.gates = Gates(database)
        self.trainings = Trainings(database)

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
    if any(folder.iterdir()) and not (folder / "ledger.db").exists() and not _ignores_itself(folder):
        raise BadInput(f"{folder} holds other files, and no ledger. Set project.state_dir to a new folder.")


def _ignores_itself(folder: Path) -> bool:
    """Return whether the folder has seatrial's .gitignore, or an empty one that another command is writing."""
    return (folder / ".gitignore").exists() and (folder / ".gitignore").read_text() in ("*\n", "")
