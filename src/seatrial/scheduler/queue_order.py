"""Decides which queued runs start now. No I/O and no clock."""

from collections.abc import Collection, Sequence

from seatrial.ledger.queue import QueuedRun

MOST_AT_ONCE = 8  # each is a process of some 250 MB, and they all share the same lanes


def due(unended: Sequence[QueuedRun], active: Collection[str]) -> list[QueuedRun]:
    """Return those to start, by priority and then by age. Runs of a lower priority keep none from starting."""
    priorities = [each.request.priority for each in unended if each.id in active]
    starting = []
    for each in sorted(unended, key=lambda each: (-each.request.priority, each.queued_at)):
        ahead = sum(other >= each.request.priority for other in priorities)
        if each.id not in active and ahead < MOST_AT_ONCE:
            starting.append(each)
            priorities.append(each.request.priority)
    return starting
