"""project.keep_days."""

import os
import sqlite3
import time

from seatrial.ledger.retention import clear_old
from seatrial.system import locks

DAY_S = 86_400


def age(sandbox, days):
    with sqlite3.connect(sandbox.root / ".seatrial/ledger.db") as database:
        database.execute("UPDATE runs SET ended_at = ended_at - ?", [days * DAY_S])
    for folder in sandbox.root.glob(".seatrial/files/*"):
        os.utime(folder, (folder.stat().st_mtime - days * DAY_S,) * 2)


def copies(sandbox):
    return sorted(path.stem for path in sandbox.root.glob(".seatrial/files/*/*"))


def test_old_output_and_copies_go_once_nothing_needs_them(sandbox):
    def has_output(job):
        return "its log is gone" not in sandbox.run("logs", job).stdout

    sandbox.field(3)
    trial, ledger = sandbox.json("trial"), sandbox.ledger
    job, hashes = ledger.jobs.of_run(trial["run"])[-1].id, ledger.runs.names(trial["run"])
    age(sandbox, 3)
    clear_old(ledger, 4, (), proving=True)
    assert copies(sandbox) == ["c01", "c02", "c03", "c04", "policy"]

    # A run that has been going since then may need any of them.
    with locks.hold(ledger.runs.life_lock("long")):
        ledger.runs.begin("long", "run", "question", "commit", {})
        with sqlite3.connect(ledger.folder / "ledger.db") as database:
            database.execute("UPDATE runs SET started_at = ? WHERE id = 'long'", [time.time() - 3 * DAY_S])
        clear_old(ledger, 2, (), proving=True)
    assert len(copies(sandbox)) == 5

    in_use = [file for file, name in hashes.items() if "c04" not in name]
    clear_old(ledger, 2, in_use, proving=True)
    assert copies(sandbox) == ["c01", "c02", "c03"]

    # The waiting promotion keeps its candidate and its jobs' output. What a command uses is young again.
    sandbox.run("census", "candidates/c02.txt", "--set", "project.keep_days=2")
    clear_old(ledger, 2, (), proving=True)
    assert copies(sandbox) == ["c01", "c02", "policy"] and has_output(job) and not sandbox.trace.repeats()

    sandbox.run("approve", trial["promotion"]["id"])
    clear_old(ledger, 2, (), proving=True)
    assert "c01" in copies(sandbox) and not has_output(job)
    clear_old(ledger, 2, (), proving=False)
    assert copies(sandbox) == ["c02", "policy"] and list(sandbox.root.glob(".seatrial/jobs/*"))
