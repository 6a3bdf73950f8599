"""Finds the files that people and named jobs have left for a search, and that no round has measured."""

import logging
from functools import cache

from seatrial.errors import Unfinished
from seatrial.model.content import Content
from seatrial.request.candidates import find_candidates
from seatrial.scheduler.spec import RunSpec

log = logging.getLogger(__name__)


def new_files(spec: RunSpec) -> dict[str, Content]:
    """Return them by name, pinned to their hashes. One that is still being written comes in a later round."""
    project, ledger = spec.project, spec.ledger
    known = {*ledger.rounds.ever_measured(), *ledger.promotions.barred(), spec.baseline.id}
    if not project.has_intake:
        return {}
    try:
        seen = find_candidates(project, (), ledger.folder, required=False, dry=True).contents
        names = [name for name, content in seen.items() if content.hash not in known]
        found = find_candidates(project, names, ledger.folder, required=False).contents if names else {}
    except Unfinished as error:
        _warn_once(f"The search cannot look for new candidates just now. {error}")
        return {}
    return {name: content for name, content in found.items() if content.hash not in known}


@cache
def _warn_once(text: str) -> None:
    log.warning("%s", text)
