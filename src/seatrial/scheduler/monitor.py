"""Background thread. Applies cancel and pause requests, publishes status, and stops a run that no host can serve."""

import logging
import time
from typing import Any

from seatrial import progress
from seatrial.config.project import Project
from seatrial.display.names import file_names
from seatrial.display.standing import StandingView
from seatrial.errors import BreakerTripped, Cancelled, GaveUp, Unfinished
from seatrial.hosts.cleanup import final_cleanup
from seatrial.ledger.database import removed_error
from seatrial.ledger.ledger import Ledger
from seatrial.model.look import Standing
from seatrial.scheduler.absences import Absences
from seatrial.scheduler.fleet import Fleet
from seatrial.scheduler.health import Reachability
from seatrial.scheduler.host_list import HostList
from seatrial.scheduler.lanes import BREAKER_FAILURES, HostState, LaneAllocator, Need, WaitReason
from seatrial.system.threads import in_parallel

log = logging.getLogger(__name__)

TICK_S = 0.25
_NAME_LENGTH = 32


class RunMonitor:
    """Checks the run every TICK_S in its own thread, from construction until the fleet stops."""

    def __init__(
        self, project: Project, fleet: Fleet, ledger: Ledger, run: str, tracker: progress.Tracker
    ) -> None:
        self._tracker, self._pacer = tracker, progress.LinePacer(time.monotonic())
        self._standing: Standing | None = None
        self._short: dict[str, str] = {}
        self._fleet, self._ledger, self._run = fleet, ledger, run
        self._give_up_after_s = project.settings.project.patience_s
        self._stuck_since: dict[Need, float] = {}
        self._absences = Absences(ledger.events, run, project.settings.project.lost_after_s)
        self._warned: set[str] = set()
        self._warned_crowded = False
        self._published: dict[str, Any] = {}
        self.interrupted = False  # a signal handler may set it, since that takes no lock
        with fleet.locked():  # so that no host gets a job before it is known to be paused
            self._host_list = HostList(project, fleet, ledger, ledger.jobs.running(run))
            self._tick()
        self._thread = fleet.start_thread(self._loop)

    def close(self) -> None:
        """Stop the attempts that the ledger no longer counts, and disconnect. Call it after the fleet has stopped."""
        self._thread.join()
        with self._fleet.locked() as lanes:
            away = (Reachability.ABSENT, Reachability.REFUSED)
            reachable = {name: state.health.reachability not in away for name, state in lanes.hosts.items()}

        def disconnect(name: str) -> None:
            final_cleanup(self._fleet.hosts[name], self._ledger, reachable=reachable[name])
            self._fleet.hosts[name].connection.close()

        in_parallel(disconnect, reachable)

    def _loop(self) -> None:
        while not self._fleet.stopped.wait(TICK_S):
            self._host_list.refresh()
            self._tick()

    def _tick(self) -> None:
        if self.interrupted or self._ledger.runs.cancel_requested(self._run):
            self._fleet.stop(Cancelled("The run was cancelled. What it measured is kept."))
        if self._ledger.database.is_gone:
            self._fleet.stop(removed_error(self._ledger.folder))
        paused, now = self._ledger.runs.paused_hosts(), time.monotonic()
        with self._fleet.locked() as lanes:
            for name, state in lanes.hosts.items():
                state.paused = name in paused
            self._absences.note(lanes, now)
            if lanes.tripped:
                cause = f"The command is broken: {BREAKER_FAILURES} failures in a row tripped the breaker."
                advice = "Hosts get only what is committed, so commit the fix, even if it is just `chmod +x`."
                self._fleet.stop(BreakerTripped(f"{cause}\n{self._fleet.last_fault}\n{advice}"))
            hosts = {name: _describe(state, now) for name, state in lanes.hosts.items()}
            snapshot = {"hosts": hosts, "waiting_for": self._check_waits(lanes, now)}
        snapshot["progress"] = self._show_progress(now)
        if snapshot != self._published:
            self._ledger.runs.publish(self._run, snapshot)
            self._published = snapshot

    def _show_progress(self, now: float) -> dict[str, Any]:
        """Tell the displays how the run stands, and now and then the log. Return that for `seatrial status`."""
        found = self._tracker.standing()
        if found.look and found.look.leader not in self._short:
            self._short = file_names(self._ledger.runs.paths(self._run), _NAME_LENGTH)
        shown = StandingView(found, self._short)
        if found != self._standing:
            progress.log.info(shown)
            self._standing = found
        if found.stage and self._pacer.is_due(found.look, now):
            log.info(shown)
        return shown.as_json()

    def _check_waits(self, lanes: LaneAllocator, now: float) -> list[str]:
        """Return what the run waits for. Warn about long waits, and stop the run if one cannot end."""
        reasons = {need: lanes.wait_reason(need, now) for need in self._fleet.unmet_needs()}
        stuck = [need for need, (wait_reason, _) in reasons.items() if wait_reason is WaitReason.STUCK]
        self._stuck_since = {need: self._stuck_since.get(need, now) for need in stuck}
        warnings = set()
        for need, (wait_reason, what) in reasons.items():
            if wait_reason is WaitReason.HOPELESS:
                # Jobs that were started before a key expired, say, are still worth coming back for.
                kind = GaveUp if self._ledger.jobs.running(self._run) else Unfinished
                self._fleet.stop(kind(f"No host can take the work.\n{what}"))
            elif wait_reason is WaitReason.CROWDED and not self._warned_crowded:
                self._warned_crowded = True
                warnings.add(
                    f"Waiting for {what}. `seatrial status` lists this project's, and `seatrial cancel RUN` ends one."
                )
            elif wait_reason is WaitReason.PAUSED:
                warnings.add(f"Waiting for {what}.")
            elif wait_reason is WaitReason.STUCK and now - self._stuck_since[need] < self._give_up_after_s:
                limit = f"{self._give_up_after_s:g} s (project.give_up_after_s)"
                warnings.add(f"No host can take the work. Waiting for {what}. Giving up after {limit}.")
            elif wait_reason is WaitReason.STUCK:
                cause = f"Gave up after {self._give_up_after_s:g} s of waiting for {what}."
                self._fleet.stop(GaveUp(cause, "The same command resumes the run."))
        for line in sorted(warnings - self._warned):
            log.warning("%s", line)
        self._warned = warnings
        return sorted({*(what for _, what in reasons.values() if what), *self._fleet.waits()})


def _describe(state: HostState, now: float) -> dict[str, str]:
    health = state.health
    if not state.listed:
        return {"state": "removed", "reason": ""}
    if health.up and (health.is_aside(now) or state.failed_builds):
        return {"state": "set-aside", "reason": next(iter(state.failed_builds.values()), health.fault)}
    if health.up and state.limit < state.lanes:
        return {"state": health.reachability, "reason": f"its limit in Prefect is {state.limit}"}
    return {"state": health.reachability, "reason": health.reason}
