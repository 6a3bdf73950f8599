"""Turns whatever a command raised into one message and an exit code. Exit 1 means "slower", so no crash may use it."""

import errno
import os
import sqlite3
import tempfile
import traceback
from contextlib import suppress
from pathlib import Path

from seatrial.errors import BadInput, Cancelled, SeatrialError, Unfinished
from seatrial.masking import mask_text
from seatrial.system.disks import is_full


def explained(error: BaseException, state_dir: Path | None) -> SeatrialError:
    if isinstance(error, KeyboardInterrupt):
        return Cancelled("Interrupted.")
    known = error if isinstance(error, SeatrialError) else None
    # Input that could not be read or written may be sound, and the disk full.
    wraps_a_failure = isinstance(error.__context__, OSError | sqlite3.Error | SeatrialError)
    if isinstance(error, Cancelled) or (isinstance(error, BadInput) and not wraps_a_failure):
        return error
    if full := _full_folders(error, state_dir):
        found = Unfinished(
            f"No space is left on the disk of {' and of '.join(map(str, full))}: it is full, or over its quota. "
            "Free some, or move that folder (project.state_dir, SEATRIAL_HOME or TMPDIR), and run the same command. "
            f"What failed: {error}"
        )
        found.details = known.details if known else {}
        return found
    # A known error may wrap SQLite's, which says only "disk I/O error" of a removed write-ahead log.
    if state_dir and any(isinstance(each, sqlite3.DatabaseError) for each in (error, error.__context__)):
        from seatrial.ledger.database import removed_error, unusable, was_removed

        if was_removed(file := state_dir / "ledger.db"):
            return removed_error(state_dir)
        if isinstance(error, sqlite3.DatabaseError):
            return unusable(file, error)
    if known:
        return known
    if isinstance(error, UnicodeEncodeError):
        name = error.object[max(0, error.start - 80) : error.end + 40]
        return BadInput(f"{name!a} has a name or a value that is not UTF-8. Rename it, or leave it out.")
    if isinstance(error, OSError) and error.strerror:
        where = f"{os.fsdecode(error.filename)}: " if isinstance(error.filename, str | bytes | Path) else ""
        return Unfinished(f"{where}{error.strerror}. Mend that, and run the same command.")
    return Unfinished(
        f"An unexpected error, which is a bug in seatrial: {mask_text(repr(error)):.300}.{_saved(error)}"
    )


def _full_folders(error: BaseException, state_dir: Path | None) -> list[Path]:
    from seatrial.config.project import seatrial_home

    folders = [state_dir, seatrial_home(), Path(os.environ.get("TMPDIR") or "/tmp")]
    full = [folder for folder in dict.fromkeys(folders) if folder and is_full(folder)]
    # The space may be back by now, since a write that fails is undone.
    if not full and "database or disk is full" in str(error):
        return [state_dir or Path.cwd()]
    if not full and isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
        return [Path(os.fsdecode(error.filename)) if error.filename else state_dir or Path.cwd()]
    return full


def _saved(error: BaseException) -> str:
    with (
        suppress(OSError),
        tempfile.NamedTemporaryFile(
            "w", prefix="seatrial-", suffix=".txt", delete=False, errors="replace"
        ) as file,
    ):
        file.write(mask_text("".join(traceback.format_exception(error))))
        return f" The details are in {file.name}."
    return ""
