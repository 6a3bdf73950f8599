"""Promotions, and who decided what about them."""

import json
import sqlite3
import time
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from dataclasses import asdict, astuple, replace
from itertools import chain
from pathlib import Path

from seatrial.errors import BadInput
from seatrial.ledger.database import Database, read_only
from seatrial.ledger.table import from_row
from seatrial.model.census import CensusVerdict
from seatrial.model.effect import Effect
from seatrial.model.promotion import Promotion, PromotionState, Proof, Rollback

_JOINED = ("claimed", "verdict", "margin", "proof", "rollback")
_JSON_COLUMNS = ("watched", "terms", "gate", "merges")


class Promotions:
    def __init__(self, database: Database, lost_ledgers: Callable[[], Sequence[Path]] = tuple) -> None:
        self._db, self._lost_ledgers = database, lost_ledgers

    def save(self, promotion: Promotion) -> None:
        """Record a new promotion, or one that was prepared again on a newer commit."""
        row = {name: value for name, value in asdict(promotion).items() if name not in _JOINED}
        row |= {name: json.dumps(row[name]) for name in _JSON_COLUMNS if row[name] is not None}
        with self._db.transaction():
            self._db.insert_if_new("promotions", **row)
            self._db.update("promotions", promotion.id, **row)

    def decide(
        self, promotion: Promotion, state: PromotionState, by: str | None, note: str | None
    ) -> Promotion:
        self._db.update(
            "promotions", promotion.id, state=state, decided_by=by, decided_at=time.time(), note=note
        )
        return self.get(promotion.id)

    def save_proof(self, promotion: Promotion, proof: Proof) -> None:
        seeds, answer = proof.seeds, proof.answer and json.dumps(asdict(proof.answer))
        figures = proof.used_before, answer, proof.error, proof.crashed
        self._db.replace("proofs", promotion.id, seeds.start, len(seeds), *figures)

    def begin_rollback(self, promotion: Promotion, rollback: Rollback) -> None:
        self._db.replace("rollbacks", promotion.id, *astuple(rollback))

    def begun_rollbacks(self) -> list[Promotion]:
        return self._select("state = ? AND id IN (SELECT promotion FROM rollbacks)", PromotionState.LANDED)

    def end_rollback(self, promotion: Promotion, *, done: bool) -> None:
        if done:
            self._db.update("promotions", promotion.id, state=PromotionState.ROLLED_BACK)
        else:
            self._db.execute("DELETE FROM rollbacks WHERE promotion = ?", promotion.id)

    def barred(self) -> dict[str, list[Promotion]]:
        """Return the rejected and rolled-back promotions by `lasting_id`. Those candidates may never be promoted."""
        found = self._select("state IN (?, ?)", PromotionState.REJECTED, PromotionState.ROLLED_BACK)
        for file in self._lost_ledgers():
            with suppress(BadInput, sqlite3.Error, OSError), closing(read_only(file)) as connection:
                found[:0] = chain(*Promotions(Database(file, connection)).barred().values())
        by_id: dict[str, list[Promotion]] = {}
        for promotion in found:
            by_id.setdefault(promotion.lasting_id, []).append(promotion)
        return by_id

    def names_of(self, promotion: Promotion) -> list[str]:
        """Return each name under which a run has had its candidate."""
        sql = "SELECT DISTINCT path FROM entries WHERE file = ?"
        return self._db.column(sql, promotion.file)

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
        return [self._joined(from_row(Promotion, row, *_JSON_COLUMNS)) for row in rows]

    def _joined(self, promotion: Promotion) -> Promotion:
        sql = "SELECT effect, verdict, margin FROM confirmations WHERE id = ?"
        ((claimed, verdict, margin),) = self._db.execute(sql, promotion.confirmation)
        proofs = self._db.execute("SELECT * FROM proofs WHERE promotion = ?", promotion.id)
        rollbacks = self._db.execute("SELECT * FROM rollbacks WHERE promotion = ?", promotion.id)
        return replace(
            promotion,
            claimed=claimed,
            verdict=CensusVerdict(verdict or CensusVerdict.BETTER),
            margin=margin,
            proof=_proof(proofs[0]) if proofs else None,
            rollback=Rollback(*rollbacks[0][1:]) if rollbacks else None,
        )


def _proof(row: sqlite3.Row) -> Proof:
    answer = row["answer"] and from_row(Effect, json.loads(row["answer"]))
    seeds = range(row["first_seed"], row["first_seed"] + row["seed_count"])
    return Proof(seeds, row["used_before"], answer, row["error"], bool(row["crashed"]))
