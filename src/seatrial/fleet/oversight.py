"""The thread that keeps a run honest: it heeds people's orders, says what waits, and stops what cannot end."""

import logging
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from seatrial.config.project import Project
from seatrial.errors import BreakerTripped, Cancelled, GaveUp, Unfinished
from seatrial.fleet.absences import Absences
from seatrial.fleet.fleet import Fleet
from seatrial.fleet.health import Presence
from seatrial.fleet.lanes import BREAKER_FAILURES, Berth, Lanes, Need, Outlook
from seatrial.fleet.roster import Roster
from seatrial.fleet.watch import last_sweep
from seatrial.ledger.ledger import Ledger

log = logging.getLogger(__name__)

TICK_S = 0.25


class Oversight:
    def __init__(self, project: Project, fleet: Fleet, ledger: Ledger, run: str) -> None:
        self._fleet, self._ledger, self._run = fleet, ledger, run
        self._patience_s = project.settings.project.patience_s
        self._stuck_since: dict[Need, float] = {}
        self._absences = Absences(ledger.events, run, project.settings.project.lost_after_s)
        self._said: set[str] = set()
        self._said_crowded = False
        self._published: dict[str, Any] = {}
        self.interrupted = False  # a signal handler may set it, since that takes no lock
        with fleet.policy():  # so that no host gets a job before it is known to be paused
            self._roster = Roster(project, fleet, ledger.jobs, ledger.jobs.running(run))
            self._tick()
        self._thread = threading.Thread(target=self._loop, daemon=True)
        self._thread.start()

    def close(self) -> None:
        """After the fleet has stopped: end on the hosts whatever the ledger no longer counts, and hang up."""
        self._thread.join()
        with self._fleet.policy() as lanes:
            away = (Presence.ABSENT, Presence.REFUSED)
            reachable = {name: berth.health.presence not in away for name, berth in lanes.berths.items()}

        def leave(name: str) -> None:
            last_sweep(self._fleet.hosts[name], self._ledger.jobs, reachable=reachable[name])
            self._fleet.hosts[name].connection.close()

        with ThreadPoolExecutor(64) as pool:
            list(pool.map(leave, reachable))

    def _loop(self) -> None:
        try:
            while not self._fleet.stopped.wait(TICK_S):
                self._roster.refresh()
                self._tick()
        except Exception as error:
            # With this thread gone, nothing would ever end a wait.
            self._fleet.stop(GaveUp(f"The run cannot go on: {error!r}. The same command resumes it."))

    def _tick(self) -> None:
        if self.interrupted or self._ledger.runs.cancel_requested(self._run):
            self._fleet.stop(Cancelled("The run was cancelled. What it measured is kept."))
        paused, now = self._ledger.runs.paused_hosts(), time.monotonic()
        with self._fleet.policy() as lanes:
            for name, berth in lanes.berths.items():
                berth.paused = name in paused
            self._absences.note(lanes, now)
            if lanes.tripped:
                cause = f"The command is broken: {BREAKER_FAILURES} failures in a row tripped the breaker."
                cure = "Hosts get only what is committed, so commit the fix, even if it is just `chmod +x`."
                self._fleet.stop(BreakerTripped(f"{cause}\n{self._fleet.last_fault}\n{cure}"))
            hosts = {name: _describe(berth, now) for name, berth in lanes.berths.items()}
            snapshot = {"hosts": hosts, "waiting_for": self._waits(lanes, now)}
        if snapshot != self._published:
            self._ledger.runs.publish(self._run, snapshot)
            self._published = snapshot

    def _waits(self, lanes: Lanes, now: float) -> list[str]:
        outlooks = {need: lanes.outlook(need, now) for need in self._fleet.unmet_needs()}
        stuck = [need for need, (outlook, _) in outlooks.items() if outlook is Outlook.STUCK]
        self._stuck_since = {need: self._stuck_since.get(need, now) for need in stuck}
        news = set()
        for need, (outlook, what) in outlooks.items():
            if outlook is Outlook.HOPELESS:
                # Jobs that were started before a key expired, say, are still worth coming back for.
                kind = GaveUp if self._ledger.jobs.running(self._run) else Unfinished
                self._fleet.stop(kind(f"No host can take the work.\n{what}"))
            elif outlook is Outlook.CROWDED and not self._said_crowded:
                self._said_crowded = True
                news.add(
                    f"Waiting for {what}. `seatrial status` lists this project's, and `seatrial cancel RUN` ends one."
                )
            elif outlook is Outlook.PAUSED:
                news.add(f"Waiting for {what}.")
            elif outlook is Outlook.STUCK and now - self._stuck_since[need] < self._patience_s:
                limit = f"{self._patience_s:g} s (project.give_up_after_s)"
                news.add(f"No host can take the work. Waiting for {what}. Giving up after {limit}.")
            elif outlook is Outlook.STUCK:
                cause = f"Gave up after {self._patience_s:g} s of waiting for {what}."
                self._fleet.stop(GaveUp(f"{cause} The same command resumes the run."))
        for line in sorted(news - self._said):
            log.warning("%s", line)
        self._said = news
        return sorted({what for _, what in outlooks.values()})


def _describe(berth: Berth, now: float) -> dict[str, str]:
    health = berth.health
    if not berth.listed:
        return {"state": "removed", "reason": ""}
    if health.up and (health.is_aside(now) or berth.failed_builds):
        return {"state": "set-aside", "reason": next(iter(berth.failed_builds.values()), health.fault)}
    if health.up and berth.limit < berth.lanes:
        return {"state": health.presence, "reason": f"its limit in Prefect is {berth.limit}"}
    return {"state": health.presence, "reason": health.reason}
