"""Which flow runs' pages in Prefect tell of a promotion, and whether it has changed since they were written."""

from seatrial.ledger.database import Database

_STANDING = """(
    SELECT state || confirmation || commit_id
        || (SELECT count(*) FROM proofs WHERE promotion = promotions.id AND coalesce(answer, error) IS NOT NULL)
    FROM promotions WHERE id = {}
)"""


class Pages:
    def __init__(self, database: Database) -> None:
        self._db = database

    def standing(self, promotion: str) -> str:
        """Return a text that changes when a page must. Read it before the page is built."""
        return str(self._db.execute(f"SELECT {_STANDING.format('?')}", promotion)[0][0])

    def save(self, flow_run: str, promotion: str, standing: str) -> None:
        self._db.execute("REPLACE INTO pages VALUES (?, ?, ?)", flow_run, promotion, standing)

    def outdated(self) -> dict[str, str]:
        """Return the promotion of each flow run whose page is no longer true."""
        sql = f"SELECT flow_run, promotion FROM pages WHERE shown != {_STANDING.format('pages.promotion')}"
        return dict(map(tuple, self._db.execute(sql)))
