"""The source of the first release, from this repository's history, to run beside today's."""

import compileall
import subprocess
from pathlib import Path

COMMIT = "2441055"
_REPOSITORY = Path(__file__).parents[2]


def is_in_history():
    """A shallow clone lacks it."""
    found = subprocess.run(["git", "cat-file", "-e", COMMIT], cwd=_REPOSITORY, capture_output=True)
    return found.returncode == 0


def unpack(folder):
    """Unpack and compile it, and return the folder for PYTHONPATH."""
    folder.mkdir()
    parts = ("src", "flows", "tasks", "deployments", "prefect.yaml")
    archive = subprocess.check_output(["git", "archive", COMMIT, *parts], cwd=_REPOSITORY)
    subprocess.run(["tar", "-xf", "-"], input=archive, cwd=folder, check=True)
    compileall.compile_dir(folder, quiet=2)
    return folder / "src"
