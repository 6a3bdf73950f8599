"""Removes old job output and old copies of candidates from the state folder. The ledger's rows all stay."""

import re
import shutil
import time
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from seatrial.ledger.call_output import calls_file
from seatrial.ledger.ledger import Ledger
from seatrial.ledger.runs import RunState
from seatrial.ledger.state_folder import COPY_NAME
from seatrial.model.promotion import PromotionState
from seatrial.system.scratch import scratch_folder

_DAY_S = 86_400
_LEAD_S = 3600  # a command makes its copies before its run begins


def clear_old(ledger: Ledger, days: float, in_use: Collection[str], *, proving: bool) -> None:
    """Remove what is older than `days`, except the content hashes `in_use`. `proving`: promotions get proofs."""
    before = time.time() - days * _DAY_S
    # The folders are listed first, so that the ledger knows of each.
    outputs, copies = (list(ledger.folder.glob(pattern)) for pattern in ("jobs/[0-9]*", "files/*"))
    waiting = ledger.promotions.in_state(PromotionState.PREPARED)
    landed = ledger.promotions.in_state(PromotionState.LANDED) if proving else []
    # A rollback that was held up goes through its proof again.
    unproved = [each for each in landed if each.lacks_proof or (each.proof and each.proof.shows_loss)]

    evidence_runs = (ledger.evidence.get_attempt(promotion.confirmation).run for promotion in waiting)
    jobs = {
        *ledger.jobs.ids_since(before),
        *(job.id for run in evidence_runs for job in ledger.jobs.of_run(run)),
    }
    for folder in outputs:
        if re.fullmatch(r"[1-9][0-9]{0,17}", folder.name) and int(folder.name) not in jobs:
            for attempt in ledger.jobs.attempts(int(folder.name)):
                shutil.rmtree(ledger.output_of(attempt), ignore_errors=True)
                with suppress(OSError):  # it holds more
                    calls_file(ledger.output_of(attempt)).unlink(missing_ok=True)
                    folder.rmdir()

    # A search has no copies of its own, and its rounds are runs.
    live = (run for run in ledger.runs.unfinished() if run.state is RunState.RUNNING and run.kind != "search")
    unused_since = min([before, *(run.started_at - _LEAD_S for run in live)])
    needed = {*in_use, *(each.content_hash for each in (*waiting, *unproved))}
    needed |= {file for each in ledger.queue.unended() for file in each.request.pins.files.values()}
    for folder in copies:
        if re.fullmatch(COPY_NAME, folder.name) and folder.name not in needed:
            _remove_if_unused(folder, unused_since)


def _remove_if_unused(folder: Path, since: float) -> None:
    """Remove a copy that was last used before `since`. Rename it first, so that no half-removed copy is used."""
    with suppress(FileNotFoundError):  # another run is doing the same
        if folder.stat().st_mtime < since:
            with scratch_folder(folder.parent) as scratch:
                folder.rename(scratch / folder.name)
