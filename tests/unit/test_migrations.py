"""The queue of format 2 becomes rows of `runs`."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace
from importlib.resources import files

import pytest

from seatrial.config.reading import Committed
from seatrial.ledger.ledger import Ledger
from seatrial.ledger.queue import StoredRequest
from seatrial.model.request import Pins
from seatrial.report.runs import summaries

REQUEST = {
    "flow": "census",
    "command": "seatrial census",
    "parameters": {"candidates": ["a"], "again": False, "items": ["x", "y"]},
    "overrides": [],
    "env": {},
    "rules": ["the queue", "key = '\0left out of '", "q-1\nq-\N{SAILBOAT}\N{ROCKET}"],
    "pins": {"ref": "main", "commit": "c", "files": {"a": "hash"}, "branches": {}, "gate": None},
    "priority": 0,
}
RUNS = {"killed": "running", "finished": "done", "resumed": "done"}
# By id: the run that did its work, and how it ended.
QUEUED = {
    "waiting": (None, None),
    "killed": ("killed", None),
    "finished": ("finished", "done"),
    "resumer": ("resumed", "done"),
    "refused": (None, "failed"),
    "broke": (None, "interrupted"),
}


def test_queued_runs_of_format_2_keep_their_ids_states_and_requests(tmp_path):
    folder = tmp_path / ".seatrial"
    folder.mkdir()
    with closing(sqlite3.connect(folder / "ledger.db")) as old, old:
        for version in (1, 2):
            old.executescript((files("seatrial.ledger") / "migrations" / f"{version}.sql").read_text())
        old.execute("PRAGMA user_version = 2")
        for run, state in RUNS.items():
            columns = "id, kind, question, commit_id, state, pid, started_at"
            old.execute(
                f"INSERT INTO runs ({columns}) VALUES (?, 'census', ?, 'c', ?, 1, 9)", (run, run, state)
            )
        for age, (name, (run, state)) in enumerate(QUEUED.items(), 1):
            row = name, json.dumps(REQUEST), age, run, state, state and 10
            old.execute(
                "INSERT INTO queued_runs (id, request, queued_at, run, state, ended_at) VALUES (?,?,?,?,?,?)",
                row,
            )

    ledger = Ledger(folder)
    listed = {each.id: (each.run, each.state) for each in summaries(ledger)}
    assert listed == {name: (run, state or "queued") for name, (run, state) in QUEUED.items()}
    assert [(each.id, each.request.pins.files) for each in ledger.queue.unended()] == [
        ("waiting", {"a": "hash"}),
        ("killed", {"a": "hash"}),
    ]
    assert [run.id for run in ledger.runs.unfinished()] == [ledger.runs.resumable("killed")] == ["killed"]
    whole = ledger.queue.with_lists(ledger.queue.find("waiting"))
    assert (list(whole.rules), whole.parameters) == (REQUEST["rules"], REQUEST["parameters"])
    assert len(ledger.query("SELECT 1 FROM lists")) == 1


@pytest.mark.parametrize("field", ["rules", "parameters"])
def test_a_list_is_stored_once_however_many_runs_are_queued_on_it(tmp_path, field):
    ledger, ids = Ledger(tmp_path), [f"item-{number}" for number in range(20_000)]
    listed = {"rules": Committed("the queue", "", "\n".join(ids)), "parameters": {"items": ids}}[field]
    request = replace(StoredRequest("run", "seatrial run", {}, [], {}, None, Pins()), **{field: listed})
    sizes = []
    for _ in range(5):
        queued = ledger.queue.find(ledger.queue.add(request))
        sizes.append(ledger.database.value("PRAGMA page_count"))
    assert sizes[-1] - sizes[0] < 10
    assert "item-" not in repr(queued)
    assert ledger.queue.with_lists(queued) == request


def test_a_pass_under_the_rule_of_an_earlier_release_is_not_reused(tmp_path):
    gates = Ledger(tmp_path).gates
    outcomes = {"old": {"method": "abba"}, "pair": {"method": "pair"}, "new": {"method": "abba", "runs": 1}}
    with closing(sqlite3.connect(tmp_path / "ledger.db")) as db, db:
        db.executemany(
            "INSERT INTO gates (run, workload, purpose, terms, confirmation, verdict, outcome) "
            "VALUES ('run', ?1, 'promotion', ?1, 'c', 'pass', ?2)",
            [(name, json.dumps(outcome)) for name, outcome in outcomes.items()],
        )
    assert [verdict for _, _, verdict in gates.latest_for("c").values()] == [None, None, "pass"]
    assert [gates.latest_on(name) for name in outcomes] == [None, None, 3]
