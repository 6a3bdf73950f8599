"""Clearing old logs and copies from the state folder. The ledger's rows all stay."""

import secrets
import shutil
import time
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from seatrial.ledger.ledger import Ledger
from seatrial.ledger.promotions import Promotion, PromotionState
from seatrial.ledger.runs import RunState

_DAY_S = 86_400
_LEAD_S = 3600  # a command makes its copies before its run begins


def clear_old(ledger: Ledger, days: float, in_use: Collection[str]) -> None:
    """`in_use` has the content hashes that the caller needs."""
    before = time.time() - days * _DAY_S
    # The folders are listed first, so that the ledger knows of each.
    logs, copies = (list(ledger.folder.glob(pattern)) for pattern in ("jobs/[0-9]*", "files/*"))
    jobs = {str(job) for job in ledger.jobs.ids_since(before)}
    needed = {*in_use, *(each.file for each in ledger.promotions.all() if _needs_its_copy(each))}
    # A search has no copies of its own, and its rounds are runs.
    live = (run for run in ledger.runs.unfinished() if run.state is RunState.RUNNING and run.kind != "search")
    unused_since = min([before, *(run.started_at - _LEAD_S for run in live)])
    for folder in logs:
        if folder.name not in jobs:
            shutil.rmtree(folder, ignore_errors=True)
    for folder in copies:
        if folder.name not in needed:
            _remove_if_unused(folder, unused_since)


def _needs_its_copy(promotion: Promotion) -> bool:
    """For a rebase, or for its proof."""
    proved = promotion.proof and (promotion.proof.answer or promotion.proof.crashed)
    return promotion.state is PromotionState.PREPARED or (
        promotion.state is PromotionState.LANDED and not proved
    )


def _remove_if_unused(folder: Path, since: float) -> None:
    """It is renamed first, since a copy that is half removed would pass for the candidate."""
    with suppress(FileNotFoundError):  # another run is doing the same
        if folder.stat().st_mtime < since:
            doomed = folder.rename(folder.with_name(f"tmp-{secrets.token_hex(8)}"))
            shutil.rmtree(doomed, ignore_errors=True)
