"""Keeps a copy of the ledger in the repository's .git folder, where `git clean` does not reach."""

import os
import sqlite3
import time
from collections.abc import Sequence
from contextlib import closing, suppress
from functools import cached_property
from pathlib import Path

from seatrial.errors import BadInput
from seatrial.ledger.database import Database, read_only
from seatrial.model.fingerprint import fingerprint
from seatrial.system import locks

_MOST_LOST = 5
# Not gates alone: CI cleans its checkout each night, and a series is kept elsewhere.
_WORTH_KEEPING = (
    "SELECT 1 FROM confirmations UNION ALL SELECT 1 FROM scores UNION ALL SELECT 1 FROM trainings LIMIT 1"
)


class Backups:
    """`latest.db` follows the ledger. When that is found gone, it becomes `lost-TIME.db`.

    Only a later state of the same ledger replaces that, as saved by a command that still had it open.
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
        latest, draft = self.folder / "latest.db", self.folder / f"draft-{os.getpid()}"
        with suppress(OSError, sqlite3.Error):
            if database.is_gone or latest.exists() or database.execute(_WORTH_KEEPING):
                with locks.hold(self.folder / "lock"):
                    try:
                        database.copy_to(draft)
                        if database.is_gone:
                            older = [each for each in (*self.lost(), latest) if _precedes(each, database)]
                            self._keep_as_lost(draft, replacing=older)
                        else:
                            draft.replace(latest)
                    finally:
                        draft.unlink(missing_ok=True)

    def note_loss(self) -> None:
        with suppress(OSError):
            if self.folder and (latest := self.folder / "latest.db").exists():
                with locks.hold(self.folder / "lock"):
                    self._keep_as_lost(latest)

    def restore(self) -> tuple[Path, Path | None]:
        """Put the backup in the ledger's place. Return it, and where the ledger that was there has gone."""
        file, aside = self._state_dir / "ledger.db", None
        if not file.exists() or not file.stat().st_size:
            self.note_loss()
        lost, latest = self.lost(), self.folder and self.folder / "latest.db"
        if not (backup := lost[-1] if lost else latest) or not backup.exists():
            raise BadInput(f"There is no backup of {file}. Move it away, if it is there, to start anew.")
        self._state_dir.mkdir(parents=True, exist_ok=True)
        (self._state_dir / ".gitignore").write_text("*\n")
        draft = file.with_name("ledger.restoring")
        with closing(read_only(backup)) as source, closing(sqlite3.connect(draft)) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode = WAL")
        if file.exists():
            aside = file.with_name(f"ledger.replaced-{time.strftime('%Y%m%d-%H%M%S')}.db")
        for ending in ("-wal", "-shm", ""):
            with suppress(FileNotFoundError):
                Path(f"{file}{ending}").rename(f"{aside}{ending}") if aside else Path(
                    f"{file}{ending}"
                ).unlink()
        draft.rename(file)
        if lost and latest:
            backup.replace(latest)
        return backup, aside

    def _keep_as_lost(self, backup: Path, replacing: Sequence[Path] = ()) -> None:
        backup.rename(backup.with_name(f"lost-{time.time_ns()}.db"))
        for old in replacing:
            old.unlink()
        for old in self.lost()[:-_MOST_LOST]:
            old.unlink()


def _precedes(backup: Path, database: Database) -> bool:
    """Return whether the backup is an earlier state of this ledger, which then has the backup's last run."""
    with suppress(BadInput, sqlite3.Error), closing(read_only(backup)) as old:
        for (run,) in old.execute("SELECT id FROM runs ORDER BY rowid DESC LIMIT 1"):
            return bool(database.execute("SELECT 1 FROM runs WHERE id = ?", run))
    return False
