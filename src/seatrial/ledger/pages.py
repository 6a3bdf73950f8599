"""What Prefect shows of a promotion: the pages of flow runs, and the form on which a suspended trial waits."""

from dataclasses import dataclass

from seatrial.ledger.table import Tables

_STANDING = """(
    SELECT state || confirmation || commit_id
        || (SELECT count(*) FROM proofs WHERE promotion = promotions.id AND coalesce(answer, error) IS NOT NULL)
    FROM promotions WHERE id = {}
)"""


class Pages(Tables):
    """Which pages tell of a promotion, and whether it has changed since they were written."""

    def standing(self, promotion: str) -> str:
        """Return a text that changes when a page must. Read it before the page is built."""
        return str(self._db.value(f"SELECT {_STANDING.format('?')}", promotion))

    def save(self, flow_run: str, promotion: str, standing: str) -> None:
        self._db.execute("REPLACE INTO pages VALUES (?, ?, ?)", flow_run, promotion, standing)

    def outdated(self) -> dict[str, str]:
        """Return the promotion of each flow run whose page is no longer true."""
        sql = f"SELECT flow_run, promotion FROM pages WHERE shown != {_STANDING.format('pages.promotion')}"
        return self._db.mapping(sql)


@dataclass(frozen=True)
class PendingApproval:
    flow_run: str
    promotion: str
    asked: int  # how often the person was asked, since an answer that is refused is asked for again

    @property
    def key(self) -> str:
        return f"approval-{self.asked}"


class PendingApprovals(Tables):
    def save(self, approval: PendingApproval) -> PendingApproval:
        self._db.execute(
            "INSERT INTO forms VALUES (?, ?, ?) ON CONFLICT (flow_run) DO UPDATE SET asked = excluded.asked",
            *(approval.flow_run, approval.promotion, approval.asked),
        )
        return approval

    def all(self) -> list[PendingApproval]:
        """Return the pending approvals, oldest first."""
        return self._records(PendingApproval, "SELECT * FROM forms ORDER BY rowid")

    def of(self, flow_run: str) -> PendingApproval | None:
        return next((each for each in self.all() if each.flow_run == flow_run), None)

    def close(self, approval: PendingApproval) -> None:
        self._db.execute("DELETE FROM forms WHERE flow_run = ?", approval.flow_run)
