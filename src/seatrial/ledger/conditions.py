"""What replays and blocks have shown about a command: whether it repeats or has changed, and its odd hosts."""

from collections.abc import Iterable

from seatrial.ledger.table import Tables
from seatrial.model.census import Conditions, LoadTime

_SET_ASIDE = "UPDATE confirmations SET set_aside = 1 WHERE command = ?"


class CommandConditions(Tables):
    """`command` is the hash of a build and its census or families command."""

    def get(self, command: str) -> Conditions:
        # A guarded metric's row has the command, a space and the metric's name.
        sql = "SELECT substr(command, ?), mismatch FROM replays WHERE command >= ? AND command < ? ORDER BY 1"
        replays = self._db.mapping(sql, len(command) + 2, command, f"{command}!")
        repeats = replays[""] is None if "" in replays else None
        odd = self._db.mapping("SELECT host, finding FROM odd_hosts WHERE command = ? ORDER BY host", command)
        return Conditions(repeats, replays.pop("", None), odd, self.generation(command), replays)

    def generation(self, command: str) -> int:
        return int(self._db.value("SELECT count(*) FROM generations WHERE command = ?", command))

    def begin_generation(self, command: str, generation: int, mismatch: str) -> None:
        """Set the command's results aside as out of date, unless another run has just done so."""
        with self._db.transaction():
            if generation > self.generation(command):
                self._db.insert("generations", command=command, generation=generation, mismatch=mismatch)
                self._db.execute(_SET_ASIDE, command)

    def add_floor_tries(self, command: str, file: str, families: Iterable[str], run: str) -> None:
        """Record that the run tries to show the floors of these families, and of any that failed that before."""
        for family in {*families, *self.failed_floor_tries(command, file, run)}:
            self._db.insert_if_new("floor_tries", command=command, file=file, family=family, run=run)

    def failed_floor_tries(self, command: str, file: str, run: str) -> dict[str, int]:
        """Return, for each family whose share is known to vary, how many other runs did not show its floor."""
        sql = "SELECT family, sum(run != ?) FROM floor_tries WHERE command = ? AND file = ? GROUP BY family"
        return self._db.mapping(sql, run, command, file)

    def drop_floor_tries(self, command: str, file: str, run: str) -> None:
        self._db.delete("floor_tries", command=command, file=file, run=run)

    def record_replay(self, command: str, mismatch: str | None, metric: str | None = None) -> None:
        """Record a replay's result, for the score or one guarded metric. One mismatch outweighs all matches."""
        subject = command if metric is None else f"{command} {metric}"
        upsert = "ON CONFLICT (command) DO UPDATE SET mismatch = coalesce(mismatch, excluded.mismatch)"
        with self._db.transaction():
            self._db.execute(f"INSERT INTO replays VALUES (?, ?) {upsert}", subject, mismatch)
            if mismatch:
                self._db.execute(f"{_SET_ASIDE} AND blocks IS NULL", command)

    def leave_out(self, command: str, host: str, finding: str) -> None:
        with self._db.transaction():
            self._db.insert_if_new("odd_hosts", command=command, host=host, finding=finding)
            self._db.execute(_SET_ASIDE, command)

    def readmit_hosts(self) -> None:
        self._db.execute("DELETE FROM odd_hosts")

    def load_time(self, command: str) -> LoadTime | None:
        rows = self._db.execute("SELECT load_s, item_s FROM load_times WHERE command = ?", command)
        return LoadTime(*rows[0]) if rows else None

    def record_load_time(self, command: str, time: LoadTime | None) -> None:
        if time:
            self._db.replace("load_times", command, time.load_s, time.item_s)

    def forget_load_time(self, command: str) -> None:
        self._db.execute("DELETE FROM load_times WHERE command = ?", command)

    def is_raced(self, question: str) -> bool | None:
        rows = self._db.execute("SELECT is_raced FROM races WHERE question = ?", question)
        return bool(rows[0][0]) if rows else None

    def record_race(self, question: str, *, is_raced: bool) -> None:
        self._db.insert_if_new("races", question=question, is_raced=is_raced)
