"""Deployed trials that are suspended on an approval form."""

from dataclasses import dataclass

from seatrial.ledger.database import Database


@dataclass(frozen=True)
class PendingApproval:
    flow_run: str
    promotion: str
    asked: int  # an answer that was refused is asked for again

    @property
    def key(self) -> str:
        return f"approval-{self.asked}"


class PendingApprovals:
    def __init__(self, database: Database) -> None:
        self._db = database

    def save(self, form: PendingApproval) -> PendingApproval:
        self._db.execute(
            "INSERT INTO forms VALUES (?, ?, ?) ON CONFLICT (flow_run) DO UPDATE SET asked = excluded.asked",
            *(form.flow_run, form.promotion, form.asked),
        )
        return form

    def all(self) -> list[PendingApproval]:
        """Oldest first."""
        return [PendingApproval(*row) for row in self._db.execute("SELECT * FROM forms ORDER BY rowid")]

    def of(self, flow_run: str) -> PendingApproval | None:
        return next((form for form in self.all() if form.flow_run == flow_run), None)

    def close(self, form: PendingApproval) -> None:
        self._db.execute("DELETE FROM forms WHERE flow_run = ?", form.flow_run)
