"""Which backup of a removed ledger is kept, and which one is restored."""

import shutil

import pytest

from seatrial.errors import BadInput
from seatrial.ledger.backups import Backups
from seatrial.ledger.ledger import Ledger


@pytest.fixture
def folder(tmp_path):
    (tmp_path / ".git").mkdir()
    return tmp_path / ".seatrial"


def begin(ledger, run):
    ledger.runs.begin(run, "run", run, "", {})
    return ledger


def lose(*users):
    """Remove the state folder under commands that have its ledger open."""
    shutil.rmtree(users[0].folder)
    for ledger in users:
        ledger.back_up()


def restored(folder):
    Backups(folder).restore()
    return [row[0] for row in Ledger(folder).query("SELECT id FROM runs ORDER BY rowid")]


def backed_up(folder):
    """A ledger with the run `first`, and a backup that has it."""
    lose(begin(Ledger(folder), "first"))
    assert restored(folder) == ["first"]
    return Ledger(folder)


@pytest.mark.parametrize("noticed", ["never", "before the save", "after the save"])
def test_the_copy_that_a_run_saves_replaces_the_older_backup(folder, noticed):
    ledger = begin(backed_up(folder), "second")
    shutil.rmtree(folder)
    if noticed == "before the save":
        Ledger(folder)
    ledger.back_up()
    if noticed == "after the save":
        Ledger(folder)
    assert restored(folder) == ["first", "second"]
    assert Backups(folder).advice() is None


def test_many_commands_that_lose_one_ledger_leave_one_backup_and_keep_another_ledgers(folder):
    lose(begin(Ledger(folder), "other"))
    lose(*(begin(Ledger(folder), name) for name in "abcdef"))
    assert restored(folder) == list("abcdef")
    assert restored(folder) == ["other"]


def test_a_backup_follows_its_ledger_even_if_that_has_no_scores(folder):
    begin(backed_up(folder), "second").back_up()
    shutil.rmtree(folder)
    assert restored(folder) == ["first", "second"]


@pytest.mark.parametrize("path", ["out/work/0a1b2c3d/1-a", "search/round-2", "jobs/7/0a1b"])
def test_what_a_run_writes_after_the_removal_is_not_taken_for_anothers_files(folder, path):
    (folder / path).mkdir(parents=True)
    assert Ledger(folder).runs.latest(1) == []


@pytest.mark.parametrize("path", ["out/notes.txt", "out/models/best", "jobs/train.sh"])
def test_a_folder_with_anothers_files_is_refused(folder, path):
    (folder / path).parent.mkdir(parents=True)
    (folder / path).touch()
    with pytest.raises(BadInput, match="holds other files"):
        Ledger(folder)
