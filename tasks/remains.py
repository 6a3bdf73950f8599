"""What a killed controller leaves with Prefect: leases, a notice, and runs that show as Running."""

from seatrial.ledger.runs import Runs
from seatrial.server.bundled import Server
from seatrial.tasks.api import Api
from seatrial.tasks.leases import release
from seatrial.tasks.notices import Notices

_UNENDED = ("PENDING", "RUNNING", "CANCELLING")


def clear_dead_flow_runs(api: Api, runs: Runs) -> None:
    for flow_run in runs.dead_flow_runs():
        # A lease that was granted as the controller died is not in the ledger. On another server it expires.
        for lease in {*runs.leases(flow_run), *Server.default().leases_of(flow_run)}:
            release(api, runs, lease)
        if state_of(api, flow_run) in _UNENDED:
            Notices(api, flow_run).remove(flow_run)
            crashed = {"state": {"type": "CRASHED", "message": "Its controller was killed."}, "force": True}
            unended = {"flow_run_id": {"any_": [flow_run]}, "state": {"type": {"any_": _UNENDED}}}
            for task_run in api.read_all("/task_runs/filter", task_runs=unended):
                api.call("POST", f"/task_runs/{task_run['id']}/set_state", crashed, unless={404})
            api.call("POST", f"/flow_runs/{flow_run}/set_state", crashed, unless={404})
        runs.clear_flow_run(flow_run)


def state_of(api: Api, flow_run: str) -> str | None:
    found = api.call("GET", f"/flow_runs/{flow_run}", unless={404})
    return str(found["state_type"]) if found else None
