"""Keeps a copy of the ledger in the repository's .git folder, where `git clean` does not reach."""

import itertools
import os
import sqlite3
import time
from collections.abc import Sequence
from contextlib import closing, suppress
from functools import cached_property
from pathlib import Path

from seatrial.errors import BadInput
from seatrial.ledger import state_folder
from seatrial.ledger.database import Database, read_only
from seatrial.model.fingerprint import fingerprint
from seatrial.system import locks
from seatrial.system.private import make_private, private_folder
from seatrial.system.scratch import scratch_folder

# Not gates alone: CI cleans its checkout each night, and a series is kept elsewhere.
_WORTH_KEEPING = (
    "SELECT 1 FROM confirmations UNION ALL SELECT 1 FROM scores UNION ALL SELECT 1 FROM trainings LIMIT 1"
)


class Backups:
    """`latest.db` follows the ledger. When that is found gone, it becomes `lost-TIME.db`.

    Only a later state of the same ledger replaces that, as saved by a command that still had it open.
    A `latest.db` that another ledger's backup takes the place of becomes `replaced-TIME.db`.
    """

    def __init__(self, state_dir: Path) -> None:
        self._state_dir = state_dir

    @cached_property
    def folder(self) -> Path | None:
        """None outside a git working tree."""
        for top in self._state_dir.resolve().parents:
            if (git := top / ".git").is_file():  # a linked worktree or a submodule
                git = top / os.fsdecode(git.read_bytes()).removeprefix("gitdir:").strip()
            if git.is_dir():
                return git / "seatrial" / fingerprint(str(self._state_dir.resolve().relative_to(top)))[:12]
        return None

    def make_private(self) -> None:
        if self.folder:
            make_private(self.folder)

    def lost(self) -> list[Path]:
        """Return the backups of ledgers that have gone, oldest first."""
        return sorted(self.folder.glob("lost-*.db")) if self.folder else []

    def advice(self) -> str | None:
        if not (lost := self.lost()):
            return None
        return (
            "An earlier ledger of this project was removed, with its attempts and promotions. Its rejections still "
            f"count. `seatrial ledger restore` brings back its backup. To start anew instead, remove {lost[-1]}"
        )

    def save(self, database: Database) -> None:
        """Keep a ledger that is worth it, has a backup, or has gone while in use. A backup that fails stops nothing."""
        if not self.folder:
            return
        latest, draft = self.folder / "latest.db", self.folder / "draft"
        with suppress(OSError, sqlite3.Error):
            if database.is_gone or latest.exists() or database.execute(_WORTH_KEEPING):
                with locks.hold(private_folder(self.folder) / "lock"):
                    try:
                        draft.unlink(missing_ok=True)  # a killed command's
                        database.copy_to(draft)
                        if database.is_gone:
                            older = [each for each in (*self.lost(), latest) if _precedes(each, database)]
                            self._keep_as_lost(draft, replacing=older)
                        elif _precedes(latest, database):
                            draft.replace(latest)
                        else:
                            _make_latest(draft)
                    finally:
                        draft.unlink(missing_ok=True)

    def note_loss(self) -> None:
        with suppress(OSError):
            if self.folder and (latest := self.folder / "latest.db").exists():
                with locks.hold(self.folder / "lock"):
                    self._keep_as_lost(latest)

    def restore(self) -> tuple[Path, Path | None]:
        """Put the backup in the ledger's place. Return it, and where the ledger that was there has gone."""
        file = self._state_dir / "ledger.db"
        if not _is_intact(file):
            self.note_loss()
        if not self.folder or not (self.lost() or (self.folder / "latest.db").exists()):
            raise BadInput(f"There is no backup of {file}. Move it away, if it is there, to start anew.")
        with locks.hold(self.folder / "lock"):
            backup = (self.lost() or [self.folder / "latest.db"])[-1]
            state_folder.prepare(self._state_dir)
            with scratch_folder(self._state_dir) as scratch:
                (draft := scratch / file.name).touch(0o600)
                with closing(read_only(backup)) as source, closing(sqlite3.connect(draft)) as copy:
                    source.backup(copy)
                    copy.execute("PRAGMA journal_mode = WAL")
                aside = _set_aside(file)
                draft.replace(file)
            if backup.name != "latest.db":
                _make_latest(backup)
        return backup, aside

    def _keep_as_lost(self, backup: Path, replacing: Sequence[Path] = ()) -> None:
        backup.rename(backup.with_name(f"lost-{time.time_ns()}.db"))
        for old in replacing:
            old.unlink()


def _make_latest(backup: Path) -> None:
    with suppress(FileNotFoundError):
        backup.with_name("latest.db").rename(backup.with_name(f"replaced-{time.time_ns()}.db"))
    backup.rename(backup.with_name("latest.db"))


def _set_aside(file: Path) -> Path | None:
    """Give the ledger and its write-ahead log a name that nothing has. Return it, or None if they are empty."""
    parts = {ending: part for ending in ("-wal", "-shm", "") if (part := Path(f"{file}{ending}")).exists()}
    if not any(part.stat().st_size for part in parts.values()):
        return None
    now = time.strftime("%Y%m%d-%H%M%S")
    names = (file.with_name(f"ledger.replaced-{now}-{number}.db") for number in itertools.count(1))
    aside = next(name for name in names if not any(file.parent.glob(f"{name.name}*")))
    for ending, part in parts.items():
        part.rename(f"{aside}{ending}")
    return aside


def _is_intact(file: Path) -> bool:
    with suppress(OSError, BadInput, sqlite3.Error), closing(read_only(file)) as ledger:
        return bool(file.stat().st_size and ledger.execute("PRAGMA quick_check(1)").fetchone()[0] == "ok")
    return False


def _precedes(backup: Path, database: Database) -> bool:
    """Return whether the backup is an earlier state of this ledger, which then has the backup's last run."""
    with suppress(BadInput, sqlite3.Error), closing(read_only(backup)) as old:
        for (run,) in old.execute("SELECT id FROM runs ORDER BY rowid DESC LIMIT 1"):
            return bool(database.execute("SELECT 1 FROM runs WHERE id = ?", run))
    return False
