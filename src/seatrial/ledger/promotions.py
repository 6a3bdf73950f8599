"""Promotions, and who decided what about them."""

import json
import sqlite3
import time
from dataclasses import asdict, dataclass
from enum import StrEnum
from typing import Any

from seatrial.errors import BadInput
from seatrial.ledger.database import Database


class PromotionState(StrEnum):
    PREPARED = "prepared"
    LANDED = "landed"
    REJECTED = "rejected"
    STALE = "stale"


@dataclass(frozen=True)
class Terms:
    """Hashes of the settings that a promotion was earned under."""

    evidence: str  # the build, the floors and the census
    preparation: str  # apply and check
    written: str  # all of those as seatrial.toml had them


@dataclass(frozen=True)
class Promotion:
    id: str
    state: PromotionState
    candidate: str
    file: str
    confirmation: str
    ref: str
    base: str
    commit_id: str
    watched: tuple[str, ...]
    terms: Terms
    evidence: str
    prepared_at: float
    decided_by: str | None = None
    decided_at: float | None = None
    note: str | None = None
    gate: tuple[str, ...] = ()  # the workloads that must pass
    override: str | None = None  # why it was approved although they had not

    @property
    def branch(self) -> str:
        return f"seatrial/{self.id}"


class Promotions:
    def __init__(self, database: Database) -> None:
        self._db = database

    def save(self, promotion: Promotion) -> None:
        """Record a new promotion, or one that was prepared again on a newer commit."""
        row = asdict(promotion)
        row |= {name: json.dumps(row[name]) for name in ("watched", "terms", "gate")}
        with self._db.transaction():
            self._db.insert("promotions", keep_old=True, **row)
            self._db.update("promotions", promotion.id, **row)

    def decide(
        self, promotion: Promotion, state: PromotionState, by: str | None, note: str | None
    ) -> Promotion:
        self._db.update(
            "promotions", promotion.id, state=state, decided_by=by, decided_at=time.time(), note=note
        )
        return self.get(promotion.id)

    def get(self, promotion: str) -> Promotion:
        if found := self._select("id = ?", promotion.removeprefix("seatrial/")):
            return found[0]
        raise BadInput(f"There is no promotion {promotion}. `seatrial promotions` lists them.")

    def all(self) -> list[Promotion]:
        return self._select("true")

    def in_state(self, state: PromotionState) -> list[Promotion]:
        return self._select("state = ?", state)

    def _select(self, clause: str, *values: object) -> list[Promotion]:
        rows = self._db.execute(f"SELECT * FROM promotions WHERE {clause} ORDER BY prepared_at", *values)
        return [_promotion(row) for row in rows]


def _promotion(row: sqlite3.Row) -> Promotion:
    typed: dict[str, Any] = {
        "state": PromotionState(row["state"]),
        "terms": Terms(**json.loads(row["terms"])),
        **{name: tuple(json.loads(row[name])) for name in ("watched", "gate")},
    }
    return Promotion(**dict(row) | typed)
