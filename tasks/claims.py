"""Shares the lanes that each run holds and wants through Prefect variables, since a limit has no queue."""

import time
from datetime import datetime
from typing import Any

from seatrial.scheduler.sharing import Claim
from seatrial.tasks.api import PrefectApi

_PREFIX = "seatrial-run-"
_HEARTBEAT_S = 3.0
_STALE_S = 12.0
_ABANDONED_S = 3600.0
_MOST_HOSTS = 400  # a variable holds 5,000 characters


class SharedClaims:
    def __init__(self, api: PrefectApi, run: str) -> None:
        self._api, self._run = api, run
        self._posted: dict[str, Any] = {}
        self._posted_at = 0.0

    def post(self, claim: Claim) -> None:
        """Publish this run's claim, if it has changed or a heartbeat is due."""
        hosts = sorted({*claim.held, *claim.wanted})[:_MOST_HOSTS]
        lanes = " ".join(f"{host}:{claim.held.get(host, 0)}:{claim.wanted.get(host, 0)}" for host in hosts)
        value = {
            "priority": claim.priority,
            "least": claim.least,
            "step": claim.step,
            "served_at": claim.served_at if claim.wanted else 0,
            "lanes": lanes,
        }
        if value == self._posted and time.monotonic() - self._posted_at < _HEARTBEAT_S:
            return
        name, body = _PREFIX + self._run, {"value": {**value, "beat": time.time()}}
        if not self._api.call("PATCH", f"/variables/name/{name}", body, unless={404}):
            self._api.call("POST", "/variables/", {"name": name, "tags": ["seatrial"], **body})
        self._posted, self._posted_at = value, time.monotonic()

    def other_runs(self) -> list[Claim]:
        """Return the claims of other live runs. Age is by the server's clock, against this run's own claim."""
        rows = self._api.read_all("/variables/filter", variables={"name": {"like_": _PREFIX}})
        claims = {row["name"].removeprefix(_PREFIX): row for row in rows if row["name"].startswith(_PREFIX)}
        written = {run: datetime.fromisoformat(row["updated"]).timestamp() for run, row in claims.items()}
        ages = {run: max(written.values()) - at for run, at in written.items() if run != self._run}
        for run in (run for run, age in ages.items() if age > _ABANDONED_S):
            self.remove(run)
        return [_claim(claims[run]["value"]) for run, age in ages.items() if age < _STALE_S]

    def remove(self, run: str) -> None:
        self._api.attempt(self._api.client.delete_variable_by_name, _PREFIX + run, unless={404})


def _claim(value: dict[str, Any]) -> Claim:
    lanes = [entry.split(":") for entry in value["lanes"].split()]
    held = {host: int(count) for host, count, _ in lanes}
    wanted = {host: int(count) for host, _, count in lanes}
    return Claim(value["priority"], value["served_at"], held, wanted, value["least"], value.get("step", ""))
