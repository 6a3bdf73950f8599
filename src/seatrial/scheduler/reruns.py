"""Sends a finished job back to run again, unjudged, when its copy of a file or its cluster node may be at fault."""

import logging
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path

from seatrial.display import wording
from seatrial.errors import Unfinished
from seatrial.ledger.call_output import Output
from seatrial.ledger.ledger import Ledger
from seatrial.model.content import Upload
from seatrial.model.jobs import Attempt, Job
from seatrial.scheduler.bad_nodes import BadNodes
from seatrial.scheduler.fleet import Fleet

log = logging.getLogger(__name__)

_MOST_CHANGED_COPIES = 3  # under one job


class Reruns:
    """Each `requeue_` method returns whether it has requeued the job."""

    def __init__(self, fleet: Fleet, ledger: Ledger, requeue: Callable[[Job, Attempt, str], object]) -> None:
        self._fleet, self._ledger, self._requeue = fleet, ledger, requeue
        self._changed_copies: Counter[int] = Counter()
        self._bad_nodes: defaultdict[str, BadNodes] = defaultdict(BadNodes)

    def nodes_to_avoid(self, job: Job, host: str) -> tuple[str, ...]:
        with self._fleet.locked():
            return self._bad_nodes[host].avoided(job.id, time.monotonic())

    def requeue_if_copy_changed(
        self, job: Job, attempt: Attempt, folder: Path, uploads: Iterable[Upload], *, measures: bool
    ) -> bool:
        if not (folder / "changed").exists():
            return False
        self._fleet.hosts[attempt.host].forget_files()
        keys = (folder / "changed").read_text().split()
        what = f"{wording.some([each.name for each in uploads if each.key in keys]) or 'a file'} on {attempt.host}"
        if not measures:
            log.warning("Job %s changed the copy of %s. Later jobs get a new one.", job.id, what)
            return False
        self._changed_copies[job.id] += 1
        if self._changed_copies[job.id] >= _MOST_CHANGED_COPIES:
            raise Unfinished(
                f"A command changed its copy of {what}, again and again, so no result counts. It must not "
                "write to SEATRIAL_CANDIDATE or SEATRIAL_INCUMBENT. Have it copy them to SEATRIAL_OUT first."
            )
        self._requeue(job, attempt, f"a command changed the copy of {what}, so its results do not count")
        return True

    def requeue_if_all_failed(
        self, job: Job, attempt: Attempt, folder: Path, node: str, clears_node: Callable[[Output], bool]
    ) -> bool:
        calls = [Output(each) for each in sorted(folder.glob("[0-9]*"))]
        if calls and all(call.exit_status and not (call.timed_out or clears_node(call)) for call in calls):
            return self.requeue_off_node(job, attempt, node, calls[0].explain(calls[0].failure or ""))
        if any(call.exit_status == 0 for call in calls):
            with self._fleet.locked():
                found = self._bad_nodes[attempt.host].record_success(job.id, job.step, node, time.monotonic())
            for bad in found:
                said = f"The node {bad} of {attempt.host} is excluded: job {job.id} failed there, and worked on {node}."
                log.warning("%s", said)
                self._ledger.events.add("host.lost", bad, said, run=job.run)
        return False

    def requeue_off_node(self, job: Job, attempt: Attempt, node: str, failure: str) -> bool:
        with self._fleet.locked():
            is_retried = self._bad_nodes[attempt.host].record_failure(job.id, job.step, node)
        if is_retried:
            self._requeue(job, attempt, f"it is tried on another node than {node}, where it {failure}")
        return is_retried
