"""Reads what evaluate.sh, workload.sh and toy.py note about each call."""

import json
from collections import Counter
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Call:
    host: str
    kind: str
    id: str
    first: int
    count: int
    attempt: str

    @property
    def seeds(self):
        return range(self.first, self.first + self.count)


class Trace:
    def __init__(self, sandbox):
        self._sandbox, self._world = sandbox, sandbox.world

    def events(self):
        for line in (self._world / "trace").read_text().splitlines():
            edge, host, kind, number, first, seeds, out = line.split(" ", 6)
            yield edge, Call(host, kind, number, int(first), int(seeds), Path(out).parents[2].name)

    def calls(self, kind=None, host=None, edge="start"):
        return [
            c for e, c in self.events() if e == edge and kind in (None, c.kind) and host in (None, c.host)
        ]

    def running(self, kind=None, host=None):
        return list((Counter(self.calls(kind, host)) - Counter(self.calls(kind, host, "end"))).elements())

    def replays(self):
        """The calls that played measured seeds or floors again on purpose, to see whether their results repeat."""
        rows = self._sandbox.ledger.select(
            "SELECT attempts.id FROM attempts JOIN jobs ON jobs.id = job WHERE name LIKE 'replay%'"
        )
        return [call for call in self.calls() if (call.attempt,) in rows[1]]

    def measured(self, kind=None):
        """The calls that were no replays."""
        replays = self.replays()
        return [call for call in self.calls(kind) if call not in replays]

    def repeats(self):
        """What was started more than once, apart from replays."""
        replays = self.replays()
        started = Counter(
            (c.kind, c.id, seed)
            for c in self.calls()
            if c.kind != "build" and c not in replays
            for seed in c.seeds or [0]
        )
        return {what for what, times in started.items() if times > 1}

    def most_jobs_at_once(self):
        """By host, from the order of the trace's lines."""
        live, most = Counter(), Counter()
        for edge, call in self.events():
            live[call.host, call.attempt] += 1 if edge == "start" else -1
            jobs = sum(1 for (host, _), calls in live.items() if host == call.host and calls > 0)
            most[call.host] = max(most[call.host], jobs)
        return dict(most)

    def passes(self):
        """(node, phase, arm, pass, Slurm job) of each."""
        return [tuple(line.split()) for line in (self._world / "passes").read_text().splitlines()]

    def toy_calls(self, name):
        lines = (self._world / "calls").read_text().split("\n")[:-1]
        return [call for call in map(json.loads, lines) if call["name"] == name]
