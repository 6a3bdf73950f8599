"""What we remove or replace on this machine is ours."""

import os
import sqlite3
from contextlib import closing

import pytest

from seatrial.config.project import Project
from seatrial.config.settings import Settings
from seatrial.deployments import unit
from seatrial.errors import BadInput
from seatrial.ledger.export import export
from seatrial.ledger.ledger import Ledger
from seatrial.ledger.retention import clear_old


def old_file(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("mine\n")
    for each in (path, path.parent):
        os.utime(each, (0, 0))
    return path


@pytest.mark.parametrize("path", ["notes.txt", "search/index.py", "training/run.py", "ledger.xlsx"])
def test_a_users_folder_that_ignores_itself_is_not_taken_for_a_state_folder(tmp_path, path):
    (tmp_path / ".gitignore").write_text("*\n")
    old_file(tmp_path / path)
    with pytest.raises(BadInput, match="holds other files"):
        Ledger(tmp_path)


def test_another_programs_database_is_not_migrated(tmp_path):
    with closing(sqlite3.connect(file := tmp_path / "ledger.db")) as database:
        database.execute("CREATE TABLE accounts (name)")
    before = file.read_bytes()
    with pytest.raises(BadInput, match="another program's"):
        Ledger(tmp_path)
    assert file.read_bytes() == before


@pytest.mark.parametrize(
    "path", ["jobs/2024-notes/a", "jobs/7/a", "files/notes/a", "files/tmp-notes/a", "files/a"]
)
def test_keep_days_spares_the_users_files_in_the_state_folder(tmp_path, path):
    ledger, file = Ledger(tmp_path), old_file(tmp_path / path)
    clear_old(ledger, 1, (), proving=False)
    assert file.exists()


@pytest.mark.parametrize("name", ["scores.csv", "scores.jsonl"])
def test_export_does_not_replace_a_users_file_of_the_same_name(tmp_path, name):
    file = old_file(tmp_path / "data" / name)
    with pytest.raises(BadInput, match="not an export"):
        export(Ledger(tmp_path / "state").database, file.parent, [], [])
    assert [each.read_text() for each in file.parent.iterdir()] == ["mine\n"]


def test_export_replaces_an_earlier_export(tmp_path):
    ledger = Ledger(tmp_path / "state")
    for run in ("first", "second"):
        ledger.runs.begin(run, "run", run, "", {})
        export(ledger.database, tmp_path / "data", [], [])
    assert "second" in (tmp_path / "data/runs.jsonl").read_text()


def test_a_unit_that_the_user_wrote_is_not_removed(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    ours = unit.write(project := Project(tmp_path, Settings()), "", {})
    theirs = old_file(ours.with_name(ours.name.replace("seatrial-", "seatrial-mine-")))
    unit.remove(project)
    assert (ours.exists(), theirs.exists()) == (False, True)
