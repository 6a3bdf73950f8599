"""Deletes our old flow runs, with their task runs and logs, from the bundled server. The ledger keeps the results."""

from datetime import datetime

from seatrial.deployments.plain_client import PlainClient
from seatrial.deployments.server.bundled import Server

_ENDED = ("COMPLETED", "FAILED", "CANCELLED", "CRASHED")
FLOWS = (
    "approve build census families gate proof queued rebase rollback run search search-round time train trial"
)


def forget_runs(server: Server, ended_before: datetime) -> int:
    """Delete old flow runs, and return how many. Prefect's own vacuum spares subflows, such as a search's rounds."""
    old = {"end_time": {"before_": ended_before.isoformat()}, "state": {"type": {"any_": _ENDED}}}
    with PlainClient.of_bundled(server, timeout_s=120) as api:
        found = api.read_all("/flow_runs/filter", flow_runs=old, flows={"name": {"any_": FLOWS.split()}})
        ours = {run["id"] for run in found if "project" in run["parameters"]}  # users' flows may run here too
        for run in ours:
            api.call("DELETE", f"/flow_runs/{run}")
    return len(ours)
