"""What users have stored keeps working. Nothing in released/ is ever edited, only added to."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from seatrial.ledger.database import FORMAT
from tests.support.released import ASKED, RELEASED, keys, set_up, tables


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_a_stored_ledger_opens_whole_its_evidence_counts_and_its_training_resumes(sandbox, version):
    stored, state = RELEASED / f"format-{version}", sandbox.root / ".seatrial"
    expected = json.loads((stored / "expected.json").read_text())
    set_up(sandbox)
    shutil.copytree(stored / "training", state / "training")
    with closing(sqlite3.connect(state / "ledger.db")) as database:
        database.executescript((stored / "ledger.sql").read_text())

    found = tables(sandbox)
    for table, columns in expected["tables"].items():
        assert all(columns.values()) and {name: found[table][name] for name in columns} == columns
    for printed in expected["printed"].values():
        if result := sandbox.ledger.results.find(printed.get("run")):
            assert keys(printed) <= keys(result.as_json())
    run = expected["printed"]["trial"]["run"]
    assert "was rolled back" in Path(sandbox.json("report", run)["path"]).read_text()

    def measured_since(job):
        names = sandbox.ledger.select(f"SELECT name FROM jobs WHERE id > {job}")[1]
        return {name for (name,) in names if not name.startswith(("replay", "build", "propose"))}

    ((last_job,),) = sandbox.ledger.select("SELECT max(id) FROM jobs")[1]
    sandbox.prefect = version == 1  # the oldest format shows that the flows run on a migrated ledger
    printed = {command: sandbox.json(command) for command in reversed(ASKED)}
    assert all(keys(expected["printed"][command]) <= keys(printed[command]) for command in ASKED)
    found, stored = (each["census"]["census"] for each in (printed, expected["printed"]))
    assert found["effect"] == pytest.approx(stored["effect"], abs=0.1)
    assert (found["verdict"], found["units"]) == ("not-shown", 3)  # this project's scores recur every 3 seeds
    assert measured_since(last_job) == set() and "census" in (sandbox.world / "trace").read_text()

    sandbox.run("search", "--rounds", 1)  # it takes in candidates/five
    assert measured_since(last_job) == set()
    (sandbox.world / "trace").write_text("")
    assert sandbox.json("train")["train"]["metrics"] == {"reward": 29}
    assert (sandbox.world / "trace").read_text().split() == ["step-3", "step-4"]
