"""Runs as `seatrial runs` lists them."""

from dataclasses import dataclass


@dataclass(frozen=True)
class SubmittedRun:
    """A run of a deployment that has not begun."""

    flow_run: str
    kind: str
    queued_at: float

    @property
    def id(self) -> str:
        return run_id_of(self.flow_run)

    def is_named(self, name: str) -> bool:
        """Return whether the name is the start of its id, or of that of its flow run."""
        return bool(name) and (self.id.startswith(name) or self.flow_run.startswith(name))


def run_id_of(flow_run: str) -> str:
    """Return the id that a deployed flow run gives its run."""
    return flow_run.replace("-", "")[-8:]  # the start of a UUID may be a time
