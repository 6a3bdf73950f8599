"""What was measured: shares, scores, candidates' faults and confirmations."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict, dataclass

from seatrial.ledger.lines import Lines, StoredLine
from seatrial.ledger.table import Tables
from seatrial.model.census import CensusVerdict, Confirmation, ConfirmationAttempt, Fault
from seatrial.model.families import Share
from seatrial.model.fingerprint import fingerprint
from seatrial.model.items import Indexes, ItemRange, ItemSet, span_of
from seatrial.model.jobs import Attempt
from seatrial.verdicts.items import least_used_range
from seatrial.verdicts.seeds import confirmation_seeds

_FIGURES = ("effect", "stderr", "low", "high", "seeds", "blocks", "margin")


@dataclass(frozen=True)
class ConfirmationNoise:
    """How much a finished confirmation's differences varied, and what it was made on."""

    commit_id: str
    incumbent: str
    terms: str
    stderr: float
    seeds: int
    measure: str | None


@dataclass(frozen=True)
class RecordedCall:
    """The items that one job scored for a candidate, and how long that job ran."""

    items: Indexes
    seconds: float


class Evidence(Tables):
    """Reads and writes measurements. `key` is an evaluator key, and `file` is a candidate's id."""

    def add_shares(self, key: str, file: str, shares: Iterable[Share], attempt: Attempt) -> None:
        for share in shares:
            row = {name: value for name, value in asdict(share).items() if name != "floor"}
            where = {"measure": key, "file": file, "host": attempt.host, "job": attempt.job}
            self._db.insert_if_new("shares", **where, **row)

    def shares(self, key: str, file: str, floors: Mapping[str, float]) -> list[Share]:
        """Return the candidate's shares with the given floors. Families with a floor come first, in that order."""
        sql = "SELECT family, held, runs, low, high FROM shares WHERE measure = ? AND file = ?"
        rows = self._db.execute(sql, key, file)
        found = {row[0]: Share(floor=floors.get(row[0]), **row) for row in rows}
        return [found[family] for family in {**floors, **found} if family in found]

    def add_scores(
        self, key: str, file: str, lines: Iterable[StoredLine], items: ItemSet, attempt: Attempt
    ) -> None:
        columns = "seed, score, group_name, metrics, item, measure, file, host, job"
        ids, where = items.ids if items.is_named else None, (key, file, attempt.host, attempt.job)
        self._db.execute_many(
            f"INSERT INTO scores ({columns}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
            ((*line, ids and ids[line[0]], *where) for line in lines),
        )

    def lines(self, key: str, file: str, seeds: Indexes) -> Lines:
        sql, values = _scores_on(key, file, seeds)
        with self._db.stream(
            f"SELECT seed, score, group_name, metrics {sql} ORDER BY seed", *values
        ) as found:
            return Lines(found[1])

    def scores(self, key: str, file: str, seeds: Indexes) -> dict[int, float]:
        return {seed: score for seed, score, _, _ in self.lines(key, file, seeds)}

    def lacking(self, key: str, file: str, seeds: Indexes) -> Indexes:
        """Return those of the seeds that have no score."""
        sql, values = _scores_on(key, file, seeds)
        if (count := self._db.value(f"SELECT count(*) {sql}", *values)) in (0, len(seeds)):
            return () if count else seeds
        known = set(self._db.column(f"SELECT seed {sql}", *values))
        return [seed for seed in seeds if seed not in known]

    def hosts(self, key: str, file: str, seeds: Indexes) -> list[str]:
        """Return the host of each score, or on a cluster its HOST/NODE, in seed order."""
        sql, values = _scores_on(key, file, seeds)
        return self._db.column(f"SELECT host {sql} ORDER BY seed", *values)

    def places(self, key: str, file: str, seeds: Indexes) -> set[str]:
        """Return each of `hosts` once."""
        sql, values = _scores_on(key, file, seeds)
        return set(self._db.column(f"SELECT DISTINCT host {sql}", *values))

    def share_hosts(self, key: str, file: str) -> list[str]:
        sql = "SELECT DISTINCT host FROM shares WHERE measure = ? AND file = ?"
        return self._db.column(sql, key, file)

    def has_shares_before(self, key: str, file: str, moment: float) -> bool:
        return self._any_before("SELECT job FROM shares WHERE measure = ? AND file = ?", moment, key, file)

    def has_scores_before(self, key: str, file: str, seeds: Indexes, moment: float) -> bool:
        sql, values = _scores_on(key, file, seeds)
        return self._any_before(f"SELECT DISTINCT job {sql}", moment, *values)

    def began_before(self, run: str, key: str, moment: float) -> bool:
        """Return whether the run had started a job under this key before the moment."""
        jobs = "SELECT id FROM jobs WHERE run = ? AND step >= ? AND step < ?"
        return self._any_before(jobs, moment, run, key, f"{key}!")

    def _any_before(self, jobs: str, moment: float, *values: object) -> bool:
        counts = "state IN ('running', 'collected')"
        sql = f"SELECT 1 FROM attempts WHERE started_at < ? AND {counts} AND job IN ({jobs}) LIMIT 1"
        return bool(self._db.execute(sql, moment, *values))

    def commits_measured(self, run: str, candidates: Mapping[str, str]) -> list[str]:
        """Return the commits on which other runs have had one of these paths or ids, the latest first."""
        listed = "IN (SELECT value FROM json_each(?))"
        return self._db.column(
            "SELECT commit_id FROM runs WHERE id != ? AND kind NOT IN ('run', 'doctor', 'proof') AND id IN "
            f"(SELECT run FROM entries WHERE path {listed} OR file {listed}) "
            "GROUP BY commit_id ORDER BY max(started_at) DESC",
            *(run, json.dumps(list(candidates)), json.dumps(list(candidates.values()))),
        )

    def rebases(self, file: str, since: float) -> list[str]:
        """Return the runs since then that have checked a promotion of the candidate again."""
        sql = "SELECT id FROM runs JOIN entries ON run = id WHERE kind = 'rebase' AND file = ? AND started_at >= ?"
        return self._db.column(sql, file, since)

    def confirmed_under(self, files: Iterable[str]) -> list[tuple[str, str]]:
        """Return the incumbent and the rule key of each confirmation of these candidates, the latest last."""
        sql = "SELECT incumbent, terms FROM confirmations WHERE finalist IN (SELECT value FROM json_each(?))"
        return list(map(tuple, self._db.execute(f"{sql} ORDER BY rowid", json.dumps(list(files)))))

    def calls(self, key: str, file: str, seeds: Indexes) -> list[RecordedCall]:
        """Return the calls that gave the candidate's scores on these seeds, where each was a job of its own."""
        among, values = _among(seeds)
        rows = self._db.execute(
            "SELECT json_group_array(seed), "
            "(SELECT max(ended_at) - max(started_at) FROM attempts WHERE job = scores.job) FROM scores "
            f"WHERE measure = ? AND file = ? GROUP BY job HAVING max({among}) ORDER BY min(seed)",
            *(key, file, *values),
        )
        return [RecordedCall(sorted(json.loads(items)), seconds) for items, seconds in rows]

    def has_family(self, key: str, family: str) -> bool:
        return bool(
            self._db.value("SELECT 1 FROM shares WHERE measure = ? AND family = ? LIMIT 1", key, family)
        )

    def most_scored(self, key: str, count: int) -> list[str]:
        """Return the candidates with most scores. Only a few trials' worth are read, so a long search stays fast."""
        some = "SELECT file FROM scores WHERE measure = ? LIMIT 20000"
        sql = f"SELECT file FROM ({some}) GROUP BY file ORDER BY count(*) DESC, file LIMIT ?"
        return self._db.column(sql, key, count)

    def add_fault(self, key: str, call: ItemRange, fault: Fault) -> None:
        where = {"measure": key, "file": call.candidates[0]}
        seeds = {"first_seed": call.first, "seed_count": len(span_of(call.indexes))}
        self._db.insert_if_new("faults", **where, **seeds, **asdict(fault))

    def fault(self, key: str, file: str, seeds: Indexes) -> Fault | None:
        """Return a fault on these seeds. Others are ignored, so that a repeated run screens in the same way."""
        rows = self._db.execute(
            "SELECT message, job, log FROM faults "
            "WHERE measure = ? AND file = ? AND first_seed < ? AND first_seed + seed_count > ?",
            *(key, file, span_of(seeds).stop, span_of(seeds).start),
        )
        return Fault(**rows[0]) if rows else None

    def count_faults(self, key: str, file: str) -> int:
        return int(self._db.value("SELECT count(*) FROM faults WHERE measure = ? AND file = ?", key, file))

    def add_failed_calls(self, key: str, file: str, seeds: Iterable[int], run: str, attempt: Attempt) -> None:
        """Record the seeds at which a call failed. They are kept as long as the scores that later tries gave."""
        where = {"measure": key, "file": file, "run": run, "attempt": attempt.id}
        for seed in seeds:
            self._db.insert_if_new("failed_calls", seed=seed, **where)

    def failed_calls(self, key: str, file: str, run: str | None = None) -> Counter[int]:
        """Count the failures at each seed, in one run or in all."""
        sql = "SELECT seed FROM failed_calls WHERE measure = ? AND file = ? AND run = coalesce(?, run)"
        return Counter(self._db.column(sql, key, file, run))

    def clear_faults(self, files: Iterable[str]) -> None:
        self._db.execute_many("DELETE FROM faults WHERE file = ?", zip(files))

    def reserve_attempt(
        self,
        finalist: str,
        incumbent: str,
        terms: str,
        size: int,
        run: str,
        is_reusable: Callable[[ConfirmationAttempt], bool],
        pool: range | None = None,
    ) -> ConfirmationAttempt:
        """Return the pair's latest confirmation attempt under the rule key `terms`, or reserve seeds for a new one.

        A finished attempt is reused only if it `is_reusable`, and not once its promotion has been decided.
        """
        with self._db.transaction():
            latest = self.latest_attempt(finalist, incumbent, terms)
            if latest and (latest.answer is None or is_reusable(latest)):
                return latest
            attempt = self.next_attempt(finalist, incumbent)
            seeds, used = self.free_seeds(finalist, incumbent, attempt, size, pool)
            attempt_id = fingerprint(finalist, incumbent, attempt)
            pair = {"finalist": finalist, "incumbent": incumbent, "attempt": attempt, "terms": terms}
            reserved = {"first_seed": seeds.start, "seed_count": len(seeds), "used_before": used, "run": run}
            self._db.insert("confirmations", id=attempt_id, **pair, **reserved)
            return ConfirmationAttempt(attempt_id, attempt, seeds, run, None, used)

    def latest_attempt(self, finalist: str, incumbent: str, terms: str) -> ConfirmationAttempt | None:
        """Return the pair's latest attempt under the rule key `terms`, unless its promotion has been decided."""
        rows = self._db.execute(
            "SELECT id, id IN (SELECT confirmation FROM promotions WHERE state != 'prepared') FROM confirmations "
            "WHERE finalist = ? AND incumbent = ? AND terms = ? ORDER BY attempt DESC LIMIT 1",
            *(finalist, incumbent, terms),
        )
        return self.get_attempt(rows[0][0]) if rows and not rows[0][1] else None

    def next_attempt(self, finalist: str, incumbent: str) -> int:
        """Return the number of the pair's next confirmation attempt, counting from 1."""
        sql = "SELECT count(*) FROM confirmations WHERE finalist = ? AND incumbent = ?"
        return int(self._db.value(sql, finalist, incumbent)) + 1

    def count_questions(self, incumbent: str, up_to: str | None = None) -> int:
        """Count the attempts against the incumbent since the last landing, in all or `up_to` and with one of them."""
        last = "coalesce((SELECT rowid FROM confirmations WHERE id = ?2), 1e18)"
        landed = "SELECT confirmation FROM promotions WHERE state = 'landed'"
        since = f"SELECT coalesce(max(rowid), 0) FROM confirmations WHERE id IN ({landed}) AND rowid < {last}"
        sql = f"SELECT count(*) FROM confirmations WHERE incumbent = ?1 AND rowid > ({since}) AND rowid <= {last}"
        return int(self._db.value(sql, incumbent, up_to))

    def recent_noise(self, count: int) -> list[ConfirmationNoise]:
        """Return the noise of the latest confirmations, newest first, except those that tied on every seed."""
        return self._records(
            ConfirmationNoise,
            "SELECT commit_id, incumbent, terms, stderr, seeds, measure FROM confirmations JOIN runs ON runs.id = run "
            "WHERE verdict != ? ORDER BY confirmations.rowid DESC LIMIT ?",
            *(CensusVerdict.IDENTICAL, count),
        )

    def get_attempt(self, attempt_id: str) -> ConfirmationAttempt:
        (row,) = self._db.execute("SELECT * FROM confirmations WHERE id = ?", attempt_id)
        figures = {name: row[name] for name in _FIGURES}
        answer = Confirmation(**figures, verdict=CensusVerdict(row["verdict"])) if row["verdict"] else None
        seeds = range(row["first_seed"], row["first_seed"] + row["seed_count"])
        return ConfirmationAttempt(
            attempt_id, row["attempt"], seeds, row["run"], answer, row["used_before"], row["measure"]
        )

    def is_overturned(self, attempt_id: str) -> bool:
        """Return whether this or a later attempt on the same pair, build and rule failed to show the gain."""
        rows = self._db.execute(
            "SELECT 1 FROM confirmations AS first JOIN confirmations AS later USING (finalist, incumbent, terms) "
            "WHERE first.id = ? AND later.attempt >= first.attempt AND later.verdict NOT IN (?, ?)",
            *(attempt_id, CensusVerdict.BETTER, CensusVerdict.NOT_WORSE),
        )
        return bool(rows)

    def set_aside(self, attempt_id: str) -> None:
        self._db.update("confirmations", attempt_id, set_aside=True)

    def incumbent_of(self, attempt_id: str) -> str:
        return str(self._db.value("SELECT incumbent FROM confirmations WHERE id = ?", attempt_id))

    def is_set_aside(self, attempt_id: str) -> bool:
        """Return whether a command has since been found to have changed or not to repeat, or a host to disagree."""
        return bool(self._db.execute("SELECT 1 FROM confirmations WHERE id = ? AND set_aside", attempt_id))

    def conclude(self, attempt: ConfirmationAttempt, command: str) -> None:
        """Store the attempt's answer. `command` is the key of the conditions that it was measured under."""
        assert attempt.answer
        where = {"run": attempt.run, "measure": attempt.key, "command": command}
        figures = {name: getattr(attempt.answer, name) for name in ("verdict", *_FIGURES)}
        self._db.update("confirmations", attempt.id, **where, **figures)

    def answered(self, finalist: str, incumbent: str, terms: str) -> list[ConfirmationAttempt]:
        """Return the pair's finished confirmation attempts under the rule key `terms`."""
        sql = "SELECT id FROM confirmations WHERE finalist = ? AND incumbent = ? AND terms = ? AND verdict IS NOT NULL"
        return list(map(self.get_attempt, self._db.column(sql, finalist, incumbent, terms)))

    def free_seeds(
        self, finalist: str, incumbent: str, attempt: int, size: int, pool: range | None
    ) -> tuple[range, int]:
        """Return seeds for an attempt, and how often they were used before. A finite `pool` may have no fresh ones."""
        taken = self._db.execute(
            "SELECT first_seed, seed_count FROM confirmations UNION ALL SELECT first_seed, seed_count FROM proofs"
        )

        def uses(seeds: range) -> int:
            return sum(first < seeds.stop and first + count > seeds.start for first, count in taken)

        if pool is None:
            return confirmation_seeds(finalist, incumbent, attempt, size, lambda seeds: not uses(seeds)), 0
        return (seeds := least_used_range(pool, size, uses)), uses(seeds)


def _among(seeds: Indexes) -> tuple[str, tuple[object, ...]]:
    """Return the SQL condition that `seed` is one of these, and its values."""
    if len(span := span_of(seeds)) == len(seeds):
        return "seed >= ? AND seed < ?", (span.start, span.stop)
    return "seed IN (SELECT value FROM json_each(?))", (json.dumps(list(seeds)),)


def _scores_on(key: str, file: str, seeds: Indexes) -> tuple[str, tuple[object, ...]]:
    """Return the FROM and WHERE clauses for the candidate's scores on these seeds, and their values."""
    among, values = _among(seeds)
    return f"FROM scores WHERE measure = ? AND file = ? AND {among}", (key, file, *values)
