"""What a run believes about one host. No I/O: it is told what happened, and when."""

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
    since: float
    reachability: Reachability = Reachability.CONNECTING
    reason: str = ""
    fault: str = ""  # why it was set aside
    aside_until: float = 0.0
    strikes: int = 0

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

    def strike(self, strikes_at_start: int, fault: str, now: float) -> bool:
        """Set it aside. Jobs that ran side by side fail for one cause, so only the first of them counts."""
        if strikes_at_start != self.strikes:
            return False
        self.strikes += 1
        self.fault, self.aside_until = fault, now + ASIDE_S
        return True

    def record_success(self, strikes_at_start: int) -> None:
        """A job worked. That clears the host only if the job started after its last fault."""
        if strikes_at_start == self.strikes:
            self.fault, self.aside_until = "", 0.0
