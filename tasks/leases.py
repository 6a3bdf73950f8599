"""Holds a run's leases on the hosts' concurrency limits. They span jobs: one for each job leaves lanes idle."""

import re
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from urllib.parse import quote
from uuid import UUID

from prefect.client.schemas.objects import ConcurrencyLeaseHolder

from seatrial.ledger.runs import Runs
from seatrial.scheduler.fleet import Fleet
from seatrial.scheduler.sharing import must_give_up_idle_lane, my_share
from seatrial.tasks.api import PrefectApi

_LIMITS = "/v2/concurrency_limits"
LEASE_S = 60  # the shortest that Prefect allows
_RENEW_S = 20.0
_IDLE_S = 2.0  # longer than the gap between two steps
_LEAK_S = 90.0  # by then Prefect has taken back a dead run's leases


def limit_name(address: str) -> str:
    return "seatrial-" + re.sub(r"[/%&<>]", "-", address)


def release(api: PrefectApi, runs: Runs, lease: str) -> None:
    # 409 is a limit of 0. Prefect then takes the lease back when the limit is raised.
    api.attempt(api.client.release_concurrency_slots_with_lease, lease, unless={404, 409})
    runs.drop_lease(lease)


@dataclass
class _Limit:
    name: str
    size: int
    taken: int


