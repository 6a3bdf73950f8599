"""Registers a project's deployments: those of prefect.yaml that it has the tables for, with its schedules."""

from importlib.resources import files
from pathlib import Path
from typing import Any

import yaml
from prefect.flows import Flow, load_flow_from_entrypoint
from prefect.utilities.templating import apply_values

from seatrial.config.project import Project, find_root
from seatrial.deployments.listing import Deployment, registered, tagged
from seatrial.deployments.schedules import schedules_of
from seatrial.errors import BadInput
from seatrial.git.repository import Repository
from seatrial.model.fingerprint import fingerprint
from seatrial.tasks.api import PrefectApi

POOL = "seatrial"
# With no variables, a run form offers no command or environment to edit.
_JOB_TEMPLATE = {
    "job_configuration": {"stream_output": True},
    "variables": {"type": "object", "properties": {}},
}


def describe(folder: str | None = None) -> dict[str, str]:
    """Return the values of prefect.yaml's placeholders. That file calls this as its build step."""
    if not folder and not find_root(Path.cwd()):
        return {"name": "default", "folder": "", "ref": ""}
    return _placeholders(Project.load(folder))


def _placeholders(project: Project) -> dict[str, str]:
    if set(project.name) & set("/%&<>"):
        raise project.mistake(
            f"Prefect allows none of / % & < > in the name {project.name}. Set project.name."
        )
    return {"name": project.name, "folder": str(project.root), "ref": pinned_ref(project)}


def pinned_ref(project: Project) -> str:
    """Return the branch to fix in the deployments, so that a later checkout cannot change what they build."""
    if not (project.settings.census or project.settings.train or project.settings.jobs):
        return ""
    if named := project.settings.project.ref:
        return "" if named == Project.load(project.root).settings.project.ref else named
    if branch := Repository(project.root).current_branch():
        return branch
    raise project.mistake("no branch is checked out. Check one out, or set project.ref.")


def deployments_of(project: Project) -> dict[str, Deployment]:
    """Return the project's deployments by flow name. Every mistake in their settings is raised here."""
    settings, values, schedules = project.settings, _placeholders(project), schedules_of(project)
    has = {
        "trial": settings.census,
        "search": settings.search,
        "train": settings.train,
        "gate": settings.gate.workloads,
        "run": settings.jobs,
    }
    found = {}
    for template in yaml.safe_load((files("seatrial") / "prefect.yaml").read_text())["deployments"]:
        entry = apply_values(template, {"project": values})
        flow: Flow[..., Any] = load_flow_from_entrypoint(entry["entrypoint"])
        pool = entry.pop("work_pool")
        if has[flow.name]:
            found[flow.name] = {
                **entry,
                "work_pool_name": pool["name"],
                "work_queue_name": pool["work_queue_name"],
                "parameter_openapi_schema": flow.parameters.model_dump_for_openapi(),
                "enforce_parameter_schema": True,
                "pull_steps": [],
                "schedules": schedules.get(flow.name, []),
            }
            found[flow.name]["version"] = fingerprint(found[flow.name])[:8]
    if not found:
        raise project.mistake(
            "there is nothing to deploy. Add a [census], [train], [jobs.NAME] or [gate.workloads.NAME] table."
        )
    return found


def register(api: PrefectApi, project: Project, wanted: dict[str, Deployment]) -> None:
    """Create, update and delete deployments to match `wanted`. An unchanged one keeps its UI edits."""
    _refuse_duplicate_name(api, project)
    make_pool(api)
    old = {(found["flow_id"], found["name"]): found for found in registered(api, project)}
    for flow, deployment in wanted.items():
        flow_id = api.call("POST", "/flows/", {"name": flow})["id"]
        if old.pop((flow_id, deployment["name"]), {}).get("version") != deployment["version"]:
            api.call("POST", "/deployments/", {**deployment, "flow_id": flow_id})
    remove(api, list(old.values()))


def make_pool(api: PrefectApi) -> None:
    if not api.call("GET", f"/work_pools/{POOL}", unless={404}):
        pool = {"name": POOL, "type": "process", "base_job_template": _JOB_TEMPLATE}
        api.call("POST", "/work_pools/", pool, unless={409})


def make_work_queue(api: PrefectApi, name: str) -> None:
    """A worker is given no run at all while one of its work queues is missing."""
    make_pool(api)
    if not api.call("GET", f"/work_pools/{POOL}/queues/{name}", unless={404}):
        api.call("POST", f"/work_pools/{POOL}/queues", {"name": name}, unless={409})


def queue_name(project: Project) -> str:
    """Return the name of the deployment and the work queue of `--detach`. No other project has it."""
    return f"queue-{fingerprint(str(project.root))[:12]}"


def register_queue(api: PrefectApi, project: Project, state_dir: Path) -> str:
    """Create or update the deployment that runs queued commands, and return its id."""
    deployment = {
        "name": queue_name(project),
        "flow_id": api.call("POST", "/flows/", {"name": "queued"})["id"],
        "entrypoint": "seatrial.flows.queued.queued",
        "description": "Runs the commands that were given --detach. Start them from the command line.",
        "tags": ["seatrial-queue"],
        "parameters": {"project": str(project.root), "state_dir": str(state_dir)},
        "work_pool_name": POOL,
        "work_queue_name": queue_name(project),
        "enforce_parameter_schema": False,
        "pull_steps": [],
    }
    return str(api.call("POST", "/deployments/", deployment)["id"])


def remove_queue(api: PrefectApi, project: Project) -> None:
    remove(api, api.read_all("/deployments/filter", deployments={"name": {"any_": [queue_name(project)]}}))


def remove(api: PrefectApi, deployments: list[Deployment]) -> None:
    for deployment in deployments:
        api.attempt(api.client.delete_deployment, deployment["id"], unless={404})


def _refuse_duplicate_name(api: PrefectApi, project: Project) -> None:
    for other in tagged(api):
        folder = Path(other["parameters"].get("project") or project.root)
        if other["name"] == project.name and folder != project.root and folder.exists():
            raise BadInput(
                f"The project in {folder} is up under the name {project.name} too. "
                f"Set project.name in {project.file}, or run `seatrial down` there."
            )
