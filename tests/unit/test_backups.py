"""Which backup of a removed ledger is kept, and which one is restored."""

import shutil
import sqlite3
from contextlib import closing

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


def runs_in(file):
    with closing(sqlite3.connect(file)) as ledger:
        return [run for (run,) in ledger.execute("SELECT id FROM runs ORDER BY rowid")]


def test_each_of_several_quick_restores_keeps_the_ledger_that_it_sets_aside(folder):
    backed_up(folder)
    asides = []
    for name in "abc":
        begin(Ledger(folder), name).database.flush()
        asides.append(Backups(folder).restore()[1])
    assert [runs_in(aside) for aside in asides] == [["first", name] for name in "abc"]


def test_every_lost_ledger_keeps_its_backup(folder):
    for name in "abcdefg":
        lose(begin(Ledger(folder), name))
    assert [runs_in(backup) for backup in Backups(folder).lost()] == [[name] for name in "abcdefg"]


@pytest.fixture
def two_backups(folder):
    """One of a lost ledger with the run `lost`, and one of today's, with `first`."""
    lose(begin(Ledger(folder), "lost"))
    return backed_up(folder).backups


def test_a_damaged_ledger_is_restored_from_its_own_backup(folder, two_backups):
    shutil.rmtree(folder)
    folder.mkdir()
    (folder / "ledger.db").write_text("damaged" * 100)
    assert restored(folder) == ["first"]


def test_restoring_a_lost_ledger_keeps_the_backup_of_the_one_that_it_replaces(folder, two_backups):
    assert restored(folder) == ["lost"]
    assert sorted(map(runs_in, two_backups.folder.glob("*.db"))) == [["first"], ["lost"]]


def test_a_ledger_that_was_copied_in_does_not_overwrite_the_backup_of_another(folder, tmp_path):
    backups = backed_up(folder).backups
    shutil.rmtree(folder)
    folder.mkdir()
    begin(Ledger(tmp_path / "elsewhere"), "copied").database.copy_to(folder / "ledger.db")
    Ledger(folder).back_up()
    assert sorted(map(runs_in, backups.folder.glob("*.db"))) == [["copied"], ["first"]]


def test_restore_leaves_a_gitignore_of_the_users(folder):
    backed_up(folder)
    (folder / ".gitignore").write_text("ledger.*\n")
    Backups(folder).restore()
    assert (folder / ".gitignore").read_text() == "ledger.*\n"
