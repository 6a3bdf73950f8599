"""What a second user can read of the folders on this machine."""

import os
import stat
import subprocess
import tempfile
from pathlib import Path

import pytest

from tests.support.requirements import require
from tests.support.sandbox import Sandbox

OTHER = 54321


@pytest.fixture
def sandbox(server):
    """In a folder that every user can enter, which pytest's own are not."""
    require(None if os.geteuid() == 0 else "only root can become a second user")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        sandbox = Sandbox(Path(folder), server, prefect=False).on_one_lane()
        sandbox.env["SEATRIAL_HOME"] = str(sandbox.world / "home")
        sandbox.config["project"]["store"] = str(sandbox.world / "store")
        sandbox.field(0)
        yield sandbox
        sandbox.close()


def readable(*folders):
    """The files that the second user can find and read."""
    words = ["find", *folders, "-type", "f", "-readable", "!", "-name", ".gitignore"]
    found = subprocess.run(
        words, user=OTHER, group=OTHER, extra_groups=[], cwd="/", capture_output=True, text=True
    )
    return sorted(Path(line).name for line in found.stdout.splitlines())


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def test_the_state_backup_and_store_of_an_earlier_release_become_private(sandbox):
    sandbox.config["project"]["state_dir"] = "state"
    sandbox.run("approve", sandbox.json("trial")["promotion"]["id"])
    folders = sandbox.root / "state", sandbox.root / ".git/seatrial", sandbox.world / "store"
    assert readable(*folders) == []
    subprocess.run(["chmod", "-R", "go+rX", *folders], check=True)
    assert {"ledger.db", "latest.db", "c01.txt"} <= set(readable(*folders))
    sandbox.run("census")
    assert (readable(*folders), mode(folders[0])) == ([], 0o700)


def test_folders_that_the_user_made_keep_their_mode_while_our_files_in_them_are_private(sandbox, libraries):
    sandbox.config["project"]["state_dir"] = "state"
    for folder in (folders := [sandbox.root / "state", sandbox.world / "store", sandbox.world / "home"]):
        folder.mkdir(0o755)
    sandbox.run("trial")
    sandbox.gates(libraries).run("gate", "run", "--series", "nightly")
    for folder in folders:
        (folder / "mine").touch(0o644)
    for words in (["ledger", "restore"], ["report"], ["ledger", "export"]):
        sandbox.run(*words)
    assert (readable(*folders), set(map(mode, folders))) == (["mine"] * 3, {0o755})


def test_a_group_that_can_write_to_the_store_can_read_its_models(sandbox):
    (store := sandbox.world / "store").mkdir()
    os.chown(store, -1, OTHER)
    store.chmod(0o2770)
    sandbox.run("trial")
    assert readable(store) == ["c01.txt"]
