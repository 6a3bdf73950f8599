"""How fast each host is, and so how much of a job it should keep. No I/O: it is told what happened, and when.

A step ends with its last job, so one slow host with a job of the usual size would hold up all the others.
"""

import math
import statistics
from collections import Counter
from collections.abc import Mapping

_ALIKE = 1.5  # a job or two cannot tell hosts apart that differ by less than this factor
_CAUTION = 0.8  # of a slow host's share, since its lateness would cost more than its help is worth
_SLACK, _SLACK_S = 1.15, 0.3  # a further job costs more than an overrun this small


class Pace:
    def __init__(self) -> None:
        self._each_s: dict[str, float] = {}
        self._largest: Counter[str] = Counter()
        self._running: dict[int, tuple[str, int, float]] = {}

    @property
    def usual_s(self) -> float | None:
        """A lane's time for one evaluation."""
        return statistics.median_low(self._each_s.values()) if self._each_s else None

    def start(self, job: int, host: str, evaluations: int, now: float) -> None:
        self._running[job] = host, evaluations, now

    def end(self, job: int) -> None:
        self._running.pop(job, None)

    def learn(self, host: str, evaluations: int, seconds: float) -> None:
        self._each_s[host] = max(seconds, 1e-6) / evaluations
        self._largest[host] = max(self._largest[host], evaluations)

    def keep(
        self, host: str, size: int, least: int, waiting: int, lanes: Mapping[str, int], now: float
    ) -> int:
        """How many of a job's `size` evaluations to run there: all, or as many as end when all lanes would.

        `least` fills the lane's cores, and `waiting` counts the evaluations that have no lane, these among them.
        0 means that the job should go elsewhere.
        """
        if len(lanes) < 2 or host not in lanes:
            return size
        if host not in self._each_s:
            there = [(now - since) / count for name, count, since in self._running.values() if name == host]
            if len(there) < lanes[host]:
                return min(size, least)
            self._each_s[host] = max(
                1e-6, *there
            )  # a lane is free, so its first job has ended, though not come home
        rates = {name: self._rate(name, now) for name in lanes}
        left = waiting + sum(
            max(0, count - (now - since) * rates[name])
            for name, count, since in self._running.values()
            if name in rates
        )
        end_s = left / sum(rates[name] * lanes[name] for name in lanes)
        if size / rates[host] <= end_s * _SLACK + _SLACK_S:
            return size
        if rates[host] * _ALIKE > max(rates.values()):
            return min(size, max(least, math.ceil(end_s * rates[host])))
        # First jobs are mostly overhead, and so hide how much slower it is. Its jobs grow only step by step.
        share = min(math.floor(_CAUTION * end_s * rates[host]), 2 * max(least, self._largest[host]))
        return share if share >= least else 0

    def _rate(self, host: str, now: float) -> float:
        """A host whose first job has not ended is at least as slow as that job is long."""
        usual_s = self.usual_s or 1.0
        so_far = ((now - since) / count for name, count, since in self._running.values() if name == host)
        each_s = self._each_s.get(host) or max([usual_s, *so_far])
        return 1 / (usual_s if 1 / _ALIKE < each_s / usual_s < _ALIKE else each_s)
