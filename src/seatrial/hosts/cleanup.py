"""Stops the attempts that the ledger no longer counts, brings their output home, and removes them from the host."""

import logging
import shutil
from contextlib import suppress

from seatrial.errors import HostFault, LinkDown, Refused
from seatrial.hosts.host import Host
from seatrial.ledger.call_output import Output, read_calls
from seatrial.ledger.item_output import MASKED_FILES, keep_finished_items
from seatrial.ledger.jobs import Jobs
from seatrial.ledger.ledger import Ledger
from seatrial.model.fingerprint import fingerprint
from seatrial.model.jobs import Attempt, AttemptState
from seatrial.system import locks

log = logging.getLogger(__name__)


def clean_up(host: Host, ledger: Ledger) -> None:
    """Stop the host's reassigned or cancelled attempts, and remove the folders of those and of collected ones."""
    if not (leftovers := ledger.jobs.leftovers(host.name)):
        return
    if unfetched := host.stop(leftovers):
        # Another command may be doing the same, and must not fetch a folder that this one is removing.
        with locks.hold(ledger.folder / "locks" / f"clean-{fingerprint(host.name)}"):
            left = {attempt.id for attempt in ledger.jobs.leftovers(host.name)}
            for attempt in (attempt for attempt in unfetched if attempt.id in left):
                # In this order, a lost link can neither leave the only copy to tidy.sh, nor have half of one fetched.
                if is_home := _bring_home(host, attempt, ledger):
                    ledger.jobs.cleared([attempt])
                host.clear(attempt, keep=not is_home)
    ledger.jobs.cleared(leftovers)


def may_still_run(host: Host, jobs: Jobs) -> bool:
    """Return whether the host may have processes of attempts that no longer count."""
    return any(attempt.state is not AttemptState.COLLECTED for attempt in jobs.leftovers(host.name))


def final_cleanup(host: Host, ledger: Ledger, *, reachable: bool) -> None:
    """Clean up the host at the end of a run if it is reachable, and warn if jobs may still run there."""
    if reachable:
        with suppress(LinkDown, Refused, HostFault):
            clean_up(host, ledger)
    if may_still_run(host, ledger.jobs):
        log.warning(
            "%s cannot be reached, so jobs may still run there. `seatrial cancel` or its next run stops them, "
            "and fetches what they wrote.",
            host.name,
        )


def _bring_home(host: Host, attempt: Attempt, ledger: Ledger) -> bool:
    """Fetch what a stopped attempt wrote. Return False if some of it exists only on the host."""
    job, folder = ledger.jobs.get(attempt.job), ledger.output_of(attempt)
    is_named = ledger.items.count(job.run) > 0
    stopped = folder.with_suffix(".stopped")  # the job's own thread may still be fetching into `folder`
    try:
        host.fetch(attempt, stopped, ".", MASKED_FILES if is_named else "*")
    except HostFault as error:
        log.warning(
            "The output of job %s cannot be fetched: %s. It stays on %s, in %s.",
            *(job.id, error, host.name, host.folder_of(attempt)),
        )
        return False
    kept = keep_finished_items(ledger, job, attempt, stopped) if is_named else []
    shutil.rmtree(folder, ignore_errors=True)
    stopped.rename(folder)
    if kept:
        log.info("Job %s had finished %s of its items. They are in %s.", job.id, len(kept), kept[0].parent)
    is_recorded = bool(read_calls(folder))  # if not, even the finished items' files have stayed here
    for out in sorted(folder.glob("*/out")) if is_named else ():
        if (Output(out.parent).failure or not is_recorded) and any(out.iterdir()):
            log.info("What job %s had written when it stopped is in %s.", job.id, out)
    return True
