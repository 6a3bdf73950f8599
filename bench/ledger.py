"""A ledger of a million scores and 100,000 jobs that the next trial could use, and one of 500 queued runs."""

import sqlite3
from contextlib import closing

from bench.large_set import with_set
from bench.rig import Rig, judge, timed
from seatrial.config.project import Project
from seatrial.model.request import FROM_PYTHON, Arguments
from seatrial.request.pinning import to_stored
from seatrial.request.request import resolve
from tests.support.sandbox import Sandbox

FILL = """
CREATE TEMP TABLE n AS WITH RECURSIVE up(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM up LIMIT 1000000) SELECT i FROM up;
INSERT INTO runs (rowid, id, kind, question, commit_id, state, pid, started_at, ended_at)
    SELECT -1 - i, 'old' || i, 'round', i, '', 'done', 1, i, i FROM n LIMIT 1000;
INSERT INTO entries SELECT 'old' || (i / 42), 'c' || i, printf('%064d', i) FROM n LIMIT 42000;
INSERT INTO jobs (id, run, step, name, pieces, state)
    SELECT 1000 + i, 'old' || (i / 100), i / 10, 'screen', '[[["a"], 0, 12]]', 'done' FROM n LIMIT 100000;
INSERT INTO attempts (id, job, host, work_dir, parallel, state, on_host, started_at, ended_at)
    SELECT printf('%016d', i), 1000 + i, 'h1', '', 1, 'collected', 0, i, i FROM n LIMIT 100000;
INSERT INTO scores (measure, file, seed, score, host, job)
    SELECT (SELECT measure FROM scores WHERE seed = 536870912), printf('%064d', i / 24), 536870912 + i % 24,
        i % 7, 'h1', 1000 + i / 10 FROM n;
"""


def measure(rig: Rig) -> None:
    def project() -> Sandbox:
        sandbox = rig.project()
        sandbox.field(41)
        timed(sandbox, "census")
        return sandbox

    def seconds(sandbox: Sandbox, *words: str) -> float:
        rig.settle()
        return rig.median(lambda: [timed(sandbox, *words).wall_s])[0]

    empty, full = rig.project(), project()
    empty.field(41)
    with closing(sqlite3.connect(full.root / ".seatrial/ledger.db")) as database:
        database.executescript(FILL)
    size_mb = (full.root / ".seatrial/ledger.db").stat().st_size / 1e6
    status_s = seconds(full, "status")
    judge(f"status, on {size_mb:.0f} MB", f"{status_s:.2f} s", "1 s", status_s < 1)
    for what, words, small in (
        ("trial --dry-run", ("trial", "--dry-run"), empty),
        ("a census that the ledger answers", ("census",), project()),
    ):
        full_s, small_s = seconds(full, *words), seconds(small, *words)
        judge(
            what, f"{full_s:.2f} s against {small_s:.2f} s", f"{1.5 * small_s:.2f} s", full_s <= 1.5 * small_s
        )
    _measure_queue(rig)


def _measure_queue(rig: Rig) -> None:
    """No worker is started, so the runs stay in the queue. A waiting promotion makes each command look there."""
    sandbox = with_set(rig.project(), 50_000, 1)
    timed(sandbox, "trial")
    stored = to_stored(resolve("census", Project.load(sandbox.root), Arguments(), FROM_PYTHON))
    ledger, found = sandbox.ledger, []
    for count in (1, 499):
        *_, run = (ledger.queue.add(stored) for _ in range(count))
        ledger.database.flush()
        commands = {words[0]: timed(sandbox, *words) for words in (["runs"], ["status"], ["show", run])}
        found.append((commands, (ledger.folder / "ledger.db").stat().st_size))
    (small, small_bytes), (large, large_bytes) = found
    for name, each in large.items():
        figures = f"{each.peak_mb:.0f} MB and {each.cpu_s:.2f} s of CPU, against {small[name].cpu_s:.2f} s"
        most_mb = 1.2 * small[name].peak_mb
        judge(
            f"{name}, with 500 runs queued on 50,000 items",
            figures,
            f"{most_mb:.0f} MB",
            each.peak_mb <= most_mb,
        )
    each_kb = (large_bytes - small_bytes) / 499e3
    judge("the ledger's growth for each of them", f"{each_kb:.1f} kB", "20 kB", each_kb <= 20)
