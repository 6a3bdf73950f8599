"""Finds the files that people and named jobs have left for a search, and that no round has measured."""

import logging
from collections.abc import Sequence
from functools import cache

from seatrial.errors import BadInput, Unfinished
from seatrial.model.content import Content
from seatrial.model.limits import MOST_CANDIDATES
from seatrial.request.candidates import Candidates, find_candidates
from seatrial.scheduler.spec import RunSpec

log = logging.getLogger(__name__)


def new_files(spec: RunSpec) -> dict[str, Content]:
    """Return them by name, pinned to their hashes. It says once why it skips each of the others."""
    project, ledger = spec.project, spec.ledger
    if not project.has_intake:
        return {}
    try:
        seen = _find(spec, [*project.candidates(required=False)], dry=True)
        for pattern in project.candidates_on_hosts():
            seen |= _find(spec, [str(pattern)], dry=True)
        reasons = _reasons_to_skip(spec)
        names = [name for name, content in seen.contents.items() if content.hash not in reasons]
        seen |= (found := _find(spec, names[:MOST_CANDIDATES], dry=False))
    except Unfinished as error:
        _say_once(f"The search cannot look for new candidates just now. {error}")
        return {}
    own = ledger.rounds.measured_names(only_by_running_search=True)
    skipped = {
        name: reasons[content.hash]
        for name, content in seen.contents.items()
        if content.hash in reasons and (name, content.hash) not in own
    }
    for name, why in (seen.left_out | skipped).items():
        _say_once(f"The search skips {name}: {why}.")
    return {name: content for name, content in found.contents.items() if content.hash not in reasons}


def _reasons_to_skip(spec: RunSpec) -> dict[str, str]:
    """Return them by content hash."""
    reasons = {
        file: f"a search has measured its content, as {name}"
        for name, file in sorted(spec.ledger.rounds.measured_names())
    }
    for file, (promotion, *_) in spec.ledger.promotions.barred().items():
        reasons[file] = f"its content was {promotion.state} in promotion {promotion.id}"
    return reasons | {spec.baseline.id: "it is the same as the incumbent"}


def _find(spec: RunSpec, names: Sequence[str], *, dry: bool) -> Candidates:
    """Look in parts, since a job that never ends leaves more files than one run may have."""
    found = Candidates()
    for start in range(0, len(names), MOST_CANDIDATES):
        part = names[start : start + MOST_CANDIDATES]
        try:
            found |= find_candidates(spec.project, part, spec.ledger.folder, required=False, dry=dry)
        except BadInput as error:  # one that is gone or unreadable must not hold up the others
            if len(part) == 1:
                found.left_out[part[0]] = error.cause.rstrip(".")
            for half in (part[: len(part) // 2], part[len(part) // 2 :]) if len(part) > 1 else ():
                found |= _find(spec, half, dry=dry)
    return found


@cache
def _say_once(text: str) -> None:
    log.warning("%s", text)
