"""What a killed controller leaves with Prefect: leases, a notice, and runs that show as Running."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime

from seatrial.config.project import seatrial_home
from seatrial.ledger.runs import Runs
from seatrial.tasks.api import PrefectApi
from seatrial.tasks.claims import SharedClaims
from seatrial.tasks.leases import release

_UNENDED = ("PENDING", "RUNNING", "CANCELLING")
_MOST_LIVES = 50  # in case it is what brings the machine down


def clear_dead_flow_runs(api: PrefectApi, runs: Runs) -> None:
    """A deployed run that has work left is scheduled again, and so resumes."""
    for flow_run in runs.dead_flow_runs():
        # A lease that was granted as the controller died is not in the ledger. On another server it expires.
        for lease in {*runs.leases(flow_run), *_bundled_server_leases(flow_run)}:
            release(api, runs, lease)
        found = api.call("GET", f"/flow_runs/{flow_run}", unless={404})
        if found and found["state_type"] in ("RUNNING", "CANCELLING"):
            SharedClaims(api, flow_run).remove(flow_run)
            crashed = {"state": {"type": "CRASHED", "message": "Its controller was killed."}, "force": True}
            unended = {"flow_run_id": {"any_": [flow_run]}, "state": {"type": {"any_": _UNENDED}}}
            for task_run in api.read_all("/task_runs/filter", task_runs=unended):
                api.call("POST", f"/task_runs/{task_run['id']}/set_state", crashed, unless={404})
            again = (
                found["deployment_id"]
                and found["state_type"] == "RUNNING"
                and found["run_count"] < _MOST_LIVES
            )
            again = again and runs.unfinished_under([flow_run])
            api.call(
                "POST", f"/flow_runs/{flow_run}/set_state", _resuming() if again else crashed, unless={404}
            )
        runs.clear_flow_run(flow_run)


def _resuming() -> dict[str, object]:
    now = {"scheduled_time": datetime.now(UTC).isoformat()}
    state = {
        "type": "SCHEDULED",
        "name": "Resuming",
        "message": "Its controller was lost.",
        "state_details": now,
    }
    return {"state": state, "force": True}


def _bundled_server_leases(flow_run: str) -> Iterator[str]:
    """Yield the flow run's leases from the server's own files, since its API does not list leases."""
    for file in seatrial_home().glob("prefect/concurrency_leases/*-*.json"):
        with suppress(FileNotFoundError):
            if flow_run in file.read_text():
                yield file.stem
