"""Starts and stops a project's deployments and worker, for `up`, `down` and `--detach`."""

import logging
import os
from dataclasses import dataclass
from typing import Any

from seatrial.config.project import Project
from seatrial.config.rendering import as_override
from seatrial.deployments.backend import Backend
from seatrial.deployments.launch import using_the_api
from seatrial.deployments.listing import registered
from seatrial.deployments.server.bundled import Server
from seatrial.deployments.worker_process import Worker
from seatrial.git.kept_objects import keep_objects
from seatrial.ledger.ledger import Ledger
from seatrial.request.pinning import to_stored
from seatrial.request.request import Request
from seatrial.request.variables import hold_variables, restore_variables
from seatrial.system import locks
from seatrial.system.processes import env_without_prefect

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Service:
    """What `up` started and registered."""

    url: str
    bundled: Server | None
    deployments: dict[str, dict[str, Any]]
    unused_schedules: list[str]
    ref: str


def up(project: Project, backend: Backend) -> Service:
    ledger, worker = Ledger(project.state_dir), Worker(project)
    with locks.hold(worker.up_lock):
        _restore_variables(ledger)
    with locks.hold(worker.up_lock), backend.server_for(project) as bundled, using_the_api():
        from seatrial.deployments import registry, resuming
        from seatrial.deployments.schedules import unused_schedules
        from seatrial.tasks.api import prefect_api
        from seatrial.tasks.approvals import close_decided_approvals
        from seatrial.tasks.recovery import clear_dead_flow_runs

        if worker.ref and not project.settings.project.ref:
            project = Project.load(project.root, (*project.overrides, as_override("project.ref", worker.ref)))
        deployments, ref = registry.deployments_of(project), registry.pinned_ref(project)
        if bundled:
            bundled.wait_until_ready()
        with prefect_api(timeout_s=60) as api:
            resuming.remember_pauses(ledger, before := registered(api, project))
            deployments = {flow: resuming.with_pauses(ledger, each) for flow, each in deployments.items()}
            renamed = any(old["name"] != project.name for old in before)
            close_decided_approvals(api, project, ledger, closing="seatrial up" if renamed else "")
            registry.register(api, project, deployments)
            clear_dead_flow_runs(api, ledger.runs)
            resuming.submit_again(api, project, ledger)
        worker.start(ref, bundled=bool(bundled))
        worker.wait_until_ready()
    url = os.environ["PREFECT_API_URL"].rstrip("/").removesuffix("/api")
    return Service(url, bundled, deployments, unused_schedules(project), ref)


def queue_run(request: Request, backend: Backend) -> str:
    """Record the request, see that a worker runs, and return its id without waiting for that."""
    spec, stored = request.spec, to_stored(request)
    project, queue, worker = spec.project, spec.ledger.queue, Worker(spec.project)
    with locks.hold(worker.up_lock):
        worker.refuse_if_elsewhere()
        _restore_variables(spec.ledger)
        run = queue.add(stored)
        hold_variables(queue, run, env_without_prefect())
        keep_objects(project.root, run, spec.git_objects)
    backend.serve_queue(project)
    return run


def _restore_variables(ledger: Ledger) -> None:
    for refusal in restore_variables(ledger.queue).values():
        log.warning("%s", refusal)


def down(project: Project, backend: Backend) -> bool:
    """Stop the worker, leave its runs resumable, and remove the deployments. Return False if it was not up."""
    if not (worker := Worker(project)).is_wanted:
        return False
    ledger = Ledger(project.state_dir)
    with locks.hold(worker.up_lock):
        if not worker.is_wanted:
            return True  # the queue's own worker has just ended by itself
        worker.stop_with_runs()
        for queued in ledger.queue.unended():
            ledger.queue.holder_file(queued.id).unlink(missing_ok=True)
        ledger.back_up()
        os.environ["PREFECT_API_URL"] = worker.api or ""
        with backend.server_for(project) as bundled, using_the_api():
            from seatrial.deployments import registry, resuming
            from seatrial.tasks.api import prefect_api
            from seatrial.tasks.approvals import close_decided_approvals

            if bundled:
                bundled.wait_until_ready()
            with prefect_api(timeout_s=60) as api:
                close_decided_approvals(api, project, ledger, closing="seatrial down")
                resuming.set_aside(api, project, ledger)
                resuming.remember_pauses(ledger, deployments := registered(api, project))
                registry.remove(api, deployments)
                registry.remove_queue(api, project)
        worker.forget()
    return True
