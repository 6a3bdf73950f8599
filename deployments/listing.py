"""Finds our deployments and their flow runs, through Prefect's client or plain HTTP. It imports no Prefect."""

from typing import Any, Protocol

from seatrial.config.project import Project

Deployment = dict[str, Any]


class Api(Protocol):
    def read_all(self, path: str, **filters: object) -> list[dict[str, Any]]: ...


def tagged(api: Api) -> list[Deployment]:
    ours = {"tags": {"all_": ["seatrial"]}}
    return api.read_all("/deployments/filter", deployments=ours, sort="CREATED_DESC")


def registered(api: Api, project: Project) -> list[Deployment]:
    return [found for found in tagged(api) if found["parameters"].get("project") == str(project.root)]


def flow_of(deployment: Deployment) -> str:
    return str(deployment["entrypoint"]).rpartition(".")[2]


def unended_flow_runs(api: Api, deployments: list[Deployment]) -> list[dict[str, Any]]:
    unended = {
        "deployment_id": {"any_": [deployment["id"] for deployment in deployments]},
        "state": {"type": {"any_": ["SCHEDULED", "PENDING", "RUNNING", "CANCELLING"]}},
    }
    return api.read_all("/flow_runs/filter", flow_runs=unended) if deployments else []
