"""Remembers the sha256 of files, here and on hosts, so that an unchanged file is not read again."""

import os
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path

FILE_NAME = "digests.db"
THIS_MACHINE = ""
_TABLE = """CREATE TABLE IF NOT EXISTS digests (
    machine TEXT, path BLOB, stamp TEXT, sha256 TEXT, PRIMARY KEY (machine, path)
) WITHOUT ROWID"""


class DigestCache:
    """One machine's digests, in a file beside the ledger. If that is lost or cannot be used, files are hashed again."""

    def __init__(self, state_dir: Path, machine: str = THIS_MACHINE) -> None:
        self._file, self._machine = state_dir / FILE_NAME, machine

    def known(self, stamps: Mapping[str, str]) -> dict[str, str]:
        """Return the digests, by path, of those files that had the same stamp when they were hashed."""
        found = {}
        if stamps and self._file.exists():
            sql = "SELECT sha256 FROM digests WHERE machine = ? AND path = ? AND stamp = ?"
            with self._open() as database:
                for path, stamp in stamps.items():
                    for (digest,) in database.execute(sql, (self._machine, os.fsencode(path), stamp)):
                        found[path] = digest
        return found

    def add(self, stamps: Mapping[str, str], digests: Mapping[str, str]) -> None:
        """Keep the digests. Each file's stamp must be from before it was read, and older than a tick of its clock."""
        rows = [(self._machine, os.fsencode(path), stamps[path], digest) for path, digest in digests.items()]
        if rows:
            with self._open() as database:
                database.execute(_TABLE)
                database.executemany("INSERT OR REPLACE INTO digests VALUES (?, ?, ?, ?)", rows)

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        try:
            database = sqlite3.connect(self._file)
        except sqlite3.Error:
            database = sqlite3.connect(":memory:")
        try:
            with closing(database), database:
                yield database
        except sqlite3.OperationalError:
            pass  # busy, read-only, or still empty
        except sqlite3.DatabaseError:
            with suppress(OSError):
                self._file.unlink()  # damaged
