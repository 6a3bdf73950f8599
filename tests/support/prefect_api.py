"""What a Prefect server holds about a sandbox's project, through its REST API."""

import ssl
import time
from datetime import UTC, datetime

import httpx

from tests.support.testbed import wait_until

# The tests' servers speak plain HTTP, and yet httpx would load every authority's certificate for each request.
PLAIN_HTTP = {"verify": ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT), "trust_env": False, "timeout": 60}


class PrefectApi:
    def __init__(self, sandbox):
        self._sandbox, self._made = sandbox, datetime.now(UTC)

    def request(self, path, body=None, method="POST"):
        login = tuple(self._sandbox.server.login_file.read_text().strip().split(":"))
        url = f"{self._sandbox.server.url}/api{path}"
        response = httpx.request(method, url, json=body, auth=login, **PLAIN_HTTP)
        return response.raise_for_status().json() if response.content else response.raise_for_status()

    def flow_runs(self):
        """Since this project was made. The tests' server has more than one answer holds."""
        since = {"start_time": {"after_": self._made.isoformat()}}
        runs = self.request("/flow_runs/filter", {"flow_runs": since, "sort": "START_TIME_DESC"})
        return [run for run in runs if run["parameters"].get("project") == str(self._sandbox.root)][::-1]

    def deployments(self):
        """By flow."""
        found = self.request("/deployments/filter", {})
        return {
            d["entrypoint"].split(".")[-1]: d
            for d in found
            if d["parameters"].get("project") == str(self._sandbox.root)
        }

    def deploy(self, flow, **parameters):
        """Start a deployment's run, and give its id."""
        return self.request(
            f"/deployments/{self.deployments()[flow]['id']}/create_flow_run", {"parameters": parameters}
        )["id"]

    def reaches(self, flow_run, *names, timeout=120):
        """Wait for a flow run's state, and give it."""
        states = []

        def there():
            states.append(self.request(f"/flow_runs/{flow_run}", method="GET")["state"])
            assert states[-1]["name"] in names or states[-1]["type"] not in (
                "COMPLETED",
                "FAILED",
                "CRASHED",
            ), states[-1]
            return states[-1]["name"] in names or time.sleep(0.3)

        wait_until(there, f"the state {names}", timeout)
        return states[-1]

    def announced(self, name):
        """Wait for this project's events of that name to reach Prefect, and give them."""
        runs = {run.id for run in self._sandbox.ledger.runs.latest(100)}

        def events():
            found = self.request("/events/filter", {"filter": {"event": {"name": [name]}}})["events"]
            return [event for event in found if event["payload"]["run"] in runs]

        wait_until(events, f"the event {name}")
        return events()

    def task_runs(self, flow_run):
        found, own = [], {"task_runs": {"flow_run_id": {"any_": [flow_run["id"]]}}}
        while page := self.request("/task_runs/filter", {**own, "offset": len(found)}):
            found += page
        return found

    def artifacts(self):
        """Those of the latest flow run, by key."""
        mine = {"flow_run_id": {"any_": [self.flow_runs()[-1]["id"]]}}
        return {found["key"]: found for found in self.request("/artifacts/filter", {"artifacts": mine})}

    def notices(self):
        """What this project's runs tell the others about lanes."""
        names = {f"seatrial-run-{run['id']}" for run in self.flow_runs()}
        return [row["value"] for row in self.request("/variables/filter", {}) if row["name"] in names]

    def slots_taken(self, testbed):
        """How many slots Prefect counts as taken on each of this project's hosts."""
        return [self.limit(testbed.address(host))["active_slots"] for host in self._sandbox.config["hosts"]]

    def limit(self, address):
        return self.request(f"/v2/concurrency_limits/seatrial-{address}", method="GET")
