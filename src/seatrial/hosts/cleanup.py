"""Stops and removes the attempts that the ledger no longer counts."""

import logging
from contextlib import suppress

from seatrial.errors import HostFault, LinkDown, Refused
from seatrial.hosts.host import Host
from seatrial.ledger.jobs import Jobs
from seatrial.model.jobs import AttemptState

log = logging.getLogger(__name__)


def clean_up(host: Host, jobs: Jobs) -> None:
    """Stop the host's reassigned or cancelled attempts, and remove the folders of those and of collected ones."""
    if leftovers := jobs.leftovers(host.name):
        host.stop(leftovers)
        jobs.cleared(leftovers)


def may_still_run(host: Host, jobs: Jobs) -> bool:
    """Return whether the host may have processes of attempts that no longer count."""
    return any(attempt.state is not AttemptState.COLLECTED for attempt in jobs.leftovers(host.name))


def final_cleanup(host: Host, jobs: Jobs, *, reachable: bool) -> None:
    """Clean up the host at the end of a run if it is reachable, and warn if jobs may still run there."""
    if reachable:
        with suppress(LinkDown, Refused, HostFault):
            clean_up(host, jobs)
    if may_still_run(host, jobs):
        log.warning(
            "%s cannot be reached, so jobs may still run there. `seatrial cancel` or its next run stops them.",
            host.name,
        )
