"""The rounds of searches, and what they found out about each candidate."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from enum import StrEnum

from seatrial.ledger.table import Tables


class RoundState(StrEnum):
    PROPOSED = "proposed"
    DONE = "done"
    RETIRED = "retired"  # the incumbent changed under it


@dataclass(frozen=True)
class SearchRound:
    """One round of a search. Numbers run through all of a project's searches. `fresh` counts its new candidates."""

    id: int
    search: str
    ref: str
    commit_id: str
    state: RoundState
    fresh: int
    run: str | None
    evaluations: int
    promotion: str | None


@dataclass(frozen=True)
class Finding:
    """What a round measured about one candidate, as the proposer is told it."""

    candidate: str
    file: str
    verdict: str
    mean: float | None = None
    effect: float | None = None
    stderr: float | None = None
    seeds: int | None = None


class Rounds(Tables):
    def next_number(self) -> int:
        return int(self._db.value("SELECT coalesce(max(id), 0) + 1 FROM rounds"))

    def add(self, number: int, search: str, ref: str, commit: str) -> SearchRound:
        row = {"id": number, "search": search, "ref": ref, "commit_id": commit, "state": RoundState.PROPOSED}
        return self.get(self._db.insert("rounds", **row))

    def get(self, number: int) -> SearchRound:
        return self._select("id = ?", number)[0]

    def unfinished(self) -> SearchRound | None:
        """Return the latest round if it is unfinished, whichever search began it."""
        latest = self._select("id = (SELECT max(id) FROM rounds) AND state = ?", RoundState.PROPOSED)
        return latest[0] if latest else None

    def ended(self, search: str) -> list[SearchRound]:
        return self._select("search = ? AND state != ?", search, RoundState.PROPOSED)

    def update(self, round_: SearchRound, **changes: object) -> None:
        self._db.update("rounds", round_.id, **changes)

    def add_findings(
        self, round_: SearchRound, incumbent: str, terms: str, findings: Iterable[Finding]
    ) -> None:
        for finding in findings:
            where = {"round": round_.id, "incumbent": incumbent, "terms": terms}
            self._db.insert_if_new("findings", **where, **asdict(finding))

    def measured(self, terms: str) -> set[str]:
        """Return the ids of the candidates that have a finding under the settings key `terms`."""
        return set(self._db.column("SELECT file FROM findings WHERE terms = ?", terms))

    def measured_names(self, *, only_by_running_search: bool = False) -> set[tuple[str, str]]:
        """Return the name and the id of each candidate that a round has measured."""
        running = "SELECT rounds.id FROM rounds JOIN runs ON runs.id = search WHERE runs.state = 'running'"
        sql = f"SELECT candidate, file FROM findings WHERE NOT ? OR round IN ({running})"
        return {(row[0], row[1]) for row in self._db.execute(sql, only_by_running_search)}

    def seconds(self, search: str) -> float:
        sql = "SELECT total(seconds) FROM search_times WHERE search = ?"
        return float(self._db.value(sql, search))

    def set_seconds(self, search: str, seconds: float) -> None:
        self._db.execute("REPLACE INTO search_times VALUES (?, ?)", search, seconds)

    def _select(self, clause: str, *values: object) -> list[SearchRound]:
        return self._records(SearchRound, f"SELECT * FROM rounds WHERE {clause} ORDER BY id", *values)
