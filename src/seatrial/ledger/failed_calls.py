"""The seeds at which calls failed. They are kept as long as the scores that later tries gave."""

from collections import Counter
from collections.abc import Iterable

from seatrial.ledger.database import Database
from seatrial.model.jobs import Attempt


class FailedCalls:
    """`key` and `candidate` are those of the scores."""

    def __init__(self, database: Database) -> None:
        self._db = database

    def add(self, key: str, candidate: str, seeds: Iterable[int], run: str, attempt: Attempt) -> None:
        where = {"measure": key, "file": candidate, "run": run, "attempt": attempt.id}
        for seed in seeds:
            self._db.insert("failed_calls", keep_old=True, seed=seed, **where)

    def counts(self, key: str, candidate: str, run: str | None = None) -> Counter[int]:
        """Count the failures at each seed, in one run or in all."""
        sql = "SELECT seed FROM failed_calls WHERE measure = ? AND file = ? AND run = coalesce(?, run)"
        return Counter(seed for (seed,) in self._db.execute(sql, key, candidate, run))
