"""Deletes old flow runs, with their task runs and logs, from the bundled server. The ledger keeps the results."""

from datetime import datetime

import httpx

from seatrial.deployments.server.bundled import Server

_ENDED = ("COMPLETED", "FAILED", "CANCELLED", "CRASHED")


def forget_runs(server: Server, ended_before: datetime) -> int:
    """Delete old flow runs, and return how many. Prefect's own vacuum spares subflows, such as a search's rounds."""
    user, _, password = server.login_file.read_text().strip().partition(":")
    old = {"end_time": {"before_": ended_before.isoformat()}, "state": {"type": {"any_": _ENDED}}}
    forgotten = 0
    with httpx.Client(
        base_url=f"{server.url}/api", auth=(user, password), trust_env=False, timeout=120
    ) as api:
        while runs := api.post("/flow_runs/filter", json={"flow_runs": old}).raise_for_status().json():
            for run in runs:
                api.delete(f"/flow_runs/{run['id']}").raise_for_status()
            forgotten += len(runs)
    return forgotten
