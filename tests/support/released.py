"""The stored state of each ledger format. After adding a format, run: python -m tests.support.released"""

import json
import os
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from seatrial.deployments.server.bundled import Server
from seatrial.ledger import read
from seatrial.ledger.database import FORMAT
from seatrial.ledger.frames import QUERIES
from tests.support.sandbox import Sandbox

RELEASED = Path(__file__).parents[1] / "released"
ASKED = ("census", "families", "promotions", "status", "hosts", "ledger", "logs")
# The project's scores recur every 3 seeds, so nothing is promoted without these.
JUDGED_BY_MIN_GAIN = {
    "SEATRIAL_CENSUS__MIN_GAIN": "1",
    "SEATRIAL_SEARCH__PROPOSE": 'echo 6 >"$SEATRIAL_OUT/six"',
}


def keys(value, path=""):
    """The path of each key in some JSON."""
    if isinstance(value, list):
        return {key for each in value for key in keys(each, path)}
    inner = value.items() if isinstance(value, dict) else ()
    return {key for name, each in inner for key in {f"{path}/{name}", *keys(each, f"{path}/{name}")}}


def set_up(sandbox):
    """The project whose state is kept."""
    shutil.copytree(RELEASED / "project", sandbox.root, dirs_exist_ok=True)
    sandbox.in_full().commit("Add the project")
    sandbox.config, sandbox.env["TRACE"] = None, str(sandbox.world / "trace")
    del sandbox.env["SEATRIAL_PROMOTION__PROOF_SEEDS"]


def tables(sandbox):
    return {table: json.loads(read(table, sandbox.root).to_json(date_format="iso")) for table in QUERIES}


def _keep_state(sandbox, folder):
    set_up(sandbox)
    sandbox.write("past.csv", "candidate,effect,stderr,seeds\nold,1.5,0.2,400\n")
    sandbox.run("ledger", "import", "past.csv")
    printed = {"run": sandbox.json("run", "echo", "a", "b"), "gate": sandbox.json("gate", "run")}
    printed["time"] = sandbox.json("time", "echo 1", "--branch", "HEAD~", "--time-s", 0.01)
    sandbox.env |= JUDGED_BY_MIN_GAIN
    printed["trial"] = sandbox.json("trial", sandbox.write("nine", "9\n"))
    sandbox.run("approve", printed["trial"]["promotion"]["id"])
    sandbox.run("rollback", printed["trial"]["promotion"]["id"])
    printed["search"] = sandbox.json("search", "--rounds", 1)
    sandbox.run("reject", printed["search"]["promotion"]["id"])
    for name in JUDGED_BY_MIN_GAIN:
        del sandbox.env[name]
    sandbox.run("search", "--rounds", 1)  # with the project's own proposer
    assert sandbox.start("train", FAILING_STEP="3").process.wait() == 3
    printed |= {command: sandbox.json(command) for command in ASKED}

    shutil.copytree(sandbox.ledger.folder / "training", folder / "training")
    with closing(sqlite3.connect(sandbox.ledger.folder / "ledger.db")) as database:
        database.execute("DELETE FROM place")  # a path of this machine
        dump = "\n".join([*database.iterdump(), f"PRAGMA user_version = {FORMAT};\n"])
    kept = json.dumps({"printed": printed, "tables": tables(sandbox)}) + "\n"
    for name, text in {"ledger.sql": dump, "expected.json": kept}.items():
        text = text.replace(str(sandbox.root.parent), "/scratch").replace(sys.prefix, "/python")
        (folder / name).write_text(text.replace(f"/hosts/{os.uname().nodename}/", "/hosts/local/"))


if __name__ == "__main__":
    if not (RELEASED / f"format-{FORMAT}").exists():
        with tempfile.TemporaryDirectory() as scratch:
            server = Server(Path(scratch, "home"))
            try:
                _keep_state(Sandbox(Path(scratch), server), RELEASED / f"format-{FORMAT}")
            finally:
                server.stop()
