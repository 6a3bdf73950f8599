"""Pending approvals: deployed trials that are suspended until a person approves or rejects their promotion."""

from dataclasses import dataclass

from seatrial.ledger.database import Database


@dataclass(frozen=True)
class PendingApproval:
    flow_run: str
    promotion: str
    asked: int  # how often the person was asked, since an answer that is refused is asked for again

    @property
    def key(self) -> str:
        return f"approval-{self.asked}"


class PendingApprovals:
    def __init__(self, database: Database) -> None:
        self._db = database

    def save(self, approval: PendingApproval) -> PendingApproval:
        self._db.execute(
            "INSERT INTO forms VALUES (?, ?, ?) ON CONFLICT (flow_run) DO UPDATE SET asked = excluded.asked",
            *(approval.flow_run, approval.promotion, approval.asked),
        )
        return approval

    def all(self) -> list[PendingApproval]:
        """Return the pending approvals, oldest first."""
        return [PendingApproval(*row) for row in self._db.execute("SELECT * FROM forms ORDER BY rowid")]

    def of(self, flow_run: str) -> PendingApproval | None:
        return next((each for each in self.all() if each.flow_run == flow_run), None)

    def close(self, approval: PendingApproval) -> None:
        self._db.execute("DELETE FROM forms WHERE flow_run = ?", approval.flow_run)
