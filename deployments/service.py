"""Starts and stops a project's deployments and worker, for `up`, `down` and `--detach`."""

import os
from dataclasses import dataclass
from typing import Any

from seatrial.config.project import Project
from seatrial.config.rendering import as_override
from seatrial.config.secrets import secrets_by_table
from seatrial.deployments.backend import Backend
from seatrial.deployments.launch import using_the_api
from seatrial.deployments.server.bundled import Server
from seatrial.deployments.worker_process import Worker
from seatrial.errors import MissingSecret
from seatrial.git.kept_objects import keep_objects
from seatrial.ledger.ledger import Ledger
from seatrial.request.pinning import to_stored
from seatrial.request.request import Request
from seatrial.scheduler.spec import RunKind, tables_run_by
from seatrial.system import locks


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
            renamed = any(old["name"] != project.name for old in registry.registered(api, project))
            close_decided_approvals(api, project, ledger, closing=renamed)
            registry.register(api, project, deployments)
            clear_dead_flow_runs(api, ledger.runs)
            resuming.submit_again(api, project, ledger)
        worker.start(ref, bundled=bool(bundled))
        worker.wait_until_ready()
    url = os.environ["PREFECT_API_URL"].rstrip("/").removesuffix("/api")
    return Service(url, bundled, deployments, unused_schedules(project), ref)


def queue_run(request: Request, backend: Backend) -> str:
    """Record the request, see that a worker with its secrets runs, and return its id without waiting for that."""
    spec, stored = request.spec, to_stored(request)
    project, worker = spec.project, Worker(spec.project)
    by_table, ours = secrets_by_table(project.settings), {name for name in os.environ if os.environ[name]}
    tables = tables_run_by(spec.kind, project.settings, train=spec.trains)
    tables += [f"jobs.{spec.job}"]
    tables += [name for name in by_table if spec.kind is RunKind.GATE and name.startswith("gate.")]
    needed = {name for table in tables for name in by_table.get(table, ())} & ours
    with locks.hold(worker.up_lock):
        # A secret is never written down, so it reaches the run only in its worker's environment.
        if needed and not worker.is_up and worker.secrets <= ours:
            worker.stop()
        if worker.running and (lacking := ", ".join(sorted(needed - worker.secrets))):
            raise MissingSecret(
                f"A queued run has its worker's secrets, and that was started without {lacking}. Run "
                f"`seatrial down`{' and `seatrial up`' if worker.is_up else ''} in a shell that has them, and then "
                "this command. Runs that are going resume."
            )
        run = spec.ledger.queue.add(stored)
        keep_objects(project.root, run, spec.git_objects)
    backend.serve_queue(project)
    return run


def down(project: Project, backend: Backend) -> bool:
    """Stop the worker, leave its runs resumable, and remove the deployments. Return False if it was not up."""
    if not (worker := Worker(project)).is_wanted:
        return False
    ledger = Ledger(project.state_dir)
    with locks.hold(worker.up_lock):
        if not worker.is_wanted:
            return True  # the queue's own worker has just ended by itself
        worker.stop_with_runs()
        ledger.back_up()
        os.environ["PREFECT_API_URL"] = worker.api or ""
        with backend.server_for(project) as bundled, using_the_api():
            from seatrial.deployments import registry, resuming
            from seatrial.tasks.api import prefect_api
            from seatrial.tasks.approvals import close_decided_approvals

            if bundled:
                bundled.wait_until_ready()
            with prefect_api(timeout_s=60) as api:
                close_decided_approvals(api, project, ledger, closing=True)
                resuming.set_aside(api, project, ledger)
                registry.remove(api, registry.registered(api, project))
                registry.remove_queue(api, project)
        worker.forget()
    return True
