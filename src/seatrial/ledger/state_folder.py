"""Tells our files in a state folder from the user's, keeps ours from other users, and knows a copy of one."""

import os
import re
import time
from pathlib import Path

from seatrial.errors import BadInput
from seatrial.ledger.database import Database
from seatrial.system.private import is_private, make_private, private_folder, reserve_files
from seatrial.system.scratch import PREFIX, clear_abandoned

COPY_NAME = r"(partial-)?[0-9a-f]{64}"
_SCRATCH = rf"{PREFIX}\w+|tmp-\w+"
_FILES = (
    r"ledger\.(lock|restoring|(replaced-[\d-]+\.)?db(-\w+)?)|digests\.db(-\w+)?"
    rf"|(worker|stopped)\.(json|new|log)|{_SCRATCH}"
)
# Our folders, each with a glob and what the names that it finds look like.
_FOLDERS = {
    "export": ("*", r"\w+\.(csv|jsonl)"),
    "files": ("*", f"{COPY_NAME}|{_SCRATCH}"),
    "jobs": ("*", r"\d+"),
    "locks": ("*", r"[a-z]+(-[\w-]+)?"),
    "out": ("*/*", r"[0-9a-f]{8}"),
    "queue": ("*", r"[0-9a-f]{8}\.log"),
    "reports": ("*", r"([0-9a-f]{8}|empty|gate-history)\.html"),
    "search": ("*", rf"cache|evidence\.csv|stdout|stderr|(round|tuned)-\d+|{_SCRATCH}"),
    "training": ("*", r"[0-9a-f]{8}"),
}


def prepare(folder: Path) -> None:
    """Make the state folder, or take an existing one. The mode of one that the user made is left as it is."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    refuse_foreign(folder)
    if not (folder / ".gitignore").exists():
        (folder / ".gitignore").write_text("*\n")
    file = folder / "ledger.db"
    is_earlier_releases = file.exists() and not is_private(file)
    if folder.name == ".seatrial" or (is_earlier_releases and all(map(_is_ours, folder.iterdir()))):
        make_private(folder)
    reserve_files(folder, ["ledger.lock", "ledger.db"])
    if not is_private(folder):
        _close_each(folder)
    for parent in (folder, folder / "files", folder / "search"):
        clear_abandoned(parent)


def refuse_foreign(folder: Path) -> None:
    """Raise BadInput if the folder holds other files, and has never had a ledger."""
    if (folder / "ledger.lock").exists():
        return
    if (file := folder / "ledger.db").exists():
        with file.open("rb") as stream:
            header = stream.read(64)
        if header.startswith(b"SQLite") and not any(header[60:]):  # its user_version, which is our format
            raise BadInput(f"{file} is another program's database. Set project.state_dir to a new folder.")
    elif not all(map(_is_ours, folder.iterdir())):  # a run may have written to it after it was removed
        raise BadInput(f"{folder} holds other files, and no ledger. Set project.state_dir to a new folder.")


def _close_each(folder: Path) -> None:
    """Close all that we have in a folder that stays open, and make what we will need there closed."""
    reserve_files(folder, ["digests.db", "worker.log"])
    for path in folder.iterdir():
        if re.fullmatch(_FILES, path.name) and not path.is_dir():
            make_private(path)
    for name, (glob, names) in _FOLDERS.items():
        if not (path := folder / name).exists() or is_private(path) or _is_ours(path):
            private_folder(path)
        else:
            for each in path.glob(glob):
                if re.fullmatch(names, each.name):
                    make_private(each)


def _is_ours(path: Path) -> bool:
    if path.name == ".gitignore":
        return path.read_bytes() in (b"*\n", b"")  # another command may be writing it
    if path.name not in _FOLDERS:
        return bool(re.fullmatch(_FILES, path.name))
    glob, names = _FOLDERS[path.name]
    if not path.is_dir() or (glob != "*" and not all(each.is_dir() for each in path.iterdir())):
        return False
    return all(re.fullmatch(names, each.name) for each in path.glob(glob))


def claim(database: Database, folder: Path) -> None:
    """Record where the ledger is. A copy lets go of all that ran, so that it cannot cancel the original's work."""
    here = os.fsencode(folder.resolve())
    if database.column("SELECT folder FROM place") == [here]:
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
