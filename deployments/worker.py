"""The worker's process: Prefect's process worker on one project's queue. It keeps the bundled server up."""

import asyncio
import importlib
import logging
import os
import shlex
import sys
import threading
import time
from abc import ABC
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import Any

from httpx import HTTPError
from prefect.blocks.core import Block
from prefect.workers.process import ProcessJobConfiguration, ProcessWorker

from seatrial.config.project import Project
from seatrial.deployments.queue_feeder import QueueFeeder
from seatrial.deployments.registry import POOL, make_work_queue, queue_name, remove_queue
from seatrial.deployments.server.bundled import Server
from seatrial.deployments.worker_process import Worker
from seatrial.errors import SeatrialError
from seatrial.ledger.ledger import Ledger
from seatrial.promotion.promoter import Promoter
from seatrial.system import locks
from seatrial.tasks.api import prefect_api
from seatrial.tasks.approvals import close_decided_approvals

log = logging.getLogger(__name__)

_POLL_S = 30.0
_QUEUE_POLL_S = 1.0
_IDLE_S = 120.0


class _InThisPython(ProcessJobConfiguration):
    """Runs flows with this worker's Python, as projects share the pool. The default imports Prefect three times."""

    def prepare_for_flow_run(self, *args: Any, **kwargs: Any) -> None:
        self.command = shlex.join([sys.executable, "-P", "-m", "prefect.engine"])
        self.stream_output = False  # a run that wrote to a dead worker's pipe would exit
        super().prepare_for_flow_run(*args, **kwargs)


def _watch_approvals(root: Path) -> None:
    """Keep closing pending approvals whose promotion was merged by hand or went stale."""
    with prefect_api() as api:
        while True:
            time.sleep(_POLL_S)
            with suppress(HTTPError, SeatrialError):
                project = Project.load(root)
                if (ledger := Ledger(project.state_dir)).approvals.all() or ledger.pages.outdated():
                    Promoter(project, ledger).promotions()
                    close_decided_approvals(api, project, ledger)


def _register_notifiers() -> None:
    """Register the blocks that automations notify through. The server skips them, to start sooner."""
    for module in ("prefect.blocks.webhook", "prefect.blocks.notifications"):
        for kind in vars(importlib.import_module(module)).values():
            if Block.is_block_class(kind) and kind.__module__ == module and ABC not in kind.__bases__:
                kind.register_type_and_schema()


def _feed_queue(project: Project, state_dir: Path, *, ends_when_idle: bool) -> None:
    ledger, worker, busy_at = Ledger(state_dir), Worker(project, state_dir), time.monotonic()
    with prefect_api(timeout_s=60) as api:
        feeder = QueueFeeder(api, project, ledger)
        while True:
            if ledger.database.is_gone:
                os._exit(0)  # with its lock gone too, nothing could stop it
            try:
                feeder.tick()
                busy_at = time.monotonic() if ledger.queue.unended() else busy_at
                if ends_when_idle and time.monotonic() - busy_at > _IDLE_S:
                    # A command records its run first, and then takes this lock.
                    with locks.hold(worker.up_lock):
                        if not ledger.queue.unended():
                            remove_queue(api, project)
                            worker.forget()
                            os._exit(0)
            except Exception:
                log.exception("The queue could not be served, and is tried again.")
                time.sleep(5 * _QUEUE_POLL_S)
            time.sleep(_QUEUE_POLL_S)


def main(root: Path, queue: str, state_dir: Path, *, bundled: bool) -> None:
    """Serve the queue of `--detach`, and the work queue `queue` of the project's deployments if one is named."""
    project = Project.load_anyway(root)
    with ExitStack() as stack:
        if bundled:
            stack.enter_context(Server.default().used_by(root))
            stack.enter_context(Server.default().kept_alive())
            Server.default().wait_until_ready()
        if bundled and queue:
            threading.Thread(target=_register_notifiers, daemon=True).start()
        if queue:
            threading.Thread(target=_watch_approvals, args=(root,), daemon=True).start()
        feed = partial(_feed_queue, project, state_dir, ends_when_idle=not queue)
        threading.Thread(target=feed, daemon=True).start()
        queues = [*filter(None, [queue]), queue_name(project)]
        while True:
            worker = ProcessWorker(POOL, queues, name=f"{queues[0]} on {os.uname().nodename}")
            worker.job_configuration = _InThisPython
            try:
                with prefect_api(timeout_s=60) as api:
                    make_work_queue(api, queue_name(project))
                asyncio.run(worker.start())
            except Exception:
                log.exception("The worker failed, and starts again.")
                time.sleep(_POLL_S)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2], Path(sys.argv[4]), bundled=sys.argv[3] == "bundled")
