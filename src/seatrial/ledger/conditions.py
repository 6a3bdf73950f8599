"""What replays and blocks have shown about a census command: whether it repeats, its odd hosts and its load time."""

from seatrial.ledger.database import Database
from seatrial.model.census import Conditions, LoadTime

_SET_ASIDE = "UPDATE confirmations SET set_aside = 1 WHERE command = ?"


class CommandConditions:
    """`command` is the hash of a build and its census command."""

    def __init__(self, database: Database) -> None:
        self._db = database

    def get(self, command: str) -> Conditions:
        rows = self._db.execute("SELECT mismatch FROM replays WHERE command = ?", command)
        odd = self._db.execute("SELECT host, finding FROM odd_hosts WHERE command = ? ORDER BY host", command)
        mismatch = rows[0][0] if rows else None
        return Conditions(mismatch is None if rows else None, mismatch, dict(map(tuple, odd)))

    def record_replay(self, command: str, mismatch: str | None) -> None:
        """Record a replay's result. One mismatch outweighs any number of matches."""
        upsert = "ON CONFLICT (command) DO UPDATE SET mismatch = coalesce(mismatch, excluded.mismatch)"
        with self._db.transaction():
            self._db.execute(f"INSERT INTO replays VALUES (?, ?) {upsert}", command, mismatch)
            if mismatch:
                self._db.execute(f"{_SET_ASIDE} AND blocks IS NULL", command)

    def leave_out(self, command: str, host: str, finding: str) -> None:
        with self._db.transaction():
            self._db.insert("odd_hosts", keep_old=True, command=command, host=host, finding=finding)
            self._db.execute(_SET_ASIDE, command)

    def readmit_hosts(self) -> None:
        self._db.execute("DELETE FROM odd_hosts")

    def load_time(self, command: str) -> LoadTime | None:
        rows = self._db.execute("SELECT load_s, item_s FROM load_times WHERE command = ?", command)
        return LoadTime(*rows[0]) if rows else None

    def record_load_time(self, command: str, time: LoadTime | None) -> None:
        if time:
            self._db.execute("REPLACE INTO load_times VALUES (?, ?, ?)", command, time.load_s, time.item_s)

    def forget_load_time(self, command: str) -> None:
        self._db.execute("DELETE FROM load_times WHERE command = ?", command)
