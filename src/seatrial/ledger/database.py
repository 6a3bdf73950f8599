"""The SQLite file, and its format version."""

import atexit
import shutil
import sqlite3
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, nullcontext, suppress
from importlib.resources import files
from pathlib import Path
from typing import Any
from weakref import WeakSet

from seatrial.errors import BadInput, GaveUp
from seatrial.system import locks
from seatrial.system.scratch import scratch_folder

FORMAT = 4  # migrations/N.sql takes format N - 1 to N


def connect(place: Path | str, *, uri: bool = False) -> sqlite3.Connection:
    return sqlite3.connect(place, timeout=60, isolation_level=None, check_same_thread=False, uri=uri)


def read_only(file: Path) -> sqlite3.Connection:
    """Open the ledger, and write nothing beside it. One of an older format is copied into memory, to be migrated."""
    # Even a read-only connection makes the WAL's files, or rewrites its index, unless it is told not to.
    wal = Path(f"{file}-wal")
    try:
        with scratch_folder() as scratch:
            if Path(f"{file}-shm").exists() and wal.exists():
                source = connect(f"{file.absolute().as_uri()}?mode=ro&readonly_shm=1", uri=True)
            elif wal.exists() and wal.stat().st_size:
                shutil.copyfile(wal, Path(scratch, wal.name))
                with closing(connect(shutil.copyfile(file, Path(scratch, file.name)))) as whole:
                    whole.backup(source := connect(":memory:"))
            else:
                source = connect(f"{file.absolute().as_uri()}?mode=ro&immutable=1", uri=True)
        if source.execute("PRAGMA user_version").fetchone()[0] == FORMAT:
            return source
        source.backup(copy := connect(":memory:"))
    except sqlite3.DatabaseError as error:
        raise unusable(file, error) from None
    return copy


def unusable(file: Path, error: sqlite3.Error) -> BadInput:
    is_damaged = not isinstance(error, sqlite3.OperationalError)
    cure = (
        "`seatrial ledger restore` brings back its backup, or move it away to start anew"
        if is_damaged
        else "See that its folder can be written. If a file there was removed, end the commands that still use it"
    )
    return BadInput(f"{file} cannot be used as a ledger: {error}. {cure}.")


def removed_error(state_dir: Path) -> GaveUp:
    """Return the error for a command whose ledger `is_gone`. Its jobs stay on their hosts, for a resume."""
    return GaveUp(
        f"{state_dir}, or a file of its ledger, was removed during the run. "
        "`seatrial ledger restore` brings the ledger back, and the same command then resumes."
    )


def was_removed(file: Path) -> bool:
    """Return whether this process has the ledger open, and it has gone since."""
    return any(database.file == file and database.is_gone for database in list(_open))


def flush_all() -> None:
    """Move what this process has written into ledger.db itself, so that a copy of that file alone is whole."""
    for database in list(_open):
        database.flush()


_open: "WeakSet[Database]" = WeakSet()
atexit.register(flush_all)


