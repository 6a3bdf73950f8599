"""The test sets that whole-set questions were asked on, and how much of the error rate each candidate got."""

import json
from collections.abc import Mapping
from dataclasses import dataclass

from seatrial.ledger.database import Database
from seatrial.model.items import ItemSet
from seatrial.verdicts.paired import Floats


@dataclass(frozen=True)
class SetTestRecord:
    """One candidate's test on a set, at alpha / `divisor`. `question` counts from 1."""

    candidate: str
    incumbent: str
    question: int
    divisor: int


class ItemSets:
    """A test's `outcome` is the hash of its two sides and their difference on each item."""

    def __init__(self, database: Database) -> None:
        self._db = database
        self._overlaps: dict[tuple[str, str], bool] = {}

    def tests_on(self, items: ItemSet) -> dict[str, SetTestRecord]:
        """Return the tests, by outcome, on every set that shares half of its items or half of these."""
        sql = "SELECT outcome, candidate, incumbent, question, divisor FROM set_tests WHERE item_set = ?"
        rows = (row for key in self._sets_like(items) for row in self._db.execute(sql, key))
        return {outcome: SetTestRecord(*test) for outcome, *test in rows}

    def removed_losses(self, items: ItemSet, candidate: str, incumbent: str) -> dict[str, float]:
        """Return the candidate's losses in those tests, on the items that this set lacks."""
        sql = "SELECT losses FROM set_tests WHERE item_set = ? AND candidate = ? AND incumbent = ?"
        return {
            item: loss
            for key in self._sets_like(items)
            if key != items.hash
            for losses in self._db.column(sql, key, candidate, incumbent)
            for item, loss in json.loads(losses).items()
            if item not in items.positions
        }

    def count_asked(self, incumbent: str) -> tuple[int, int]:
        """Return the number of questions against the incumbent, on any set, and the number of their tests."""
        sql = "SELECT coalesce(max(question), 0), count(DISTINCT outcome) FROM set_tests WHERE incumbent = ?"
        questions, tests = self._db.execute(sql, incumbent)[0]
        return questions, tests

    def add_tests(
        self, items: ItemSet, tests: Mapping[str, SetTestRecord], changes: Mapping[str, Floats]
    ) -> None:
        """`changes` has each candidate's difference on every item."""
        with self._db.transaction():
            if not self._db.execute("SELECT 1 FROM item_sets WHERE hash = ?", items.hash):
                self._db.insert("item_sets", hash=items.hash, ids=json.dumps(items.at(range(len(items)))))
            for outcome, test in tests.items():
                lost = ((own := changes[test.candidate]) < 0).nonzero()[0]
                losses = json.dumps(dict(zip(items.at(lost.tolist()), own[lost].tolist(), strict=True)))
                row = {"item_set": items.hash, "outcome": outcome, "losses": losses, **vars(test)}
                self._db.insert_if_new("set_tests", **row)

    def _sets_like(self, items: ItemSet) -> list[str]:
        keys = self._db.column("SELECT hash FROM item_sets ORDER BY rowid")
        for key in keys:
            if key != items.hash and (key, items.hash) not in self._overlaps:
                theirs = json.loads(self._db.value("SELECT ids FROM item_sets WHERE hash = ?", key))
                shared = sum(item in items.positions for item in theirs)
                self._overlaps[key, items.hash] = 2 * shared >= min(len(items), len(theirs))
        return [key for key in keys if key == items.hash or self._overlaps[key, items.hash]]
