"""The record of every job, score and decision. `read` is public, and the modules here are not."""

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import pandas

__all__ = ["read"]


def read(table: str, project: Path | str | None = None) -> "pandas.DataFrame":
    """Return a ledger table as a DataFrame, for the project in that folder or else the nearest one upward."""
    from seatrial.config.project import Project
    from seatrial.ledger.frames import frame
    from seatrial.ledger.ledger import Ledger

    return frame(Ledger(Project.load(project).state_dir), table)
