"""Resolves the names that people type for candidates and promotions."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from seatrial.config.project import Project
    from seatrial.ledger.ledger import Ledger


def typed_candidate(path: Path, project: "Project") -> Path:
    """Like `_typed_path`, but ALIAS:PATH stays as it is."""
    return path if not path.exists() and project.host_path(path) else _typed_path(path, project.root)


def _typed_path(path: Path, root: Path) -> Path:
    """Resolve a path from the current folder, as a shell completes it, or else from the project, as results do."""
    return root / path if not path.exists() and (root / path).exists() else path.absolute()


def as_recorded(name: str, project: "Project", ledger: "Ledger") -> str:
    """Return a typed path as the ledger names that candidate, and any other name as it is."""
    from seatrial.ledger.lookup import runs_of_candidate

    recorded = os.path.relpath(os.path.abspath(name), project.root)  # noqa: PTH100
    return recorded if not runs_of_candidate(ledger, name) and runs_of_candidate(ledger, recorded) else name


def promotion_id(name: str, project: "Project", ledger: "Ledger") -> str:
    from seatrial.ledger.lookup import find_promotion
    from seatrial.promotion.promoter import refreshed_promoter

    refreshed_promoter(project, ledger)
    return find_promotion(ledger, as_recorded(name, project, ledger)).id


def promotion_on_trial(path: Path, project: "Project") -> str:
    """Return the id of the promotion that `trial` was given in place of a file, or else "".

    A search's candidate, of which only a copy is kept, stands for its promotion too.
    """
    from seatrial.ledger.ledger import Ledger
    from seatrial.ledger.lookup import find

    if (typed := _typed_path(path, project.root)).exists() or not project.state_dir.exists():
        return ""
    ledger = Ledger(project.state_dir)
    if typed.is_relative_to(project.state_dir):
        known = reversed(ledger.promotions.all())
        return next((each.id for each in known if project.path(each.candidate) == typed), "")
    found = find(ledger, str(path))
    return found.name if found and found.kind == "promotion" else ""
