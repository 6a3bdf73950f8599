"""What each run found, as JSON of its `Result`.

Reading ignores keys that it does not know and fills in defaults, so a new field needs a default and no migration.
"""

import json
import math
from dataclasses import asdict, replace
from typing import Any, cast

from pydantic_core import to_jsonable_python

from seatrial.ledger.database import Database
from seatrial.ledger.promotions import Promotions
from seatrial.ledger.table import Tables, from_row
from seatrial.model.results import Result

_RANGE = "$range"
_OLD_KEYS = {"errand": "named_job", "sides": "breakdowns", "block": "confirmation"}


class Results(Tables):
    def __init__(self, database: Database, promotions: Promotions) -> None:
        self._db, self._promotions = database, promotions

    def save(self, result: Result) -> None:
        # A promotion changes after its run, so only its id is kept here.
        stored = {**asdict(result), "promotion": result.promotion and result.promotion.id}
        with self._db.transaction():
            if changes := _item_changes(stored):
                changes.update(
                    lists=self._save_lists(changes["fixed"], changes["broken"]), fixed=(), broken=()
                )
            text = json.dumps(stored, default=_encoded)
            self._db.execute("REPLACE INTO results VALUES (?, ?)", result.run, text)

    def find(self, run: str, *, with_lists: bool = True) -> Result | None:
        """Without its lists, a whole set's result may name no fixed or broken item."""
        text = self._db.value("SELECT result FROM results WHERE run = ?", run)
        return self._read(text, with_lists=with_lists) if text else None

    def latest_run(self) -> str | None:
        return cast(str | None, self._db.value("SELECT run FROM results ORDER BY rowid DESC LIMIT 1"))

    def about(self, promotion: str) -> list[Result]:
        """Return the results of the runs that prepared the promotion or supported it again, the latest first."""
        sql = "SELECT result FROM results WHERE instr(result, ?) ORDER BY rowid DESC"
        found = (self._read(text) for (text,) in self._db.execute(sql, json.dumps(promotion)))
        return [result for result in found if result.promotion and result.promotion.id == promotion]

    def _read(self, text: str, *, with_lists: bool = True) -> Result:
        stored = json.loads(text, object_hook=_decoded)
        _rename_old_keys(stored)
        if with_lists and "lists" in (changes := _item_changes(stored)):
            changes["fixed"], changes["broken"] = self._read_lists(changes["lists"])
        promotion = stored["promotion"] and self._promotions.get(stored["promotion"])
        result = from_row(Result, stored, promotion=promotion)
        if result.search:
            current = tuple(self._promotions.get(each.id) for each in result.search.promotions)
            return replace(result, search=replace(result.search, promotions=current))
        return result


def _item_changes(stored: dict[str, Any]) -> dict[str, Any]:
    whole_set = (stored.get("census") or {}).get("whole_set")
    return whole_set["changes"] if whole_set else {}


def _encoded(value: object) -> object:
    if isinstance(value, range):
        return {_RANGE: [value.start, value.stop, value.step]}
    return to_jsonable_python(value)


def _decoded(stored: dict[str, Any]) -> object:
    return range(*stored[_RANGE]) if isinstance(stored.get(_RANGE), list) else stored


def _rename_old_keys(stored: dict[str, Any]) -> None:
    """Give what formats 1 and 2 stored the names and the form that the fields have now."""
    rows = stored["comparison"]["candidates"].values() if stored.get("comparison") else ()
    for part in filter(None, (stored, stored.get("census"), *rows)):
        part.update({new: part.pop(old) for old, new in _OLD_KEYS.items() if old in part})
        for kind in ("groups", "metrics"):
            for each in part.get("breakdowns", {}).get(kind, {}).values():
                if "mean" in each:
                    low, high = (-math.inf, math.inf) if each["low"] is None else (each["low"], each["high"])
                    each.update(effect=each["mean"], stderr=math.inf, low=low, high=high)
