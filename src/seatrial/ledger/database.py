"""The SQLite file, and its format version."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext
from importlib.resources import files
from pathlib import Path

from seatrial.errors import BadInput
from seatrial.system import locks

FORMAT = 2  # migrations/N.sql takes format N - 1 to N


def connect(place: Path | str, *, uri: bool = False) -> sqlite3.Connection:
    return sqlite3.connect(place, timeout=60, isolation_level=None, check_same_thread=False, uri=uri)


class Database:
    """One SQLite connection, which threads share under a lock."""

    def __init__(self, file: Path, connection: sqlite3.Connection | None = None) -> None:
        self._lock = threading.RLock()
        self._connection = connection or connect(file)
        self._connection.row_factory = sqlite3.Row
        try:
            if self._format() != FORMAT:
                with nullcontext() if connection else locks.hold(file.with_suffix(".lock")):
                    self._migrate(file)
        except sqlite3.DatabaseError as error:
            raise BadInput(
                f"{file} cannot be opened as a ledger: {error}. Restore it, or move it away to start anew."
            ) from None
        self._connection.execute("PRAGMA foreign_keys = ON")

    def execute(self, sql: str, *values: object) -> list[sqlite3.Row]:
        with self._lock:
            return self._connection.execute(sql, values).fetchall()

    def select(self, sql: str) -> tuple[list[str], list[tuple[object, ...]]]:
        """Return the column names, and the rows as tuples."""
        with self.stream(sql) as (columns, rows):
            return columns, list(rows)

    @contextmanager
    def stream(self, sql: str) -> Iterator[tuple[list[str], Iterator[tuple[object, ...]]]]:
        """As `select`, with the rows fetched as they are used."""
        with self._lock, closing(self._connection.cursor()) as cursor:
            cursor.row_factory = None
            cursor.execute(sql)
            yield [column[0] for column in cursor.description], cursor

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """Open a read transaction, which sees one consistent state and does not block other connections' writes."""
        with self._lock, self._connection:
            self._connection.execute("BEGIN")
            yield

    def insert(self, table: str, *, keep_old: bool = False, **row: object) -> int:
        sql = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
        if keep_old:
            sql += " ON CONFLICT DO NOTHING"
        with self._lock:
            return self._connection.execute(sql, tuple(row.values())).lastrowid or 0

    def update(self, table: str, key: object, **changes: object) -> None:
        columns = ", ".join(f"{column} = ?" for column in changes)
        self.execute(f"UPDATE {table} SET {columns} WHERE id = ?", *changes.values(), key)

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
        return int(self.execute("PRAGMA user_version")[0][0])

    def _migrate(self, file: Path) -> None:
        if (found := self._format()) > FORMAT:
            raise BadInput(f"{file} has format {found}, and this seatrial knows {FORMAT}. Upgrade seatrial.")
        self._connection.execute("PRAGMA journal_mode = WAL")
        for version in range(found + 1, FORMAT + 1):
            steps = (files(__package__) / "migrations" / f"{version}.sql").read_text()
            self._connection.executescript(f"BEGIN; {steps}; PRAGMA user_version = {version}; COMMIT;")
