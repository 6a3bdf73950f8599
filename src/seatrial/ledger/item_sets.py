"""The test sets that whole-set questions were asked on, and how much of the error rate each candidate got."""

import json
from collections.abc import Mapping
from dataclasses import dataclass

from seatrial.ledger.database import Database
from seatrial.model.items import ItemSet


@dataclass(frozen=True)
class SetTestRecord:
    """One candidate's test on a set, at alpha / `divisor`. `question` counts from 1."""

    candidate: str
    incumbent: str
    question: int
    divisor: int
    losses: dict[str, float]  # by item


class ItemSets:
    """A test's `outcome` is the hash of its two sides and their difference on each item."""

    def __init__(self, database: Database) -> None:
        self._db = database

    def tests_on(self, items: ItemSet) -> dict[str, SetTestRecord]:
        """Return the tests, by outcome, on every set that shares half of its items or half of these."""
        ours, tests = set(map(str, items.ids)), dict[str, SetTestRecord]()
        for key, listed in self._db.execute("SELECT hash, ids FROM item_sets"):
            theirs = json.loads(listed)
            if 2 * len(ours.intersection(theirs)) >= min(len(ours), len(theirs)):
                columns = "outcome, candidate, incumbent, question, divisor, losses"
                sql = f"SELECT {columns} FROM set_tests WHERE item_set = ?"
                tests |= {
                    row[0]: SetTestRecord(row[1], row[2], row[3], row[4], json.loads(row[5]))
                    for row in self._db.execute(sql, key)
                }
        return tests

    def count_asked(self, incumbent: str) -> tuple[int, int]:
        """Return the number of questions against the incumbent, on any set, and the number of their tests."""
        sql = "SELECT coalesce(max(question), 0), count(DISTINCT outcome) FROM set_tests WHERE incumbent = ?"
        questions, tests = self._db.execute(sql, incumbent)[0]
        return questions, tests

    def add_tests(self, items: ItemSet, tests: Mapping[str, SetTestRecord]) -> None:
        with self._db.transaction():
            ids = json.dumps(list(map(str, items.ids)))
            self._db.insert("item_sets", keep_old=True, hash=items.hash, ids=ids)
            for outcome, test in tests.items():
                row = {**vars(test), "losses": json.dumps(test.losses)}
                self._db.insert("set_tests", keep_old=True, item_set=items.hash, outcome=outcome, **row)
