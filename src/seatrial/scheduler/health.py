"""One host's reachability and faults, as a run knows them. No I/O: it is told what happened, and when."""

from dataclasses import dataclass
from enum import StrEnum

ASIDE_S = 600.0


class Reachability(StrEnum):
    CONNECTING = "connecting"
    UP = "up"
    ABSENT = "absent"
    REFUSED = "refused"  # by its key, its login or its set-up: only a person can mend that


@dataclass
class Health:
    """One host's reachability, and whether it is set aside after a fault."""

    since: float
    reachability: Reachability = Reachability.CONNECTING
    reason: str = ""
    fault: str = ""  # why it was set aside
    aside_until: float = 0.0
    fault_count: int = 0

    @property
    def up(self) -> bool:
        return self.reachability is Reachability.UP

    def is_aside(self, now: float) -> bool:
        return now < self.aside_until

    def become(self, reachability: Reachability, now: float, reason: str = "") -> None:
        # One absence keeps its start, however many probes fail during it.
        if self.up != (reachability is Reachability.UP):
            self.since = now
        self.reachability, self.reason = reachability, reason

    def record_fault(self, faults_at_start: int, fault: str, now: float) -> bool:
        """Set the host aside and return True, unless it had a fault since the job began: those share one cause."""
        if faults_at_start != self.fault_count:
            return False
        self.fault_count += 1
        self.fault, self.aside_until = fault, now + ASIDE_S
        return True

    def record_success(self, faults_at_start: int) -> None:
        """Clear the host's fault after a job worked, but only if the job started after that fault."""
        if faults_at_start == self.fault_count:
            self.fault, self.aside_until = "", 0.0
