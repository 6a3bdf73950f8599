"""Finds the nodes of a cluster on which commands fail. No I/O: it is told where jobs failed and worked."""

from collections import defaultdict

from seatrial.scheduler.health import ASIDE_S

MOST_NODES = 3  # that one job fails on, before the failure is its own


class BadNodes:
    """A node is bad once a job that failed there has worked on another. A fluke looks the same, so that expires."""

    def __init__(self) -> None:
        self._bad: dict[str, float] = {}  # until when
        self._failed_on: defaultdict[int, list[str]] = defaultdict(list)
        self._worked_on: defaultdict[str, set[str]] = defaultdict(set)  # by step

    def avoided(self, job: int, now: float) -> tuple[str, ...]:
        self._bad = {node: until for node, until in self._bad.items() if now < until}
        return tuple(sorted({*self._bad, *self._failed_on.get(job, ())}))

    def record_failure(self, job: int, step: str, node: str) -> bool:
        """Return whether the job should be tried on another node."""
        tried = self._failed_on[job]
        is_only_node = node in tried
        tried.append(node)
        is_confirmed = len(tried) > 1 and node in self._worked_on[step] and node not in self._bad
        if is_only_node or is_confirmed or len(tried) >= MOST_NODES:
            del self._failed_on[job]
            return False
        return True

    def record_success(self, job: int, step: str, node: str, now: float) -> list[str]:
        """Return the nodes that this shows to be bad."""
        self._worked_on[step].add(node)
        found = sorted(set(self._failed_on.pop(job, ())) - {node} - self._bad.keys())
        self._bad |= dict.fromkeys(found, now + ASIDE_S)
        return found
