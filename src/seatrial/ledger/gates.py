"""Every gate verdict, and the nodes that a gate has had to leave out."""

import json
import time
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import cast

from seatrial.ledger.table import Tables, from_row
from seatrial.model.gate import GateVerdict, Loss, WorkloadResult

# A pass with no `runs` is an earlier release's. It did not judge the whole log, nor rule out the threshold.
_OLD_PASS = "(verdict IS 'pass' AND json_type(outcome, '$.runs') IS NULL)"


@dataclass(frozen=True)
class GateRecord:
    """One run's gate on one workload: why it lost allocations, the nodes to avoid, and its result if it has one."""

    id: int
    losses: list[Loss]
    excluded: list[str]
    outcome: WorkloadResult | None
    run: str
    workload: str


class Gates(Tables):
    def open(self, run: str, workload: str, purpose: str, terms: str, confirmation: str | None) -> int:
        """Return the id of the run's record of the workload, and create it unless the run is being resumed."""
        with self._db.transaction():
            sql = f"SELECT id FROM gates WHERE run = ? AND terms = ? AND NOT {_OLD_PASS}"
            row = {"run": run, "workload": workload, "purpose": purpose, "terms": terms}
            return self._db.value(sql, run, terms) or self._db.insert(
                "gates", confirmation=confirmation, **row
            )

    def get(self, gate: int) -> GateRecord:
        sql = "SELECT losses, excluded, outcome, run, workload FROM gates WHERE id = ?"
        ((losses, excluded, outcome, run, workload),) = self._db.execute(sql, gate)
        result = _outcome(outcome) if outcome else None
        # Formats 1 and 2 stored only the reason.
        lost = [Loss(each) if isinstance(each, str) else Loss(*each) for each in json.loads(losses)]
        return GateRecord(gate, lost, json.loads(excluded), result, run, workload)

    def of_run(self, run: str) -> list[GateRecord]:
        return list(map(self.get, self._db.column("SELECT id FROM gates WHERE run = ? ORDER BY id", run)))

    def dated(self) -> list[tuple[float, GateRecord]]:
        """Return the gates of libraries that have a verdict, each with its time."""
        sql = "SELECT ended_at, id FROM gates WHERE purpose = 'library' AND outcome IS NOT NULL ORDER BY id"
        return [(at, self.get(gate)) for at, gate in self._db.execute(sql)]

    def add_loss(self, gate: int, loss: Loss, nodes: list[str]) -> None:
        record = self.get(gate)
        losses, excluded = [*record.losses, loss], sorted({*record.excluded, *nodes})
        self._db.update("gates", gate, losses=json.dumps(losses), excluded=json.dumps(excluded))

    def conclude(self, gate: int, outcome: WorkloadResult) -> None:
        self._db.update(
            "gates", gate, verdict=outcome.verdict, outcome=json.dumps(asdict(outcome)), ended_at=time.time()
        )

    def history(self, workload: str, purpose: str, before: int | None = None) -> list[WorkloadResult]:
        rows = self._db.column(
            "SELECT outcome FROM gates WHERE workload = ? AND purpose = ? AND outcome IS NOT NULL "
            "AND id < coalesce(?, id + 1) ORDER BY id",
            *(workload, purpose, before),
        )
        return list(map(_outcome, rows))

    def latest_on(self, terms: str) -> int | None:
        sql = f"SELECT max(id) FROM gates WHERE terms = ? AND outcome IS NOT NULL AND NOT {_OLD_PASS}"
        return cast(int | None, self._db.value(sql, terms))

    def latest_for(self, confirmation: str) -> Mapping[str, tuple[int, str, GateVerdict | None]]:
        """Return, by workload, the id, settings hash and verdict (if any) of the last gate on a confirmation."""
        sql = f"SELECT workload, id, terms, CASE WHEN NOT {_OLD_PASS} THEN verdict END FROM gates "
        sql += "WHERE confirmation = ? ORDER BY id"
        rows = self._db.execute(sql, confirmation)
        return {name: (gate, terms, verdict and GateVerdict(verdict)) for name, gate, terms, verdict in rows}

    def ever_slower(self, confirmation: str) -> list[str]:
        """Return the workloads that have found this candidate slower than this incumbent, on any attempt."""
        return self._db.column(
            "SELECT DISTINCT workload FROM confirmations AS own JOIN confirmations AS other "
            "USING (finalist, incumbent) JOIN gates ON confirmation = other.id WHERE own.id = ? AND gates.verdict = ?",
            *(confirmation, GateVerdict.SLOWER),
        )

    def runs_of(self, workload: str) -> set[str]:
        """Return the runs that have begun the workload and not finished it."""
        sql = "SELECT run FROM gates WHERE workload = ? AND outcome IS NULL"
        return set(self._db.column(sql, workload))


def _outcome(text: str) -> WorkloadResult:
    return from_row(WorkloadResult, json.loads(text))