class Database:
    """One SQLite connection, which threads share under a lock."""

    def __init__(self, file: Path, connection: sqlite3.Connection | None = None) -> None:
        self._lock, self.file = threading.RLock(), file
        try:
            self._connection = connection or connect(file)
            self._connection.row_factory = sqlite3.Row
            if self._format() != FORMAT:
                with nullcontext() if connection else locks.hold(file.with_suffix(".lock")):
                    self._migrate(file)
        except sqlite3.DatabaseError as error:
            raise unusable(file, error) from None
        self._connection.execute("PRAGMA foreign_keys = ON")
        # SQLite leaves the write-ahead log in place for as long as any connection is open.
        wal = Path(f"{file.resolve()}-wal")
        parts = [file, wal] if not connection and wal.exists() else [file]
        self._inodes = {part: part.stat().st_ino for part in parts}
        if not connection:
            _open.add(self)

    @property
    def is_gone(self) -> bool:
        """Whether the file or its write-ahead log has been removed or replaced, so that others see another ledger."""
        with suppress(FileNotFoundError):
            return any(part.stat().st_ino != inode for part, inode in self._inodes.items())
        return True

    @property
    def changes(self) -> int:
        return self._connection.total_changes

    def copy_to(self, file: Path) -> None:
        with self._lock, closing(sqlite3.connect(file)) as copy:
            copy.execute("PRAGMA journal_mode = OFF")
            self._connection.backup(copy)

    def flush(self) -> None:
        """Checkpoint the WAL without blocking. A reader that is in the way does so when it ends."""
        with suppress(sqlite3.Error, OSError):
            if not self.is_gone and self._lock.acquire(timeout=1):
                try:
                    self._connection.execute("PRAGMA wal_checkpoint(PASSIVE)")
                finally:
                    self._lock.release()

    def execute(self, sql: str, *values: object) -> list[sqlite3.Row]:
        with self._lock:
            return self._connection.execute(sql, values).fetchall()

    def column(self, sql: str, *values: object) -> list[Any]:
        """Return the first value of each row."""
        with self.stream(sql, *values) as (_, rows):
            return [row[0] for row in rows]

    def value(self, sql: str, *values: object) -> Any:
        """Return the first value of the first row, or None if there is no row."""
        return next(iter(self.column(sql, *values)), None)

    def mapping(self, sql: str, *values: object) -> dict[Any, Any]:
        """Return the second value of each row by its first."""
        return dict(map(tuple, self.execute(sql, *values)))

    def execute_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        with self.transaction():
            self._connection.executemany(sql, rows)

    @contextmanager
    def stream(self, sql: str, *values: object) -> Iterator[tuple[list[str], Iterator[Any]]]:
        """Yield the column names, and the rows as tuples, which are fetched as they are used."""
        with self._lock, closing(self._connection.cursor()) as cursor:
            cursor.row_factory = None
            cursor.execute(sql, values)
            yield [column[0] for column in cursor.description], cursor

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """Open a read transaction, which sees one consistent state and does not block other connections' writes."""
        with self._lock, self._connection:
            self._connection.execute("BEGIN")
            yield

    def insert(self, table: str, ending: str = "", /, **row: object) -> int:
        """Return the new row's rowid."""
        sql = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))}) {ending}"
        with self._lock:
            return self._connection.execute(sql, tuple(row.values())).lastrowid or 0

    def insert_if_new(self, table: str, /, **row: object) -> None:
        self.insert(table, "ON CONFLICT DO NOTHING", **row)

    def update(self, table: str, key: object, /, **changes: object) -> None:
        columns = ", ".join(f"{column} = ?" for column in changes)
        self.execute(f"UPDATE {table} SET {columns} WHERE id = ?", *changes.values(), key)

    def replace(self, table: str, *row: object) -> None:
        self.execute(f"REPLACE INTO {table} VALUES ({', '.join('?' * len(row))})", *row)

    def delete(self, table: str, **where: object) -> None:
        self.execute(
            f"DELETE FROM {table} WHERE {' AND '.join(f'{name} = ?' for name in where)}", *where.values()
        )

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Open a write transaction. A nested one is part of the outer one."""
        with self._lock:
            if self._connection.in_transaction:
                yield
                return
            self._connection.execute("BEGIN IMMEDIATE")
            with self._connection:
                yield

    def _format(self) -> int:
        return int(self.value("PRAGMA user_version"))

    def _migrate(self, file: Path) -> None:
        if (found := self._format()) > FORMAT:
            raise BadInput(f"{file} has format {found}, and this seatrial knows {FORMAT}. Upgrade seatrial.")
        self._connection.execute("PRAGMA journal_mode = WAL")
        for version in range(found + 1, FORMAT + 1):
            steps = (files(__package__) / "migrations" / f"{version}.sql").read_text()
            self._connection.executescript(f"BEGIN; {steps}; PRAGMA user_version = {version}; COMMIT;")
