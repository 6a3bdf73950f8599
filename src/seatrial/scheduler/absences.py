"""Records when a run's hosts are unreachable, and emits `host.lost` for those that stay so."""

import time
from dataclasses import dataclass

from seatrial.ledger.events import Events
from seatrial.scheduler.health import Reachability
from seatrial.scheduler.lanes import LaneAllocator

_PROLONG_S = 2.0


@dataclass
class _OpenAbsence:
    id: int
    written_at: float
    announced: bool = False


class Absences:
    """Writes each period in which a host is unreachable to the ledger."""

    def __init__(self, events: Events, run: str, lost_after_s: float) -> None:
        self._events, self._run, self._lost_after_s = events, run, lost_after_s
        self._open: dict[str, _OpenAbsence] = {}

    def note(self, lanes: LaneAllocator, now: float) -> None:
        """Begin, extend or end each host's absence, according to its reachability now."""
        for host, state in lanes.hosts.items():
            health, away_s = state.health, now - state.health.since
            if health.reachability is not Reachability.ABSENT:
                if ended := self._open.pop(host, None):
                    self._events.prolong_absence(ended.id)
                continue
            if host not in self._open:
                begun = self._events.begin_absence(self._run, host, time.time() - away_s, health.reason)
                self._open[host] = _OpenAbsence(begun, now)
            absence = self._open[host]
            if now - absence.written_at > _PROLONG_S:
                self._events.prolong_absence(absence.id)
                absence.written_at = now
            if away_s >= self._lost_after_s and not absence.announced:
                absence.announced = True
                message = f"{host} has not answered for {away_s:.0f} s: {health.reason}"
                self._events.add("host.lost", host, message, run=self._run)
