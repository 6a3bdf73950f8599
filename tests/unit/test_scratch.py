import subprocess
import sys
from pathlib import Path

import pytest

from seatrial.system.scratch import PREFIX, clear_abandoned, scratch_folder

HOLDER = """
import pathlib, sys
from seatrial.system.scratch import scratch_folder
with scratch_folder(pathlib.Path(sys.argv[1])) as folder:
    (folder / "source.tar").touch()
    print(folder, flush=True)
    sys.stdin.read()
"""


@pytest.fixture
def holder(tmp_path):
    command = [sys.executable, "-c", HOLDER, tmp_path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        yield process, Path(process.stdout.readline().strip())


def test_the_next_scratch_folder_clears_what_a_killed_process_left(tmp_path, holder):
    process, _ = holder
    process.kill()
    process.wait()
    scratch_folder(tmp_path).close()
    assert not list(tmp_path.iterdir())


def test_the_folder_of_a_live_process_stays(tmp_path, holder):
    clear_abandoned(tmp_path)
    assert (holder[1] / "source.tar").exists()


def test_a_folder_that_only_has_our_name_stays(tmp_path):
    (theirs := tmp_path / f"{PREFIX}notes" / "files").mkdir(parents=True)
    clear_abandoned(tmp_path)
    assert theirs.exists()


def test_the_folder_lasts_as_long_as_its_object(tmp_path):
    scratch = scratch_folder(tmp_path)
    clear_abandoned(tmp_path)
    assert scratch.path.is_dir()
    del scratch
    assert not list(tmp_path.iterdir())