class Leases:
    def __init__(self, api: PrefectApi, fleet: Fleet, runs: Runs, flow_run: str) -> None:
        self._api, self._fleet, self._runs, self._flow_run = api, fleet, runs, flow_run
        self._holder = ConcurrencyLeaseHolder(type="flow_run", id=UUID(flow_run))
        self._held: dict[str, dict[str, float]] = defaultdict(dict)  # host -> lease -> when it was renewed
        self._limits: dict[str, _Limit] = {}
        self._sized: dict[str, int] = {}
        self._used_at: dict[str, float] = defaultdict(float)
        # Leases take a call each, so they are got while the hosts are reached, if no other run is about.
        self._eager_until = time.monotonic() + _IDLE_S
        self._leaking_since: dict[str, float] = {}

    def read_limits(self) -> None:
        """Read each host's limit, and create it with the configured size. A later edit in the UI is kept."""
        rows = {row["name"]: row for row in self._api.read_all(f"{_LIMITS}/filter")}
        for host in list(self._fleet.hosts.values()):
            name, lanes = limit_name(host.address), host.table.lanes
            if name not in rows:
                self._api.call("POST", f"{_LIMITS}/", {"name": name, "limit": lanes}, unless={409})
                self._forget(host.name)
            row = rows.get(
                name, {"limit": lanes, "active": True, "active_slots": 0, "slot_decay_per_second": 0}
            )
            size = row["limit"] if self._sized.get(host.name) == lanes else lanes
            # An inactive limit counts no release, and a decaying one forgets who holds it.
            if size != row["limit"] or not row["active"] or row["slot_decay_per_second"]:
                self._edit(name, limit=size, active=True, slot_decay_per_second=0)
            self._sized[host.name] = lanes
            self._limits[host.name] = _Limit(name, size, row["active_slots"])

    def balance(self) -> None:
        """Give back what the run does not use or must yield, and take its share of what it wants."""
        now = time.monotonic()
        for host, limit in self._limits.items():
            self._renew(host, now)
            self._fix_leak(host, limit, now)
        spare, wanted = self._plan_leases(now)
        for host, count in spare.items():
            self._release(host, count)
        for host, limit in self._limits.items():
            if wanted.get(host, 0) > len(self._held[host]):
                free = limit.size - limit.taken
                if other_runs := self._fleet.other_runs:
                    free = my_share(self._fleet.claim(), other_runs, self._fleet.claim_key(host), free)
                self._acquire(host, min(free, wanted[host] - len(self._held[host])))

    def go_on_without_server(self) -> None:
        """Admit every lane while the server is away. The slots on the hosts still prevent oversubscription."""
        self._fleet.other_runs = []
        with self._fleet.locked() as lanes:
            for state in lanes.hosts.values():
                state.admitted = state.lanes

    def release_all(self) -> None:
        for host, leases in self._held.items():
            self._release(host, len(leases))

    def _plan_leases(self, now: float) -> tuple[dict[str, int], dict[str, int]]:
        """Set each host's admitted lanes. Return, by host, the spare leases and how many the run wants in all."""
        spare = {}
        with self._fleet.locked() as lanes:
            wanted, claim = lanes.wanted(now), self._fleet.other_runs and self._fleet.claim()
            for host, limit in self._limits.items():
                state, held = lanes.hosts[host], len(self._held[host])
                keep = min(state.admitted, held, limit.size)
                key = self._fleet.claim_key(host)
                eager = now < self._eager_until and not self._fleet.other_runs
                if eager and state.listed and state.is_expected:
                    wanted[host] = state.size
                if wanted[host] >= keep:
                    self._used_at[host] = now
                elif now - self._used_at[host] > _IDLE_S or any(
                    # Background work must not slip in between a person's build and the first job.
                    r.wanted.get(key) and r.priority >= self._fleet.priority
                    for r in self._fleet.other_runs
                ):
                    keep = wanted[host]
                if claim and must_give_up_idle_lane(claim, self._fleet.other_runs, key):
                    keep = 0
                state.admitted, state.limit = max(keep, min(held, state.in_use)), limit.size
                spare[host] = held - state.admitted
        return spare, wanted

    def _acquire(self, host: str, count: int) -> None:
        take, names = self._api.client.increment_concurrency_slots_with_lease, [self._limits[host].name]
        for _ in range(count):
            taken = self._api.attempt(take, names, 1, "concurrency", LEASE_S, self._holder, unless={422, 423})
            if taken is None:
                return
            self._runs.add_lease(self._flow_run, lease := taken.json()["lease_id"])
            self._held[host][lease] = time.monotonic()
            with self._fleet.locked() as lanes:
                lanes.hosts[host].admitted += 1

    def _release(self, host: str, count: int) -> None:
        if count:
            with self._nonzero_limit(self._limits[host]):
                for lease in list(self._held[host])[:count]:
                    release(self._api, self._runs, lease)
                    del self._held[host][lease]
                    self._limits[host].taken -= 1

    @contextmanager
    def _nonzero_limit(self, limit: _Limit) -> Iterator[None]:
        """Raise a limit of 0 to 1 for the block, because Prefect cannot count a release on a limit of 0."""
        if limit.size == 0:
            self._edit(limit.name, limit=1)
        yield
        if limit.size == 0:
            self._edit(limit.name, limit=0)

    def _renew(self, host: str, now: float) -> None:
        for lease in [lease for lease, at in self._held[host].items() if now - at > _RENEW_S]:
            if self._api.attempt(self._api.client.renew_concurrency_lease, lease, LEASE_S, unless={404, 410}):
                self._held[host][lease] = now
            else:
                del self._held[host][lease]
                self._runs.drop_lease(lease)

    def _fix_leak(self, host: str, limit: _Limit, now: float) -> None:
        """Free slots that have no lease. A server that dies between taking a slot and leasing it leaves one."""
        key = self._fleet.claim_key(host)
        claimed = len(self._held[host]) + sum(other.held.get(key, 0) for other in self._fleet.other_runs)
        if limit.taken <= claimed:
            self._leaking_since.pop(host, None)
        elif now - self._leaking_since.setdefault(host, now) > _LEAK_S:
            self._edit(limit.name, active_slots=claimed)
            limit.taken = claimed

    def _forget(self, host: str) -> None:
        """Drop the leases on a host whose limit was deleted, since they hold nothing."""
        for lease in self._held.pop(host, {}):
            self._runs.drop_lease(lease)

    def _edit(self, name: str, **changes: object) -> None:
        self._api.call("PATCH", f"{_LIMITS}/{quote(name, safe='')}", changes, unless={404})
