"""Refs that keep `git gc` from collecting the commits and trees of queued and unfinished runs."""

import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from seatrial.errors import SeatrialError
from seatrial.git.repository import GitFailed, git
from seatrial.ledger.ledger import Ledger

_FOLDER = "refs/seatrial/runs/"


def keep_objects(root: Path, run: str, objects: Iterable[str]) -> None:
    if lines := "".join(f"update {_FOLDER}{run}/{name} {name}\n" for name in set(objects)):
        with suppress(GitFailed):  # a repository that is read-only can still be measured
            git(root, "update-ref", "--stdin", stdin=lines)


def release_objects(root: Path, ledger: Ledger) -> None:
    """Delete the refs of the runs that have ended. A run that this ledger does not know is another project's."""
    with suppress(SeatrialError, sqlite3.Error, OSError):  # the end of a later run tries again
        refs = git(root, "for-each-ref", "--format=%(refname)", _FOLDER).split()
        runs = {ref: ref.removeprefix(_FOLDER).partition("/")[0] for ref in refs}
        known = {run for run in runs.values() if ledger.runs.find(run)}
        ended = known - {run.id for run in (*ledger.runs.in_queue(), *ledger.runs.unfinished())}
        if lines := "".join(f"delete {ref}\n" for ref, run in runs.items() if run in ended):
            git(root, "update-ref", "--stdin", stdin=lines)
