"""A project's state folder: the ledger, and the files beside it."""

from pathlib import Path

from seatrial.errors import BadInput
from seatrial.ledger.database import Database
from seatrial.ledger.evidence import Evidence
from seatrial.ledger.jobs import Attempt, Jobs
from seatrial.ledger.promotions import Promotions
from seatrial.ledger.runs import Runs


class Ledger:
    def __init__(self, folder: Path) -> None:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            if not (folder / ".gitignore").exists():
                (folder / ".gitignore").write_text("*\n")
        except OSError as error:
            raise BadInput(f"{folder} cannot be written: {error.strerror}. Set project.state_dir.") from None
        database = Database(folder / "ledger.db")
        self.folder = folder
        self.lock_dir = folder / "locks"
        self.transaction = database.transaction
        self.runs = Runs(database, self.lock_dir)
        self.jobs = Jobs(database)
        self.evidence = Evidence(database)
        self.promotions = Promotions(database)

    def output_of(self, attempt: Attempt) -> Path:
        """Where the attempt's output is kept, with a numbered folder for each call."""
        return self.folder / "jobs" / str(attempt.job) / attempt.id
