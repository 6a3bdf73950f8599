"""One thread for each host: it probes the host while that is unreachable, and cleans it up while it is reachable."""

import logging
import time
from contextlib import suppress

from seatrial.errors import HostFault, LinkDown, Refused
from seatrial.hosts.cleanup import clean_up, may_still_run
from seatrial.hosts.host import Host
from seatrial.ledger.ledger import Ledger
from seatrial.scheduler.fleet import Fleet
from seatrial.scheduler.health import Reachability

log = logging.getLogger(__name__)

PROBE_S = 1.0
PING_S = 5.0
CLEANUP_S = 10.0
TIDY_S = 3600.0


def watch(host: Host, fleet: Fleet, ledger: Ledger) -> None:
    """Probe, ping and clean up the host until the run stops or the host is refused."""
    jobs = ledger.jobs
    ping_at = cleanup_at = tidy_at = 0.0
    while not fleet.stopped.is_set():
        with fleet.locked() as lanes:
            state = lanes.hosts[host.name]
            up, idle, listed, since = state.health.up, not state.running, state.listed, state.health.since
        now, watched = time.monotonic(), listed or not idle or bool(jobs.leftovers(host.name))
        try:
            if not up and watched:
                host.probe()
                if host.warning:
                    log.warning("%s", host.warning)
            if listed and now >= tidy_at:
                with suppress(HostFault):
                    host.tidy(jobs.on_hosts())
                tidy_at = now + TIDY_S
            if up:
                # What may still run is stopped at once. Collected jobs wait, to be removed several at a time.
                if now >= cleanup_at or may_still_run(host, jobs):
                    clean_up(host, ledger)
                    cleanup_at = now + CLEANUP_S
                # Jobs notice a lost link by themselves.
                if idle and listed and now >= ping_at:
                    host.has(())
                    ping_at = now + PING_S
            elif watched:
                _clean_and_mark_up(host, fleet, ledger)
                ping_at = now + PING_S
        except LinkDown as error:
            fleet.mark(host.name, Reachability.ABSENT, str(error))
        except Refused as error:
            fleet.mark(host.name, Reachability.REFUSED, str(error))
            return
        except HostFault as error:
            reason = f"{host.name} cannot work in {host.table.work_dir}: {error}"
            fleet.mark(host.name, Reachability.REFUSED, reason)
            return
        fleet.stopped.wait(PROBE_S if up or now - since < 120 else 10 * PROBE_S)


def _clean_and_mark_up(host: Host, fleet: Fleet, ledger: Ledger) -> None:
    """Mark the host up once no reassigned job runs there. Jobs are reassigned under the same lock."""
    while True:
        clean_up(host, ledger)
        with fleet.locked():
            if not ledger.jobs.leftovers(host.name):
                fleet.mark(host.name, Reachability.UP)
                return
